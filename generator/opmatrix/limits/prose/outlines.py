"""Limits as nested lists, in which those with one condition or scope share it."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from opmatrix.core.definitions import Definition
from opmatrix.core.outline import Outline
from opmatrix.core.spans import RichText, joined
from opmatrix.core.versions import Matching
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.claims import claims_of, parts_of
from opmatrix.limits.prose.layouts import with_dimension_names
from opmatrix.limits.prose.length import fits
from opmatrix.limits.prose.own_words import as_authored
from opmatrix.limits.prose.quantities import explanations
from opmatrix.limits.prose.scope import exceptions, where
from opmatrix.limits.prose.wording import premise_line, worded


@dataclass(frozen=True, slots=True)
class Placed:
    """One limit in a list, less what the headings above it say."""

    position: int
    """Among the limits that were given."""
    outline: Outline


@dataclass(frozen=True, slots=True)
class Heading:
    """What several limits share: "When `group` is 1:"."""

    text: RichText
    items: tuple[Heading | Placed, ...]


@dataclass(frozen=True, slots=True, eq=False)
class _ByIdentity:
    """A limit as a key. Equal limits may read differently, as when only one has a note."""

    limit: Limit

    def __hash__(self) -> int:
        return id(self.limit)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.limit is self.limit


class _Member(NamedTuple):
    position: int
    limit: Limit
    definition: Definition | None
    whole: Limit | None
    """The limit as it was given, until a heading takes a part of it."""


def outline(
    limit: Limit, definition: Definition | None = None, matching: Matching = "opset"
) -> Outline:
    """One limit as a list item, with its alternatives or conditions under it."""
    return _outline(_ByIdentity(limit), definition, matching)


def outlines(
    limits: Iterable[Limit], definition: Definition | None = None, matching: Matching = "opset"
) -> list[Outline]:
    """The limits of one operator as list items."""
    return list(map(as_outline, arranged([(limit, definition) for limit in limits], matching)))


def arranged(
    limits: Iterable[tuple[Limit, Definition | None]], matching: Matching = "opset"
) -> list[Heading | Placed]:
    """As `outlines`, where each limit has its own definition or must be found again.

    A heading stands where the first of its limits stood.
    """
    members = [
        _Member(position, _prepared(limit, definition, matching), definition, limit)
        for position, (limit, definition) in enumerate(limits)
    ]
    return list(_arranged(members, matching))


def as_outline(item: Heading | Placed) -> Outline:
    """An item of `arranged` as a plain outline."""
    if isinstance(item, Placed):
        return item.outline
    return Outline(item.text, tuple(map(as_outline, item.items)))


# A backend's table, constants and JSON all word the same limits.
@lru_cache(maxsize=4096)
def _outline(key: _ByIdentity, definition: Definition | None, matching: Matching) -> Outline:
    return worded(_prepared(key.limit, definition, matching), definition, matching)


def _prepared(limit: Limit, definition: Definition | None, matching: Matching) -> Limit:
    return with_dimension_names(as_authored(limit, matching), definition)


def _arranged(members: Sequence[_Member], matching: Matching) -> Iterator[Heading | Placed]:
    groups: dict[Hashable, list[_Member]] = {}
    for member in members:
        groups.setdefault(_heading(member, 1, matching) or member.position, []).append(member)
    for group in groups.values():
        if len(group) > 1:
            yield _under_heading(group, matching)
            continue
        position, limit, definition, whole = group[0]
        if whole is not None:
            yield Placed(position, outline(whole, definition, matching))
        else:
            yield Placed(position, worded(limit, definition, matching))


def _under_heading(group: list[_Member], matching: Matching) -> Heading:
    """Takes out as many openers as all the limits share."""
    count, text = 1, _heading(group[0], 1, matching)
    while count < min(_opener_count(member.limit) for member in group):
        longer = {_heading(member, count + 1, matching) for member in group}
        if len(longer) > 1 or None in longer:
            break
        count, text = count + 1, longer.pop()
    assert text is not None
    rest = [member._replace(limit=_split(member.limit, count)[1], whole=None) for member in group]
    return Heading(text.capitalised() + ":", tuple(_arranged(rest, matching)))


def _heading(member: _Member, count: int, matching: Matching) -> RichText | None:
    """The first few openers of a limit, in words. None if they need more than a short line."""
    if _opener_count(member.limit) == 0:
        return None
    shared, definition = _split(member.limit, count)[0], member.definition
    premises = premise_line(parts_of(claims_of(shared.when, definition), "and"), definition)
    if premises is None or explanations(shared, definition):
        return None
    text = joined([where(shared, matching), exceptions(shared), premises], ", ")
    return text if text and fits(text) else None


def _opener_count(limit: Limit) -> int:
    return bool(limit.devices or limit.versions) + bool(limit.excepted) + len(limit.when)


def _split(limit: Limit, count: int) -> tuple[Limit, Limit]:
    """The first few openers, and the rest. They are the scope, the exceptions, and each premise."""
    shared, rest = Limit("text"), limit
    if limit.devices or limit.versions:
        shared = replace(shared, devices=limit.devices, versions=limit.versions)
        rest, count = replace(rest, devices=None, versions=None), count - 1
    if limit.excepted and count:
        shared = replace(shared, excepted=limit.excepted)
        rest, count = replace(rest, excepted=()), count - 1
    return replace(shared, when=limit.when[:count]), replace(rest, when=limit.when[count:])
