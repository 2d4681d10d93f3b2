"""Cells that say whether an operator runs, and the footnote marks that cling to any cell."""

from __future__ import annotations

import re

from opmatrix.importing.interpret import vocabulary as words
from opmatrix.importing.interpret.columns import Column
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.footnotes import split_marks
from opmatrix.importing.interpret.marks import Mark
from opmatrix.importing.interpret.statements import Statement
from opmatrix.importing.options import MEANINGS, PREVIOUS, option
from opmatrix.importing.questions import Reading, abridged
from opmatrix.importing.read.document import EMPTY, Text

_FROM_A_BRACKET_ON = re.compile(r"(?<=\S)\s*[(（].*", re.DOTALL)
_STRIKETHROUGH = "strikethrough"
_ANSWERS = {
    "supported": "it runs",
    "unsupported": "it does not run",
    "limited": "it runs within limits; or say planned, folded, decomposed or ignore",
}


def read_status(statement: Statement, cell: Text, column: Column, context: Context) -> None:
    """A cell that is asked about gives the meaning `ignore`, so that nothing is built on it."""
    legend = context.legend
    text, marks = split_marks(cell.plain)
    if cell.is_struck:
        text, marks = _STRIKETHROUGH, []
    elif (not text and legend.read(cell.plain)) or legend.given(cell.plain):
        # What looked like a footnote mark is the status itself.
        text, marks = cell.plain, []
    if mark := legend.read(text) or legend.denial(text):
        _apply(statement, mark, cell)
    elif text in words.BLANKS and not marks:
        read_blank(statement, column, context)
    else:
        unknown = _FROM_A_BRACKET_ON.sub("", text) or cell.plain
        ask_about_mark(statement, unknown, column, context)
        return
    apply_footnotes(statement, marks, context)
    for symbol in column.marks:
        # A header's footnote holds for every cell beneath it.
        note = context.footnotes.text(symbol, statement.spot.line)
        if note and statement.status == "supported" and legend.given(symbol) != "ignore":
            statement.footnotes.append(note)


def read_blank(statement: Statement, column: Column, context: Context) -> None:
    """Vendors mean yes, no or "as before" by a blank, so only an option or a legend decides."""
    blank = context.options.blank
    if mark := Mark(blank) if blank and blank != PREVIOUS else context.legend.blank:
        _apply(statement, mark, EMPTY)
        return
    readings = [
        Reading(option("blank", key), _ANSWERS[key]) for key in ("supported", "unsupported")
    ]
    if column.opset:
        readings.append(Reading(option("blank", PREVIOUS), "it is as in the opset before"))
    message = "a status cell is blank"
    if column.role not in ("status", "mixed"):
        message = f"a cell under {column} is blank, and nothing else gives the status"
    context.questions.ask([statement.spot], message, readings)
    statement.meaning = "ignore"


def ask_about_mark(
    statement: Statement, mark: str, column: Column | None, context: Context
) -> None:
    """Offers to read the column otherwise only if that would lose no "no"."""
    readings = [Reading(option("legend", mark, key), said) for key, said in _ANSWERS.items()]
    if column and column.may_be_remarks and not (column.is_given or column.opset):
        readings.append(Reading(column.option("remarks"), f"{column} holds no status, but limits"))
        readings.append(Reading(column.option("notes"), "it holds neither"))
    context.questions.ask([statement.spot], f'unknown mark "{abridged(mark)}"', readings)
    statement.meaning = "ignore"


def read_strikethrough(statement: Statement, context: Context) -> None:
    """A name that is struck out may be gone, or done."""
    if meaning := context.legend.given(_STRIKETHROUGH):
        statement.meaning = meaning
    else:
        ask_about_mark(statement, _STRIKETHROUGH, None, context)


def apply_footnotes(statement: Statement, marks: list[str], context: Context) -> None:
    """A mark with no footnote may yet be explained by a section on the operator."""
    for mark in marks:
        meaning = context.legend.given(mark)
        note = context.footnotes.text(mark, statement.spot.line)
        if meaning in MEANINGS:
            if meaning != "ignore" and statement.status == "supported":
                statement.meaning = meaning
        elif note and (denial := context.legend.denial(note)):
            statement.meaning = denial.meaning
            statement.footnotes.append(note)
        elif note and (mark.isalnum() or not words.LIMITS.search(note)):
            statement.footnotes.append(note)
        else:
            statement.pointers[mark] = note or ""


def _apply(statement: Statement, mark: Mark, cell: Text) -> None:
    # A tick does not undo the asterisk on the name beside it.
    if not statement.is_settled and (statement.meaning, mark.meaning) != ("limited", "supported"):
        statement.meaning = mark.meaning
    statement.remarks += _remark_after(mark, cell)
    if mark.explanation:
        statement.footnotes.append(mark.explanation)


def _remark_after(mark: Mark, cell: Text) -> list[str]:
    """The words after a mark, with their code and links where the cell still shows them."""
    rest = mark.rest
    lead = cell.plain[: cell.plain.find(rest)]
    if rest and cell.markdown != cell.plain and cell.markdown.startswith(lead):
        rest = split_marks(cell.markdown[len(lead) :])[0]
    rest = rest.lstrip(" ,;:.-–—\n，；：。")
    rest = re.sub(r"^[(（]([^()（）]*)[)）]$", r"\1", rest)
    return [line.strip() for line in rest.split("\n") if line.strip(" .")]
