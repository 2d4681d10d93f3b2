"""A table as a listing: where its header is, and which column names the operators."""

from __future__ import annotations

from opmatrix.core.words import unique
from opmatrix.importing.interpret import vocabulary as words
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.layouts import one_operator_per_row
from opmatrix.importing.interpret.listing import SAMPLED_ROWS, Listing
from opmatrix.importing.interpret.names import Names
from opmatrix.importing.read.document import Row, Table

_HEADER_WITHIN = 12
_MOST_COLUMNS = 200


def table_listings(context: Context) -> list[Listing]:
    """Every table of the page, whatever it holds."""
    listings: list[Listing] = []
    for section, table in context.document.tables():
        laid_out = one_operator_per_row(table, context.names)
        column = _name_column(laid_out, context)
        start = _body_start(laid_out.rows, column, context.names)
        top, body = laid_out.rows[:start], laid_out.rows[start:]
        header = _header(top, min(laid_out.width, _MOST_COLUMNS))
        if not top and listings and len(listings[-1].header) == len(header):
            # A blank line or a page break has cut it off from its header.
            header = listings[-1].header
        listing = Listing("table", section, header, body, column, top, sources=[table])
        listing.labels = unique(filter(None, (table.caption, *map(_title, top[:-1]))))
        position = section.blocks.index(table)
        listing.introduce(section.blocks[position - 1] if position else None)
        listings.append(listing)
    return listings


def is_called(wanted: str, header: str, column: int) -> bool:
    """Whether an option names a column, by its header or its number."""
    return " ".join(wanted.lower().split()) in (" ".join(header.lower().split()), str(column + 1))


def is_name_header(header: str) -> bool:
    """Whether a header says that operators are named under it."""
    is_worded = words.OPERATOR.search(header) or words.NAME.search(header)
    return bool(is_worded) and len(header.split()) < 8


def _title(row: Row) -> str:
    texts = unique(cell.plain for cell in row.filled)
    return texts[0] if len(texts) == 1 else ""


def _name_column(table: Table, context: Context) -> int:
    columns = range(min(table.width, _MOST_COLUMNS))
    first = table.rows[:_HEADER_WITHIN]
    top = [row for row in first if table.width == 1 or (row.filled and not _title(row))] or first
    for wanted, role in context.options.columns.items():
        given = [n for row in top for n in columns if is_called(wanted, row[n].plain, n)]
        if role == "name" and given:
            return given[0]
    sample = [row for row in table.rows if not row.is_header][:SAMPLED_ROWS]
    scores = [sum(context.names.closeness(row[n].plain) for row in sample) for n in columns]
    headers = [
        " ".join(row[n].plain for row in top if row.is_header or row is top[0]) for n in columns
    ]

    def rank(column: int) -> tuple[bool, float, int, int]:
        # Values alone cannot tell the set's names from a backend's that are spelt alike.
        says = _header_says(headers[column], context)
        is_ours = says > 2 and scores[column] >= max(scores) / 4
        return is_ours, scores[column], says, -column

    return max(columns, key=rank)


def _header_says(header: str, context: Context) -> int:
    """How plainly a header stands over names of the chosen set, from 0 to 3."""
    named = words.frameworks_in(header)
    if context.framework in named:
        return 3
    if not is_name_header(header) or words.VERSIONS.search(header):
        return 0
    is_source = words.SOURCE.search(header) or (named and context.is_custom)
    return 2 if is_source else 1


def _header(above: list[Row], width: int) -> list[str]:
    """The lowest header row, with the one above it if its labels repeat: `CPU` over `int8`."""
    if not above:
        return [""] * width
    rows = [[" ".join(row[n].plain.split()) for n in range(width)] for row in above[-2:]]
    if _title(above[-2:][0]):
        return rows[-1]
    labels = [label for label in rows[-1] if label]
    if len(set(labels)) == len(labels):
        return [lower or upper for upper, lower in zip(rows[0], rows[-1], strict=True)]
    for column in range(1, width):
        # CSV has no merged cells, so a label there stands over the first of its columns alone.
        if len(rows) > 1 and not rows[0][column] and rows[1][column] and rows[1][column - 1]:
            rows[0][column] = rows[0][column - 1]
    return [" ".join(unique(filter(None, parts))) for parts in zip(*rows, strict=True)]


def _body_start(rows: list[Row], column: int, names: Names) -> int:
    start = 0
    is_wide = any(len(row.filled) > 1 for row in rows)
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        cell = row[column]
        if names.closeness(cell.plain):
            break
        has_labels = row.filled and not (is_wide and _title(row))
        continues_header = start == index > 0 and (cell.is_copy or _is_second_header(row, column))
        reads_as_header = not start and is_name_header(cell.plain)
        if has_labels and (row.is_header or continues_header or reads_as_header):
            start = index + 1
    if start or not is_wide:
        return start
    # No row is marked or worded as a header: the first full one is, unless it lists an operator.
    index = next((n for n, row in enumerate(rows) if row.filled and not _title(row)), 0)
    is_data = any(names.closeness(row[column].plain) for row in rows[: index + 1])
    return 0 if is_data or _recurs_below(rows[index], rows[index + 1 :]) else index + 1


def _recurs_below(row: Row, below: list[Row]) -> bool:
    """A header's labels are not also the values under them, unless the whole row is repeated."""
    others = [other for other in below if other[0].plain != row[0].plain]
    for number, cell in enumerate(row.cells):
        is_label = not cell.plain or words.STATUS.fullmatch(cell.plain)
        if not is_label and any(other[number].plain == cell.plain for other in others):
            return True
    return False


def _is_second_header(row: Row, column: int) -> bool:
    """Markdown and CSV allow one header row, so a second is written with no name."""
    labels = [cell.plain for cell in row.filled]
    kinds = (words.QUANTISATION, words.HARDWARE)
    are_labels = all(any(kind.search(label) for kind in kinds) for label in labels)
    return not row[column].plain and are_labels
