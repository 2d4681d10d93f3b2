"""Every file that the site adds to the docs folder."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from opmatrix.core.definitions import Opset
from opmatrix.core.diagnostics import Diagnostic, OnWarning
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.located import Place
from opmatrix.core.progress import Progress
from opmatrix.core.textfiles import display_path
from opmatrix.formats.registry import FORMATS
from opmatrix.lower.assumptions import QUANTISED_TYPES
from opmatrix.project.config import PROJECT_FILE, Project
from opmatrix.project.files import bears_notice, existing_bytes, inside
from opmatrix.project.styles import style_of
from opmatrix.project.sync import apply_changes, find_changes
from opmatrix.render.renderer import Renderer
from opmatrix.render.views.opset_index import opset_index
from opmatrix.site.assets import assets, for_offline_use
from opmatrix.site.check_page.bundle import Bundle, bundle
from opmatrix.site.check_page.tools import UnavailableError
from opmatrix.site.content import Section, gather
from opmatrix.site.details import Details
from opmatrix.site.downloads import INDEX, downloads, schema_names
from opmatrix.site.history import steps_of, strip_of
from opmatrix.site.operator_facts import operator_facts
from opmatrix.site.paths import CHECK, HOME, Links
from opmatrix.site.release import Release
from opmatrix.site.release_lists import set_lists
from opmatrix.site.script_data import script_data
from opmatrix.site.search_index import search_index
from opmatrix.site.templating import SiteTemplates
from opmatrix.spec.counterparts import load_counterparts, load_other_names

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_LEDGER = ".opmatrix-pages"
# MkDocs leaves out the first two, and the others are ours.
_NOT_WRITTEN = (".", "templates/", "backends/", "matrix/", "operators/", "opsets/")


class Layout(NamedTuple):
    """What MkDocs' settings mean for our files."""

    docs: Path
    directory_urls: bool
    is_material: bool
    unpublished: tuple[GitIgnoreSpec, ...] = ()
    """The pages that are drafts, or are excluded."""

    def written_pages(self) -> dict[str, Path]:
        """The Markdown files that MkDocs will publish, by their paths in the docs folder."""
        pages = {}
        for path in sorted(self.docs.rglob("*.md")):
            name = path.relative_to(self.docs).as_posix()
            is_hidden = name.startswith(_NOT_WRITTEN) or "/." in name
            if not is_hidden and not any(spec.match_file(name) for spec in self.unpublished):
                pages[re.sub(r"(^|/)README\.md$", r"\1index.md", name)] = path
        return pages


def site_files(
    project: Project, layout: Layout, progress: Progress, on_warning: OnWarning
) -> dict[str, str | bytes]:
    """The content of each file, by its path."""
    pages = _Pages(project, layout, progress)
    checker = pages.checker(on_warning) if project.site_checks_models else None
    texts = dict(pages.files(checker))
    texts |= assets(project.templates, project.site_folder is not None, layout.is_material)
    # Only a site whose addresses name files can be read without a server.
    if not layout.directory_urls:
        texts |= for_offline_use(texts)
    return {**texts, **(checker.files if checker else {})}


def write_pages(project: Project, docs: Path, texts: Mapping[str, str | bytes]) -> None:
    """Brings our files in the docs folder up to date."""
    homes = (existing_bytes(docs / name) for name in (HOME, "README.md"))
    has_own_home = any(home is not None and not bears_notice(home) for home in homes)
    planned = {}
    for name, text in texts.items():
        path = inside(project.root, docs / name)
        if path is None:
            raise OpmatrixError(f"{display_path(docs / name)} leads out of the project")
        if name != HOME or not has_own_home:
            planned[path] = text.encode() if isinstance(text, str) else text
    changes = find_changes(project.root, str(docs / _LEDGER), planned, _ours(docs, planned))
    apply_changes(project.root, changes, durable=False)


def _ours(docs: Path, planned: Mapping[Path, bytes]) -> set[Path]:
    """Downloads cannot bear the notice. If the ledger is lost, that of their index vouches."""
    if (docs / _LEDGER).exists() or not bears_notice(existing_bytes(docs / INDEX) or b""):
        return set()
    return {path for path, content in planned.items() if not bears_notice(content)}


class _Pages:
    def __init__(self, project: Project, layout: Layout, progress: Progress) -> None:
        self.project, self.layout, self.progress = project, layout, progress
        self.content = gather(project)
        self.counterparts = load_counterparts(project.catalogue.loader)
        self.templates = SiteTemplates(
            project.templates, layout.directory_urls, project.site_folder
        )
        self.details = Details(self.templates)

    def checker(self, on_warning: OnWarning) -> Bundle | None:
        """The files of the model check. The rest of the site is built even if they cannot be."""
        try:
            return bundle(self.project, self.content, self.templates.links(HOME), self.progress)
        except UnavailableError as error:
            place = Place(display_path(self.project.root / PROJECT_FILE))
            message = f"the site has no model check: {error}"
            on_warning(Diagnostic.at(place, "no-check-page", message, severity="warning"))
            return None

    def files(self, checker: Bundle | None) -> Iterator[tuple[str, str]]:
        content = self.content
        yield self._page("home", HOME, intro=self.project.site_intro, checks=bool(checker))
        if checker:
            yield self._page(
                "check",
                CHECK,
                bundle=checker,
                size=sum(map(len, checker.files.values())),
                formats=[f"{one.title} ({one.suffixes[0]})" for one in FORMATS.values()],
                quantised_types=QUANTISED_TYPES,
            )
        yield self._page("operators", "operators/index.md")
        yield self._page("data", "data.md", schemas=schema_names())
        if not content.is_of_one_backend:
            yield self._page("backends", "backends/index.md")
        if len(content.releases) > 1:
            yield self._page("compare", "compare.md")
        if not any(section.is_main for section in content.sections.values()):
            yield self._page("matrix", "matrix/index.md", section=None)
        for newest in content.newest:
            yield from self._releases(newest)
        done, total = 0, sum(len(one.names_with_pages) for one in content.sections.values())
        for section in content.sections.values():
            yield from self._overviews(section)
            for name in section.names_with_pages:
                done += 1
                self.progress("Writing pages", done, total)
                yield self._operator(section, name)
        yield from downloads(content, self.project.renderer)
        yield from script_data(content, self.details, self.templates.links(HOME))
        yield self._search_index()

    def _page(self, template: str, page: str, **context: object) -> tuple[str, str]:
        return page, self.templates.render(f"{template}.md", page, content=self.content, **context)

    def _details(self, release: Release, section: Section, name: str, links: Links) -> Markup:
        return Markup(links.moved(self.details.html(release, section, name)))

    def _whole_details(self, release: Release, section: Section, name: str) -> Markup:
        """On a release's page, the limits on every operator are part of each one's list."""
        html = self._details(release, section, name, self.templates.links(release.page))
        return html.replace(Markup('om-general">'), Markup('om-general" open>'))

    def _releases(self, newest: Release) -> Iterator[tuple[str, str]]:
        steps = steps_of(newest, self.content)
        for release in newest.siblings:
            lists = [set_lists(release, one) for one in self.content.sections_of(release)]
            details = partial(self._whole_details, release)
            context = {"release": release, "steps": steps, "sets": lists, "details": details}
            yield self._page("backend", release.page, **context)
        if newest.document:
            links = self.templates.links(newest.document)
            pages = {key: _addresses(s, links) for key, s in self.content.sections.items()}
            renderer = Renderer(self.project.templates, links, pages)
            style = style_of(self.project.choices)._replace(markup="markdown")
            backend = newest.backend
            body = renderer.render(backend, backend.template, embedded="site", style=style)
            yield self._page("document", newest.document, release=newest, body=Markup(body))

    def _overviews(self, section: Section) -> Iterator[tuple[str, str]]:
        if section.columns:
            pages = _addresses(section, self.templates.links(section.matrix))
            yield self._page("matrix", section.matrix, section=section, pages=pages)
        pages = _addresses(section, self.templates.links(section.opset_page(None)))
        # Without the operators that a runtime adds to it.
        defined = self.project.catalogue.loader.operator_set(section.id) or section.operator_set
        for number in () if section.is_of_one_backend else section.opsets:
            index = opset_index(Opset(defined, number))
            page = section.opset_page(number)
            yield self._page("opset", page, section=section, index=index, pages=pages)

    def _operator(self, section: Section, name: str) -> tuple[str, str]:
        sections, links = self.content.sections, self.templates.links(section.pages[name])
        coverages = [release.backend.opsets[section.id] for release in section.columns]
        support = [
            (one, cell, self._details(one, section, name, links), strip_of(one, section.id, name))
            for one, cell in zip(section.columns, section.cells[name], strict=True)
        ]
        return self._page(
            "operator",
            section.pages[name],
            section=section,
            name=name,
            facts=operator_facts(section.operator_set, name, coverages),
            support=support,
            strays=[
                (release, other)
                for other in section.relatives
                if other.strays.get(name) is section
                for release in other.columns
                if name in release.backend.opsets[other.id].operators
            ],
            counterparts=[
                (sections[set_id], other)
                for set_id, other in self.counterparts.get((section.id, name), ())
                if set_id in sections and other in sections[set_id].names_with_pages
            ],
        )

    def _search_index(self) -> tuple[str, str]:
        other_names = load_other_names(self.project.catalogue.loader)
        for operator, others in self.counterparts.items():
            other_names[operator] = (*other_names.get(operator, ()), *(name for _, name in others))
        # A site that is the maintainer's has a search of its own for their pages.
        written = {} if self.project.site_folder else self.layout.written_pages()
        return search_index(self.content, other_names, written, self.templates.links(HOME))


def _addresses(section: Section, links: Links) -> dict[str, str]:
    return {name: links.to(page) for name, page in section.pages.items()}
