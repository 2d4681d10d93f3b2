"""Operator names as vendors write them in a cell."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from opmatrix.core.definitions import Definition, OperatorSet
from opmatrix.formats.registry import FORMATS
from opmatrix.importing.interpret.footnotes import split_marks
from opmatrix.importing.interpret.vocabulary import DOMAIN, NEGATION, RESTRICTION

_NAME = re.compile(r"[^\W\d][\w.:-]*(?<![.:-])")
_SEPARATOR_OUTSIDE_BRACKETS = re.compile(
    r"(?:[,;/\n&、，；]|\band\b|\bor\b)(?![^()\[\]]{0,200}[)\]])"
)
_DECORATED = re.compile(
    r"""['"‘“]? (?P<name>[^\s()'"’”]+?) ['"’”]? (?:\(\))? (?P<mark>[*†‡§]*)
    \s* (?P<remark>\(.*\))?""",
    re.DOTALL | re.VERBOSE,
)
_QUALIFIED = re.compile(rf"({DOMAIN})(?:::?|\.(?=[A-Z]))(\w+)")
# A name with its translation, as in "卷积Conv".
_GLOSSED = re.compile(r"([\u3040-\u9fff]{0,10}) ?([A-Z][A-Za-z0-9_]+) ?([\u3040-\u9fff]{0,10})")
_VERSIONED = re.compile(r"(.+)-([0-9]{1,3})")
_WIDE_BRACKETS = str.maketrans("（）", "()")
_LONGEST_CELL = 2000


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
        known = FORMATS.get(operator_set.framework or "")
        self._prefix = re.compile(known.prefix_pattern) if known and known.prefix_pattern else None
        self._exact = {**{name: name for name in operator_set.operators}, **operator_set.aliases}
        self._folded = {self._fold(spelling): name for spelling, name in self._exact.items()}

    def registered(self, name: str) -> str | None:
        """The set's own spelling of a name, if it has the operator."""
        if found := self._exact.get(name) or self._folded.get(self._fold(name)):
            return found
        definition = self.versioned(name)
        return definition.name if definition else None

    def versioned(self, name: str) -> Definition | None:
        """The one version of an operator that a name such as `Add-7` stands for."""
        match = _VERSIONED.fullmatch(name)
        if not match:
            return None
        history = self.operator_set.operators.get(self._folded.get(self._fold(match[1]), ""), ())
        return next((item for item in history if item.version == int(match[2])), None)

    def closeness(self, text: str) -> float:
        """1 for a cell that holds a registered name, a little less if respelled, else 0."""
        names = [named.name for named in self.parse(text)] if len(text) < _LONGEST_CELL else []
        if any(name in self._exact for name in names):
            return 1
        return 0.9 if any(map(self.registered, names)) else 0

    def parse(self, text: str) -> list[Named]:
        """Empty unless the text is one or more names, with at most marks and a bracketed remark."""
        text = text.translate(_WIDE_BRACKETS)
        glossed = _GLOSSED.fullmatch(text)
        gloss = glossed[1] + glossed[3] if glossed else ""
        if glossed and gloss and not RESTRICTION.search(gloss) and not NEGATION.search(gloss):
            text = glossed[2]
        words = text.split()
        # A narrow column may have broken one name over lines.
        if joined := self.registered("".join(words)):
            return [Named(words[0] if len(words) == 1 else joined)]
        parts = (part.strip() for part in _SEPARATOR_OUTSIDE_BRACKETS.split(text))
        found = [_named(part, self.operator_set.custom) for part in parts if part]
        return [named for named in found if named] if all(found) else []

    def _fold(self, name: str) -> str:
        bare = self._prefix.sub("", name.lower()) if self._prefix else name.lower()
        return bare.replace("_", "")


def _named(text: str, is_custom: bool) -> Named | None:
    text, marks = split_marks(text)
    match = _DECORATED.fullmatch(text)
    if not match or not _NAME.fullmatch(match["name"]):
        return None
    if match["mark"]:
        marks.insert(0, match["mark"])
    # In a custom set, `torch.nn.Conv2d` is one name.
    is_whole = is_custom and ":" not in match["name"]
    qualified = None if is_whole else _QUALIFIED.fullmatch(match["name"])
    domain, name = qualified.groups() if qualified else (None, match["name"])
    return Named(name, domain, marks, match["remark"] or "")
