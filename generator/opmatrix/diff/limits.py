"""Limits added, removed, tightened and loosened."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from opmatrix.core.definitions import Definition
from opmatrix.diff.implication import Demand, demands, implies
from opmatrix.rules.limit import Limit
from opmatrix.rules.prose.sentences import describe


class Finding(NamedTuple):
    """A change that does not yet know which operator, opsets and devices it concerns."""

    kind: str
    lead: str
    detail: str
    loss: bool


def limit_findings(
    old: Sequence[Limit], new: Sequence[Limit], definition: Definition | None
) -> Iterator[Finding]:
    """Takes the limits that apply to one version on one device, so their own scopes are dropped."""
    old, new = (
        [replace(limit, devices=None, versions=None, excepted=()) for limit in side]
        for side in (old, new)
    )
    if old == new:
        return
    for is_advice in (False, True):
        before, after = (
            {
                limit: list(demands(limit, definition))
                for limit in side
                if (limit.effect == "slow") == is_advice
            }
            for side in (old, new)
        )
        added, dropped = _unmatched(after, before), _unmatched(before, after)
        for limit, fresh in added.items():
            former = _on_same_topic(fresh, before)
            yield _changed(limit, former, dropped.keys().isdisjoint(former), definition, is_advice)
            for replaced in former:
                dropped.pop(replaced, None)
        for limit, lapsed in dropped.items():
            if current := _on_same_topic(lapsed, after):
                detail = f"{_said(current, definition)} Before: {_said([limit], definition)}"
                yield Finding("limit-loosened", "Limit loosened", detail, False)
            else:
                yield Finding("limit-removed", "Limit removed", _said([limit], definition), False)


def _unmatched(
    side: dict[Limit, list[Demand]], other: dict[Limit, list[Demand]]
) -> dict[Limit, list[Demand]]:
    """The demands of one side that do not follow from the other's."""
    given = [demand for some in other.values() for demand in some]
    loose = {
        limit: [demand for demand in some if not any(implies(known, demand) for known in given)]
        for limit, some in side.items()
    }
    return {limit: some for limit, some in loose.items() if some}


def _on_same_topic(wanted: list[Demand], side: dict[Limit, list[Demand]]) -> list[Limit]:
    def related(first: Demand, second: Demand) -> bool:
        if implies(first, second) or implies(second, first):
            return True
        return (
            first.topic == second.topic
            and not isinstance(first.must, str)
            and first.when == second.when
        )

    return [
        limit for limit, some in side.items() if any(related(a, b) for a in wanted for b in some)
    ]


def _changed(
    limit: Limit,
    former: list[Limit],
    still_hold: bool,
    definition: Definition | None,
    is_advice: bool,
) -> Finding:
    now = _said([limit], definition)
    if not former:
        return Finding("limit-added", "Limit added", now, not is_advice)
    word = "tightened" if still_hold else "changed"
    return Finding(
        f"limit-{word}",
        f"Limit {word}",
        f"{now} Before: {_said(former, definition)}",
        not is_advice,
    )


def _said(limits: list[Limit], definition: Definition | None) -> str:
    return " ".join(describe(replace(limit, note=""), definition) for limit in limits)
