"""The cells of an HTML table laid out in a grid, as a browser would."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from opmatrix.importing.read.document import EMPTY, Text

_WIDEST_SPAN = 64
MOST_CELLS = 1_000_000


class TooManyCellsError(Exception):
    """A few merged cells can stand for more than any memory holds."""


class Spanning(NamedTuple):
    """A cell as it was written."""

    text: Text
    rows: int
    """0 stands for the rest of its group of rows."""
    columns: int


def laid_out(group: Sequence[Sequence[Spanning]]) -> list[list[Text]]:
    """One group of rows, such as a `tbody`, beyond which no cell reaches."""
    grid, cells = [], 0
    # By column: the text that reaches down from above, and the row before which it ends.
    above: dict[int, tuple[Text, int]] = {}
    for number, written in enumerate(group):
        above = {column: span for column, span in above.items() if span[1] > number}
        row = {column: text for column, (text, _) in above.items()}
        column = 0
        for cell in written:
            while column in row:
                column += 1
            copy = replace(cell.text, is_copy=True)
            end = number + cell.rows if cell.rows else len(group)
            for covered in range(column, column + min(cell.columns or 1, _WIDEST_SPAN)):
                row[covered] = copy
                above[covered] = (copy, end)
            row[column] = cell.text
        cells += len(row)
        if cells > MOST_CELLS:
            raise TooManyCellsError
        grid.append([row.get(column, EMPTY) for column in range(max(row, default=-1) + 1)])
    return grid
