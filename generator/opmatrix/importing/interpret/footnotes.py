"""Footnote marks in cells, and the footnotes that explain them."""

from __future__ import annotations

import re

from opmatrix.importing.read.document import Document, Paragraph, Spot

_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_BRACKETED = r"\[\^?\[?\(?(\w{1,12}(?:, ?\w{1,3})*|[*†‡§]+)\)?\]?\]"  # [1], [^a], [^(1, 2)]
_RAISED = r"([⁰¹²³⁴⁵⁶⁷⁸⁹]+)"
_SYMBOLS = r"\(?([*†‡§]+)\)?"
_MARK = f"{_BRACKETED}|{_RAISED}|{_SYMBOLS}"
_TRAILING = re.compile(rf"\s*(?:{_MARK}|\(([0-9]{{1,2}})\))\s*$")
_DEFINITION = re.compile(
    rf"(?:notes?\s*)?(?:{_MARK}|\(?([0-9]{{1,2}})[.)](?=\s))\s*[-–—:=.)]?\s*(?P<text>.+)", re.I
)
_IN_TEXT = re.compile(
    r"\[\^\[?(\w{1,12})\]?\]|([¹²³⁴⁵⁶⁷⁸⁹]+)|\[([0-9]{1,2})\](?!\()|(?<=\w)([†‡§]|\*+$)"
)


def split_marks(text: str) -> tuple[str, list[str]]:
    """`Conv*` gives `Conv` and its marks."""
    marks: list[str] = []
    while (match := _TRAILING.search(text[-80:])) and match[0].strip() not in ("[x]", "[X]"):
        marks[:0] = re.split(", ?", _mark(match))
        text = text[: len(text) - len(match[0])]
    return text.strip(), marks


def _mark(match: re.Match[str]) -> str:
    return next(filter(None, match.groups())).translate(_SUPERSCRIPTS)


class Footnotes:
    """Whatever in a page opens with a mark. It counts as a footnote once a cell refers to it."""

    def __init__(self, document: Document) -> None:
        self.used: set[Spot] = set()
        self._found: dict[str, list[tuple[Paragraph, str]]] = {}
        stars = [paragraph for paragraph in document.paragraphs() if paragraph.marker == "*"]
        for paragraph in document.paragraphs():
            if not paragraph.is_code:
                self.add(paragraph)
        # Markdown turns a lone "* text" under a table into a bullet.
        if len(stars) == 1 and "*" not in self._found:
            self._found["*"] = [(stars[0], stars[0].text.markdown)]

    def add(self, paragraph: Paragraph) -> None:
        """Takes the footnotes in a paragraph, if it has any."""
        if paragraph.marker.isdecimal():
            self._found.setdefault(paragraph.marker, []).append(
                (paragraph, paragraph.text.markdown)
            )
        mark = None
        for line in paragraph.text.markdown.split("\n"):
            if match := _DEFINITION.match(line):
                mark = _mark(match)
                self._found.setdefault(mark, []).append((paragraph, match["text"]))
            elif mark:
                self._found[mark][-1] = (paragraph, f"{self._found[mark][-1][1]} {line}")

    def text(self, mark: str, line: int) -> str | None:
        """The first footnote with this mark below the line; for a symbol, else the last above."""
        found = sorted(self._found.get(mark, ()), key=lambda item: item[0].spot.line)
        below = [item for item in found if item[0].spot.line >= line]
        if not below and (mark.isdecimal() or not found):
            return None
        paragraph, text = below[0] if below else found[-1]
        self.used.add(paragraph.spot)
        return text

    def expand(self, text: str, line: int) -> list[str]:
        """A remark, followed by the footnotes that it refers to."""
        notes = []

        def take(match: re.Match[str]) -> str:
            # `2¹⁶` and `shape[1]` only look like references.
            before = text[: match.start()][-1:]
            is_reference = not before.isdigit() and not (match[3] and before.strip())
            note = self.text(_mark(match), line) if is_reference else None
            if note is None:
                return f"^{match[1]}" if match[1] else match[0]
            notes.append(note)
            return ""

        return list(filter(None, (_IN_TEXT.sub(take, text).strip(), *notes)))
