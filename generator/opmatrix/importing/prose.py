"""Lists of names, and limitation sections."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from opmatrix.importing.cells import Named, Names
from opmatrix.importing.document import Cell, Document, Passage, Row, Table
from opmatrix.importing.rows import heading_status
from opmatrix.importing.tables import LIMITS_HEADING, of_other_framework

_NOTES = re.compile(r"(?i)\bnotes?\b|remarks|details")
_OPENING = re.compile(
    r"""[`'"‘“]*([\w.:]*\w)[`'"’”]*(?:\s+(?i:layer|operator|op)\b)?\s*(?:[:,/]|[-–—](?=\s)|and\b)?\s*"""
)


@dataclass
class Sections:
    by_operator: dict[str, list[str]] = field(default_factory=dict)
    """By lower-case name."""
    lines: dict[str, int] = field(default_factory=dict)
    general: list[str] = field(default_factory=list)
    orphans: list[str] = field(default_factory=list)
    """Remarks on operators that no row lists."""
    used: set[Passage] = field(default_factory=set)


def lists_as_tables(
    document: Document, names: Names, only_under_status: bool
) -> tuple[list[Table], set[Passage]]:
    """Lists of operator names, as tables of name and remark."""
    groups: dict[tuple[str, ...], list[Passage]] = {}
    for passage in document.passages:
        groups.setdefault(passage.headings, []).append(passage)
    tables, used = [], set()
    for headings, passages in groups.items():
        heading = headings[-1] if headings else ""
        status = heading_status(heading)
        is_wanted = status in ("unsupported", "planned") or not only_under_status
        if (
            not is_wanted
            or (LIMITS_HEADING.search(heading) and not status)
            or heading.lower() == "not listed"
        ):
            continue
        if len(groups) > 1 and of_other_framework(headings, names.operator_set.framework):
            continue
        rows: list[Row] = []
        taken = set()
        for passage in passages:
            found = list(_list_rows(passage, names, rows))
            rows += found
            taken.update([passage] * bool(found))
        if any(names.closeness(row[0].plain) for row in rows) or (
            rows and not names.operator_set.operators
        ):
            header = Row(
                rows[0].line, [Cell("Operator", "Operator"), Cell("Remark", "Remark")], True
            )
            tables.append(Table([header, *rows], headings))
            used |= taken
    return tables, used


def _list_rows(passage: Passage, names: Names, earlier: list[Row]) -> Iterator[Row]:
    for offset, (text, plain) in enumerate(
        zip(passage.cell.text.split("\n"), passage.cell.plain.split("\n"), strict=False)
    ):
        line = passage.line + offset
        listed = names.parse(plain.rstrip(".,;")) or names.parse(
            re.sub(r"^[\w .]{1,30}: ", "", plain).rstrip(".")
        )
        opening = re.match(r"(\S+?)(?::|\s[-–—#]|\t)\s*(.+)", text)
        first = names.parse(opening[1].strip("`")) if opening else []
        is_known = any(names.registered(named.name) for named in listed)
        if (
            opening
            and first
            and (names.registered(first[0].name) or (passage.depth == 1 and not is_known))
        ):
            yield Row(line, [Cell(opening[1], opening[1].strip("`")), Cell(opening[2], opening[2])])
        elif listed and (is_known or passage.depth):
            for named in listed:
                yield Row(
                    line,
                    [Cell(plain=_spelled(named), link_labels=passage.cell.link_labels), Cell()],
                )
        elif passage.depth > 1 and earlier:
            yield Row(line, [Cell(), Cell(text, plain)])
        elif passage.depth and plain.split() and all(map(names.registered, plain.split())):
            yield from (Row(line, [Cell(word, word), Cell()]) for word in plain.split())
        elif passage.depth and names.registered(plain.split()[0] if plain.split() else ""):
            yield Row(line, [Cell(plain, plain), Cell()])


def _spelled(named: Named) -> str:
    marks = "".join(mark if not mark.isalnum() else f"[^{mark}]" for mark in named.marks)
    return f"{named.domain + ':' if named.domain else ''}{named.name}{named.remark}{marks}"


def read_sections(
    passages: list[Passage], is_operator: Callable[[str], bool], framework: str | None
) -> Sections:
    """Gives each remark under a limitations heading to the operator that it names."""
    sections = Sections()
    headings: tuple[str, ...] | None = None
    owners: list[tuple[int, list[str]]] = []
    introduced = False
    for passage in passages:
        if passage.headings != headings:
            headings, owners, introduced = passage.headings, [], False
        if len(headings) > 1 and of_other_framework(headings, framework):
            continue
        text = passage.cell.text.replace("\n", " ")
        limiting = any(map(LIMITS_HEADING.search, headings[1:] or headings))
        if not passage.depth and text.endswith(":") and len(text) < 60:
            introduced = bool(_NOTES.search(text) or LIMITS_HEADING.search(text))
        in_section = limiting or introduced or bool(headings and _NOTES.search(headings[-1]))
        titled = _opening(headings[-1], is_operator)[0] if headings else []
        while (
            owners
            and (owners[-1][0] >= passage.depth)
            and not (owners[-1][0] == passage.depth > 0 and not passage.marker)
        ):
            owners.pop()
        about, rest = (
            _opening(text, is_operator) if in_section and not owners and not titled else ([], text)
        )
        if about:
            owners.append((passage.depth, about))
        about = about or (owners[-1][1] if owners else titled)
        for name in about:
            sections.by_operator.setdefault(name.lower(), []).extend(
                filter(None, [rest.rstrip(";")])
            )
            sections.lines.setdefault(name.lower(), passage.line)
        is_general = (
            not about and limiting and passage.depth > 0 and not heading_status(headings[-1])
        )
        sections.general += [text] * is_general
        sections.used.update([passage] * bool(about or is_general))
    return sections


def _opening(text: str, is_operator: Callable[[str], bool]) -> tuple[list[str], str]:
    """The operators that a text opens with, and the remark. A sentence keeps its subject."""
    names, position = [], 0
    while (match := _OPENING.match(text, position)) and is_operator(match[1]):
        names.append(match[1])
        position = match.end()
    is_label = position == len(text) or text[:position].rstrip()[-1:] in ":-–—"
    return names, text[position:] if is_label else text
