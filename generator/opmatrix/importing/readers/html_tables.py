"""A table as its rows arrive, with merged cells copied to every place that they cover."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from opmatrix.importing.document import EMPTY, Cell, Row, Table
from opmatrix.importing.readers.html_text import Text

_WIDEST_SPAN = 64


@dataclass
class OpenTable:
    table: Table
    spans: dict[tuple[int, int], Cell] = field(default_factory=dict)
    text: Text | None = None
    span: tuple[int, int] = (1, 1)
    in_head: bool = False

    def start_row(self, line: int) -> None:
        self.end_row()
        self.table.rows.append(Row(line, is_header=True))

    def start_cell(self, line: int, is_header: bool, span: tuple[int, int]) -> None:
        if not self.table.rows:
            self.start_row(line)
        self.end_cell()
        self.table.rows[-1].is_header &= is_header or self.in_head
        self.text, self.span = Text(), span

    def end_cell(self) -> None:
        if self.text is None:
            return
        row, number = self.table.rows[-1], len(self.table.rows)
        self._take_spans()
        cell, self.text = self.text.cell(), None
        for down in range(self.span[0]):
            for right in range(1 if down == 0 else 0, min(self.span[1], _WIDEST_SPAN)):
                self.spans[number + down, len(row.cells) + right] = replace(cell, is_copy=True)
        row.cells.append(cell)

    def end_row(self) -> None:
        self.end_cell()
        number = len(self.table.rows)
        last = max((column for row, column in self.spans if row == number), default=-1)
        while number and len(cells := self.table.rows[-1].cells) <= last:
            cells.append(self.spans.pop((number, len(cells)), EMPTY))

    def _take_spans(self) -> None:
        cells, number = self.table.rows[-1].cells, len(self.table.rows)
        while (number, len(cells)) in self.spans:
            cells.append(self.spans.pop((number, len(cells))))
