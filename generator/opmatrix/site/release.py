"""One backend release as the site shows it."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from opmatrix.core.versions import Versions
from opmatrix.diff.report import Item
from opmatrix.diff.report import sections as change_sections
from opmatrix.diff.run import compare, set_names
from opmatrix.render.data import SpecData
from opmatrix.render.english import ENGLISH
from opmatrix.render.python_source import module_name
from opmatrix.render.resolved import resolved
from opmatrix.site.measured import Basis, OperatorStanding, Standings
from opmatrix.site.paths import ASSETS
from opmatrix.spec.evidence import Evidence
from opmatrix.spec.lookup import lookup_of
from opmatrix.spec.marks import RUNNING, Mark
from opmatrix.spec.model import Backend
from opmatrix.spec.summary import OperatorSummary, summary_of

MAY_RUN: tuple[Mark, ...] = (*RUNNING, "expanded")
# These are not tables of what one release runs, or say nothing that its page does not.
_NO_DOCUMENT = ("json", "constants", "changes", "comparison", "limitations", "support-table")


class Cell(NamedTuple):
    """What a release says of one operator, in brief."""

    mark: Mark
    opsets: str
    """Those in which it runs, if there are covered ones in which it does not."""
    standing: OperatorStanding | None
    """None if it is not listed."""
    basis: Basis | None
    """None if nothing is said."""


@dataclass(eq=False)
class Release:
    """A backend's release, with its places on the site."""

    backend: Backend
    stem: str
    """`id/release`, as it appears in paths."""
    siblings: list[Release] = field(default_factory=list)
    """Every release of this backend, oldest first."""
    _cells: dict[tuple[str, str], Cell] = field(default_factory=dict)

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

    @property
    def document(self) -> str | None:
        """The page that shows it in its own template, if that is another than the usual table."""
        if not self.is_newest or self.backend.template in _NO_DOCUMENT:
            return None
        return f"backends/{self.stem}/document.md"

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
    def spreadsheet(self) -> str:
        """The CSV as spreadsheets need it, with a byte-order mark."""
        folder = self.stem.partition("/")[0]
        return f"data/spreadsheets/{folder}/{self.stem.replace('/', '-')}.csv"

    @property
    def downloads(self) -> list[tuple[str, str, str]]:
        """The title, the path and the name to save under, of each file."""
        name = self.stem.replace("/", "-")
        return [
            ("Spec", self.download(self.spec_suffix), name + self.spec_suffix),
            ("JSON", self.download(".json"), f"{name}.json"),
            ("CSV", self.spreadsheet, f"{name}.csv"),
            ("Python constants", self.download(".py"), f"{self.module}.py"),
        ]

    @property
    def spec_suffix(self) -> str:
        is_json = self.backend.path and self.backend.path.suffix.lower() == ".json"
        return ".spec.json" if is_json else ".yaml"

    @property
    def evidence(self) -> Evidence | None:
        return lookup_of(self.backend).evidence

    @cached_property
    def standings(self) -> Standings:
        return Standings(self.backend)

    @property
    def basis(self) -> Basis:
        """What the release as a whole rests on."""
        return "measured" if self.evidence else self.standings.of_source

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

    def cell(self, set_id: str, name: str) -> Cell:
        """For an operator of a set that it speaks of."""
        if (set_id, name) not in self._cells:
            summary = self.summary(set_id, name)
            standing = self.standings.of_listed(summary) if summary.is_listed else None
            basis = standing.whole if standing else None
            if not standing and summary.mark == "unsupported":
                basis = self.standings.of_source
            self._cells[set_id, name] = Cell(summary.mark, _some_opsets(summary), standing, basis)
        return self._cells[set_id, name]

    def covered(self, set_id: str) -> str:
        """The opsets that its statements speak of, and that it loads; empty if there are none."""
        coverage = self.backend.opsets[set_id]
        return range_text(coverage.covered) if coverage.operator_set.newest else ""


def range_text(opsets: Versions) -> str:
    """As prose has it, with an en dash."""
    return str(opsets.joined()).replace("-", "–")


def _some_opsets(summary: OperatorSummary) -> str:
    if summary.coverage.operator_set.newest is None:
        return ""
    covered = {cell.opsets for cell in summary.covered}
    running = [opsets for opsets in covered if summary.marks[opsets] in MAY_RUN]
    return range_text(Versions.of(running)) if 0 < len(running) < len(covered) else ""
