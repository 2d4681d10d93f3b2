"""What a status cell says: the common marks, the page's own legend, and the user's."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from opmatrix.importing.document import Document

MEANINGS = ("supported", "limited", "unsupported", "planned", "folded", "decomposed", "ignore")
BLANKS = ("", "-", "–", "—", "--")

# The letter x, a dash and N/A are absent: vendors use each of them for more than one thing.
_COMMON = {
    "supported": "y, yes, true, ok, supported, support, fully supported, full support, full, "
    "implemented, available, done, ✓, ✔, ✅, ☑, √, 🗸, [x], :heavy_check_mark:, "
    ":white_check_mark:, :ballot_box_with_check:, 支持, 是",
    "limited": "partial, partially, partly, limited, partially supported, partly supported, "
    "partial support, limited support, restricted, ⚠, ◐, :warning:, 部分支持",
    "unsupported": "n, no, false, none, unsupported, not supported, no support, not implemented, "
    "unimplemented, not available, unavailable, not yet, not supported yet, not yet supported, "
    "not implemented yet, not yet implemented, ✗, ✘, ✕, ✖, ❌, ❎, ×, ☐, [ ], ⛔, 🚫, :x:, "
    ":heavy_multiplication_x:, :no_entry:, :no_entry_sign:, 不支持, 暂不支持, 否",
    "planned": "planned, coming soon, in progress, in development, wip, todo, upcoming, 🚧, "
    ":construction:",
}
_VOCABULARY = {mark: meaning for meaning, marks in _COMMON.items() for mark in marks.split(", ")}
# These stay marks whatever words follow them.
_CLEAR = ("yes", "supported", "partially supported")
# In a column of remarks, these mean that there is nothing to remark.
_NO_REMARK = ("n", "no", "none", "false")
_VARIATION_SELECTORS = re.compile("[\ufe0e\ufe0f]")
_WORD_GOES_ON = re.compile(r"\w|[/-]\w")
_SENTENCE_GOES_ON = re.compile(r" +[\w`'\"=<>≤≥]")

_LEGEND_LABEL = re.compile(r"(?i)^(legend|key|notes?):\s*")
_BETWEEN_ITEMS = re.compile(r"\n|[;,|](?=\s*(?:\S{1,24}\s*[:=]\s|[^\w\s]{1,2}\s|\S{1,3} [-–—mi]))")
_LEGEND_ITEM = re.compile(
    r"(:\w+:|\S{1,12}?)\s*(?::|=|\s[-–—]|\smeans|\sindicates|(?<=[^\w\s:]))\s+(.+)"
)
_LEGEND_HEADER = re.compile(r"(?i)symbol|mark\b|icon|legend|meaning")
# A word such as "Conv" before "supported" opens a statement, and a star opens a footnote.
_NOT_A_MARK = re.compile(r"[A-Za-z_]{3,}\w*|[*†‡§]+|\[\^\w+\]|[0-9]+\.?|")
_SUBJECT = re.compile(r"^(the )?(operator|op|layer) is |^is ")
_UNDEFINED = re.compile(r"(?i)not (defined|applicable)|does not exist|undefined")
_RESTRICTS = re.compile(r"(?i)\b(with(?!out| no)|only|but|within|except|unless)\b")


@dataclass(frozen=True)
class Reading:
    meaning: str
    rest: str = ""
    """What follows the mark."""
    explanation: str = ""
    """What the page's legend says of a mark for limited support."""


def fold(text: str) -> str:
    return _VARIATION_SELECTORS.sub("", text).strip().lower()


class Legend:
    def __init__(self, document: Document, given: Mapping[str, str]) -> None:
        self._marks = {mark: Reading(meaning) for mark, meaning in _VOCABULARY.items()}
        for mark, said in _legend_items(document):
            if not _NOT_A_MARK.fullmatch(mark) and (reading := _defined(fold(mark), said)):
                self._marks[fold(mark)] = reading
        self._given = {fold(mark): meaning for mark, meaning in given.items()}
        for mark, meaning in self._given.items():
            if meaning in MEANINGS:
                self._marks[mark] = Reading(meaning)
        self._longest_first = sorted(self._marks, key=len, reverse=True)

    def given(self, mark: str) -> str | None:
        return self._given.get(fold(mark))

    def read(self, text: str) -> Reading | None:
        """None unless the text opens with a known mark, and no other mark contradicts it."""
        first = self._opening(text)
        second = self._opening(first.rest.lstrip("/ ")) if first else None
        if first is None or second is None or second.rest[:1].isalnum():
            return first
        # "✓ Yes" says one thing twice, and "✓ / ✗" two things at once.
        meanings = {first.meaning, second.meaning}
        if meanings == {"supported", "limited"}:
            return replace(second, meaning="limited")
        return second if len(meanings) == 1 else None

    def denial(self, remark: str) -> Reading | None:
        """Reads a remark that denies the whole operator; "Unsupported: int8" denies a part."""
        reading = self.read(remark)
        if reading is None or reading.meaning not in ("unsupported", "planned"):
            return None
        mark = fold(remark.removesuffix(reading.rest))
        is_whole = reading.rest[:1] in ("", "(", ",", ".")
        return reading if is_whole and mark not in _NO_REMARK else None

    def _opening(self, text: str) -> Reading | None:
        clean = _VARIATION_SELECTORS.sub("", text).strip()
        lower = clean.lower()
        for mark in self._longest_first:
            if lower.startswith(mark) and self._ends(mark, lower[len(mark) :]):
                return replace(self._marks[mark], rest=clean[len(mark) :].strip())
        return None

    def _ends(self, mark: str, rest: str) -> bool:
        if not rest or not mark[-1].isalnum():
            return mark not in BLANKS or not rest
        if _WORD_GOES_ON.match(rest):
            return False
        # "No support for int8" and "Support up to 4D" are remarks that only open like marks.
        is_clear = mark in _CLEAR or self._marks[mark].meaning in ("folded", "decomposed")
        return is_clear or not _SENTENCE_GOES_ON.match(rest)


def _legend_items(document: Document) -> Iterator[tuple[str, str]]:
    """Whatever looks like a mark and its meaning, in prose or in a table."""
    for passage in document.passages:
        for part in _BETWEEN_ITEMS.split(_LEGEND_LABEL.sub("", passage.cell.plain)):
            if match := _LEGEND_ITEM.fullmatch(part.strip()):
                yield match[1], match[2]
    for table in document.tables:
        if any(_LEGEND_HEADER.search(cell.plain) for cell in table.rows[0].cells):
            yield from ((row[0].plain, row[1].plain) for row in table.rows[1:])


def _defined(mark: str, said: str) -> Reading | None:
    """What a legend's words make of a mark."""
    if _UNDEFINED.search(said):
        return Reading("ignore")
    words = _SUBJECT.sub("", fold(said)).rstrip(".")
    openings = (m for m in _VOCABULARY if len(m) > 2 and re.match(rf"{re.escape(m)}\b", words))
    meaning = _VOCABULARY.get(max(openings, key=len, default=mark))
    if meaning == "supported" and _RESTRICTS.search(words):
        meaning = "limited"
    if meaning == "limited" and words not in _VOCABULARY:
        return Reading(meaning, explanation=said)
    return Reading(meaning) if meaning else None
