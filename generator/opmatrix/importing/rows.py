"""Walking a table's rows, so that each is accounted for."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from opmatrix.importing.cells import DOMAIN, Named
from opmatrix.importing.columns import Column
from opmatrix.importing.document import Passage, Row
from opmatrix.importing.marks import BLANKS
from opmatrix.importing.row_cells import RowReader
from opmatrix.importing.statements import Statement
from opmatrix.importing.tables import OperatorTable, heading_domain

_SCOPE_ROLES = ("status", "mixed", "device", "opset", "type", "versions", "since", "until", "types")


def heading_status(heading: str) -> str | None:
    """What a heading such as "Unsupported operators" says of the names under it."""
    if re.search(r"(?i)\bsupported\b.*\b(and|or|vs)\b.*(un|not )supported", heading):
        return None
    patterns = {
        "unsupported": r"\b(unsupported|not (yet |currently )?(supported|implemented)|unimplemented)\b",
        "planned": r"\b(planned|upcoming|roadmap|coming soon)\b",
        "limited": r"\b(partial(ly)?|limited) support",
        "supported": r"\bsupported\b",
    }
    return next((status for status, p in patterns.items() if re.search(p, heading, re.I)), None)


def table_statements(
    table: OperatorTable, columns: list[Column], reader: RowReader
) -> list[Statement]:
    counts = reader.result.rows
    counts["header"] += table.titles
    domain = heading_domain(table.heading) or reader.options.opset
    status = heading_status(table.heading) or "supported"
    found: list[Statement] = []
    above: list[Statement] = []
    for row in table.body:
        kind = _other_kind(row, table, reader)
        said = row.filled[0].plain if row.filled else ""
        if kind == "heading":
            labelled = re.search(rf"(?i:domain)\W*({DOMAIN})", said)
            domain = labelled[1] if labelled else heading_domain(said) or domain
            status = heading_status(said) or status
        if kind:
            counts[kind] += 1
            continue
        cell = row[table.name_column]
        continues = bool(above) and (not cell.plain or cell.is_copy)
        if continues:
            counts["continuation"] += 1
            found += _continued(row, columns, above, reader)
            continue
        names = reader.names.parse(cell.plain) or _odd_name(cell.plain, row, reader)
        counts["operator"] += 1
        above = []
        for named in names:
            base = Statement(row.line, named.domain or domain, named.name, status)
            _from_name_cell(base, named, row, table.name_column, reader)
            above += reader.statements(row, columns, base, continues=False)
        found += above
    return found


def footnote_rows(table: OperatorTable, reader: RowReader) -> Iterator[Passage]:
    for row in table.body:
        if _other_kind(row, table, reader) == "footnote":
            yield Passage(row.line, row.filled[0])


def _other_kind(row: Row, table: OperatorTable, reader: RowReader) -> str | None:
    """None for a row that speaks of an operator."""
    texts = {cell.plain for cell in row.filled if not re.fullmatch(r"[-=:– ]+", cell.plain)}
    cell = row[table.name_column]
    if not texts:
        return "empty"
    if [" ".join(c.plain.split()) for c in row.cells][: len(table.header)] == table.header[
        : len(row.cells)
    ]:
        return "header"
    if re.fullmatch(r"(?i)(grand |sub)?totals?\b.{0,20}", row.filled[0].plain):
        return "total"
    first = row.filled[0]
    if (
        len(texts) > 1
        or reader.names.closeness(first.plain)
        or (not cell.plain and first is not row[0])
    ):
        return None
    if re.match(r"[*†‡§¹²³⁴⁵⁶⁷⁸⁹]|\[\^?\w+\]|\(?[0-9]+[.)]|(?i:notes?:)", first.plain):
        return "footnote"
    is_merged = len(row.filled) > 1
    is_styled = first.is_bold and not all(
        r[table.name_column].is_bold for r in table.body if r[table.name_column].plain
    )
    is_label = (
        is_merged
        or is_styled
        or row.is_header
        or first is not cell
        or not reader.names.parse(first.plain)
    )
    return "heading" if is_label else None


def _odd_name(text: str, row: Row, reader: RowReader) -> list[Named]:
    """A name cell that is more than names: its first word if that is an operator, else all of it."""
    if not text:
        reader.stops.add(
            row.line,
            "this row names no operator, and continues none",
            "name the operator, or delete the row",
        )
        return []
    word, _, rest = " ".join(text.split()).partition(" ")
    if (
        reader.names.registered(word.rstrip(":"))
        and not rest[:1].isupper()
        and rest[:1] not in "+→"
    ):
        return [Named(word.rstrip(":"), remark=rest.lstrip("-–: "))]
    return [Named(" ".join(text.split()))]


def _from_name_cell(
    base: Statement, named: Named, row: Row, column: int, reader: RowReader
) -> None:
    cell = row[column]
    remark = named.remark
    # Bracketed links, as in "Add (docs)", and other spellings are no remarks.
    for label in cell.link_labels:
        remark = remark.replace(label if label.startswith("(") else f"({label})", "")
    remark = re.sub(r"^\((.*)\)$", r"\1", remark.strip(), flags=re.DOTALL)
    spelling = reader.names.registered(re.sub(r"^(also|aka|alias:?) ", "", remark).split(",")[0])
    if remark and (spelling is None or spelling != reader.names.registered(named.name)):
        base.remarks.append(remark)
    if cell.is_struck:
        meaning = reader.legend.given("strikethrough")
        if meaning is None:
            reader.stops.unknown_mark(row.line, "strikethrough")
        base.meaning = meaning or base.meaning
    reader.mark(base, named.marks)


def _continued(
    row: Row, columns: list[Column], above: list[Statement], reader: RowReader
) -> list[Statement]:
    """A row with no name of its own: a further statement, or only more remarks."""
    cells = [row[column.index] for column in columns if column.role in _SCOPE_ROLES]
    last = above[-1]
    base = Statement(row.line, last.operator_set, last.name, last.status)
    if any(cell.plain not in BLANKS and not cell.is_copy for cell in cells):
        names = dict.fromkeys(statement.name for statement in above)
        return [
            s
            for name in names
            for s in reader.statements(
                row, columns, replace(base, name=name, remarks=[], notes=[]), continues=True
            )
        ]
    for extra in reader.statements(
        row, [c for c in columns if c.role not in _SCOPE_ROLES], base, continues=True
    ):
        for statement in above:
            statement.remarks += extra.remarks
            statement.notes += extra.notes
            statement.layers += [layer for layer in extra.layers if layer not in statement.layers]
    return []
