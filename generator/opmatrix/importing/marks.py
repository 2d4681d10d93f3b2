"""What a status cell says: the common marks, the page's own legend, and the user's."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from opmatrix.importing.document import Document

MEANINGS = ("supported", "limited", "unsupported", "planned", "folded", "decomposed", "ignore")
BLANKS = ("", "-", "–", "—", "--")

# The letter x, a dash and N/A are absent: vendors use each of them for more than one thing.
_COMMON = {
    "supported": "y, yes, true, ok, supported, support, fully supported, full support, full, "
    "implemented, available, done, ✓, ✔, ✅, ☑, √, 🗸, [x], :heavy_check_mark:, :white_check_mark:, "
    ":ballot_box_with_check:, 支持, 是",
    "limited": "partial, partially, partly, limited, partially supported, partly supported, "
    "partial support, limited support, restricted, ⚠, ◐, :warning:, 部分支持",
    "unsupported": "n, no, false, none, unsupported, not supported, no support, not implemented, "
    "unimplemented, not available, unavailable, not yet, not supported yet, not yet supported, "
    "not implemented yet, not yet implemented, ✗, ✘, ✕, ✖, ❌, ❎, ×, ☐, [ ], ⛔, 🚫, :x:, "
    ":heavy_multiplication_x:, :no_entry:, :no_entry_sign:, 不支持, 否",
    "planned": "planned, coming soon, in progress, in development, wip, todo, upcoming, 🚧, "
    ":construction:",
}
_VOCABULARY = {mark: meaning for meaning, marks in _COMMON.items() for mark in marks.split(", ")}
_LEGEND_ITEM = re.compile(
    r"(:\w+:|\S{1,12}?)\s*(?::|=|\s[-–—]|\smeans|\sindicates|(?<=[^\w\s:]))\s+(.+)"
)
_UNDEFINED = re.compile(r"not (defined|applicable)|does not exist|undefined", re.IGNORECASE)


@dataclass(frozen=True)
class Reading:
    meaning: str
    rest: str = ""
    """What follows the mark."""


def fold(text: str) -> str:
    return re.sub("[\ufe0e\ufe0f]", "", text).strip().lower()


class Legend:
    def __init__(self, document: Document, given: Mapping[str, str]) -> None:
        self._marks = dict(_VOCABULARY)
        self._marks.update(dict(self._on_page(document)))
        self._given = {fold(mark): meaning for mark, meaning in given.items()}
        self._marks.update(
            {m: meaning for m, meaning in self._given.items() if meaning in MEANINGS}
        )
        self._longest_first = sorted(self._marks, key=len, reverse=True)

    def given(self, mark: str) -> str | None:
        return self._given.get(fold(mark))

    def read(self, text: str) -> Reading | None:
        """None if the text does not open with a known mark."""
        clean = re.sub("[\ufe0e\ufe0f]", "", text).strip()
        lower = clean.lower()
        mark = next((m for m in self._longest_first if _opens(lower, m, self._marks[m])), None)
        if mark is None:
            return None
        rest = clean[len(mark) :].strip()
        # "✓ Yes" says one thing twice, and "✓ / ✗" two things at once.
        again = (
            self.read(rest.lstrip("/ ")) if rest[:1] != "(" and len(rest) < 200 and rest else None
        )
        if again and not again.rest[:1].isalnum() and not mark[-1].isalnum():
            if "limited" in (again.meaning, self._marks[mark]) and "unsupported" not in (
                again.meaning,
                self._marks[mark],
            ):
                return Reading("limited", again.rest)
            return again if again.meaning == self._marks[mark] else None
        return Reading(self._marks[mark], rest)

    def _on_page(self, document: Document) -> Iterator[tuple[str, str]]:
        items = [
            (match[1], match[2])
            for passage in document.passages
            for part in re.split(
                r"[\n;,|]", re.sub(r"(?i)^(legend|key|notes?):\s*", "", passage.cell.plain)
            )
            if (match := _LEGEND_ITEM.fullmatch(part.strip()))
        ]
        items += [
            (row[0].plain, row[1].plain)
            for table in document.tables
            if re.search(
                r"(?i)symbol|mark\b|icon|legend|meaning",
                " ".join(c.plain for c in table.rows[0].cells),
            )
            for row in table.rows[1:]
        ]
        for mark, said in items:
            # A word such as "Conv" before "supported" is a statement, not a legend.
            if re.fullmatch(r"[A-Za-z_]{3,}\w*|[*†‡§]+|\[\^\w+\]|[0-9]+\.?", mark) or not mark:
                continue
            meaning = _meaning_of(said)
            if meaning:
                yield fold(mark), meaning


def _meaning_of(said: str) -> str | None:
    if _UNDEFINED.search(said):
        return "ignore"
    words = re.sub(r"^(the )?(operator|op|layer) is |^is ", "", fold(said))
    marks = sorted(_VOCABULARY, key=len, reverse=True)
    mark = next((m for m in marks if len(m) > 2 and re.match(rf"{re.escape(m)}\b", words)), None)
    if (
        mark
        and _VOCABULARY[mark] == "supported"
        and re.search(r"\b(with(?!out| no)|only|but|within)\b", words)
    ):
        return "limited"
    return _VOCABULARY[mark] if mark else None


def _opens(text: str, mark: str, meaning: str) -> bool:
    if not text.startswith(mark):
        return False
    rest = text[len(mark) :]
    if not rest or not mark[-1].isalnum():
        return mark not in BLANKS or not rest
    if rest[0].isalnum() or re.match(r"[/_-]\w", rest):
        return False
    # "No support for int8" and "Support up to 4D" are remarks that only open like marks.
    is_clear = mark in ("yes", "supported", "partially supported") or meaning in (
        "folded",
        "decomposed",
    )
    return is_clear or not re.match(r" +[\w`'\"=<>≤≥]", rest)
