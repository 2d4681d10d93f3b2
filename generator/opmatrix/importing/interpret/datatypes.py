"""Data types as vendors write them in a cell."""

from __future__ import annotations

import re
from collections.abc import Callable

from opmatrix.core.datatypes import canonical_type, type_order
from opmatrix.spec.support import PRINCIPAL

_TYPE_VARIABLE = re.compile(r"(?:^|(?<=[\s;]))([A-Za-z]\w{0,20})\s*(?:=|(?<=[A-Z0-9]):)\s+")
_CONJUNCTION = re.compile(r"\b(and|or)\b")
_ASIDE = re.compile(r"\s+\(.*\)$")


def read_types(
    text: str, alias: Callable[[str], str | None] = lambda word: None
) -> tuple[dict[str, list[str]], list[str]]:
    """The types by type variable, and the words that are not, or not only, a type."""

    def type_of(word: str) -> str | None:
        return canonical_type(alias(word) or word)

    types: dict[str, set[str]] = {}
    others: list[str] = []
    parts = _TYPE_VARIABLE.split(text)
    for variable, listed in zip([PRINCIPAL, *parts[1::2]], parts[::2], strict=True):
        for word in _words(listed):
            bare = word if type_of(word) else _ASIDE.sub("", word)
            names = [type_of(bare)] if type_of(bare) else list(map(type_of, bare.split()))
            if all(names):
                types.setdefault(variable, set()).update(filter(None, names))
            if not all(names) or bare != word:
                others.append(word)
    return {variable: sorted(names, key=type_order) for variable, names in types.items()}, others


def _words(text: str) -> list[str]:
    """Split at separators that no bracket encloses."""
    words, depth = [""], 0
    for character in _CONJUNCTION.sub(",", text):
        depth += (character == "(") - (character == ")")
        if character in ",;/|\n、，；" and depth <= 0:
            words.append("")
        else:
            words[-1] += character
    return [word.strip(" .") for word in words if word.strip(" .")]
