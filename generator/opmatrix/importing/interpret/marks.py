"""What a status cell says: the common marks, the page's own legend, and the user's."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from opmatrix.importing.interpret.names import Names
from opmatrix.importing.interpret.vocabulary import BLANKS
from opmatrix.importing.options import MEANINGS
from opmatrix.importing.read.document import Document, Spot

# The letter x, a dash and N/A are absent: vendors use each of them for more than one thing.
_COMMON = {
    "supported": "y, yes, true, ok, supported, support, fully supported, full support, full, "
    "implemented, available, done, o, ⭕, ✓, ✔, ✅, ☑, √, 🗸, [x], :heavy_check_mark:, "
    ":white_check_mark:, :ballot_box_with_check:, 支持, 是, 已支持, 支援, 完全支持, "
    "対応, はい, 지원, ja, oui, sí, да, unterstützt",
    "limited": "partial, partially, partly, limited, partially supported, partly supported, "
    "partial support, limited support, restricted, ⚠, ◐, :warning:, 部分支持, "
    "有限支持, 受限支持, teilweise, partiel, 制限付き, 一部対応",
    "unsupported": "n, no, false, none, unsupported, not supported, no support, not implemented, "
    "unimplemented, not available, unavailable, not yet, not supported yet, not yet supported, "
    "not implemented yet, not yet implemented, ✗, ✘, ✕, ✖, ❌, ❎, ×, ☐, [ ], ⛔, 🚫, :x:, "
    ":heavy_multiplication_x:, :no_entry:, :no_entry_sign:, 不支持, 暂不支持, 否, "
    "未支持, 尚不支持, 不支援, 非対応, 未対応, いいえ, 미지원, nein, non, нет, nicht unterstützt, "
    "currently not supported, not currently supported, currently unsupported",
    "planned": "planned, coming soon, in progress, in development, wip, todo, upcoming, 🚧, "
    ":construction:, prévu, geplant, 计划中, 计划支持, 开发中",
}
_VOCABULARY = {mark: meaning for meaning, marks in _COMMON.items() for mark in marks.split(", ")}
PLAIN_TICKS = ("✓", "✔", "√", "🗸", ":heavy_check_mark:")
# These stay marks whatever words follow them.
_CLEAR = ("yes", "supported", "partially supported")
# In a column of remarks, these mean that there is nothing to remark.
_NO_REMARK = ("n", "no", "none", "false", "否", "nein", "non")
_VARIATION_SELECTORS = re.compile("[\ufe0e\ufe0f]")
_WORD_GOES_ON = re.compile(r"\w|[/-]\w")
_SENTENCE_GOES_ON = re.compile(r" +[\w`'\"=<>≤≥]")

_LEGEND_LABEL = re.compile(r"(?i)^(legend|key|notes?|图例|说明|注):\s*")
_WIDE_PUNCTUATION = str.maketrans({"：": ": ", "，": ", ", "；": "; ", "。": "."})
_BLANK = re.compile(r"(?i)^(an? )?(blank|empty)( cell| entry)?s?\b|^空白|^留空")
_BLANK_MARK = "␣"
_BETWEEN_ITEMS = re.compile(
    r"\n|[;,|](?=\s*(?:\S{1,24}\s*[:=]\s|[^\w\s]{1,2}\s?|\S{1,3} [-–—mi]))"
    r"|(?<=[\w.)])\s(?=(?::\w+:|[^\w\s(]{1,2})\s*(?:[:=]|means\b))"
)
_LEGEND_ITEM = re.compile(
    r"(:\w+:|\S{1,12}?)\s*(?::|=|\s[-–—]|\smeans?|\sindicates?|\sdenotes?|\s?表示|\s?代表|(?<=[^\w\s:]))"
    r"(?:\s+|(?<=[示表]))(.+)"
)
_LEGEND_HEADER = re.compile(r"(?i)symbol|mark\b|icon|legend|meaning|符号|标记|图例")
# A word such as "Conv" before "supported" opens a statement, and a star opens a footnote.
_NOT_A_MARK = re.compile(r"[A-Za-z_]{3,}\w*|[^\W\da-zA-Z]+|[*†‡§]+|\[\^\w+\]|[0-9]+\.?|")
_SUBJECT = re.compile(r"(?i)^(that )?((the |this )?(operat(or|ion)|op|layer|it) )?is |^[该此]?算子")
_FOR_NOW = re.compile(
    r"(?i)\s+(in (this|the current) (release|version)|at the moment|for now|now|currently)"
    r"(?=\W*$)|^(当前|目前)(版本)?"
)
_PROMISE = re.compile(
    r"(?i)(will|to) be (supported|implemented|added)\b.{0,40}|(planned|coming) (for|in) .{1,24}"
)
_REFUSAL = re.compile(
    r"(?i)(\w+ ){1,2}(do|does) ?n['’o]t support (this|the) op(erat\w+)?( yet)?\.?"
)
_UNDEFINED = re.compile(r"(?i)not (defined|applicable)|does not exist|undefined")
_RESTRICTS = re.compile(r"(?i)\b(with(?!out| no)|only|but|within|except|unless|not)\b")


@dataclass(frozen=True)
class Mark:
    """What a cell's mark means."""

    meaning: str
    rest: str = ""
    """What follows the mark."""
    explanation: str = ""
    """What the page's legend says of a mark for limited support."""


def fold(text: str) -> str:
    """A mark as it is compared."""
    return " ".join(_VARIATION_SELECTORS.sub("", text).lower().split())


class Legend:
    """The user's marks win over the page's legend, and that over the common marks."""

    def __init__(self, document: Document, given: Mapping[str, str], names: Names) -> None:
        self._marks = {mark: Mark(meaning) for mark, meaning in _VOCABULARY.items()}
        self.spots: set[Spot] = set()
        self._explained = set(map(fold, given))
        items = list(_legend_items(document))
        meanings = Counter(mark for mark, _ in {(mark, said) for _, mark, said in items})
        for spot, mark, said in items:
            # "✓ Conv (2D only)" is an item of a checklist, and defines no mark.
            first_word = re.split(r"[^\w.]", said)[0]
            is_a_name = first_word.lower() != "not" and names.registered(first_word)
            is_an_item = is_a_name or meanings[mark] > 2
            if (
                not is_an_item
                and not _NOT_A_MARK.fullmatch(mark)
                and (reading := _defined(fold(mark), said))
            ):
                self._marks[fold(mark)] = reading
                self.spots.add(spot)
                self._explained.add(fold(mark))
        self._given = {fold(mark): meaning for mark, meaning in given.items()}
        for mark, meaning in self._given.items():
            if meaning in MEANINGS:
                self._marks[mark] = Mark(meaning)
        blank = self._marks.pop(_BLANK_MARK, None)
        # "Not defined" in a blank may still mean "as before", so that is asked.
        self.blank = blank if blank and blank.meaning != "ignore" else None
        self._longest_first = sorted(self._marks, key=len, reverse=True)

    def given(self, mark: str) -> str | None:
        """What `--legend` says of it."""
        return self._given.get(fold(mark))

    def is_common_tick(self, text: str) -> bool:
        """Whether this is a symbol that means "supported" only because it usually does."""
        mark = fold(text)
        is_symbol = not mark[:1].isalnum() and _VOCABULARY.get(mark) == "supported"
        return is_symbol and mark not in self._explained

    def forget(self, mark: str) -> None:
        """From now on, this common mark is unknown."""
        self._longest_first = [one for one in self._longest_first if one != mark]

    def read(self, text: str) -> Mark | None:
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

    def denial(self, remark: str) -> Mark | None:
        """Reads a remark that denies the whole operator; "Unsupported: int8" denies a part."""
        remark = _FOR_NOW.sub("", _SUBJECT.sub("", remark))
        if _PROMISE.fullmatch(remark):
            return Mark("planned", remark)
        if _REFUSAL.fullmatch(remark):
            return Mark("unsupported")
        reading = self.read(remark)
        if reading is None or reading.meaning not in ("unsupported", "planned"):
            return None
        mark = fold(remark.removesuffix(reading.rest))
        is_whole = reading.rest[:1] in ("", *"(,.（，。")
        return reading if is_whole and mark not in _NO_REMARK else None

    def _opening(self, text: str) -> Mark | None:
        clean = _VARIATION_SELECTORS.sub("", text).strip()
        lower = clean.lower().replace("\n", " ")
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


def _legend_items(document: Document) -> Iterator[tuple[Spot, str, str]]:
    """Whatever looks like a mark and its meaning, in prose or in a table."""
    for paragraph in (one for outer in document.paragraphs() for one in outer.with_nested()):
        text = _LEGEND_LABEL.sub("", paragraph.text.plain.translate(_WIDE_PUNCTUATION))
        for part in _BETWEEN_ITEMS.split(text):
            match = _LEGEND_ITEM.fullmatch(_BLANK.sub(_BLANK_MARK, part.strip()))
            if match and not paragraph.is_code:
                yield paragraph.spot, match[1].strip("\"“”'‘’"), match[2]
    for _, table in document.tables():
        if any(_LEGEND_HEADER.search(cell.plain) for cell in table.rows[0].cells):
            yield from ((row.spot, row[0].plain, row[1].plain) for row in table.rows[1:])


def _defined(mark: str, said: str) -> Mark | None:
    """What a legend's words make of a mark."""
    if _UNDEFINED.search(said):
        return Mark("ignore")
    words = _SUBJECT.sub("", fold(said)).rstrip(".")
    openings = (
        m for m in _VOCABULARY if _is_a_word(m) and re.match(rf"{re.escape(m)}(?![a-z])", words)
    )
    meaning = _VOCABULARY.get(max(openings, key=len, default=mark))
    if meaning == "supported" and _RESTRICTS.search(words):
        meaning = "limited"
    if meaning == "limited" and words not in _VOCABULARY:
        return Mark(meaning, explanation=said)
    return Mark(meaning) if meaning else None


def _is_a_word(mark: str) -> bool:
    """A legend may open with "supported", but a "no" there is only the start of a sentence."""
    return len(mark) > (2 if mark.isascii() else 1)
