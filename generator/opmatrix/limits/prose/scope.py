"""The devices, versions and operators that a limit is confined to, in words."""

from __future__ import annotations

from typing import NamedTuple

from opmatrix.core.spans import RichText, code_span, joined, rich, rich_listing
from opmatrix.core.versions import Matching, Versions
from opmatrix.core.words import listing
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.length import in_rows, word_count

# A longer list would bury the demand, so it follows the sentence.
_MOST_OPENING_EXCEPTIONS = 2
_LONGEST_OPENING = 14
_WORDS_IN_ROW = 24


class Scope(NamedTuple):
    """The words that open a sentence, and the sentences that follow it."""

    opening: RichText
    remarks: list[RichText]


def describe_versions(versions: Versions, matching: Matching) -> str:
    """Versions as words: "from opset 18", "in opsets 7-12" or "in operator version 11"."""
    unit = "operator version" if matching == "kernel" else "opset"
    ranges = versions.joined().ranges
    if len(ranges) == 1 and ranges[0].last is None:
        return f"from {unit} {ranges[0].first}"
    if len(ranges) == 1 and ranges[0].first == ranges[0].last:
        return f"in {unit} {ranges[0]}"
    return f"in {unit}s {listing(ranges)}"


def scope_of(limit: Limit, matching: Matching) -> Scope:
    """As much of the scope as can open a sentence, and the rest after it."""
    opens_with_exceptions = len(limit.excepted) <= _MOST_OPENING_EXCEPTIONS
    opening = where(limit, matching)
    if opens_with_exceptions:
        opening = joined([opening, exceptions(limit)], ", ")
    if word_count(opening) > _LONGEST_OPENING:
        return scope_apart(limit, matching)
    return Scope(opening, [] if opens_with_exceptions else _spared(limit))


def scope_apart(limit: Limit, matching: Matching) -> Scope:
    """All of the scope in sentences of its own."""
    devices = in_rows(map(rich, limit.devices or ()), _WORDS_IN_ROW)
    remarks = _applies(["on " + rich_listing(row) for row in devices])
    ranges = limit.versions.joined().ranges if limit.versions else ()
    starts = range(0, len(ranges), _WORDS_IN_ROW)
    rows = [Versions(ranges[start : start + _WORDS_IN_ROW]) for start in starts]
    remarks += _applies([rich(describe_versions(row, matching)) for row in rows])
    return Scope(rich(), remarks + _spared(limit))


def where(limit: Limit, matching: Matching) -> RichText:
    """The devices and versions: "on N1, from opset 11"."""
    parts = []
    if limit.devices:
        parts.append("on " + rich_listing(limit.devices))
    if limit.versions:
        parts.append(rich(describe_versions(limit.versions, matching)))
    return joined(parts, ", ")


def exceptions(limit: Limit) -> RichText:
    """The operators that are spared: "except in `Pad`"."""
    if not limit.excepted:
        return rich()
    return "except in " + rich_listing(map(code_span, limit.excepted))


def _applies(places: list[RichText]) -> list[RichText]:
    if len(places) == 1:
        return [rich("This applies only ", places[0], ".")]
    return [rich("This applies ", place, ".") for place in places]


def _spared(limit: Limit) -> list[RichText]:
    rows = in_rows(map(code_span, limit.excepted), _WORDS_IN_ROW)
    return [rich("This does not apply to ", rich_listing(row, "or"), ".") for row in rows]
