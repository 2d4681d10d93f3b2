"""Finding the operator tables among the others."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import combinations

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.words import counted
from opmatrix.importing.cells import DOMAIN, Names
from opmatrix.importing.document import Document, Row, Table
from opmatrix.importing.options import ImportOptions, ImportResult

NAME_HEADER = re.compile(
    r"(?i)\b(op|ops|operators?|operations?|layers?|builtins?|op_?(name|type)|name)\b|算子"
)
LIMITS_HEADING = re.compile(r"(?i)limit|restrict|constraint|caveat|known issue")
_FRAMEWORKS = {
    "onnx": r"onnx",
    "tflite": r"tf-?\s?lite|tensorflow lite|litert",
    "openvino": r"openvino",
    "other": r"(py)?torch|caffe2?|tensorflow(?! lite)|keras|darknet|mxnet|paddle\w*|tosa|jax",
}
_HEADER_WITHIN = 12


@dataclass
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

    def __str__(self) -> str:
        under = f', "{self.heading}"' if self.heading else ""
        return (
            f"table {self.number} (line {self.table.line}{under}, {counted(len(self.body), 'row')})"
        )


def choose_tables(
    document: Document, names: Names, options: ImportOptions, result: ImportResult
) -> list[OperatorTable]:
    found: list[OperatorTable] = []
    for number, table in enumerate(document.tables, 1):
        found.append(_shape(number, table, names, options, found[-1] if found else None))
    chosen = _named(found, options) if options.tables else _operator_tables(found, names)
    result.tables += [f"{table}: left out" for table in found if table not in chosen]
    for first, second in () if options.tables else combinations(chosen, 2):
        if _compete(first, second, names):
            raise OpmatrixError(
                f"{document.file} has several tables that list the same operators:\n  "
                + "\n  ".join(map(str, chosen)),
                f"choose with --table {first.number}, or with words from its heading; "
                "repeat --table to join several",
            )
    return chosen


def of_other_framework(headings: tuple[str, ...], framework: str | None) -> bool:
    """Judged by the nearest heading that names a framework; a page's title does not count."""
    for heading in reversed(headings[1:] or headings):
        if named := [
            key for key, words in _FRAMEWORKS.items() if re.search(rf"(?i)\b({words})\b", heading)
        ]:
            return framework is not None and framework not in named
    return False


def heading_domain(heading: str) -> str | None:
    match = re.fullmatch(
        rf"(?:(?i:(?:operator )?domain):?\s*)?({DOMAIN})(?i: domain| operators| ops)?", heading
    )
    return match[1] if match else None


def _shape(
    number: int, table: Table, names: Names, options: ImportOptions, before: OperatorTable | None
) -> OperatorTable:
    rows, columns = table.rows, range(min(table.width, 200))
    sample = [row for row in rows if not row.is_header][:400]
    scores = [
        sum(names.closeness(row[c].plain) for row in sample if len(row[c].plain) < 400)
        for c in columns
    ]
    top = [row for row in rows[:_HEADER_WITHIN] if len(row.filled) > (table.width > 1)] or rows[:1]
    by_header = [c for row in top[:1] for c in columns if NAME_HEADER.search(row[c].plain)]
    column = max(columns, key=lambda c: (scores[c], c in by_header, -c))
    if not any(scores) and by_header:
        column = by_header[0]
    for wanted in (header for header, role in options.columns.items() if role == "name"):
        column = next(
            (c for row in top for c in columns if matches(wanted, row[c].plain, c)), column
        )
    start = _body_start(rows, column, names)
    header = [" ".join(rows[start - 1][c].plain.split()) if start else "" for c in columns]
    if not start and before and before.table.width == table.width:
        header = before.header
    cells = [row[column].plain for row in rows[start:] if row[column].plain][:400]
    known = sum(bool(names.closeness(text)) for text in cells if len(text) < 400) / (
        len(cells) or 1
    )
    return OperatorTable(number, table, column, header, rows[start:], start, known)


def matches(wanted: str, header: str, column: int) -> bool:
    """A column is named by its header or its number."""
    return " ".join(wanted.lower().split()) in (" ".join(header.lower().split()), str(column + 1))


def _body_start(rows: list[Row], column: int, names: Names) -> int:
    start = 0
    is_wide = any(len(row.filled) > 1 for row in rows)
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        cell = row[column]
        if names.closeness(cell.plain):
            break
        is_labels = len(set(c.plain for c in row.filled)) > is_wide
        is_repeat = cell.is_copy and start == index
        if is_labels and (
            row.is_header or is_repeat or (not start and NAME_HEADER.search(cell.plain))
        ):
            start = index + 1
    if not start and is_wide:
        # No row is marked or worded as a header: the first full one is, unless it lists an operator.
        index, row = next((n, row) for n, row in enumerate(rows) if len(row.filled) > 1)
        is_data = any(names.closeness(earlier[column].plain) for earlier in rows[: index + 1])
        start = 0 if is_data else index + 1
    return start


def _operator_tables(found: list[OperatorTable], names: Names) -> list[OperatorTable]:
    operator_set = names.operator_set
    if operator_set.operators:
        likely = [t for t in found if t.known >= 0.5 or (t.known and _has_name_header(t))]
    else:
        likely = [t for t in found if _has_name_header(t) and t.body]
        likely = [t for t in likely if t.header[t.name_column].lower() != "name"] or likely
        likely = likely or found[: len(found) == 1]
    # A category may hold only the vendor's own operators; its header gives it away.
    headers = [table.header for table in likely if any(table.header)]
    likely = [
        table
        for table in found
        if table in likely
        or table.header in headers
        or (heading_domain(table.heading) and _has_name_header(table))
    ]
    own = [t for t in likely if not of_other_framework(t.table.headings, operator_set.framework)]
    return own or likely


def _has_name_header(table: OperatorTable) -> bool:
    return bool(NAME_HEADER.search(table.header[table.name_column]))


def _named(found: list[OperatorTable], options: ImportOptions) -> list[OperatorTable]:
    chosen = []
    for wanted in options.tables:
        if wanted.isdecimal():
            fitting = [table for table in found if str(table.number) == wanted]
        else:
            fitting = [
                t
                for t in found
                if wanted.lower() in " / ".join(t.table.headings[1:] or t.table.headings).lower()
            ]
        if not fitting:
            raise OpmatrixError(f'no table matches "{wanted}"', "; ".join(map(str, found[:20])))
        chosen += fitting
    return [table for table in found if table in chosen]


def is_limits_table(table: OperatorTable) -> bool:
    """A second table that only gives the limits of operators listed elsewhere."""
    others = [text for column, text in enumerate(table.header) if column != table.name_column]
    is_prose = all(
        re.search(r"(?i)limit|restrict|constraint|note|remark|comment|detail|desc", t)
        for t in others
    )
    return bool(others) and is_prose and bool(LIMITS_HEADING.search(f"{table.heading} {others[0]}"))


def _compete(first: OperatorTable, second: OperatorTable, names: Names) -> bool:
    if heading_domain(first.heading) != heading_domain(second.heading):
        return False
    if is_limits_table(first) != is_limits_table(second):
        return False
    mine, theirs = (
        {named.name.lower() for row in t.body for named in names.parse(row[t.name_column].plain)}
        for t in (first, second)
    )
    shared = len(mine & theirs)
    return shared > 1 and shared * 2 > min(len(mine), len(theirs))
