"""What a footnote mark does to the statement that bears it."""

from __future__ import annotations

import re

from opmatrix.importing.page import Page
from opmatrix.importing.statements import Statement

_POINTS_TO_LIMITS = re.compile(r"(?i)limit|restrict")


def apply_marks(statement: Statement, marks: list[str], page: Page) -> None:
    has_section = statement.name.lower() in page.sections.by_operator
    for mark in marks:
        meaning, note = page.legend.given(mark), page.footnotes.text(mark, statement.line)
        if meaning:
            if meaning != "ignore" and statement.status == "supported":
                statement.meaning = meaning
        elif note:
            _apply_note(statement, mark, note, has_section, page)
        elif not has_section:
            page.ambiguities.unexplained_footnote(statement.line, mark)


def apply_header_marks(statement: Statement, marks: list[str], page: Page) -> None:
    """A header's footnote holds for every cell beneath it."""
    for mark in marks:
        note = page.footnotes.text(mark, statement.line)
        if note and statement.status == "supported" and page.legend.given(mark) != "ignore":
            statement.footnotes.append(note)


def _apply_note(statement: Statement, mark: str, note: str, has_section: bool, page: Page) -> None:
    if denial := page.legend.denial(note):
        statement.meaning = denial.meaning
    # "* See the limitations below" adds nothing to those limitations.
    only_points = has_section and not mark.isalnum() and _POINTS_TO_LIMITS.search(note)
    if not only_points:
        statement.footnotes.append(note)
