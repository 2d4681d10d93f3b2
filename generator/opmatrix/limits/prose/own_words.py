"""A limit in its author's own words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from opmatrix.core.spans import RichText, code_span, joined, parse_text, rich
from opmatrix.core.versions import Matching
from opmatrix.limits.limit import Limit

_MOST_SPACED = 6


def as_authored(limit: Limit, matching: Matching) -> Limit:
    """A limit with `says` as one in prose. Only what narrowed it from outside is left to add."""
    if not limit.says:
        return limit
    own = limit.said_of or limit
    outer_when = tuple(part for part in limit.when if part not in own.when)
    text = joined([_tags(limit, own, matching), parse_text(limit.says)])
    return Limit("text", text=text.source, when=outer_when, note=limit.note, layouts=limit.layouts)


def as_generated(limit: Limit) -> Limit:
    """The limit without `says`, so that it is described in our words."""
    return replace(limit, says="", said_of=None)


def _tags(limit: Limit, own: Limit, matching: Matching) -> RichText:
    """`[N1; opset 13+]`, which can stand before a sentence in any language."""
    tags = []
    if limit.devices and limit.devices != own.devices:
        tags.append(_series(limit.devices))
    if limit.versions and limit.versions != own.versions:
        unit = "version" if matching == "kernel" else "opset"
        tags.append(f"{unit} " + _series([str(part) for part in limit.versions.joined().ranges]))
    if spared := [name for name in limit.excepted if name not in own.excepted]:
        tags.append("except " + _series([code_span(name) for name in spared]))
    if limit.effect != own.effect:
        tags.append(rich(limit.effect))
    if not tags:
        return rich()
    return rich("[", joined(tags, "; "), "]")


def _series(items: Sequence[str | RichText]) -> RichText:
    return joined(items, ", " if len(items) <= _MOST_SPACED else "/")
