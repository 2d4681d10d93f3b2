"""Tables in other layouts, rearranged to have one operator to a row."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile

from opmatrix.importing.interpret.names import Names
from opmatrix.importing.interpret.polarity import of_heading
from opmatrix.importing.interpret.vocabulary import NAME, OPERATOR
from opmatrix.importing.read.document import Row, Table, Text

_MOSTLY = 0.8


def one_operator_per_row(table: Table, names: Names) -> Table:
    """The table itself, if it already has."""
    titles = list(takewhile(_is_a_merged_title, table.rows[:-1]))
    rest = replace(table, rows=table.rows[len(titles) :])
    rows = _unfolded(rest) or _from_grid(rest, names) or _transposed(rest, names)
    return replace(table, rows=titles + rows) if rows else table


def _is_a_merged_title(row: Row) -> bool:
    return len(row.filled) > 1 and all(cell.is_copy for cell in row.filled[1:])


def _unfolded(table: Table) -> list[Row]:
    """Several copies of the same columns side by side, to save paper."""
    header = [cell.plain for cell in table.rows[0].cells]
    for width in range(2, len(header) // 2 + 1):
        block = header[:width]
        has_names = any(OPERATOR.search(text) or NAME.search(text) for text in block)
        if has_names and block * (len(header) // width) == header:
            body = [
                Row(row.spot, row.cells[start : start + width])
                for start in range(0, table.width, width)
                for row in table.rows[1:]
            ]
            return [replace(table.rows[0], cells=table.rows[0].cells[:width]), *body]
    return []


def _from_grid(table: Table, names: Names) -> list[Row]:
    """Nothing but names, each once; a column's header may give their status."""
    top = table.rows[0]
    has_header = not _are_names(top.filled, names)
    body = table.rows[1:] if has_header else table.rows
    columns = [[row[n] for row in body if row[n].plain] for n in range(table.width)]
    columns = [cells for cells in columns if cells]
    if len(columns) < 2 or not all(_are_names(cells, names) for cells in columns):
        return []
    spellings = [{cell.plain.lower() for cell in cells} for cells in columns]
    if sum(map(len, spellings)) > len(set().union(*spellings)):
        # The same name in two columns: one is mapped to the other.
        return []
    statuses = [of_heading(top[n].plain).status if has_header else None for n in range(table.width)]
    if not any(statuses) and has_header and len({cell.plain for cell in top.filled}) > 1:
        return []
    labels = ["Operator", "Status"] if any(statuses) else ["Operator"]
    rows = [Row(top.spot, list(map(Text.of, labels)), is_header=True)] if has_header else []
    return rows + [
        Row(row.spot, [row[n], Text.of(status or "")][: len(labels)])
        for row in body
        for n, status in enumerate(statuses)
        if row[n].plain
    ]


def _transposed(table: Table, names: Names) -> list[Row]:
    """The operators run along the top."""
    top, rest = table.rows[0], table.rows[1:]
    if len(top.filled) < 3 or not rest or not _are_names(top.cells[1:], names):
        return []
    if any(names.closeness(cell.plain) for row in rest for cell in row.filled):
        return []
    header = Row(top.spot, [Text.of("Operator"), *(row[0] for row in rest)], is_header=True)
    return [header] + [Row(top.spot, [row[n] for row in table.rows]) for n in range(1, table.width)]


def _are_names(cells: list[Text], names: Names) -> bool:
    sample = cells[:50]
    known = sum(names.closeness(cell.plain) > 0 for cell in sample)
    return known > 0 and known >= _MOSTLY * len(sample)
