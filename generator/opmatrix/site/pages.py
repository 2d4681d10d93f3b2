"""Every file that the site adds to the docs folder."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from opmatrix.core.definitions import Opset
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.progress import Progress
from opmatrix.core.textfiles import display_path
from opmatrix.project.config import Project
from opmatrix.project.files import bears_notice, existing_bytes, inside
from opmatrix.project.styles import style_of
from opmatrix.project.sync import apply_changes, find_changes
from opmatrix.render.renderer import Renderer
from opmatrix.render.views.opset_index import opset_index
from opmatrix.site.assets import assets, for_offline_use
from opmatrix.site.content import Section, gather
from opmatrix.site.details import Details
from opmatrix.site.downloads import downloads, schema_names
from opmatrix.site.operator_facts import operator_facts
from opmatrix.site.paths import HOME, Links
from opmatrix.site.script_data import script_data
from opmatrix.site.templating import SiteTemplates
from opmatrix.spec.counterparts import load_counterparts

_LEDGER = ".opmatrix-pages"
_NOT_TABLES = ("json", "constants", "changes", "comparison", "limitations")


class Layout(NamedTuple):
    """What MkDocs' settings mean for our files."""

    docs: Path
    directory_urls: bool
    is_material: bool


def site_files(project: Project, layout: Layout, progress: Progress) -> dict[str, str]:
    """The text of each file, by its path."""
    texts = dict(_Pages(project, layout.directory_urls, progress).files())
    texts |= assets(project.templates, project.site_folder is not None, layout.is_material)
    # Only a site whose addresses name files can be read without a server.
    if not layout.directory_urls:
        texts |= for_offline_use(texts)
    return texts


def write_pages(project: Project, docs: Path, texts: Mapping[str, str]) -> None:
    """Brings our files in the docs folder up to date."""
    homes = (existing_bytes(docs / name) for name in (HOME, "README.md"))
    has_own_home = any(home is not None and not bears_notice(home) for home in homes)
    planned = {}
    for name, text in texts.items():
        path = inside(project.root, docs / name)
        if path is None:
            raise OpmatrixError(f"{display_path(docs / name)} leads out of the project")
        if name != HOME or not has_own_home:
            planned[path] = text.encode()
    changes = find_changes(project.root, str(docs / _LEDGER), planned)
    apply_changes(project.root, changes, durable=False)


class _Pages:
    def __init__(self, project: Project, directory_urls: bool, progress: Progress) -> None:
        self.project = project
        self.progress = progress
        self.content = gather(project)
        self.counterparts = load_counterparts(project.catalogue.loader)
        self.templates = SiteTemplates(project.templates, directory_urls, project.site_folder)
        self.details = Details(self.templates)

    def files(self) -> Iterator[tuple[str, str]]:
        content = self.content
        yield self._page("home", HOME, intro=self.project.site_intro)
        yield self._page("backends", "backends/index.md")
        yield self._page("operators", "operators/index.md")
        yield self._page("compare", "compare.md")
        yield self._page("data", "data.md", schemas=schema_names())
        if not any(section.is_main for section in content.sections.values()):
            yield self._page("matrix", "matrix/index.md", section=None, types=[])
        yield from self._releases()
        done, total = 0, sum(len(section.names) for section in content.sections.values())
        for section in content.sections.values():
            yield from self._overviews(section)
            for page in self._operators(section):
                done += 1
                self.progress("Writing pages", done, total)
                yield page
        yield from downloads(content, self.project.renderer)
        yield from script_data(content, self.details, self.templates.links(HOME))

    def _page(self, template: str, page: str, **context: object) -> tuple[str, str]:
        return page, self.templates.render(f"{template}.md", page, content=self.content, **context)

    def _releases(self) -> Iterator[tuple[str, str]]:
        # All release pages lie equally deep, so one set of links serves them.
        links = self.templates.links("backends/id/release.md")
        pages = {key: _addresses(s, links) for key, s in self.content.sections.items()}
        renderer = Renderer(self.project.templates, links, pages)
        style = style_of(self.project.choices)._replace(markup="markdown")
        for release in self.content.releases:
            template = release.backend.template
            template = "support-table" if template in _NOT_TABLES else template
            body = renderer.render(release.backend, template, embedded="site", style=style)
            yield self._page("backend", release.page, release=release, body=Markup(body))

    def _overviews(self, section: Section) -> Iterator[tuple[str, str]]:
        if section.columns:
            pages = _addresses(section, self.templates.links(section.matrix))
            types = section.types
            yield self._page("matrix", section.matrix, section=section, types=types, pages=pages)
        pages = _addresses(section, self.templates.links(section.opset_page(None)))
        for number in section.opsets:
            index = opset_index(Opset(section.operator_set, number))
            page = section.opset_page(number)
            yield self._page("opset", page, section=section, index=index, pages=pages)

    def _operators(self, section: Section) -> Iterator[tuple[str, str]]:
        sections = self.content.sections
        links = self.templates.links(section.pages[section.names[0]])
        columns = [
            (release.anchor, links.to(release.page), release.backend.name, release.backend.release)
            for release in section.columns
        ]
        coverages = [release.backend.opsets[section.id] for release in section.columns]
        for name, statuses in section.statuses.items():
            said = (self.details.html(release, section, name) for release in section.columns)
            details = [Markup(links.moved(html)) for html in said]
            yield self._page(
                "operator",
                section.pages[name],
                section=section,
                name=name,
                facts=operator_facts(section.operator_set, name, coverages),
                support=list(zip(columns, statuses, details, strict=True)),
                counterparts=[
                    (sections[set_id], other)
                    for set_id, other in self.counterparts.get((section.id, name), ())
                    if set_id in sections and other in sections[set_id].pages
                ],
            )


def _addresses(section: Section, links: Links) -> dict[str, str]:
    return {name: links.to(page) for name, page in section.pages.items()}
