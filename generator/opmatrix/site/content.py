"""What the site shows: its backends, operator sets and operators, and their paths."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from opmatrix.core.definitions import OperatorSet
from opmatrix.core.words import release_order
from opmatrix.diff.report import Item
from opmatrix.diff.report import sections as change_sections
from opmatrix.diff.run import compare
from opmatrix.project.config import Project
from opmatrix.render.python_source import python_name
from opmatrix.render.resolved import Data, resolved
from opmatrix.site.paths import ASSETS, distinct_slugs
from opmatrix.site.standing import RUNS, Stretch, overall, timeline
from opmatrix.spec.evidence import Evidence, load_evidence
from opmatrix.spec.model import Backend


@dataclass(eq=False)
class Release:
    backend: Backend
    stem: str
    """`id/release`, as it appears in paths."""
    siblings: list[Release] = field(default_factory=list)
    """Every release of this backend, oldest first."""
    _statuses: dict[tuple[str, str], str] = field(default_factory=dict)
    _timelines: dict[tuple[str, str], list[Stretch]] = field(default_factory=dict)

    @cached_property
    def spec(self) -> Data:
        return resolved(self.backend)

    @property
    def is_newest(self) -> bool:
        return self is self.siblings[-1]

    @property
    def previous(self) -> Release | None:
        position = self.siblings.index(self)
        return self.siblings[position - 1] if position else None

    @cached_property
    def page(self) -> str:
        return f"backends/{self.stem}.md"

    @cached_property
    def anchor(self) -> str:
        return f"on-{self.stem.partition('/')[0]}"

    @property
    def support_path(self) -> str:
        return f"{ASSETS}/support/{self.stem}.json"

    @property
    def module(self) -> str:
        return python_name(self.backend.id.lower())

    def download(self, suffix: str) -> str:
        return f"data/backends/{self.stem}{suffix}"

    @property
    def spec_suffix(self) -> str:
        is_json = self.backend.path and self.backend.path.suffix.lower() == ".json"
        return ".spec.json" if is_json else ".yaml"

    @cached_property
    def evidence(self) -> Evidence | None:
        return load_evidence(self.backend)

    def changes(self) -> dict[str, list[Item]]:
        """Since the release before, by kind."""
        return (
            change_sections(compare(self.previous.backend, self.backend).changes)
            if self.previous
            else {}
        )

    def status(self, set_id: str, name: str) -> str:
        if (set_id, name) not in self._statuses:
            self._statuses[set_id, name] = overall(self.backend.opsets[set_id], name)
        return self._statuses[set_id, name]

    def timeline(self, set_id: str, name: str) -> list[Stretch]:
        if (set_id, name) not in self._timelines:
            self._timelines[set_id, name] = timeline(
                self.backend, self.backend.opsets[set_id], name
            )
        return self._timelines[set_id, name]

    def coverage_by_opset(self, set_id: str) -> list[Data]:
        """For each covered opset: how many of its members run, with and without limits."""
        coverage = self.backend.opsets[set_id]
        numbers = range(1, (coverage.last_opset or 0) + 1) if coverage.operator_set.newest else ()
        rows = {n: {"opset": n, "supported": 0, "limited": 0, "total": 0} for n in numbers}
        for name in coverage.operator_set.operators if rows else ():
            for stretch in self.timeline(set_id, name):
                for row in (rows[n] for n in numbers if stretch.opsets.holds(n)):
                    row["total"] += 1
                    if stretch.status in RUNS:
                        row["supported" if stretch.status == "supported" else "limited"] += 1
        return list(rows.values())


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
        defined = self.operator_set.operators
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

    def cells(self, name: str) -> list[tuple[str, str]]:
        """One row of the matrix: each column's status, and its anchor on the operator's page."""
        return [(release.status(self.id, name), release.anchor) for release in self.columns]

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
    for known in filter(None, map(loader.operator_set, loader.operator_set_ids())):
        if known.framework in frameworks and known.operators:
            sets.setdefault(known.id, known)
    slugs = distinct_slugs(sets)
    sections = [
        Section(sets[key], slugs[key], [r for r in releases if key in r.backend.opsets])
        for key in sets
    ]
    sections = [section for section in sections if section.names]
    sections.sort(key=lambda s: (s.id != "ai.onnx", -len(s.operator_set.operators), s.id))
    for section in [section for section in sections if section.columns][:1]:
        section.is_main = True
    return Content(releases, {section.id: section for section in sections})


def _releases(backends: list[Backend]) -> list[Release]:
    releases: list[Release] = []
    for backend_id, folder in distinct_slugs({backend.id for backend in backends}).items():
        own = sorted(
            (b for b in backends if b.id == backend_id), key=lambda b: release_order(b.release)
        )
        names = distinct_slugs(backend.release for backend in own)
        siblings = [Release(backend, f"{folder}/{names[backend.release]}") for backend in own]
        for release in siblings:
            release.siblings = siblings
        releases += siblings
    return releases
