"""Where a table has its header, and which column names the operators."""

from __future__ import annotations

from dataclasses import dataclass

from opmatrix.core.words import counted, unique
from opmatrix.importing.document import Row, Table
from opmatrix.importing.headings import NAME_HEADER, frameworks_in
from opmatrix.importing.names import Names
from opmatrix.importing.options import ImportOptions

SAMPLED_ROWS = 400
_HEADER_WITHIN = 12
_MOST_COLUMNS = 200


@dataclass(eq=False)
class OperatorTable:
    number: int
    table: Table
    name_column: int
    header: list[str]
    body: list[Row]
    titles: int
    """How many rows stand above the body."""
    known: float
    """The share of its names that the operator set has."""

    @property
    def heading(self) -> str:
        return self.table.headings[-1] if self.table.headings else ""

    def spellings(self, names: Names) -> set[str]:
        cells = (row[self.name_column].plain for row in self.body)
        return {named.name for text in cells for named in names.parse(text)}

    def __str__(self) -> str:
        under = f', "{self.heading}"' if self.heading else ""
        rows = counted(len(self.body), "row")
        return f"table {self.number} (line {self.table.line}{under}, {rows})"


def find_shape(
    number: int, table: Table, names: Names, options: ImportOptions, before: OperatorTable | None
) -> OperatorTable:
    """`before` lends its header to a table that only continues it."""
    column = _name_column(table, names, options)
    start = _body_start(table.rows, column, names)
    header = _header(table.rows[:start], min(table.width, _MOST_COLUMNS))
    if not start and before and before.table.width == table.width:
        header = before.header
    body = table.rows[start:]
    cells = [row[column].plain for row in body if row[column].plain][:SAMPLED_ROWS]
    known = sum(names.closeness(text) > 0 for text in cells) / (len(cells) or 1)
    return OperatorTable(number, table, column, header, body, start, known)


def matches(wanted: str, header: str, column: int) -> bool:
    """A column is named by its header or its number."""
    return " ".join(wanted.lower().split()) in (" ".join(header.lower().split()), str(column + 1))


def _name_column(table: Table, names: Names, options: ImportOptions) -> int:
    columns = range(min(table.width, _MOST_COLUMNS))
    full = [row for row in table.rows[:_HEADER_WITHIN] if len(row.filled) >= min(table.width, 2)]
    top = full or table.rows[:1]
    for wanted, role in options.columns.items():
        given = [n for row in top for n in columns if matches(wanted, row[n].plain, n)]
        if role == "name" and given:
            return given[0]
    sample = [row for row in table.rows if not row.is_header][:SAMPLED_ROWS]

    def rank(column: int) -> tuple[float, bool, bool, int]:
        header = top[0][column].plain
        score = sum(names.closeness(row[column].plain) for row in sample)
        is_of_framework = names.operator_set.framework in frameworks_in(header)
        return score, is_of_framework, bool(NAME_HEADER.search(header)), -column

    return max(columns, key=rank)


def _header(above: list[Row], width: int) -> list[str]:
    """The lowest header row, with the one above it if its labels repeat: `CPU` over `int8`."""
    if not above:
        return [""] * width
    rows = [[" ".join(row[n].plain.split()) for n in range(width)] for row in above[-2:]]
    labels = [label for label in rows[-1] if label]
    if len(set(labels)) == len(labels) or len(set(rows[0])) == 1:
        return [lower or upper for upper, lower in zip(rows[0], rows[-1], strict=True)]
    return [" ".join(unique(filter(None, parts))) for parts in zip(*rows, strict=True)]


def _body_start(rows: list[Row], column: int, names: Names) -> int:
    start = 0
    is_wide = any(len(row.filled) > 1 for row in rows)
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        cell = row[column]
        if names.closeness(cell.plain):
            break
        # One text across a wide table is a title.
        has_labels = len({other.plain for other in row.filled}) >= (2 if is_wide else 1)
        continues_header = cell.is_copy and start == index
        reads_as_header = not start and NAME_HEADER.search(cell.plain)
        if has_labels and (row.is_header or continues_header or reads_as_header):
            start = index + 1
    if start or not is_wide:
        return start
    # No row is marked or worded as a header: the first full one is, unless it lists an operator.
    index = next(n for n, row in enumerate(rows) if len(row.filled) > 1)
    is_data = any(names.closeness(row[column].plain) for row in rows[: index + 1])
    return 0 if is_data else index + 1
