"""One backend release as the site shows it."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from opmatrix.diff.report import Item
from opmatrix.diff.report import sections as change_sections
from opmatrix.diff.run import compare
from opmatrix.render.python_source import module_name
from opmatrix.render.resolved import Data, resolved
from opmatrix.site.measured import Measured
from opmatrix.site.paths import ASSETS
from opmatrix.site.statuses import RUNS, Stretch, timeline
from opmatrix.spec.evidence import Evidence, load_evidence
from opmatrix.spec.model import Backend


@dataclass(eq=False)
class Release:
    backend: Backend
    stem: str
    """`id/release`, as it appears in paths."""
    siblings: list[Release] = field(default_factory=list)
    """Every release of this backend, oldest first."""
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
        return module_name(self.backend.id)

    def download(self, suffix: str) -> str:
        return f"data/backends/{self.stem}{suffix}"

    @property
    def spec_suffix(self) -> str:
        is_json = self.backend.path and self.backend.path.suffix.lower() == ".json"
        return ".spec.json" if is_json else ".yaml"

    @cached_property
    def evidence(self) -> Evidence | None:
        return load_evidence(self.backend)

    @cached_property
    def measured(self) -> Measured | None:
        return Measured(self.backend, self.evidence) if self.evidence else None

    def changes(self) -> dict[str, list[Item]]:
        """Since the release before, by kind."""
        if self.previous is None:
            return {}
        return change_sections(compare(self.previous.backend, self.backend).changes)

    def timeline(self, set_id: str, name: str) -> list[Stretch]:
        if (set_id, name) not in self._timelines:
            coverage = self.backend.opsets[set_id]
            self._timelines[set_id, name] = timeline(self.backend, coverage, name)
        return self._timelines[set_id, name]

    def coverage_by_opset(self, set_id: str) -> list[Data]:
        """For each covered opset: how many of its members run, with and without limits."""
        coverage = self.backend.opsets[set_id]
        numbers = range(1, (coverage.last_opset or 0) + 1) if coverage.operator_set.newest else ()
        rows = [{"opset": n, "supported": 0, "limited": 0, "total": 0} for n in numbers]
        for name in coverage.operator_set.operators if rows else ():
            for stretch in self.timeline(set_id, name):
                first, last = stretch.opsets
                for row in rows[first - 1 : last]:
                    row["total"] += 1
                    if stretch.status in RUNS:
                        row["supported" if stretch.status == "supported" else "limited"] += 1
        return rows
