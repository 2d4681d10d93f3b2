"""Walking a table's rows, so that each is accounted for."""

from __future__ import annotations

import re
from collections.abc import Iterator

from opmatrix.core.words import unique
from opmatrix.importing.columns import STATUS_ROLES, having
from opmatrix.importing.document import Passage, Row
from opmatrix.importing.headings import (
    DOMAIN,
    heading_domain,
    heading_status,
    read_introduction,
    status_under,
)
from opmatrix.importing.marks import BLANKS
from opmatrix.importing.name_cells import statements_named
from opmatrix.importing.names import Names
from opmatrix.importing.page import Page
from opmatrix.importing.roles import Column
from opmatrix.importing.row_cells import row_statements
from opmatrix.importing.shape import OperatorTable
from opmatrix.importing.statements import Statement

_SCOPE_ROLES = (*STATUS_ROLES, "mixed", "versions", "since", "until", "types")
_RULE = re.compile(r"[-=:– ]+")
_TOTAL = re.compile(r"(?i)(grand |sub)?totals?\b.{0,20}")
_FOOTNOTE = re.compile(r"[*†‡§¹²³⁴⁵⁶⁷⁸⁹]|\[\^?\w+\]|\(?[0-9]+[.)]|(?i:notes?:)")
_SENTENCE = re.compile(r"(\S+\s+){3,}\S+\.|(\S+\s+){8,}\S+")
_DOMAIN_LABEL = re.compile(rf"(?i:domain)\W*({DOMAIN})")


def table_statements(table: OperatorTable, columns: list[Column], page: Page) -> list[Statement]:
    counts = page.result.rows
    counts["header"] += table.titles
    domain = heading_domain(table.heading) or page.options.opset
    table_status, remarks = _said_of_every_row(table, columns)
    status = table_status
    found: list[Statement] = []
    above: list[Statement] = []
    for row in table.body:
        cell = row[table.name_column]
        kind = _other_kind(row, table, page.names)
        if kind == "heading":
            said = row.filled[0].plain
            labelled = _DOMAIN_LABEL.search(said)
            domain = labelled[1] if labelled else heading_domain(said) or domain
            status = heading_status(said) or status
        elif kind is None and above and (not cell.plain or cell.is_copy):
            kind = "continuation"
            found += _continued(row, columns, above, page)
        elif kind is None:
            kind = "operator"
            blank = Statement(row.line, domain, "", status, remarks=remarks)
            bases = statements_named(cell, blank, page)
            above = [each for base in bases for each in row_statements(row, columns, base, page)]
            found += above
        counts[kind] += 1
    return found


def prose_rows(table: OperatorTable, names: Names) -> Iterator[Passage]:
    """The footnotes and sentences that stand in rows of their own."""
    for row in table.body:
        if _other_kind(row, table, names) == "footnote":
            yield Passage(row.line, row.filled[0])


def _said_of_every_row(table: OperatorTable, columns: list[Column]) -> tuple[str, list[str]]:
    """The status and remarks that the header, the sentence above or the headings give."""
    if having(columns, *STATUS_ROLES) and not table.table.is_list:
        return heading_status(table.heading) or "supported", []
    introduced, remark = read_introduction(table.table.introduction)
    status = heading_status(table.header[table.name_column]) or introduced
    return status or status_under(table.table.headings) or "supported", [remark] if remark else []


def _other_kind(row: Row, table: OperatorTable, names: Names) -> str | None:
    """None for a row that speaks of an operator."""
    texts = {cell.plain for cell in row.filled if not _RULE.fullmatch(cell.plain)}
    if not texts:
        return "empty"
    first, name = row.filled[0], row[table.name_column]
    labels = [" ".join(cell.plain.split()) for cell in row.cells]
    if all(mine == theirs for mine, theirs in zip(labels, table.header, strict=False)):
        return "header"
    if _TOTAL.fullmatch(first.plain):
        return "total"
    continues = not name.plain and first is not row[0]
    if len(texts) > 1 or continues or names.closeness(first.plain):
        return None
    if _FOOTNOTE.match(first.plain) or _SENTENCE.fullmatch(first.plain):
        return "footnote"
    is_label = first is not name or not names.parse(first.plain)
    return "heading" if is_label or _stands_out(row, table) else None


def _stands_out(row: Row, table: OperatorTable) -> bool:
    """Merged across the table, marked as a header, or bold among plain names."""
    if len(row.filled) > 1 or row.is_header:
        return True
    cells = (other[table.name_column] for other in table.body)
    return row.filled[0].is_bold and not all(cell.is_bold for cell in cells if cell.plain)


def _continued(
    row: Row, columns: list[Column], above: list[Statement], page: Page
) -> list[Statement]:
    """A row with no name of its own: further statements, or only more remarks."""

    def read(name: str, some: list[Column]) -> list[Statement]:
        base = Statement(row.line, above[-1].operator_set, name, above[-1].status)
        return row_statements(row, some, base, page, continues=True)

    scoping = having(columns, *_SCOPE_ROLES)
    cells = (row[column.index] for column in scoping)
    if any(cell.plain not in BLANKS and not cell.is_copy for cell in cells):
        return [each for name in unique(s.name for s in above) for each in read(name, columns)]
    for extra in read(above[-1].name, [column for column in columns if column not in scoping]):
        for statement in above:
            statement.remarks += extra.remarks
            statement.notes += extra.notes
            statement.links += extra.links
            statement.layers = list(unique(statement.layers + extra.layers))
    return []
