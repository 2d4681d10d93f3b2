"""Cells that describe an operator: remarks, types, native layers, links and the domain."""

from __future__ import annotations

import re

from opmatrix.core.words import listing
from opmatrix.importing.cells import read_types
from opmatrix.importing.document import Cell, Row
from opmatrix.importing.footnote_marks import apply_marks
from opmatrix.importing.footnotes import split_marks
from opmatrix.importing.headings import NEGATIVE, REMARKS_HEADER
from opmatrix.importing.marks import BLANKS
from opmatrix.importing.page import Page
from opmatrix.importing.roles import Column
from opmatrix.importing.statements import Statement

_NOTHING = re.compile(r"(?i)(none|n/?a|nil|/|no (limit|restriction|constraint)\w*)\.?")
_EVERY_TYPE = re.compile(r"(?i)(all|any)( types?)?|n/a|none")
_EXCEPTS = re.compile(r"(?i)\b(except|excluding|not|no|without|unsupported)\b(?![^()]*\))")
_ATTRIBUTE_HEADER = re.compile(r"(?i)(attribute|parameter|input)s?( name)?")
_ADDRESS = re.compile(r"https?://[^\s)]+")


def read_details(statement: Statement, row: Row, columns: list[Column], page: Page) -> None:
    """An attribute's name and its values stand in two cells, but are one remark."""
    filled = [c for c in columns if c.role == "remarks" and row[c.index].plain not in BLANKS]
    labelled = [c for c in filled if c.header and not REMARKS_HEADER.search(c.header)]
    together = labelled if labelled and _ATTRIBUTE_HEADER.fullmatch(labelled[0].header) else []
    parts = [text for c in together for text in remarks_in(row[c.index], c, statement.line, page)]
    if parts:
        statement.remarks.append("; ".join(parts))
    for column in columns:
        if column not in together:
            _read_detail(statement, row[column.index], column, page)


def remarks_in(cell: Cell, column: Column, line: int, page: Page) -> list[str]:
    """Under a header such as "Rank", the header is part of the remark."""
    is_self_contained = not column.header or REMARKS_HEADER.search(column.header)
    may_be_nothing = is_self_contained or NEGATIVE.search(column.header)
    if cell.plain in BLANKS or (may_be_nothing and _NOTHING.fullmatch(cell.plain)):
        return []
    texts = cell.text.split("\n") if is_self_contained else [_labelled(cell, column)]
    return [remark for text in texts for remark in page.footnotes.expand(text, line)]


def _read_detail(statement: Statement, cell: Cell, column: Column, page: Page) -> None:
    if cell.plain in BLANKS:
        return
    match column.role:
        case "remarks":
            statement.remarks += remarks_in(cell, column, statement.line, page)
        case "notes":
            statement.notes.append(_labelled(cell, column))
        case "links":
            statement.links += _ADDRESS.findall(cell.text)
        case "domain" if cell.plain.lower() not in ("default", '""'):
            statement.operator_set = cell.plain
        case "native":
            _read_native(statement, cell, column, page)
        case "types":
            _read_types(statement, cell, page)


def _labelled(cell: Cell, column: Column) -> str:
    return f"{column.header}: {cell.text}" if column.header else cell.text


def _read_native(statement: Statement, cell: Cell, column: Column, page: Page) -> None:
    if _NOTHING.fullmatch(cell.plain):
        page.result.flag(statement.line, f'"{cell.plain}" under {column} was not read as a status')
        return
    if denial := page.legend.denial(cell.plain):
        statement.meaning = denial.meaning
        if denial.rest:
            statement.remarks.append(cell.text)
        return
    parsed = page.names.parse(cell.plain)
    statement.layers += dict.fromkeys(named.name for named in parsed if not named.remark)
    if not parsed or any(named.remark for named in parsed):
        statement.remarks.append(_labelled(cell, column))


def _read_types(statement: Statement, cell: Cell, page: Page) -> None:
    if denial := page.legend.denial(cell.plain):
        statement.meaning = denial.meaning
        if not denial.rest:
            return
    text, marks = split_marks(cell.plain)
    apply_marks(statement, marks, page)
    types, others = read_types(text, page.legend.given)
    others = [word for word in others if not _EVERY_TYPE.fullmatch(word)]
    is_negative = cell.is_struck or _EXCEPTS.search(text)
    if not is_negative:
        statement.types = types
    if is_negative or any(" " in word for word in others):
        statement.remarks.append(f"Types: {cell.text}")
    elif others:
        statement.notes.append(f"The source also lists the type {listing(others)}.")
        page.result.flag(
            statement.line,
            f"{listing(others)} is not a type that opmatrix knows, and is kept as a note; "
            f"--legend {others[0]}=TYPE names it",
        )
