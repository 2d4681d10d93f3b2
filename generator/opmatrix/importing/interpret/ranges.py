"""Version ranges as vendors write them in a cell."""

from __future__ import annotations

import re
from typing import NamedTuple

from opmatrix.core.versions import VersionRange, Versions, parse_versions
from opmatrix.importing.interpret.vocabulary import DOMAIN

RANGES_OF_DOMAIN = re.compile(rf"({DOMAIN})\s*\(([^()]*)\)")
# Applied in order, these bring a range to the spec's own spelling.
_SPELLINGS = (
    (r"\b(opsets?|versions?|v)[ _-]?(?=\d|[<>≤≥])", ""),  # opset 7
    (r"\[\s*(\d+)\s*,\s*(\d+)\s*\]", r"\1-\2"),  # [7, 12]
    (r"(?<=\d)\s*(to|through|~|～|至|到|\.\.\.?|…|[\u2010-\u2015\u2212])\s*", "-"),  # 7 to 12
    (r"(\d+)\s*-\s*(\*|latest|present|now|∞|(?=,|$))", r"\1+"),  # 7 - *
    (r"(\d+)\s*((and|or) (above|later|newer|higher|up)|[及或]?以上)", r"\1+"),
    (r"(>=|≥|since|from)\s*(\d+)(?![\d-])", r"\2+"),
    (r"(<=|≤|up to)\s*(\d+)", r"1-\2"),
    (r"\b(\d+)\.0\b(?!\.)", r"\1"),  # a spreadsheet's 7.0
    (r"\s*(;|\n|/|、|，|\band\b)\s*|(?<=[\d+]) +(?=\d)", ","),
)
_EXCEPTION = re.compile(
    r"(?is)(.+?)[\s,，]*[(（]?\s*"
    r"(?:except(?: for)?|excluding|excl\.|but not|not|without|不含|不包括|除了?)"
    r"\s*(.+?)(?:以?外)?[)）]?"
)
_LONGEST = 200
_ASIDE = re.compile(r"(?s)(.+?)\s*[(（](\D+)[)）]")


class Ranges(NamedTuple):
    """What a cell of versions says."""

    by_domain: dict[str | None, Versions | None]
    """None stands for the table's own domain, and for all versions."""
    remark: str = ""

    @property
    def has_a_range(self) -> bool:
        """False if it only lists single numbers."""
        parts = (part for some in self.by_domain.values() if some for part in some.ranges)
        return any(part.first != part.last for part in parts)


def read_ranges(text: str) -> Ranges | None:
    """None unless the whole text is understood."""
    if by_domain := _by_domain(text):
        return Ranges(by_domain)
    if len(text) > _LONGEST:
        return None
    if exception := _EXCEPTION.fullmatch(text):
        whole, spared = _versions(exception[1]), _versions(exception[2])
        if whole and spared and (left := whole.common(_all_but(spared))).ranges:
            return Ranges({None: left})
    aside = _ASIDE.fullmatch(text)
    if aside and (by_domain := _by_domain(aside[1])):
        return Ranges(by_domain, aside[2].strip())
    return None


def _by_domain(text: str) -> dict[str | None, Versions | None]:
    written = RANGES_OF_DOMAIN.findall(text)
    if written and RANGES_OF_DOMAIN.sub("", text).strip(" \n;,"):
        return {}
    found: dict[str | None, Versions | None] = {}
    for domain, ranges in written or [(None, text)]:
        found[domain] = _versions(ranges)
        if found[domain] is None and ranges.strip().lower() not in ("all", "any", "*"):
            return {}
    return found


def _versions(text: str) -> Versions | None:
    ranges = re.sub(
        r"<\s*([0-9]{1,9})", lambda below: f"<={int(below[1]) - 1}", text.strip().lower()
    )
    for pattern, replacement in _SPELLINGS:
        ranges = re.sub(pattern, replacement, ranges)
    try:
        versions = parse_versions(ranges)
    except ValueError:
        return None
    return versions if versions.ranges[0].first > 0 else None


def _all_but(versions: Versions) -> Versions:
    gaps, first = [], 1
    for part in versions.joined().ranges:
        if part.first > first:
            gaps.append(VersionRange(first, part.first - 1))
        if part.last is None:
            return Versions.of(gaps)
        first = part.last + 1
    return Versions.of([*gaps, VersionRange(first, None)])
