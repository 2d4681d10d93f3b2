"""Limits added, removed, tightened and loosened."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from opmatrix.core.definitions import Definition
from opmatrix.diff.changes import Difference
from opmatrix.diff.demands import Demand, demands, enumerated
from opmatrix.diff.implication import implies
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.sentences import describe

_Side = dict[Limit, list[Demand]]


def limit_differences(
    old: Sequence[Limit], new: Sequence[Limit], definition: Definition | None
) -> Iterator[Difference]:
    """Takes the limits that apply to one version on one device, so their own scopes are dropped."""
    old, new = list(map(_unscoped, old)), list(map(_unscoped, new))
    if old == new:
        return
    # A slow node still runs, so those limits are compared apart and are never a loss.
    for blocks in (True, False):
        before, after = _side(old, blocks, definition), _side(new, blocks, definition)
        yield from _compared(before, after, blocks, definition)
        yield from _effects(before, after, definition)


def _unscoped(limit: Limit) -> Limit:
    return replace(limit, devices=None, versions=None, excepted=())


def _side(limits: Sequence[Limit], blocks: bool, definition: Definition | None) -> _Side:
    chosen = (limit for limit in limits if (limit.effect != "slow") == blocks)
    return {limit: list(demands(limit, definition)) for limit in chosen}


def _compared(
    before: _Side, after: _Side, blocks: bool, definition: Definition | None
) -> Iterator[Difference]:
    added, dropped = _unmatched(after, before, definition), _unmatched(before, after, definition)
    for limit, fresh in added.items():
        former = _on_same_topic(fresh, before)
        still_hold = dropped.keys().isdisjoint(former)
        word = "added" if not former else "tightened" if still_hold else "changed"
        yield _difference(word, [limit], former, blocks, definition)
        for replaced in former:
            dropped.pop(replaced, None)
    for limit, lapsed in dropped.items():
        if current := _on_same_topic(lapsed, after):
            yield _difference("loosened", current, [limit], False, definition)
        else:
            yield _difference("removed", [limit], [], False, definition)


def _effects(before: _Side, after: _Side, definition: Definition | None) -> Iterator[Difference]:
    """The same limit, with another consequence of breaking it."""
    for limit, asked in after.items():
        former = [other for other in before if before[other] == asked]
        if former and all(other.effect != limit.effect for other in former):
            yield _difference("changed", [limit], former, False, definition)


def _unmatched(side: _Side, other: _Side, definition: Definition | None) -> _Side:
    """The demands of one side that do not follow from the other's."""
    given = [demand for some in other.values() for demand in some]
    given += list(enumerated(given, definition))
    loose = {
        limit: [demand for demand in some if not any(implies(known, demand) for known in given)]
        for limit, some in side.items()
    }
    return {limit: some for limit, some in loose.items() if some}


def _on_same_topic(wanted: list[Demand], side: _Side) -> list[Limit]:
    return [
        limit for limit, some in side.items() if any(_related(a, b) for a in wanted for b in some)
    ]


def _related(first: Demand, second: Demand) -> bool:
    if implies(first, second) or implies(second, first):
        return True
    is_prose = isinstance(first.must, str)
    return not is_prose and (first.topic, first.when) == (second.topic, second.when)


def _difference(
    word: str, now: list[Limit], former: list[Limit], loss: bool, definition: Definition | None
) -> Difference:
    def said(limits: list[Limit]) -> str:
        return " ".join(describe(replace(limit, note=""), definition).source for limit in limits)

    detail = f"{said(now)} Before: {said(former)}" if former else said(now)
    return Difference(f"limit-{word}", f"Limit {word}", detail, loss)
