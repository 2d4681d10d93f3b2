"""One operator row to statements: one for each domain, device and opset that it speaks of."""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from opmatrix.core.datatypes import type_order
from opmatrix.core.versions import VersionRange, Versions
from opmatrix.core.words import unique
from opmatrix.importing.cells import read_ranges
from opmatrix.importing.columns import STATUS_ROLES, having, option
from opmatrix.importing.detail_cells import read_details
from opmatrix.importing.document import Cell, Row
from opmatrix.importing.footnote_marks import apply_header_marks, apply_marks
from opmatrix.importing.footnotes import split_marks
from opmatrix.importing.marks import BLANKS
from opmatrix.importing.page import Page
from opmatrix.importing.roles import Column
from opmatrix.importing.statements import Statement
from opmatrix.importing.status_cells import read_blank, read_status, read_status_or_remark
from opmatrix.spec.support import PRINCIPAL

_OWN_VERSION = re.compile(r"[0-9]+\s*")


def row_statements(
    row: Row, columns: list[Column], base: Statement, page: Page, continues: bool = False
) -> list[Statement]:
    """`base` holds what the name cell said; on a continuation row, also the status above."""
    read_details(base, row, columns, page)
    for column in having(columns, "status", "mixed"):
        if not (continues and row[column.index].plain in BLANKS):
            read = read_status if column.role == "status" else read_status_or_remark
            read(base, row[column.index], column, page)
            apply_header_marks(base, column.marks, page)
    found = list(_by_versions(base, row, columns, page))
    for role, spread in (("type", _by_type), ("device", _by_device), ("opset", _by_opset)):
        if some := having(columns, role):
            found = [part for whole in found for part in spread(whole, row, some, page)]
    return [statement for statement in found if statement.meaning != "ignore"]


def _by_versions(
    base: Statement, row: Row, columns: list[Column], page: Page
) -> Iterator[Statement]:
    ranges = None
    if some := having(columns, "versions") or having(columns, "since", "until"):
        text = _range_text(row, some)
        if read_ranges(text) is None:
            text, marks = split_marks(text)
            apply_marks(base, marks, page)
        ranges = read_ranges(text)
        if ranges is None:
            gives_status = not having(columns, "mixed", *STATUS_ROLES)
            _not_a_range(base, text, some[0], gives_status, page)
    for domain, versions in (ranges or {None: base.versions}).items():
        yield replace(deepcopy(base), operator_set=domain or base.operator_set, versions=versions)


def _range_text(row: Row, columns: list[Column]) -> str:
    texts = {c.role: row[c.index].plain for c in columns if row[c.index].plain not in BLANKS}
    first, last = texts.get("since", ""), texts.get("until", "")
    if first.isdecimal() or (last and not first):
        return f"{first or 1}-{last or '*'}"
    return texts.get("versions", first)


def _not_a_range(
    base: Statement, text: str, column: Column, gives_status: bool, page: Page
) -> None:
    """In a table without a status column, the versions cell may hold `none` or nothing."""
    is_mark = page.legend.read(text) is not None
    if text in BLANKS:
        if gives_status and not base.types:
            read_blank(base, page)
    elif is_mark and gives_status:
        read_status(base, Cell.of(text), column, page)
    elif base.status == "supported":
        hint = (
            "write it like 7-12, 13, 14+ (a spreadsheet may have turned a range into a date), "
            f"or pass {option(column, 'remarks')}"
        )
        page.ambiguities.add(base.line, f'"{text}" is not a version range', hint)
    elif not is_mark:
        base.notes.append(f"Versions: {text}")


def _by_type(base: Statement, row: Row, columns: list[Column], page: Page) -> Iterator[Statement]:
    devices = unique(column.device_and_type[0] for column in columns)
    for device in devices:
        one = deepcopy(base)
        if len(devices) > 1:
            one.devices = (device,)
        if base.status == "supported":
            _gather_types(one, row, [c for c in columns if c.device_and_type[0] == device], page)
        yield one


def _gather_types(statement: Statement, row: Row, columns: list[Column], page: Page) -> None:
    running, statuses = set(), set()
    for column in columns:
        name = column.device_and_type[1] or column.header
        one = Statement(statement.line, statement.operator_set, statement.name)
        read_status(one, row[column.index], column, page)
        apply_header_marks(one, column.marks, page)
        statuses.add(one.status)
        if one.status == "supported" and one.meaning != "ignore":
            running.add(name)
        said = [*one.remarks, *one.footnotes]
        if not said and one.meaning == "limited":
            said = ["support is limited."]
        statement.remarks += [f"{name}: {remark}" for remark in said]
    if running:
        statement.types = {PRINCIPAL: sorted(running, key=type_order)}
    else:
        statement.meaning = "planned" if "planned" in statuses else "unsupported"


def _by_device(base: Statement, row: Row, columns: list[Column], page: Page) -> Iterator[Statement]:
    for column in columns:
        one = replace(deepcopy(base), devices=(column.device,))
        yield _with_status(one, row[column.index], column, page)


def _by_opset(base: Statement, row: Row, columns: list[Column], page: Page) -> Iterator[Statement]:
    operator_set = page.names.operator_set
    name = page.names.registered(base.name)
    for column in columns:
        number, cell = column.opset or 1, row[column.index]
        is_yet_to_come = name and not operator_set.definition(name, number)
        if is_yet_to_come and (cell.plain in BLANKS or not page.legend.read(cell.plain)):
            continue
        # Such a cell often gives the operator's own version; alone, that means that it runs.
        own = _OWN_VERSION.match(cell.plain)
        if own and int(own[0]) and not page.legend.given(cell.plain):
            rest = cell.plain[own.end() :]
            cell = Cell.of(rest if split_marks(rest)[0] else f"supported{rest}")
        versions = Versions((VersionRange(number, number),))
        one = replace(deepcopy(base), versions=versions, is_one_opset=True)
        yield _with_status(one, cell, column, page)


def _with_status(statement: Statement, cell: Cell, column: Column, page: Page) -> Statement:
    if statement.status == "supported" or cell.plain not in BLANKS:
        read_status(statement, cell, column, page)
        apply_header_marks(statement, column.marks, page)
    return statement
