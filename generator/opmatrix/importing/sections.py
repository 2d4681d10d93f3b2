"""Limitation sections: prose that belongs to an operator listed elsewhere on the page."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import groupby

from opmatrix.importing.document import Passage
from opmatrix.importing.headings import LIMITS_HEADING, heading_status, of_other_framework

_NOTES = re.compile(r"(?i)\bnotes?\b|remarks|details")
_LEADING_NAME = re.compile(
    r"""[`'"‘“]* (?P<name>[\w.:]*\w) [`'"’”]* (?:\s+(?i:layer|operator|op)\b)? \s*
    (?: (?P<label_end>:|[-–—](?=\s)) | [,/] | and\b )? \s*""",
    re.VERBOSE,
)
_LONGEST_LABEL = 60

IsOperator = Callable[[str], bool]


@dataclass
class Sections:
    by_operator: dict[str, list[str]] = field(default_factory=dict)
    """By lower-case name."""
    lines: dict[str, int] = field(default_factory=dict)
    general: list[str] = field(default_factory=list)
    """Limits on every operator."""
    notes: list[str] = field(default_factory=list)
    """Remarks that no listed operator could be given."""
    used: set[Passage] = field(default_factory=set)

    def add(self, name: str, line: int, remarks: Iterable[str]) -> None:
        self.by_operator.setdefault(name.lower(), []).extend(filter(None, remarks))
        self.lines.setdefault(name.lower(), line)


def read_sections(
    passages: list[Passage], is_operator: IsOperator, framework: str | None
) -> Sections:
    """Gives each remark under a limitations heading to the operator that it names."""
    sections = Sections()
    for headings, some in groupby(passages, lambda passage: passage.headings):
        if len(headings) < 2 or not of_other_framework(headings, framework):
            _read_section(sections, headings, some, is_operator)
    return sections


def _read_section(
    sections: Sections,
    headings: tuple[str, ...],
    passages: Iterable[Passage],
    is_operator: IsOperator,
) -> None:
    heading = headings[-1] if headings else ""
    is_limits = any(map(LIMITS_HEADING.search, headings[1:] or headings))
    is_headed = is_limits or bool(_NOTES.search(heading))
    titled = _opening(heading, is_operator)[0]
    is_introduced = False
    owners: list[str] = []
    owners_depth = 0
    for passage in passages:
        text = remark = passage.cell.text.replace("\n", " ")
        if not passage.depth and text.endswith(":") and len(text) < _LONGEST_LABEL:
            is_introduced = bool(_NOTES.search(text) or LIMITS_HEADING.search(text))
        if not _is_part_of_item(passage, owners_depth):
            owners = []
        if (is_headed or is_introduced) and not owners and not titled:
            owners, remark = _opening(text, is_operator)
            owners_depth = passage.depth
        if about := owners or titled:
            for name in about:
                sections.add(name, passage.line, [remark.rstrip(";")])
            sections.used.add(passage)
        elif is_limits and passage.depth and not heading_status(heading):
            sections.general.append(text)
            sections.used.add(passage)


def _is_part_of_item(passage: Passage, depth: int) -> bool:
    """Nested under the list item at this depth, or a further paragraph of it."""
    return passage.depth > depth or (passage.depth == depth > 0 and not passage.marker)


def _opening(text: str, is_operator: IsOperator) -> tuple[list[str], str]:
    """The operators that a text opens with, and the remark. A sentence keeps its subject."""
    names, position = [], 0
    while (match := _LEADING_NAME.match(text, position)) and is_operator(match["name"]):
        names.append(match["name"])
        position = match.end()
        if match["label_end"] or position == len(text):
            return names, text[position:]
    return names, text
