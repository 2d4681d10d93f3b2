"""What one column holds, judged by its own header and cells."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise

from opmatrix.core.datatypes import canonical_type
from opmatrix.importing.cells import RANGES_OF_DOMAIN, read_ranges, read_types
from opmatrix.importing.footnotes import split_marks
from opmatrix.importing.headings import DOMAIN, NAME_HEADER, NEGATIVE, REMARKS_HEADER
from opmatrix.importing.marks import BLANKS, Legend
from opmatrix.importing.names import Names
from opmatrix.importing.shape import SAMPLED_ROWS, OperatorTable

STATUS_HEADER = re.compile(
    r"(?i)\b(is |are )?(support(ed|s)?|status|state|implemented|availab\w+|coverage)\b\??|支持情况"
)
# A tick under one of these does not say that the operator runs.
FEATURE_HEADER = re.compile(
    r"(?i)\b(tested|verified|old|new|previous|current|deprecated|planned|experimental|fallback"
    r"|quanti[sz]\w+|dynamic|broadcast\w*|inference|training|backward|in-?place|inputs?|outputs?"
    r"|attrib\w+|param\w+|modes?|values?|formats?|layouts?|shapes?|ranks?|ranges?|config\w*)\b"
)
_VERSIONS_HEADER = re.compile(r"(?i)version|op ?set|since")
_OPSET_HEADER = re.compile(r"(?i)op ?set")
_ONE_OPSET_HEADER = re.compile(r"(?i)(?:(?:\w+ )?(?:opset|version)[ _-]?|v?)([0-9]{1,3})")
_RELEASE_HEADER = re.compile(r"(?i)\b(sdk|release|tool\w*|driver|firmware|runtime|compiler|api)\b")
_SINCE_HEADER = re.compile(r"(?i)\b(since|min(imum)?|from|first|introduced)\b")
_UNTIL_HEADER = re.compile(r"(?i)\b(max(imum)?|until|last|up to)\b")
_TYPES_HEADER = re.compile(r"(?i)types?\b|dtype|precision")
_NATIVE_HEADER = re.compile(
    r"(?i)\bapi\b|native|layer|kernel|map(s|ped|ping)|equivalent|\bops?\b|operat|function|primitive"
)
_LABEL_HEADER = re.compile(r"(?i)category|group|class|family|section|kind")
_HEADER_WORD = re.compile(r"[^\s()/:,-]+")
_LEADING_PREPOSITION = re.compile(r"(?i)^(on|for) ")

_LOOKS_LIKE_A_MARK = re.compile(r"[^\w\s]\W?|[xXoO]|N/?A|\[[\w .-]+\]")
_PARAMETER = re.compile(r"(in|out) \S+:")
_DOTTED_NUMBER = re.compile(r"[0-9]\.[0-9]")
_ONLY_A_LINK = re.compile(r"\[[^\]]{0,20}\]\(\S+\)|https?://\S+|")


@dataclass
class Column:
    index: int
    header: str
    role: str
    """One of the user's roles; or `opset`, `type`, `since`, `until`, `domain`, `links`, or `mixed`
    for remarks among which some deny support."""
    marks: list[str] = field(default_factory=list)
    """The footnote marks on its header."""

    @property
    def opset(self) -> int | None:
        match = _ONE_OPSET_HEADER.fullmatch(self.header)
        return int(match[1]) if match else None

    @property
    def device(self) -> str:
        """The header without words such as "supported on"."""
        bare = STATUS_HEADER.sub("", self.header).strip(" :-").removeprefix("()")
        bare = bare[1:-1] if bare.startswith("(") and bare.endswith(")") else bare
        return _LEADING_PREPOSITION.sub("", bare.removesuffix("()").strip()) or self.header

    @property
    def device_and_type(self) -> tuple[str, str | None]:
        """The two halves of a header such as "GPU (FP16)"; the first may be empty."""
        if whole := canonical_type(self.device):
            return "", whole
        words = _HEADER_WORD.findall(self.device)
        types = [word for word in words if canonical_type(word)]
        if len(types) != 1:
            return self.device, None
        return " ".join(word for word in words if word != types[0]), canonical_type(types[0])

    @property
    def option(self) -> str:
        """How `--column` names it."""
        return self.header or str(self.index + 1)

    def __str__(self) -> str:
        return f'"{self.header}"' if self.header else f"column {self.index + 1}"


class Clues:
    """One column's header and cells."""

    def __init__(self, column: Column, table: OperatorTable, names: Names, legend: Legend) -> None:
        self.column, self.table, self.names, self.legend = column, table, names, legend
        self.header = column.header
        # Headings across the table, and repeats of the header, say nothing of the column.
        self.rows = [
            row
            for row in table.body
            if len({cell.plain for cell in row.filled}) > 1 or not row[table.name_column].plain
            if row[column.index].plain != table.header[column.index]
        ]
        texts = (row[column.index].plain for row in self.rows)
        self.cells = [text for text in texts if text not in BLANKS][:SAMPLED_ROWS]

    def role(self) -> str:
        """Besides the roles, `empty`, `words` and `names`: the other columns decide those."""
        if NEGATIVE.search(self.header):
            return "status" if self._holds_marks() and self._share(self._affirms) else "remarks"
        guesses = (self._matrix, self._nothing, self._versions, self._types, self._status)
        return next(filter(None, (guess() for guess in guesses)), None) or self._description()

    def _matrix(self) -> str | None:
        """One of several columns, each for a type or an opset."""
        is_short = not self.cells or self._share(lambda cell: len(cell) < 4) >= 0.6
        if self.column.device_and_type[1] and (is_short or self._holds_marks()):
            return "type"
        numbered = [text for text in self.table.header if _ONE_OPSET_HEADER.fullmatch(text)]
        return "opset" if self.column.opset is not None and len(numbered) > 1 else None

    def _nothing(self) -> str | None:
        """No text, the name again, row numbers, or the operator's own signature."""
        if not self.cells:
            return "status" if STATUS_HEADER.fullmatch(self.header) else "empty"
        is_native = _NATIVE_HEADER.search(NAME_HEADER.sub("", self.header))
        if self._repeats_name() == len(self.cells) and not is_native:
            return "ignore"
        return "ignore" if self._counts_rows() or self._share(_PARAMETER.match) >= 0.8 else None

    def _versions(self) -> str | None:
        ranged = self._share(lambda cell: read_ranges(split_marks(cell)[0]) or read_ranges(cell))
        if _OPSET_HEADER.search(self.header):
            is_versions = ranged >= 0.3 or not self._holds_marks()
        elif _VERSIONS_HEADER.search(self.header):
            is_release = _RELEASE_HEADER.search(self.header) or self._share(_DOTTED_NUMBER.search)
            is_versions = ranged >= 0.3 and not is_release
        else:
            # Under another header, `1-4` may as well be a rank.
            is_open = not self.header or STATUS_HEADER.fullmatch(self.header)
            may_be = is_open or self._share(RANGES_OF_DOMAIN.match)
            is_versions = bool(may_be) and ranged >= 0.8 and self._share(str.isdecimal) < 1
        if not is_versions or (not ranged and REMARKS_HEADER.search(self.header)):
            return None
        if _SINCE_HEADER.search(self.header):
            return "since"
        return "until" if _UNTIL_HEADER.search(self.header) else "versions"

    def _types(self) -> str | None:
        needed = 0.3 if _TYPES_HEADER.search(self.header) else 0.9
        if needed > 0.5 and REMARKS_HEADER.search(self.header):
            return None
        return "types" if self._share(_is_mostly_types) >= needed else None

    def _status(self) -> str | None:
        if REMARKS_HEADER.search(self.header) or "descr" in self.header.lower():
            return "mixed" if self._share(self.legend.denial) else "remarks"
        if FEATURE_HEADER.search(self.header) and self._share(str.isdecimal):
            return None
        if self._holds_marks() and not self._holds_native_names():
            return "status"
        is_worded = STATUS_HEADER.search(self.header) and not FEATURE_HEADER.search(self.header)
        return "status" if is_worded and self._share(lambda cell: len(cell) < 60) >= 0.6 else None

    def _description(self) -> str:
        is_domains = not self.header and self._share(re.compile(DOMAIN).fullmatch) == 1
        if "domain" in self.header.lower() or is_domains:
            return "domain"
        if _LABEL_HEADER.fullmatch(self.header):
            return "notes"
        if self._holds_native_names():
            return "native"
        if all(_ONLY_A_LINK.fullmatch(row[self.column.index].text) for row in self.rows):
            return "links"
        if self._share(self.names.closeness) >= 0.8:
            return "native" if self._repeats_name() * 2 >= len(self.cells) else "names"
        if FEATURE_HEADER.search(self.header) or not self.header:
            return "remarks"
        is_short = self._share(lambda cell: len(cell) < 30) == 1
        is_vocabulary = is_short and len(set(self.cells)) * 2 <= len(self.cells)
        return "words" if is_vocabulary or self._share(self._is_bare_mark) else "remarks"

    def _share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(cell)) for cell in self.cells) / (len(self.cells) or 1)

    def _holds_marks(self) -> bool:
        if set(self.cells) == {"0", "1"}:
            return True
        return self._share(lambda c: self.legend.read(c) or _LOOKS_LIKE_A_MARK.fullmatch(c)) >= 0.6

    def _holds_native_names(self) -> bool:
        if not _NATIVE_HEADER.search(self.header) or STATUS_HEADER.search(self.header):
            return False
        names = [cell for cell in self.cells if not self.legend.read(cell)]
        return bool(names) and sum(bool(self.names.parse(c)) for c in names) >= 0.8 * len(names)

    def _affirms(self, cell: str) -> bool:
        reading = self.legend.read(cell)
        return reading is None or reading.meaning == "supported"

    def _is_bare_mark(self, cell: str) -> bool:
        reading = self.legend.read(cell)
        return reading is not None and not reading.rest and cell.lower() != "none"

    def _repeats_name(self) -> int:
        pairs = ((row[self.column.index], row[self.table.name_column]) for row in self.rows)
        return sum(cell.plain == name.plain != "" for cell, name in pairs)

    def _counts_rows(self) -> bool:
        if self._share(str.isdecimal) < 1 or _VERSIONS_HEADER.search(self.header):
            return False
        is_rising = all(int(b) == int(a) + 1 for a, b in pairwise(self.cells))
        return is_rising and len(self.cells) > 1 and self.column.index < self.table.name_column


def _is_mostly_types(cell: str) -> bool:
    types, others = read_types(cell)
    return sum(map(len, types.values())) >= max(len(others), 1)
