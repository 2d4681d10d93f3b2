"""One row to statements: one for each domain, device and opset that it speaks of."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace

from opmatrix.core.datatypes import type_order
from opmatrix.core.versions import VersionRange, Versions
from opmatrix.core.words import unique
from opmatrix.importing.interpret import vocabulary as words
from opmatrix.importing.interpret.columns import RANGE_ROLES, Column, having
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.details import read_details, read_type_list, remarks_in
from opmatrix.importing.interpret.footnotes import split_marks
from opmatrix.importing.interpret.ranges import Ranges, read_ranges
from opmatrix.importing.interpret.roles import devices_in
from opmatrix.importing.interpret.statements import Statement
from opmatrix.importing.interpret.statuses import apply_footnotes, read_blank, read_status
from opmatrix.importing.options import PREVIOUS, option
from opmatrix.importing.questions import Reading, abridged
from opmatrix.importing.read.document import Row, Text
from opmatrix.spec.support import PRINCIPAL

TELLING_ROLES = ("status", "mixed", "types", "devices", *RANGE_ROLES)
_OWN_VERSION = re.compile(r"[0-9]{1,9}\s*")


class RowReader:
    """On a row that `continues` the one above, a blank status is the same as there."""

    def __init__(
        self, row: Row, columns: Sequence[Column], context: Context, continues: bool = False
    ) -> None:
        self._row, self._columns, self._context = row, columns, context
        self._continues = continues

    def statements(self, base: Statement) -> list[Statement]:
        """`base` holds what the name cell and the headings have said."""
        common = [column for column in self._columns if not column.device]
        read_details(base, self._row, common, self._context)
        self._read_unmapped(base)
        for column in having(common, "devices"):
            self._read_devices(base, column)
        found = list(self._within(base, common))
        if devices := unique(column.device for column in self._columns if column.device):
            found = [one for whole in found for one in self._by_device(whole, devices)]
        return [statement for statement in found if statement.meaning != "ignore"]

    def _read_unmapped(self, base: Statement) -> None:
        """In a table that only maps names, an operator that maps to nothing may not run."""
        natives = having(self._columns, "native")
        if not natives or having(self._columns, *TELLING_ROLES) or base.status != "supported":
            return
        # In the first column, a blank stands for the name above it.
        is_repeated = self._continues or (natives[0].index == 0 and not self._row[0].plain)
        cells = (self._row[column.index].plain for column in natives)
        if not is_repeated and all(map(words.PLACEHOLDER.fullmatch, cells)):
            read_blank(base, natives[0], self._context)

    def _read_devices(self, base: Statement, column: Column) -> None:
        cell = self._row[column.index]
        if self._context.legend.denial(cell.plain):
            read_status(base, cell, column, self._context)
        elif words.PLACEHOLDER.fullmatch(cell.plain):
            if not self._continues and not having(self._columns, "status"):
                read_blank(base, column, self._context)
        elif not words.NO_LIMIT.fullmatch(cell.plain):
            base.devices = tuple(devices_in(cell.plain) or [cell.plain])

    def _by_device(self, whole: Statement, devices: Sequence[str]) -> Iterator[Statement]:
        for device in devices:
            columns = [column for column in self._columns if column.device == device]
            one = replace(deepcopy(whole), devices=(device,))
            if whole.meaning == "ignore":
                return
            if whole.status == "supported" or any(self._is_filled(column) for column in columns):
                yield from self._within(one, columns)
            else:
                yield one

    def _within(self, base: Statement, columns: Sequence[Column]) -> Iterator[Statement]:
        """Reads the columns of one device, or those that are of none."""
        is_of_a_device = any(column.device for column in columns)
        around = columns if is_of_a_device else self._columns
        has_status = bool(having(around, "status", "mixed"))
        for column in having(columns, "types"):
            decides = is_of_a_device and not has_status
            read_type_list(base, self._row[column.index], column, decides, self._context)
        for column in having(columns, "status", "mixed"):
            if not (column.data_type or column.opset):
                self._read_status(base, column)
        is_left_to_devices = not is_of_a_device and any(column.device for column in around)
        is_decided = has_status or bool(base.types) or is_left_to_devices
        for one in self._by_versions(base, having(columns, *RANGE_ROLES), is_decided):
            if typed := [column for column in columns if column.data_type]:
                self._gather_types(one, typed)
            numbered = [column for column in columns if column.opset]
            yield from self._by_opset(one, numbered) if numbered else [one]

    def _is_filled(self, column: Column) -> bool:
        return self._row[column.index].plain not in words.BLANKS

    def _read_status(self, statement: Statement, column: Column) -> None:
        cell, legend = self._row[column.index], self._context.legend
        is_said_already = self._continues or statement.status != "supported"
        if is_said_already and not self._is_filled(column):
            return
        mark = legend.read(cell.plain)
        is_bare_yes = mark and mark.meaning in ("supported", "limited") and not mark.rest
        if column.role == "status" or is_bare_yes or legend.denial(cell.plain):
            read_status(statement, cell, column, self._context)
        elif words.CATEGORY.fullmatch(column.header):
            statement.category = cell.plain
        elif self._is_filled(column):
            statement.remarks += remarks_in(cell, column, statement, self._context)
        else:
            read_blank(statement, column, self._context)

    def _by_versions(
        self, base: Statement, columns: Sequence[Column], is_decided: bool
    ) -> Iterator[Statement]:
        read = {column.role: self._ranges(base, column, is_decided, columns) for column in columns}
        ranges = read.get("versions") or self._between(read.get("since"), read.get("until"))
        base.remarks += [one.remark for one in read.values() if one and one.remark]
        if ranges is None:
            yield base
            return
        for domain, versions in ranges.by_domain.items():
            yield replace(
                deepcopy(base), operator_set=domain or base.operator_set, versions=versions
            )

    def _ranges(
        self, base: Statement, column: Column, is_decided: bool, beside: Sequence[Column]
    ) -> Ranges | None:
        """Where nothing else gives the status, the cell may hold `none` or nothing."""
        cell, legend = self._row[column.index], self._context.legend
        if ranges := read_ranges(legend.given(cell.plain) or cell.plain):
            return ranges
        text, marks = split_marks(cell.plain)
        if marks and (ranges := read_ranges(text)):
            apply_footnotes(base, marks, self._context)
            return ranges
        if not self._is_filled(column):
            is_said = is_decided or self._continues or base.status != "supported"
            if not is_said and not any(map(self._is_filled, beside)):
                read_blank(base, column, self._context)
        elif legend.read(text):
            if not is_decided or legend.denial(text):
                read_status(base, cell, column, self._context)
        elif base.status != "supported":
            base.notes.append(f"Versions: {cell.plain}")
        elif not (is_decided and words.PLACEHOLDER.fullmatch(text)):
            self._ask_about_range(base, cell.plain)
        return None

    def _ask_about_range(self, statement: Statement, text: str) -> None:
        readings = [
            Reading(option("legend", text, "RANGES"), "put the ranges, such as 7-12, 14+"),
            Reading(option("legend", text, "unsupported"), "it runs in no version"),
            Reading(option("legend", text, "ignore"), "leave the row out"),
        ]
        message = f'"{abridged(text)}" is not a version range'
        if re.search(r"(?i)[0-9]{4}|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", text):
            message += "; a spreadsheet may have turned one into a date"
        self._context.questions.ask([statement.spot], message, readings)
        statement.meaning = "ignore"

    def _between(self, since: Ranges | None, until: Ranges | None) -> Ranges | None:
        """From the lowest number on, since "13, 6, 1" lists the operator's changes."""
        starts = since.by_domain.get(None) if since else None
        ends = until.by_domain.get(None) if until else None
        if since and (since.has_a_range or not starts):
            return since
        if starts and not ends and self._context.options.matching == "kernel":
            *earlier, newest = starts.ranges
            return Ranges({None: Versions((*earlier, VersionRange(newest.first, None)))})
        if not starts and not ends:
            return None
        first = starts.ranges[0].first if starts else 1
        last = ends.ranges[-1].last if ends else None
        return Ranges({None: Versions((VersionRange(first, last and max(first, last)),))})

    def _gather_types(self, statement: Statement, columns: Sequence[Column]) -> None:
        if statement.status != "supported":
            return
        running, meanings = set(), set()
        for column in columns:
            one = Statement(statement.spot, statement.operator_set, statement.name)
            read_status(one, self._row[column.index], column, self._context)
            meanings.add(one.meaning)
            if one.status == "supported" and one.meaning != "ignore" and column.data_type:
                running.add(column.data_type)
            said = [*one.remarks, *one.footnotes]
            if not said and one.meaning == "limited":
                said = ["support is limited."]
            statement.remarks += [f"{column.data_type}: {remark}" for remark in said]
            statement.pointers |= one.pointers
        if running:
            statement.types = {PRINCIPAL: sorted(running, key=type_order)}
        else:
            statement.meaning = next(
                (m for m in ("ignore", "planned") if m in meanings), "unsupported"
            )

    def _by_opset(self, base: Statement, columns: Sequence[Column]) -> Iterator[Statement]:
        names, legend = self._context.names, self._context.legend
        name = names.registered(base.name)
        before = None
        for column in sorted(columns, key=lambda column: column.opset or 0):
            number, cell = column.opset or 1, self._row[column.index]
            if not cell.plain and self._context.options.blank == PREVIOUS:
                if before is None:
                    continue
                cell = before
            is_yet_to_come = name and not names.operator_set.definition(name, number)
            if is_yet_to_come and not legend.read(cell.plain):
                continue
            before = cell
            # Such a cell often gives the operator's own version; alone, that means that it runs.
            own = _OWN_VERSION.match(cell.plain)
            if own and int(own[0]) and not legend.given(cell.plain):
                rest = cell.plain[own.end() :]
                cell = Text.of(rest if split_marks(rest)[0] else f"supported{rest}")
            one = replace(deepcopy(base), versions=Versions.covering([number]), is_one_opset=True)
            if one.status == "supported" or cell.plain not in words.BLANKS:
                read_status(one, cell, column, self._context)
            yield one
