"""What the site shows: its backends, operator sets and operators, and their paths."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from opmatrix.core.datatypes import type_order
from opmatrix.core.definitions import OperatorSet
from opmatrix.core.words import release_order, slug
from opmatrix.formats.registry import default_format
from opmatrix.project.config import Project
from opmatrix.site.paths import distinct_slugs
from opmatrix.site.release import Cell, Release
from opmatrix.spec.model import Backend
from opmatrix.spec.type_marks import named_types


class Count(NamedTuple):
    """How many of a set's operators a release runs in some opset, without and within limits."""

    supported: int
    limited: int
    total: int


@dataclass(eq=False)
class Section:
    """One operator set on the site."""

    operator_set: OperatorSet
    slug: str
    releases: list[Release]
    """Those that speak of it."""
    is_main: bool = False
    is_of_one_backend: bool = False
    """The site is, and so has no page for an operator that the backend does not list."""
    relatives: list[Section] = field(default_factory=list)
    """The other sets of its format."""

    @property
    def id(self) -> str:
        return self.operator_set.id

    @cached_property
    def columns(self) -> list[Release]:
        return [release for release in self.releases if release.is_newest]

    @cached_property
    def listed(self) -> set[str]:
        """The names that some release has an entry for."""
        return {name for one in self.releases for name in one.backend.opsets[self.id].operators}

    @cached_property
    def strays(self) -> dict[str, Section]:
        """The names that a vendor lists here, though another set defines them; with that set."""
        if self.operator_set.custom:
            return {}
        foreign = sorted(name for name in self.listed if name not in self.operator_set.operators)
        return {
            name: other
            for other in reversed(self.relatives)
            for name in foreign
            if name in other.operator_set.held_in
        }

    @cached_property
    def names(self) -> list[str]:
        """The set's own operators, then the names that only a vendor lists."""
        defined = self.operator_set.held_in
        names = {*defined, *self.listed} - self.strays.keys()
        return sorted(names, key=lambda name: (name not in defined, name.lower(), name))

    @cached_property
    def slugs(self) -> dict[str, str]:
        return distinct_slugs(self.names) | {
            name: f"{other.slug}-{other.slugs[name]}" for name, other in self.strays.items()
        }

    @cached_property
    def names_with_pages(self) -> list[str]:
        return [name for name in self.names if name in self.listed or not self.is_of_one_backend]

    @cached_property
    def pages(self) -> dict[str, str]:
        """Where to read of each name, and of each stray."""
        pages = {name: f"operators/{self.slug}/{self.slugs[name]}.md" for name in self.names}
        if self.is_of_one_backend:
            elsewhere = f"{self.releases[-1].page}#{self.slug}-others"
            pages |= dict.fromkeys(pages.keys() - self.listed, elsewhere)
        return pages | {name: other.pages[name] for name, other in self.strays.items()}

    def anchor(self, name: str) -> str:
        """The operator's place on a release's page."""
        return f"op-{self.slug}-{self.slugs[name]}"

    @property
    def matrix(self) -> str:
        return "matrix/index.md" if self.is_main else f"matrix/{self.slug}.md"

    @property
    def opsets(self) -> list[int | None]:
        if not self.operator_set.operators:
            return []
        return list(range(1, self.operator_set.newest + 1)) if self.operator_set.newest else [None]

    @cached_property
    def cells(self) -> dict[str, list[Cell]]:
        """The matrix: for each name, what each column says."""
        return {name: [one.cell(self.id, name) for one in self.columns] for name in self.names}

    @cached_property
    def types(self) -> list[str]:
        """The element types that the set or a release mentions, for the matrix to filter by."""
        mentioned: set[str] = set()
        for release in self.columns or self.releases:
            for name in self.names:
                for cell in release.summary(self.id, name).cells:
                    mentioned.update(named_types(cell.answer))
        return sorted((name for name in mentioned if "(" not in name), key=type_order)

    def count(self, release: Release) -> Count:
        """Out of all that the set defines, so that every backend has the same denominator."""
        names = self.operator_set.held_in or self.names
        marks = Counter(release.cell(self.id, name).mark for name in names)
        supported, limited = marks["supported"] + marks["exempt"], marks["limited"] + marks["fused"]
        return Count(supported, limited, len(names))

    def opset_page(self, number: int | None) -> str:
        return f"opsets/{self.slug}/{number or 'all'}.md"


@dataclass(frozen=True)
class Content:
    """All that the site shows."""

    releases: list[Release]
    sections: dict[str, Section]

    @cached_property
    def newest(self) -> list[Release]:
        return [release for release in self.releases if release.is_newest]

    @property
    def is_of_one_backend(self) -> bool:
        return len(self.newest) == 1

    def sections_of(self, release: Release) -> list[Section]:
        """The sets that it speaks of, in its own order."""
        return [self.sections[key] for key in release.backend.opsets if key in self.sections]

    def main_sections_of(self, release: Release) -> list[Section]:
        """Those that its coverage is given for: the formats' own sets, if it has any."""
        sections = self.sections_of(release)
        standard = [
            one
            for one in sections
            if not (one.operator_set.custom or one.operator_set.is_extension)
        ]
        return standard or sections


def gather(project: Project) -> Content:
    """The project's own backends, and the built-in ones if it asks for them."""
    backends = project.catalogue.own_backends()
    if project.site_shows_catalogue:
        backends = project.catalogue.backends()
    releases = _releases(backends)
    is_single = len({backend.id for backend in backends}) == 1
    sets: dict[str, OperatorSet] = {}
    for known in (c.operator_set for backend in backends for c in backend.opsets.values()):
        # A runtime may add operators to a set.
        if known.id not in sets or len(known.operators) > len(sets[known.id].operators):
            sets[known.id] = known
    frameworks = {operator_set.framework for operator_set in sets.values()} - {None}
    loader = project.catalogue.loader
    known_ids = loader.operator_set_ids() if frameworks and not is_single else []
    for known in filter(None, map(loader.operator_set, known_ids)):
        if known.framework in frameworks and known.operators and not known.is_extension:
            sets.setdefault(known.id, known)
    return Content(releases, _sections(sets, releases, is_single))


def _sections(
    sets: dict[str, OperatorSet], releases: list[Release], is_single: bool
) -> dict[str, Section]:
    slugs = distinct_slugs(sets)
    sections = []
    for key, known in sets.items():
        speaking = [release for release in releases if key in release.backend.opsets]
        sections.append(Section(known, slugs[key], speaking, is_of_one_backend=is_single))
    leading = default_format().main_set
    sections.sort(key=lambda s: (s.id != leading, -len(s.operator_set.operators), s.id))
    for section in () if is_single else sections:
        framework = section.operator_set.framework
        section.relatives = [
            other
            for other in sections
            if other is not section and framework and other.operator_set.framework == framework
        ]
    sections = [section for section in sections if section.names]
    for section in [section for section in sections if section.columns][:1]:
        section.is_main = True
    return {section.id: section for section in sections}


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
