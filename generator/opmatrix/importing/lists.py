"""Lists of names, as tables of name, status and remark."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from opmatrix.importing.document import Cell, Document, Passage, Row, Table
from opmatrix.importing.headings import (
    LIMITS_HEADING,
    heading_status,
    of_other_framework,
    read_introduction,
    status_under,
)
from opmatrix.importing.marks import Legend
from opmatrix.importing.names import Named, Names
from opmatrix.importing.shape import OperatorTable

_HEADER = ("Operator", "Remark", "Status")
_LABELLED = re.compile(r"([\w .]{1,30}): (.+)")
_NAME_AND_REMARK = re.compile(r"(\S+?)(?::|\s[-–—#]|\t)\s*(.+)")


@dataclass
class _Run:
    """The passages under one heading and one introducing sentence."""

    headings: tuple[str, ...]
    introduction: str = ""
    rows: list[Row] = field(default_factory=list)
    passages: set[Passage] = field(default_factory=set)


def lists_as_tables(
    document: Document, names: Names, legend: Legend, tables: list[OperatorTable]
) -> tuple[list[OperatorTable], set[Passage]]:
    """Also returns the passages that the lists took. `tables` are the page's operator tables."""
    runs = list(_runs(document, names, legend))
    if not tables:
        runs += _headed_runs(document, names)
    found: list[OperatorTable] = []
    taken: set[Passage] = set()
    for run in runs:
        is_foreign = len(runs) > 1 and of_other_framework(
            run.headings, names.operator_set.framework
        )
        if _lists_operators(run, names) and _is_wanted(run, tables) and not is_foreign:
            header = list(_HEADER if any(row[2].plain for row in run.rows) else _HEADER[:2])
            table = Table(run.rows, run.headings, run.introduction, is_list=True)
            number = len(document.tables) + len(found) + 1
            found.append(OperatorTable(number, table, 0, header, run.rows, 0, 1.0))
            taken |= run.passages
    return found, taken


def _runs(document: Document, names: Names, legend: Legend) -> Iterator[_Run]:
    run = _Run(())
    for passage in document.passages:
        if passage.headings != run.headings:
            yield run
            run = _Run(passage.headings)
        lines = zip(passage.cell.text.split("\n"), passage.cell.plain.split("\n"), strict=False)
        for offset, (text, plain) in enumerate(lines):
            item = replace(passage, line=passage.line + offset)
            cell = replace(passage.cell, text=text, plain=plain)
            rows = _rows(item, cell, names, legend, bool(run.rows))
            label = _LABELLED.fullmatch(plain)
            if rows and label and heading_status(label[1]):
                yield _Run((*run.headings, label[1]), "", rows, {passage})
            elif rows:
                run.rows += rows
                run.passages.add(passage)
        if not passage.depth and passage not in run.passages:
            yield run
            run = _Run(passage.headings, passage.cell.plain)
    yield run


def _headed_runs(document: Document, names: Names) -> list[_Run]:
    """Pages that give each operator a heading; the text under it is read as its section."""
    runs: dict[tuple[str, ...], _Run] = {}
    for heading in document.headings:
        name = Cell.of(heading.cell.plain.rstrip("¶# "))
        if names.closeness(name.plain) == 1:
            run = runs.setdefault(heading.headings, _Run(heading.headings))
            run.rows.append(Row(heading.line, [name]))
    # A category such as "Pad" or "Attention" may be called like an operator, but seldom two.
    return [run for run in runs.values() if len(run.rows) > 1]


def _lists_operators(run: _Run, names: Names) -> bool:
    if not names.operator_set.operators:
        return bool(run.rows)
    return any(names.closeness(row[0].plain) for row in run.rows)


def _is_wanted(run: _Run, tables: list[OperatorTable]) -> bool:
    """Beside a table, a list counts only if the page says what its names are."""
    heading = run.headings[-1] if run.headings else ""
    status = read_introduction(run.introduction)[0] or heading_status(heading)
    if heading.lower() == "not listed" or (LIMITS_HEADING.search(heading) and not status):
        return False
    if not tables or (status or status_under(run.headings[1:])) in ("unsupported", "planned"):
        return True
    depth = len(run.headings)
    has_table = any(table.table.headings[:depth] == run.headings for table in tables)
    return status is not None and not has_table


def _rows(item: Passage, cell: Cell, names: Names, legend: Legend, has_above: bool) -> list[Row]:
    """One line's operators. A mark may stand before the name, or be all that follows it."""
    mark, _, rest = cell.plain.replace("[ ]", "☐", 1).partition(" ")
    if not mark[-1:].isalnum() and legend.read(mark) and rest:
        cell = replace(cell, text=cell.text.replace("[ ]", "☐", 1).partition(" ")[2], plain=rest)
    else:
        mark = ""
    rows = []
    for name, remark in _names_and_remarks(cell, item.depth, names, has_above):
        reading = legend.read(remark)
        is_status = legend.denial(remark) or (reading and not reading.rest)
        others = ("", remark) if is_status and name and not mark else (remark, mark)
        rows.append(Row(item.line, [replace(cell, text=name, plain=name), *map(Cell.of, others)]))
    return rows


def _names_and_remarks(
    cell: Cell, depth: int, names: Names, has_above: bool
) -> list[tuple[str, str]]:
    plain, words = cell.plain.rstrip(".,;"), cell.plain.split()
    label = _LABELLED.fullmatch(plain)
    listed = names.parse(plain) or (names.parse(label[2]) if label else [])
    is_known = any(names.registered(named.name) for named in listed)
    if opening := _NAME_AND_REMARK.match(cell.text):
        name = opening[1].strip("`")
        first = names.parse(name)
        is_own_name = depth == 1 and not is_known and not heading_status(name)
        if first and "::" not in words[0] and (names.registered(first[0].name) or is_own_name):
            return [(name, opening[2])]
    if is_known or (listed and depth):
        return [(_spelled(named), "") for named in listed]
    if depth > 1 and has_above:
        return [("", cell.text)]
    if depth and words and all(map(names.registered, words)):
        return [(word, "") for word in words]
    if depth and words and names.registered(words[0]):
        # One code span may hold both the name and the remark.
        first_word, _, remark = cell.text.partition(" ")
        return [(words[0], " ".join(words[1:]) if first_word.count("`") == 1 else remark)]
    return []


def _spelled(named: Named) -> str:
    marks = "".join(f"[^{mark}]" if mark.isalnum() else mark for mark in named.marks)
    domain = f"{named.domain}:" if named.domain else ""
    return f"{domain}{named.name}{named.remark}{marks}"
