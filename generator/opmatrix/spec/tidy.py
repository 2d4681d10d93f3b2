"""Forgiving differences in typing that change no meaning."""

from __future__ import annotations

from typing import Any

from opmatrix.core.located import Map, as_list, as_typed, text_at

_WORD_KEYS = frozenset(("kind", "status", "how", "effect", "matching", "unlisted", "functions"))
# Their keys are the author's own names, or their values are data.
_NAMED = ("opsets", "shared_limits", "patterns")
_HOLDERS = ("limits", "nodes")


def tidy_backend(document: Map) -> None:
    """Lower-cases the format's own words, and takes a numeric id or release as typed."""
    for key in ("id", "release", "extends"):
        value = document.get(key)
        if isinstance(value, str | int | float) and not isinstance(value, bool):
            document[key] = text_at(as_typed(value).strip(), value)
    _fold_words(document)
    for key in _NAMED:
        for item in _mapping(document.get(key)).values():
            _fold_words(item)
    for operators in _mapping(document.get("operators")).values():
        for name, value in _mapping(operators).items():
            if isinstance(value, str):
                operators[name] = _folded(value)
            else:
                _fold_words(value)


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _fold_words(value: Any) -> None:
    for mapping in map(_mapping, as_list(value)):
        for key, item in mapping.items():
            if key in _WORD_KEYS and isinstance(item, str):
                mapping[key] = _folded(item)
            elif key in _HOLDERS:
                _fold_words(item)


def _folded(word: str) -> str:
    folded = word.strip().lower().replace("\u2013", "-")
    return word if folded == word else text_at(folded, word)
