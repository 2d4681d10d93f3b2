"""Names, version ranges and data types as vendors write them in a cell."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from opmatrix.core.datatypes import canonical_type, type_order
from opmatrix.core.definitions import OperatorSet
from opmatrix.core.versions import Versions, parse_versions
from opmatrix.importing.footnotes import split_marks
from opmatrix.spec.support import PRINCIPAL

DOMAIN = r"[a-z][a-z0-9_]*(?:\.[a-z][a-z0-9_]*)+"
_NAME = re.compile(r"[^\W\d][\w.:-]*(?<![.:-])")
_RANGE_SPELLINGS = (
    (r"\b(opsets?|versions?|v)\s*(?=\d)", ""),
    (r"\[\s*(\d+)\s*,\s*(\d+)\s*\]", r"\1-\2"),
    (r"(?<=\d)\s*(to|through|~|\.\.\.?|…|[\u2010-\u2015\u2212])\s*", "-"),
    (
        r"(\d+)\s*(-\s*(\*|latest|present|now|∞|(?=,|$))|(and|or) (above|later|newer|higher|up))",
        r"\1+",
    ),
    (r"(>=|≥|since|from)\s*(\d+)(?![\d-])", r"\2+"),
    (r"(<=|≤|up to)\s*(\d+)", r"1-\2"),
    (r"\b(\d+)\.0\b(?!\.)", r"\1"),
    (r"\s*(;|\n|/|\band\b)\s*|(?<=[\d+]) +(?=\d)", ","),
)


@dataclass
class Named:
    """One operator name in a cell."""

    name: str
    domain: str | None = None
    marks: list[str] = field(default_factory=list)
    remark: str = ""


class Names:
    """Finds operator names in text, by what one operator set calls them."""

    def __init__(self, operator_set: OperatorSet) -> None:
        self.operator_set = operator_set
        spellings = {**{name: name for name in operator_set.operators}, **operator_set.aliases}
        self._exact = spellings
        self._folded = {spelling.lower(): name for spelling, name in spellings.items()}

    def registered(self, name: str) -> str | None:
        return self._exact.get(name) or self._folded.get(name.lower())

    def closeness(self, text: str) -> float:
        """1 for a cell that holds a registered name, a little less if its case differs, else 0."""
        names = [named.name for named in self.parse(text)]
        if any(name in self._exact for name in names):
            return 1
        return 0.9 if any(map(self.registered, names)) else 0

    def parse(self, text: str) -> list[Named]:
        """Empty unless the text is one or more names, with at most marks and a bracketed remark."""
        # A narrow column may have broken one name over lines.
        if joined := self.registered("".join(text.split())):
            return [Named("".join(text.split()) if len(text.split()) == 1 else joined)]
        parts = re.split(r"(?:[,;/\n&]|\band\b|\bor\b)(?![^()\[\]]*[)\]])", text)
        found = [_named(part.strip()) for part in parts if part.strip()]
        return [named for named in found if named] if all(found) else []


def _named(text: str) -> Named | None:
    text, marks = split_marks(text)
    match = re.fullmatch(
        r"['\"‘“]?([^\s()'\"’”]+?)['\"’”]?(?:\(\))?([*†‡§]*)\s*(\(.*\))?", text, re.DOTALL
    )
    if not match or not _NAME.fullmatch(match[1]):
        return None
    qualified = re.fullmatch(rf"({DOMAIN})(?:::?|\.(?=[A-Z]))(\w+)", match[1])
    domain, name = qualified.groups() if qualified else (None, match[1])
    return Named(name, domain, [*filter(None, [match[2]]), *marks], match[3] or "")


def read_ranges(text: str) -> dict[str | None, Versions | None] | None:
    """The ranges by domain, where None is the table's own domain, or all versions."""
    by_domain = re.findall(rf"({DOMAIN})\s*\(([^()]*)\)", text)
    if by_domain and re.sub(rf"{DOMAIN}\s*\([^()]*\)|[\s;,]", "", text):
        return None
    found: dict[str | None, Versions | None] = {}
    for domain, written in by_domain or [(None, text)]:
        ranges = written.strip().lower()
        for pattern, replacement in _RANGE_SPELLINGS:
            ranges = re.sub(pattern, replacement, ranges)
        try:
            found[domain] = None if ranges in ("all", "any", "*") else parse_versions(ranges)
        except ValueError:
            return None
    return found


def read_types(
    text: str, alias: Callable[[str], str | None] = lambda word: None
) -> tuple[dict[str, list[str]], list[str]]:
    """The types by type variable, and the words that are none."""
    types: dict[str, set[str]] = {}
    others: list[str] = []
    parts = re.split(r"(?:^|(?<=[\s;]))([A-Za-z]\w{0,20})\s*(?:=|(?<=[A-Z0-9]):)\s+", text)
    for variable, listed in zip([PRINCIPAL, *parts[1::2]], parts[::2], strict=True):
        for word in _words(listed):
            pieces = [word] if canonical_type(alias(word) or word) else word.split()
            names = [canonical_type(alias(piece) or piece) for piece in pieces]
            if all(names):
                types.setdefault(variable, set()).update(filter(None, names))
            else:
                others.append(word)
    return {variable: sorted(names, key=type_order) for variable, names in types.items()}, others


def _words(text: str) -> list[str]:
    """Split at separators that no bracket encloses."""
    words, depth = [""], 0
    for character in re.sub(r"\b(and|or)\b", ",", text):
        depth += (character == "(") - (character == ")")
        if character in ",;/|\n" and depth <= 0:
            words.append("")
        else:
            words[-1] += character
    return [word.strip(" .") for word in words if word.strip(" .")]
