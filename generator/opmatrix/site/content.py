"""What the site shows: its backends, operator sets and operators, and their paths."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from opmatrix.core.datatypes import type_order
from opmatrix.core.definitions import OperatorSet
from opmatrix.core.words import release_order, slug
from opmatrix.formats.registry import default_format
from opmatrix.project.config import Project
from opmatrix.site.paths import distinct_slugs
from opmatrix.site.release import Release
from opmatrix.spec.marks import Mark
from opmatrix.spec.model import Backend
from opmatrix.spec.type_marks import named_types


@dataclass(eq=False)
class Section:
    """One operator set on the site."""

    operator_set: OperatorSet
    slug: str
    releases: list[Release]
    """Those that speak of it."""
    is_main: bool = False

    @property
    def id(self) -> str:
        return self.operator_set.id

    @cached_property
    def columns(self) -> list[Release]:
        return [release for release in self.releases if release.is_newest]

    @cached_property
    def names(self) -> list[str]:
        """The set's own operators, then the names that only a vendor lists."""
        listed = (name for r in self.releases for name in r.backend.opsets[self.id].operators)
        defined = self.operator_set.held_in
        return sorted({*defined, *listed}, key=lambda n: (n not in defined, n.lower(), n))

    @cached_property
    def pages(self) -> dict[str, str]:
        return {n: f"operators/{self.slug}/{s}.md" for n, s in distinct_slugs(self.names).items()}

    @property
    def matrix(self) -> str:
        return "matrix/index.md" if self.is_main else f"matrix/{self.slug}.md"

    @property
    def opsets(self) -> list[int | None]:
        if not self.operator_set.operators:
            return []
        return list(range(1, self.operator_set.newest + 1)) if self.operator_set.newest else [None]

    @cached_property
    def statuses(self) -> dict[str, list[Mark]]:
        """The matrix: for each name, its mark in each column."""
        return {
            name: [release.summary(self.id, name).mark for release in self.columns]
            for name in self.names
        }

    @cached_property
    def types(self) -> list[str]:
        """The element types that the set or a release mentions, for the matrix to filter by."""
        mentioned: set[str] = set()
        for release in self.releases:
            for name in self.names:
                for cell in release.summary(self.id, name).cells:
                    mentioned.update(named_types(cell.answer))
        return sorted((name for name in mentioned if "(" not in name), key=type_order)

    def opset_page(self, number: int | None) -> str:
        return f"opsets/{self.slug}/{number or 'all'}.md"


@dataclass(frozen=True)
class Content:
    releases: list[Release]
    sections: dict[str, Section]

    @property
    def newest(self) -> list[Release]:
        return [release for release in self.releases if release.is_newest]


def gather(project: Project) -> Content:
    backends = project.catalogue.own_backends()
    if project.site_shows_catalogue:
        backends = project.catalogue.backends()
    releases = _releases(backends)
    sets: dict[str, OperatorSet] = {}
    for coverage in (c for backend in backends for c in backend.opsets.values()):
        if coverage.id not in sets or coverage.operator_set.operators:
            sets[coverage.id] = coverage.operator_set
    frameworks = {operator_set.framework for operator_set in sets.values()} - {None}
    loader = project.catalogue.loader
    known_ids = loader.operator_set_ids() if frameworks else []
    for known in filter(None, map(loader.operator_set, known_ids)):
        if known.framework in frameworks and known.operators and not known.is_extension:
            sets.setdefault(known.id, known)
    slugs = distinct_slugs(sets)
    sections = [
        Section(sets[key], slugs[key], [r for r in releases if key in r.backend.opsets])
        for key in sets
    ]
    sections = [section for section in sections if section.names]
    leading = default_format().main_set
    sections.sort(key=lambda s: (s.id != leading, -len(s.operator_set.operators), s.id))
    for section in [section for section in sections if section.columns][:1]:
        section.is_main = True
    return Content(releases, {section.id: section for section in sections})


def _releases(backends: list[Backend]) -> list[Release]:
    releases: list[Release] = []
    # Readers look for a name, so those are in order; a backend is called as its newest release is.
    titles = {backend.id: slug(backend.name) for backend in backends}
    folders = distinct_slugs(titles)
    for backend_id in sorted(folders, key=titles.__getitem__):
        folder = folders[backend_id]
        own = sorted(
            (b for b in backends if b.id == backend_id), key=lambda b: release_order(b.release)
        )
        names = distinct_slugs(backend.release for backend in own)
        siblings = [Release(backend, f"{folder}/{names[backend.release]}") for backend in own]
        for release in siblings:
            release.siblings = siblings
        releases += siblings
    return releases
