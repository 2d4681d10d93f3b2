"""Forgiving differences in typing that change no meaning."""

from __future__ import annotations

import re
from typing import Any

from opmatrix.core.located import Integer, Map, as_list, as_typed, place_of, text_at

_WORD_KEYS = frozenset(
    (
        *("kind", "status", "how", "effect", "matching", "unlisted", "functions", "each", "markup"),
        *("shapes", "qdq"),
    )
)
_NUMBER_KEYS = frozenset(
    ("format", "through", "versions", "accepts", "ir_versions", "dynamic_batch")
)
# Their keys are the author's own names, or their values are data.
_NAMED = ("opsets", "shared_limits", "patterns")
_HOLDERS = (
    *("limits", "nodes", "outputs", "regions", "lowering"),
    *("amend", "where", "add", "drop", "set"),
)


def tidy_backend(document: Map) -> None:
    """Lower-cases the format's own words, and takes a numeric id or release as typed."""
    for key in ("id", "release", "extends"):
        value = document.get(key)
        if isinstance(value, str | int | float) and not isinstance(value, bool):
            document[key] = text_at(as_typed(value).strip(), value)
    tidy_words(document)
    for key in _NAMED:
        for item in _mapping(document.get(key)).values():
            tidy_words(item)
    for operators in _mapping(document.get("operators")).values():
        for name, value in _mapping(operators).items():
            if isinstance(value, str):
                operators[name] = _folded(value)
            else:
                tidy_words(value)


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def tidy_words(value: Any) -> None:
    """Tidies the keys of a mapping, or of each in a list, and those of the limits in them."""
    for mapping in map(_mapping, as_list(value)):
        for key, item in mapping.items():
            if key in _WORD_KEYS and isinstance(item, str):
                mapping[key] = _folded(item)
            elif key in _NUMBER_KEYS:
                mapping[key] = _whole_number(item)
            elif key in _HOLDERS:
                tidy_words(item)


def _folded(word: str) -> str:
    folded = word.strip().lower().replace("\u2013", "-")
    return word if folded == word else text_at(folded, word)


def _whole_number(value: Any) -> Any:
    """Exports write 19 as "19" or 19.0. `7.10` is left for the schema to refuse."""
    typed = as_typed(value) if isinstance(value, str | float) else ""
    match = re.fullmatch(r"([0-9]{1,9})(\.0+)?", typed.strip())
    if not match:
        return value
    number = Integer(match[1])
    number.typed, number.place = match[1], place_of(value)
    return number
