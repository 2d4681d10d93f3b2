"""Changes to the limits on every operator, said once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from opmatrix.core.versions import VersionRange, Versions
from opmatrix.core.words import code, first_few, listing, unique
from opmatrix.diff.cells import Cell, DevicePair, Grid, in_opsets, opsets_of
from opmatrix.diff.changes import Change, Difference

_Operator = tuple[str, str]
_MOST_NAMED = 8


class GeneralChanges:
    """Gathers them from the operators that they make a difference to."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._compared: dict[DevicePair, dict[_Operator, list[Cell]]] = defaultdict(dict)
        self._found: dict[Difference, dict[_Operator, list[Cell]]] = defaultdict(dict)

    def note_compared(self, set_id: str, operator: str, cell: Cell) -> None:
        """The operator has a kernel there in both specs."""
        self._compared[cell.devices].setdefault((set_id, operator), []).append(cell)

    def note(self, difference: Difference, set_id: str, operator: str, cell: Cell) -> None:
        """The change makes a difference to the operator there."""
        self._found[difference].setdefault((set_id, operator), []).append(cell)

    def changes(self) -> Iterator[Change]:
        """One for each limit."""
        for difference, affected in self._found.items():
            yield difference.within(self._scope(affected)).as_change(None, None)

    def _scope(self, affected: dict[_Operator, list[Cell]]) -> str:
        cells = [cell for some in affected.values() for cell in some]
        opsets = opsets_of(cells)
        spared, compared = [], []
        for devices in unique(cell.devices for cell in cells):
            for operator, own in self._compared[devices].items():
                if operator in affected:
                    compared += own
                elif opsets_of(own).overlaps(opsets):
                    spared.append(operator)
        scope = _for_operators(list(affected), list(unique(spared)))
        whole = opsets_of([*cells, *compared])
        if opsets != whole:
            scope += in_opsets(_left_open(opsets, whole), None)
        return scope + self._grid.on_devices(cells)


def _for_operators(affected: list[_Operator], spared: list[_Operator]) -> str:
    if not spared:
        return " for every operator"
    if len(spared) < len(affected):
        return f" for every operator but {_names(spared)}"
    return f" for {_names(affected)}"


def _names(operators: list[_Operator]) -> str:
    names = unique(code(name) for _, name in operators)
    return listing(names) if len(names) <= _MOST_NAMED else first_few(names, _MOST_NAMED)


def _left_open(opsets: Versions, whole: Versions) -> Versions:
    """A range that reaches the last opset compared is "from opset 13"."""
    *earlier, last = opsets.ranges
    if last.last != whole.ranges[-1].last:
        return opsets
    return Versions((*earlier, VersionRange(last.first, None)))
