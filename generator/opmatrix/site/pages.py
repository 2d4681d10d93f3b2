"""Every file that the site adds to the docs folder."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from markupsafe import Markup

from opmatrix.core.definitions import Opset
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.progress import Progress
from opmatrix.core.resources import builtin
from opmatrix.core.textfiles import read_text, shown
from opmatrix.project.config import Project
from opmatrix.project.files import bears_notice, existing_bytes, inside
from opmatrix.project.sync import apply_changes, find_changes
from opmatrix.render.renderer import Renderer
from opmatrix.render.views.opset_index import opset_index
from opmatrix.site.content import Release, Section, gather
from opmatrix.site.downloads import downloads, schema_names
from opmatrix.site.measured import backend_wide_standings, by_standing, operator_standing
from opmatrix.site.operator_facts import operator_facts
from opmatrix.site.paths import ASSETS
from opmatrix.site.script_data import filter_types, script_data
from opmatrix.site.templating import SiteTemplates
from opmatrix.spec.counterparts import load_counterparts

_LEDGER = ".opmatrix-pages"
_HOME = "index.md"
_NOT_MARKDOWN = ("json", "constants")


def write_pages(project: Project, docs: Path, directory_urls: bool, progress: Progress) -> None:
    home = existing_bytes(docs / _HOME)
    planned = {}
    for name, text in _Pages(project, directory_urls, progress).files():
        path = inside(project.root, docs / name)
        if path is None:
            raise OpmatrixError(f"{shown(docs / name)} leads out of the project")
        # A hand-written home page takes the place of ours.
        if name != _HOME or home is None or bears_notice(home):
            planned[path] = text.encode()
    changes = find_changes(project.root, str(docs / _LEDGER), planned)
    apply_changes(project.root, changes, durable=False)


class _Pages:
    def __init__(self, project: Project, directory_urls: bool, progress: Progress) -> None:
        self.project = project
        self.progress = progress
        self.content = gather(project)
        self.counterparts = load_counterparts(project.catalogue.loader)
        self.templates = SiteTemplates(project.templates, directory_urls)
        self._fragments: dict[tuple[Release, Section, str], str] = {}
        self._details = cache(self._render_details)

    def files(self) -> Iterator[tuple[str, str]]:
        content = self.content
        yield self._page("home", _HOME, intro=self.project.site_intro)
        yield self._page("backends", "backends/index.md")
        yield self._page("operators", "operators/index.md")
        yield self._page("compare", "compare.md")
        yield self._page("data", "data.md", schemas=schema_names())
        if not any(section.is_main for section in content.sections.values()):
            yield self._page("matrix", "matrix/index.md", section=None, types=[])
        for release in content.releases:
            yield self._release(release)
        done, total = 0, sum(len(section.names) for section in content.sections.values())
        for section in content.sections.values():
            yield from self._overviews(section)
            for name in section.names:
                done += 1
                self.progress("Writing pages", done, total)
                yield self._operator(section, name)
        yield from downloads(content, self.project.renderer)
        yield from script_data(content, self._details, self.templates.links(_HOME))
        own = self.project.templates / "site" / "assets"
        for asset in sorted((builtin("templates") / "site" / "assets").iterdir()):
            source = own / asset.name if (own / asset.name).is_file() else asset
            yield f"{ASSETS}/{asset.name}", read_text(source)

    def _page(self, template: str, page: str, **context: object) -> tuple[str, str]:
        return page, self.templates.render(f"{template}.md", page, content=self.content, **context)

    def _release(self, release: Release) -> tuple[str, str]:
        renderer = Renderer(self.project.templates, self.templates.links(release.page))
        template = release.backend.template
        template = "support-table" if template in _NOT_MARKDOWN else template
        body = renderer.render(release.backend, template, embedded="site")
        evidence = release.evidence
        return self._page(
            "backend",
            release.page,
            release=release,
            body=Markup(body),
            standings=evidence and by_standing(release.backend, evidence),
            limit_standings=evidence and backend_wide_standings(release.backend, evidence),
        )

    def _overviews(self, section: Section) -> Iterator[tuple[str, str]]:
        if section.columns:
            yield self._page("matrix", section.matrix, section=section, types=filter_types(section))
        for number in section.opsets:
            index = opset_index(Opset(section.operator_set, number))
            yield self._page("opset", section.opset_page(number), section=section, index=index)

    def _operator(self, section: Section, name: str) -> tuple[str, str]:
        page, sections = section.pages[name], self.content.sections
        links = self.templates.links(page)
        return self._page(
            "operator",
            page,
            section=section,
            name=name,
            facts=operator_facts(section.operator_set, name),
            details=lambda release: Markup(links.moved(self._details(release, section, name))),
            counterparts=[
                (sections[set_id], other)
                for set_id, other in self.counterparts.get((section.id, name), ())
                if set_id in sections and other in sections[set_id].pages
            ],
        )

    def _render_details(self, release: Release, section: Section, name: str) -> str:
        """What one release says of one operator, as one line of HTML for the site's root."""
        operator = release.spec["operators"][section.id].get(name)
        if operator is None:
            return ""
        evidence = release.evidence
        facts = {
            "operator": operator,
            "timeline": release.timeline(section.id, name),
            "measured": evidence and operator_standing(release.backend, evidence, section.id, name),
        }
        # A release says the same of many of its operators.
        key = (release, section, repr(facts))
        if key not in self._fragments:
            opset = release.spec["opsets"][section.id]
            html = self.templates.render(
                "details.html", _HOME, release=release, opset=opset, **facts
            )
            self._fragments[key] = html.replace("\n", "")
        return self._fragments[key]
