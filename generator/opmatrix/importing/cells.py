"""Version ranges and data types as vendors write them in a cell."""

from __future__ import annotations

import re
from collections.abc import Callable

from opmatrix.core.datatypes import canonical_type, type_order
from opmatrix.core.versions import Versions, parse_versions
from opmatrix.importing.headings import DOMAIN
from opmatrix.spec.support import PRINCIPAL

RANGES_OF_DOMAIN = re.compile(rf"({DOMAIN})\s*\(([^()]*)\)")
# Applied in order, these bring a range to the spec's own spelling.
_RANGE_SPELLINGS = (
    (r"\b(opsets?|versions?|v)\s*(?=\d)", ""),  # opset 7
    (r"\[\s*(\d+)\s*,\s*(\d+)\s*\]", r"\1-\2"),  # [7, 12]
    (r"(?<=\d)\s*(to|through|~|\.\.\.?|…|[\u2010-\u2015\u2212])\s*", "-"),  # 7 to 12
    (r"(\d+)\s*-\s*(\*|latest|present|now|∞|(?=,|$))", r"\1+"),  # 7 - *
    (r"(\d+)\s*(and|or) (above|later|newer|higher|up)", r"\1+"),
    (r"(>=|≥|since|from)\s*(\d+)(?![\d-])", r"\2+"),
    (r"(<=|≤|up to)\s*(\d+)", r"1-\2"),
    (r"\b(\d+)\.0\b(?!\.)", r"\1"),  # a spreadsheet's 7.0
    (r"\s*(;|\n|/|\band\b)\s*|(?<=[\d+]) +(?=\d)", ","),
)
_TYPE_VARIABLE = re.compile(r"(?:^|(?<=[\s;]))([A-Za-z]\w{0,20})\s*(?:=|(?<=[A-Z0-9]):)\s+")
_CONJUNCTION = re.compile(r"\b(and|or)\b")
_ASIDE = re.compile(r"\s+\(.*\)$")


def read_ranges(text: str) -> dict[str | None, Versions | None] | None:
    """The ranges by domain, where None is the table's own domain, or all versions."""
    by_domain = RANGES_OF_DOMAIN.findall(text)
    if by_domain and RANGES_OF_DOMAIN.sub("", text).strip(" \n;,"):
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
        if character in ",;/|\n" and depth <= 0:
            words.append("")
        else:
            words[-1] += character
    return [word.strip(" .") for word in words if word.strip(" .")]
