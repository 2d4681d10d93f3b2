"""A limit in its author's own words."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from opmatrix.core.spans import RichText, code_span, in_sequence, joined, parse_text, rich
from opmatrix.core.versions import Matching, Versions
from opmatrix.limits.limit import Effect, Limit

ASIDES = {
    "tag_opset": "opset",
    "tag_version": "version",
    "tag_except": "except",
    "tag_rejected": "rejected",
    "tag_crash": "risk of a crash",
    "tag_wrong_result": "risk of a wrong result",
    "tag_slow": "speed only",
    "effect_crash": "(Risk of a crash.)",
    "effect_wrong_result": "(Risk of a wrong result.)",
    "effect_slow": "(Affects speed only.)",
}
"""Our words around an author's sentence, by the keys with which a project replaces them."""

_MOST_SPACED = 6


def as_authored(limit: Limit, matching: Matching, asides: Mapping[str, str] = ASIDES) -> Limit:
    """A limit with `says` or `text` as plain prose, with what its sentence leaves out."""
    note = parse_text(limit.note)
    if limit.says:
        own = limit.said_of or limit
        outer_when = tuple(part for part in limit.when if part not in own.when)
        text = joined([_tags(limit, own, matching, asides), parse_text(limit.says)])
        said = in_sequence(text, note)
        return Limit("text", text=said.source, when=outer_when, layouts=limit.layouts)
    if limit.kind != "text":
        return limit
    if limit.effect != "rejected":
        note = joined([parse_text(asides[_key("effect", limit.effect)]), note])
    return replace(limit, effect="rejected", note=note.source)


def as_generated(limit: Limit) -> Limit:
    """The limit without `says`, so that it is described in our words."""
    return replace(limit, says="", said_of=None)


def _tags(limit: Limit, own: Limit, matching: Matching, asides: Mapping[str, str]) -> RichText:
    """`[N1; opset 13+]`, which can stand before a sentence in any language."""
    tags = []
    if limit.devices and (limit.devices != own.devices or not _names(limit.says, limit.devices)):
        tags.append(_series(limit.devices))
    if limit.versions and not _tells_versions(limit, own):
        unit = asides["tag_version" if matching == "kernel" else "tag_opset"]
        ranges = [str(part) for part in limit.versions.joined().ranges]
        tags.append(joined([unit, _series(ranges)]))
    if spared := [name for name in limit.excepted if not _spares(limit, own, name)]:
        tags.append(joined([asides["tag_except"], _series([code_span(name) for name in spared])]))
    if limit.effect != "rejected" or own.effect != "rejected":
        tags.append(rich(asides[_key("tag", limit.effect)]))
    if not tags:
        return rich()
    return rich("[", joined(tags, "; "), "]")


def _tells_versions(limit: Limit, own: Limit) -> bool:
    if limit.versions is None or limit.says_in_all_versions:
        return True
    return limit.versions == own.versions and _names(limit.says, _ends(limit.versions))


def _spares(limit: Limit, own: Limit, operator: str) -> bool:
    return operator in own.excepted and _names(limit.says, [operator.rpartition("/")[2]])


def _names(sentence: str, words: Sequence[str]) -> bool:
    """Whether each stands whole in it: "K100" is not in "K1000", nor "5" in "0.5"."""
    for word in words:
        # Only ASCII counts as a neighbour, since Chinese puts no spaces around a name.
        whole = rf"(?<!\w)(?<!\d\.){re.escape(word)}(?!\w|\.\d)"
        if not re.search(whole, sentence, re.ASCII):
            return False
    return True


def _ends(versions: Versions) -> list[str]:
    return [str(end) for part in versions.joined().ranges for end in part if end is not None]


def _key(prefix: str, effect: Effect) -> str:
    return f"{prefix}_{effect.replace('-', '_')}"


def _series(items: Sequence[str | RichText]) -> RichText:
    return joined(items, ", " if len(items) <= _MOST_SPACED else "/")
