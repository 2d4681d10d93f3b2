"""One operator row to statements."""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, replace

from opmatrix.core.datatypes import canonical_type, type_order
from opmatrix.core.versions import VersionRange, Versions
from opmatrix.core.words import listing
from opmatrix.importing.cells import Names, read_ranges, read_types
from opmatrix.importing.columns import Column
from opmatrix.importing.document import Cell, Row
from opmatrix.importing.footnotes import Footnotes, split_marks
from opmatrix.importing.marks import BLANKS, Legend, Reading
from opmatrix.importing.options import ImportOptions, ImportResult
from opmatrix.importing.statements import Statement
from opmatrix.importing.stops import Stops
from opmatrix.spec.support import PRINCIPAL


@dataclass
class RowReader:
    names: Names
    legend: Legend
    footnotes: Footnotes
    options: ImportOptions
    stops: Stops
    result: ImportResult
    explained: set[str]
    """The lower-case names of the operators that a limitation section speaks of."""

    def statements(
        self, row: Row, columns: list[Column], base: Statement, continues: bool
    ) -> list[Statement]:
        """`base` holds what the name cell said; on a continuation row, also the status above."""
        by_role: dict[str, list[Column]] = {}
        for column in columns:
            by_role.setdefault(column.role, []).append(column)
            self._describe(base, row[column.index], column, columns)
        for column in (*by_role.get("status", ()), *by_role.get("mixed", ())):
            if not (continues and row[column.index].plain in BLANKS):
                self._status(base, row[column.index], is_prose=column.role == "mixed")
        if "type" in by_role:
            self._by_type(base, row, by_role["type"])
        found = list(self._by_versions(base, row, by_role))
        for role in ("device", "opset"):
            if role in by_role:
                found = [s for each in found for s in self._spread(each, row, by_role[role])]
        return [statement for statement in found if statement.meaning != "ignore"]

    def mark(self, statement: Statement, marks: list[str]) -> None:
        for mark in marks:
            meaning, note = self.legend.given(mark), self.footnotes.text(mark, statement.line)
            is_explained = statement.name.lower() in self.explained
            if meaning and meaning != "ignore":
                statement.meaning = (
                    meaning if statement.status == "supported" else statement.meaning
                )
            elif note and not meaning:
                is_general = (
                    not mark.isalnum() and is_explained and re.search(r"(?i)limit|restrict", note)
                )
                statement.fallback_remarks += [] if is_general else [note]
            elif not meaning and not is_explained:
                self.stops.unexplained_footnote(statement.line, mark)

    def _describe(
        self, statement: Statement, cell: Cell, column: Column, columns: list[Column]
    ) -> None:
        """The columns that say nothing of status."""
        if cell.plain in BLANKS or (
            cell.is_copy and column.role == "remarks" and cell.text in statement.remarks
        ):
            return
        if column.role == "remarks":
            is_bare = not column.header or re.search(
                r"(?i)note|remark|comment|limit|restrict|constraint|caveat|detail", column.header
            )
            lines = cell.text.split("\n") if is_bare else [f"{column.header}: {cell.text}"]
            statement.remarks += [
                r for line in lines for r in self.footnotes.expand(line, statement.line)
            ]
        elif column.role == "notes":
            statement.notes.append(f"{column.header}: {cell.text}" if column.header else cell.text)
        elif column.role == "links":
            statement.links += re.findall(r"https?://[^\s)]+", cell.text)
        elif column.role == "domain":
            statement.operator_set = (
                statement.operator_set if cell.plain.lower() in ("default", '""') else cell.plain
            )
        elif column.role == "native" and cell.plain.upper() not in ("NA", "N/A", "NONE"):
            parsed = self.names.parse(cell.plain)
            statement.layers += dict.fromkeys(named.name for named in parsed if not named.remark)
            statement.remarks += [f"{column.header}: {cell.text}"] * (
                (len(statement.layers) < max(len(parsed), 1) and any(n.remark for n in parsed))
                or not parsed
            )
        elif column.role == "types":
            self._types(statement, cell)

    def _types(self, statement: Statement, cell: Cell) -> None:
        text, marks = split_marks(cell.plain)
        statement.types, others = read_types(text, self.legend.given)
        self.mark(statement, marks)
        others = [
            word
            for word in others
            if word.lower() not in ("all", "any", "all types", "any type", "n/a", "none")
        ]
        if any(" " in word for word in others):
            statement.remarks.append(f"Types: {cell.text}")
        elif others:
            statement.notes.append(f"The source also lists the type {listing(others)}.")
            self.result.flag(
                statement.line,
                f"{listing(others)} is not a type that opmatrix knows, and is kept as a note; --legend {others[0]}=TYPE names it",
            )

    def _status(self, statement: Statement, cell: Cell, is_prose: bool = False) -> None:
        text, marks = split_marks(cell.plain)
        reading = (
            self.legend.read(cell.plain) if not text or self.legend.given(cell.plain) else None
        )
        if reading:
            marks = []
        else:
            reading = self.legend.read(text)
        if is_prose and (reading is None or (reading.meaning == "supported" and reading.rest)):
            lines = cell.text.split("\n") if cell.plain not in BLANKS else []
            statement.remarks += [
                r for line in lines for r in self.footnotes.expand(line, statement.line)
            ]
            text, marks, reading = "", [], None
        if reading is None and text in BLANKS and not marks:
            reading = Reading(self.options.blank) if self.options.blank else None
            if reading is None:
                self.stops.blank(statement.line)
        elif reading is None:
            self.stops.unknown_mark(
                statement.line, re.sub(r"\s*\(.*", "", text, flags=re.DOTALL) or cell.plain
            )
        if reading:
            statement.meaning = (
                reading.meaning
                if (statement.meaning, reading.meaning) != ("limited", "supported")
                else "limited"
            )
            statement.remarks += _remark_after(reading, cell)
        self.mark(statement, marks)

    def _by_type(self, statement: Statement, row: Row, columns: list[Column]) -> None:
        running, meanings = [], set()
        for column in columns:
            one = Statement(statement.line, statement.operator_set, statement.name)
            self._status(one, row[column.index])
            name = canonical_type(column.device) or column.header
            running += [name] * (one.status == "supported" and one.meaning != "ignore")
            meanings.add(one.status)
            said = [*one.remarks, *one.fallback_remarks] or ["support is limited."] * (
                one.meaning == "limited"
            )
            statement.remarks += [f"{name}: {remark}" for remark in said]
        if running:
            statement.types = {PRINCIPAL: sorted(running, key=type_order)}
        else:
            statement.meaning = "planned" if "planned" in meanings else "unsupported"

    def _by_versions(
        self, base: Statement, row: Row, by_role: dict[str, list[Column]]
    ) -> Iterator[Statement]:
        cells = {
            role: row[by_role[role][0].index]
            for role in ("versions", "since", "until")
            if role in by_role
        }
        first, last = (
            cells[r].plain if r in cells and cells[r].plain not in BLANKS else ""
            for r in ("since", "until")
        )
        text = cells["versions"].plain if "versions" in cells else first
        if "versions" not in cells and (first.isdecimal() or (last and not first)):
            text = f"{first or 1}-{last or '*'}"
        ranges = read_ranges(text)
        if ranges is None:
            text, marks = split_marks(text)
            ranges = read_ranges(text)
            self.mark(base, marks)
        says_status = by_role.keys().isdisjoint(("status", "mixed", "device", "type", "opset"))
        reading = self.legend.read(text) if ranges is None else None
        if reading and says_status:
            self._status(base, Cell(text, text))
        elif text in BLANKS and cells and says_status and not base.types:
            self._status(base, Cell())
        elif ranges is None and text not in BLANKS and base.status == "supported":
            hint = "write it like 7-12, 13, 14+ (a spreadsheet may have turned a range into a date), or pass --column 'HEADER=remarks'"
            self.stops.add(base.line, f'"{text}" is not a version range', hint)
        elif ranges is None and text not in BLANKS and not reading:
            base.notes.append(f"Versions: {text}")
        for domain, versions in (ranges or {None: base.versions}).items():
            yield replace(
                deepcopy(base), operator_set=domain or base.operator_set, versions=versions
            )

    def _spread(self, base: Statement, row: Row, columns: list[Column]) -> Iterator[Statement]:
        """A statement for each device column, or each opset column."""
        operator_set = self.names.operator_set
        for column in columns:
            one, cell = deepcopy(base), row[column.index]
            if column.role == "device":
                one.devices = (column.device,)
            else:
                number = column.opset or 1
                one.versions, one.is_one_opset = Versions((VersionRange(number, number),)), True
                is_missing = base.name in operator_set.operators and not operator_set.definition(
                    base.name, number
                )
                if is_missing and (cell.plain in BLANKS or not self.legend.read(cell.plain)):
                    continue
                # Such a cell often gives the operator's own version; alone, that means that it runs.
                if own := re.match(r"[0-9]+\s*", cell.plain):
                    rest = cell.plain[own.end() :]
                    text = rest if split_marks(rest)[0] else f"supported{rest}"
                    cell = Cell(text, text)
            if base.status == "supported" or cell.plain not in BLANKS:
                self._status(one, cell)
            yield one


def _remark_after(reading: Reading, cell: Cell) -> list[str]:
    """The words after a mark, with their code and links where the cell's text still shows them."""
    rest = reading.rest
    lead = cell.plain[: cell.plain.find(rest)] if rest else ""
    if rest and cell.text.startswith(lead):
        rest = split_marks(cell.text[len(lead) :])[0] if cell.text != cell.plain else rest
    rest = rest.lstrip(" ,;:.-–—\n")
    rest = rest[1:-1] if rest.startswith("(") and rest.find(")") == len(rest) - 1 else rest
    return [line.strip() for line in rest.split("\n") if line.strip(" .")]
