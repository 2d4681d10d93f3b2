"""Finding the operator tables among the others."""

from __future__ import annotations

from dataclasses import replace
from itertools import combinations

from opmatrix.core.errors import OpmatrixError
from opmatrix.importing.document import Document, Table
from opmatrix.importing.headings import (
    LIMITS_HEADING,
    NAME_HEADER,
    REMARKS_HEADER,
    heading_domain,
    of_other_framework,
)
from opmatrix.importing.layouts import one_operator_per_row
from opmatrix.importing.names import Names
from opmatrix.importing.options import ImportOptions, ImportResult
from opmatrix.importing.shape import OperatorTable, find_shape


def choose_tables(
    document: Document, names: Names, options: ImportOptions, result: ImportResult
) -> list[OperatorTable]:
    found: list[OperatorTable] = []
    for number, table in enumerate(document.tables, 1):
        table = one_operator_per_row(_introduced(table, document), names)
        found.append(find_shape(number, table, names, options, found[-1] if found else None))
    chosen = _named(found, options) if options.tables else _operator_tables(found, names)
    result.tables += [f"{table}: left out" for table in found if table not in chosen]
    if not options.tables:
        _refuse_rivals(chosen, names, document.file)
    return chosen


def is_limits_table(table: OperatorTable) -> bool:
    """A second table that only gives the limits of operators listed elsewhere."""
    others = [text for column, text in enumerate(table.header) if column != table.name_column]
    if not others or not all(REMARKS_HEADER.search(t) or "desc" in t.lower() for t in others):
        return False
    return bool(LIMITS_HEADING.search(f"{table.heading} {others[0]}"))


def _introduced(table: Table, document: Document) -> Table:
    """The table with the paragraph that stands directly above it."""
    since = max((other.line for other in document.tables if other.line < table.line), default=0)
    above = [passage for passage in document.passages if since < passage.line < table.line]
    if above and not above[-1].depth and above[-1].headings == table.headings:
        return replace(table, introduction=above[-1].cell.plain)
    return table


def _operator_tables(found: list[OperatorTable], names: Names) -> list[OperatorTable]:
    operator_set = names.operator_set
    if operator_set.operators:
        likely = [t for t in found if t.known >= 0.5 or (t.known and _has_name_header(t))]
    else:
        likely = _likely_without_names(found)
    # A category may hold only the vendor's own operators; its header gives it away.
    headers = [table.header for table in likely if any(table.header)]
    likely = [t for t in found if t in likely or t.header in headers or _is_of_a_domain(t)]
    own = [t for t in likely if not of_other_framework(t.table.headings, operator_set.framework)]
    return own or likely


def _likely_without_names(found: list[OperatorTable]) -> list[OperatorTable]:
    """For a custom operator set there are only the headers to go by."""
    headed = [table for table in found if _has_name_header(table) and table.body]
    # Any table may have a column called "Name".
    specific = [table for table in headed if table.header[table.name_column].lower() != "name"]
    return specific or headed or (found if len(found) == 1 else [])


def _has_name_header(table: OperatorTable) -> bool:
    return bool(NAME_HEADER.search(table.header[table.name_column]))


def _is_of_a_domain(table: OperatorTable) -> bool:
    return heading_domain(table.heading) is not None and _has_name_header(table)


def _named(found: list[OperatorTable], options: ImportOptions) -> list[OperatorTable]:
    chosen = []
    for wanted in options.tables:
        fitting = [table for table in found if _is_called(table, wanted)]
        if not fitting:
            raise OpmatrixError(f'no table matches "{wanted}"', "; ".join(map(str, found[:20])))
        chosen += fitting
    return [table for table in found if table in chosen]


def _is_called(table: OperatorTable, wanted: str) -> bool:
    if wanted.isdecimal():
        return str(table.number) == wanted
    headings = table.table.headings
    return wanted.lower() in " / ".join(headings[1:] or headings).lower()


def _refuse_rivals(chosen: list[OperatorTable], names: Names, file: str) -> None:
    for first, second in combinations(chosen, 2):
        if _compete(first, second, names):
            raise OpmatrixError(
                f"{file} has several tables that list the same operators:\n  "
                + "\n  ".join(map(str, chosen)),
                f"choose with --table {first.number}, or with words from its heading; "
                "repeat --table to join several",
            )


def _compete(first: OperatorTable, second: OperatorTable, names: Names) -> bool:
    if heading_domain(first.heading) != heading_domain(second.heading):
        return False
    if is_limits_table(first) != is_limits_table(second):
        return False
    mine, theirs = ({name.lower() for name in t.spellings(names)} for t in (first, second))
    shared = len(mine & theirs)
    return shared > 1 and shared * 2 > min(len(mine), len(theirs))
