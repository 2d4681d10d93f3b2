"""Several backends side by side: the variable `comparison` in a template."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, get_args

from opmatrix.core.spans import RichText, rich
from opmatrix.core.words import unique
from opmatrix.render.style import Style
from opmatrix.render.views.rows import Group, Row, grouped, with_summaries
from opmatrix.spec.marks import RUNNING, Mark
from opmatrix.spec.model import Backend
from opmatrix.spec.summary import OperatorSummary, opsets_of, summary_of


class Cell(NamedTuple):
    """One backend's answer for one operator."""

    mark: Mark
    scope: str
    """The opsets and devices that run it, where those are not all."""


class SetComparison(NamedTuple):
    """The table of one operator set."""

    id: str
    name: str
    columns: list[tuple[str, RichText]]
    """Each backend that speaks of the set, with the opsets that it speaks of."""
    groups: list[Group]
    cells: dict[str, list[Cell]]

    @property
    def has_summaries(self) -> bool:
        return any(row.summary for group in self.groups for row in group.rows)


class Comparison(NamedTuple):
    """A table for each operator set."""

    backends: Sequence[Backend]
    sets: list[SetComparison]
    marks: list[Mark]
    """Those that the legend has to explain."""
    has_scopes: bool


def comparison(backends: Sequence[Backend], style: Style) -> Comparison:
    """A row for each operator that one of the backends lists, or that the first does."""
    style = with_summaries(style, backends)
    sets = [_compared(set_id, backends, style) for set_id in _set_ids(backends, style)]
    cells = [cell for one in sets for row in one.cells.values() for cell in row]
    used = {cell.mark for cell in cells} - {"supported", "unsupported"}
    marks = [mark for mark in get_args(Mark) if mark in used]
    has_scopes = any(cell.scope for cell in cells)
    return Comparison(backends, [one for one in sets if one.groups], marks, has_scopes)


def _set_ids(backends: Sequence[Backend], style: Style) -> Sequence[str]:
    first, *others = backends
    if style.show.operators == "all" or not others:
        return unique(set_id for backend in backends for set_id in backend.opsets)
    return [set_id for set_id in first.opsets if any(set_id in one.opsets for one in others)]


def _compared(set_id: str, backends: Sequence[Backend], style: Style) -> SetComparison:
    speaking = [backend for backend in backends if set_id in backend.opsets]
    rows: dict[str, Row] = {}
    columns = []
    for backend in speaking:
        coverage = backend.opsets[set_id]
        if style.show.operators == "all" or backend is backends[0]:
            for name in coverage.operators:
                rows.setdefault(name, Row(summary_of(backend, set_id, name), style))
        is_bounded = coverage.through or coverage.accepts
        opsets = style.words.versions(coverage.covered, "opset") if is_bounded else rich()
        columns.append((backend.title, opsets))
    names = sorted(rows, key=lambda name: (name.lower(), name))
    cells = {name: [_cell(summary_of(one, set_id, name)) for one in speaking] for name in names}
    groups = grouped([rows[name] for name in names], style)
    title = speaking[0].opsets[set_id].operator_set.name
    return SetComparison(set_id, title, columns, groups, cells)


def _cell(summary: OperatorSummary) -> Cell:
    if summary.mark == "expanded":
        running = [cell for cell in summary.covered if cell.answer.runs]
    elif summary.mark in RUNNING:
        running = [cell for cell in summary.covered if cell.how or cell.answer.is_exempt]
    else:
        return Cell(summary.mark, "")
    parts = []
    if running and opsets_of(running) != opsets_of(summary.covered):
        parts.append(str(opsets_of(running)))
    if summary.devices:
        parts.append(", ".join(summary.devices))
    return Cell(summary.mark, "; ".join(parts))
