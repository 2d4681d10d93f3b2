"""Cells that say whether an operator runs."""

from __future__ import annotations

import re

from opmatrix.importing.columns import option
from opmatrix.importing.detail_cells import remarks_in
from opmatrix.importing.document import Cell
from opmatrix.importing.footnote_marks import apply_marks
from opmatrix.importing.footnotes import split_marks
from opmatrix.importing.marks import BLANKS, Reading
from opmatrix.importing.page import Page
from opmatrix.importing.roles import STATUS_HEADER, Column
from opmatrix.importing.statements import Statement

_FROM_A_BRACKET_ON = re.compile(r"\s*\(.*", re.DOTALL)


def read_status(statement: Statement, cell: Cell, column: Column, page: Page) -> None:
    text, marks = split_marks(cell.plain)
    if cell.is_struck:
        text, marks = "strikethrough", []
    elif (not text and page.legend.read(cell.plain)) or page.legend.given(cell.plain):
        # What looked like a footnote mark is the status itself.
        text, marks = cell.plain, []
    if reading := page.legend.read(text):
        _apply(statement, reading, cell)
    elif text in BLANKS and not marks:
        read_blank(statement, page)
    else:
        is_guess = column.role == "status" and not STATUS_HEADER.search(column.header)
        otherwise = option(column, "remarks") if is_guess else ""
        mark = _FROM_A_BRACKET_ON.sub("", text) or cell.plain
        page.ambiguities.unknown_mark(statement.line, mark, otherwise)
    apply_marks(statement, marks, page)


def read_status_or_remark(statement: Statement, cell: Cell, column: Column, page: Page) -> None:
    """A cell in a column of remarks, some of which deny support."""
    reading = page.legend.read(cell.plain)
    is_bare_yes = reading and reading.meaning in ("supported", "limited") and not reading.rest
    if is_bare_yes or page.legend.denial(cell.plain):
        read_status(statement, cell, column, page)
    else:
        statement.remarks += remarks_in(cell, column, statement.line, page)
        read_blank(statement, page)


def read_blank(statement: Statement, page: Page) -> None:
    if page.options.blank:
        _apply(statement, Reading(page.options.blank), Cell())
    else:
        page.ambiguities.blank(statement.line)


def _apply(statement: Statement, reading: Reading, cell: Cell) -> None:
    # A tick does not undo the asterisk on the name beside it.
    if (statement.meaning, reading.meaning) != ("limited", "supported"):
        statement.meaning = reading.meaning
    statement.remarks += _remark_after(reading, cell)
    if reading.explanation:
        statement.footnotes.append(reading.explanation)


def _remark_after(reading: Reading, cell: Cell) -> list[str]:
    """The words after a mark, with their code and links where the cell's text still shows them."""
    rest = reading.rest
    lead = cell.plain[: cell.plain.find(rest)]
    if rest and cell.text != cell.plain and cell.text.startswith(lead):
        rest = split_marks(cell.text[len(lead) :])[0]
    rest = rest.lstrip(" ,;:.-–—\n")
    if rest.startswith("(") and rest.find(")") == len(rest) - 1:
        rest = rest[1:-1]
    return [line.strip() for line in rest.split("\n") if line.strip(" .")]
