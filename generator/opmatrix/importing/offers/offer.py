"""A prose limit as a structured one, if every word of it is understood."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from opmatrix.core.definitions import Definition
from opmatrix.importing.offers import patterns
from opmatrix.importing.offers.clauses import Required, required_by
from opmatrix.importing.offers.patterns import Pattern

# No plain remark is longer, and the patterns backtrack.
_LONGEST_REMARK = 400
_PLAIN_MARKS = str.maketrans(
    {"≤": "<=", "≥": ">=", "≠": "!=", "：": ":", "，": ",", "、": ","}
    | dict.fromkeys("'\"‘’“”", "`")
)
_SENTENCE_END = re.compile(r"\.(?:\s|$)|[;；。]|^\s*[-*] ", re.MULTILINE)


def offer(text: str, definitions: Sequence[Definition]) -> dict[str, Any] | None:
    """The limit that a remark states, as spec data with the remark under `says`.

    `definitions` are the versions of the operator that the remark speaks of. The result is None
    unless the whole remark has one plain reading, which suits all of them.
    """
    if not definitions or len(text) > _LONGEST_REMARK:
        return None
    plain = re.sub(r"\\(?=[_<>\[\]])", "", text).translate(_PLAIN_MARKS)
    required: Required | None = {}
    for part in _SENTENCE_END.split(plain):
        if sentence := " ".join(part.split()):
            required = _both(required, _sentence(sentence, definitions))
    if not required:
        return None
    return {"require": required, "says": text}


def _sentence(text: str, definitions: Sequence[Definition]) -> Required | None:
    if only := patterns.ONLY.match(text):
        return _clauses(text[only.end() :], patterns.STATEMENTS + patterns.DEMANDS, definitions)
    refused = _clause(text, patterns.REFUSALS, definitions)
    return refused or _clauses(text, patterns.DEMANDS, definitions)


def _clauses(
    text: str, table: Sequence[Pattern], definitions: Sequence[Definition]
) -> Required | None:
    whole = _clause(text, table, definitions)
    if whole is not None:
        return whole
    # A comma or "and" may also stand inside a clause, so each is tried as the end of the first.
    for joint in patterns.BETWEEN_CLAUSES.finditer(text):
        first = _clause(text[: joint.start()], table, definitions)
        if first is None:
            continue
        rest = _clauses(text[joint.end() :], table, definitions)
        if rest is not None:
            return _both(first, rest)
    return None


def _clause(
    text: str, table: Sequence[Pattern], definitions: Sequence[Definition]
) -> Required | None:
    for pattern in table:
        required = required_by(pattern, text, definitions)
        if required is not None:
            return required
    return None


def _both(first: Required | None, second: Required | None) -> Required | None:
    # Two clauses on one subject may be alternatives, as in "only p=1 and p=2".
    if first is None or second is None or first.keys() & second.keys():
        return None
    return first | second
