"""One backend release as the site shows it."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from opmatrix.diff.report import Item
from opmatrix.diff.report import sections as change_sections
from opmatrix.diff.run import compare, set_names
from opmatrix.render.data import SpecData
from opmatrix.render.english import ENGLISH
from opmatrix.render.python_source import module_name
from opmatrix.render.resolved import resolved
from opmatrix.site.measured import Measured
from opmatrix.site.paths import ASSETS
from opmatrix.spec.evidence import Evidence
from opmatrix.spec.lookup import lookup_of
from opmatrix.spec.model import Backend
from opmatrix.spec.summary import OperatorSummary, summary_of


@dataclass
class OpsetCount:
    """How many members of one opset run, without and within limits."""

    opset: int
    supported: int = 0
    limited: int = 0
    total: int = 0


@dataclass(eq=False)
class Release:
    backend: Backend
    stem: str
    """`id/release`, as it appears in paths."""
    siblings: list[Release] = field(default_factory=list)
    """Every release of this backend, oldest first."""

    @cached_property
    def spec(self) -> SpecData:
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

    @property
    def evidence(self) -> Evidence | None:
        return lookup_of(self.backend).evidence

    @cached_property
    def measured(self) -> Measured | None:
        return Measured(self.backend) if self.evidence else None

    def changes(self) -> dict[str, list[Item]]:
        """Since the release before, by kind."""
        if self.previous is None:
            return {}
        old, new = self.previous.backend, self.backend
        sections = change_sections(compare(old, new).changes, set_names(old, new))
        return {ENGLISH[section]: items for section, items in sections.items()}

    def summary(self, set_id: str, name: str) -> OperatorSummary:
        """What it says of an operator."""
        return summary_of(self.backend, set_id, name)

    def coverage_by_opset(self, set_id: str) -> list[OpsetCount]:
        """The counts for each covered opset. None, if the set has no opset numbers."""
        coverage = self.backend.opsets[set_id]
        if coverage.operator_set.newest is None or coverage.last_opset is None:
            return []
        rows = [OpsetCount(number) for number in range(1, coverage.last_opset + 1)]
        for name in coverage.operator_set.held_in:
            for (first, last), mark in self.summary(set_id, name).marks.items():
                for row in rows[first - 1 : last]:
                    row.total += 1
                    if mark == "supported":
                        row.supported += 1
                    elif mark in ("limited", "fused"):
                        row.limited += 1
        return rows
