"""The shortest rules that tell the refused nodes from those that ran."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from opmatrix.limits.limit import Effect
from opmatrix.measure.observations import Observation
from opmatrix.measure.predicates import Predicate
from opmatrix.measure.table import Column, Table, bits_of

_LONGEST_RULE, _BEAM, _MOST_RULES = 4, 10, 24
# A long list of doubts tells a reader less than a short one does.
_LONGEST_LOOSE_RULE, _MOST_LOOSE_RULES = 2, 3
# About how many predicates there are to choose from, for each unit of their cost.
_CHOICES = 20
_EFFECTS: dict[str, Effect] = {"rejected": "rejected", "wrong-result": "wrong-result"}


class Rule(NamedTuple):
    """Nodes of which all the predicates are true do not run."""

    predicates: tuple[Predicate, ...]
    effect: Effect
    examples: tuple[Observation, ...]
    """The refusals that it was made to explain."""
    is_firm: bool = True
    """False if some such nodes ran, or too few were seen to say that none does."""


class _Draft(NamedTuple):
    columns: tuple[Column, ...]
    refused: int
    running: int
    cost: float


def learn_rules(
    observations: Sequence[Observation], to_explain: Sequence[Observation], table: Table
) -> list[Rule]:
    """Rules that cover all of `to_explain`. A firm one covers no node that ran."""
    if not to_explain:
        return []
    columns = table.columns(observations)
    running = bits_of(observations, (one for one in observations if one.runs))
    right = bits_of(observations, (one for one in observations if one.runs and one.is_compared))
    wrong = bits_of(observations, (one for one in to_explain if one.is_accepted))
    refused = bits_of(observations, to_explain) & ~wrong
    # Whether a probe ends in time hangs on the machine too, so no firm rule is made of that.
    sure = refused & ~bits_of(observations, (one for one in to_explain if one.timed_out))
    drafts: list[_Draft] = []
    for left, against in ((sure, running | wrong), (wrong, right), (sure, running)):
        left &= ~_covered(drafts)
        while left and len(drafts) < _MOST_RULES:
            merit = partial(_firm_merit, refused=left, running=against)
            draft = _search(columns, left, against, merit, _LONGEST_RULE)
            if draft is None:
                break
            drafts.append(draft)
            left &= ~draft.refused
    left = (refused | wrong) & ~_covered(drafts)
    rules = []
    for draft in _without_redundant(drafts):
        draft = _unguarded(draft, left, running)
        left &= ~_undecided(draft.columns)
        rules.append(_rule(draft, observations, True))
    loose = _loose_drafts(columns, left, running)
    return rules + [_rule(draft, observations, False) for draft in loose]


def _unguarded(draft: _Draft, unexplained: int, running: int) -> _Draft:
    """A limit on a size holds for a dynamic one too, if such a node was refused."""
    columns = tuple(column for column in draft.columns if not column.predicate.is_guard)
    wider = draft._replace(columns=columns)
    if columns and _undecided(columns) & unexplained and not _reach(wider) & running:
        return wider
    return draft


def _undecided(columns: Sequence[Column]) -> int:
    """The nodes that `check` would not let pass."""
    bits = -1
    for column in columns:
        bits &= column.possible
    return bits


def _loose_drafts(columns: list[Column], refused: int, running: int) -> list[_Draft]:
    """A few conditions that hold all these refusals, and as few nodes that ran as may be."""
    drafts: list[_Draft] = []
    left = refused
    while left:
        if len(drafts) == _MOST_LOOSE_RULES - 1:
            columns = [column for column in columns if not left & ~column.true]
        found = _search(columns, left, running, _loose_merit, _LONGEST_LOOSE_RULE)
        drafts.append(max(filter(None, (found, _Draft((), left, running, 0))), key=_loose_merit))
        left &= ~drafts[-1].refused
    return _without_redundant(drafts)


def _firm_merit(draft: _Draft, refused: int, running: int) -> float:
    """Among so many predicates some fit by chance, so a costlier rule needs more refusals."""
    count = draft.refused.bit_count()
    if draft.running or count < 1.5 * draft.cost:
        return 0
    for column in draft.columns:
        wider = _without(column, draft, refused, running)
        if wider.running and _chance(count, wider) * _CHOICES**column.predicate.cost > 0.5:
            return 0
    return count / (1 + 0.35 * draft.cost)


def _chance(count: int, among: _Draft) -> float:
    """That so many nodes, drawn blindly from those of a rule, are all refused ones."""
    refused = among.refused.bit_count()
    return math.comb(refused, count) / math.comb(refused + among.running.bit_count(), count)


def _loose_merit(draft: _Draft) -> float:
    """Each node that ran, and would now be `unknown`, is a price."""
    count = draft.refused.bit_count()
    return math.pow(count, 1.5) / (count + draft.running.bit_count()) / (1 + 0.15 * draft.cost)


def _promise(draft: _Draft) -> float:
    count = draft.refused.bit_count()
    purity = count / (count + draft.running.bit_count())
    return count * math.pow(purity, 1.5) / (1 + 0.2 * draft.cost)


def _search(
    columns: list[Column],
    refused: int,
    running: int,
    merit: Callable[[_Draft], float],
    longest: int,
) -> _Draft | None:
    """A beam search, which adds one predicate at a time."""
    useful = [column for column in columns if column.true & refused]
    beam = [_Draft((), refused, running, 0)]
    best = beam[0] if merit(beam[0]) and not running else None
    for _ in range(longest):
        longer: dict[tuple[int, int], _Draft] = {}
        for draft in beam:
            for column in useful:
                left = (draft.refused & column.true, draft.running & column.possible)
                cost = draft.cost + column.predicate.cost
                if (
                    left[0]
                    and left[1] != draft.running
                    and (left not in longer or cost < longer[left].cost)
                ):
                    longer[left] = _Draft((*draft.columns, column), *left, cost)
        found = max(filter(None, (best, *longer.values())), key=merit, default=None)
        best = found if found and merit(found) else None
        unfinished = [draft for draft in longer.values() if draft.running]
        beam = sorted(unfinished, key=_promise, reverse=True)[:_BEAM]
    return best and _shortened(best, refused, running)


def _shortened(draft: _Draft, refused: int, running: int) -> _Draft:
    """A predicate that was needed early may not be once the later ones are there."""
    for column in draft.columns:
        shorter = _without(column, draft, refused, running)
        if shorter.running == draft.running:
            draft = shorter
    return draft


def _without(column: Column, draft: _Draft, refused: int, running: int) -> _Draft:
    others = tuple(one for one in draft.columns if one is not column)
    for other in others:
        refused, running = refused & other.true, running & other.possible
    return _Draft(others, refused, running, draft.cost - column.predicate.cost)


def _covered(drafts: Sequence[_Draft]) -> int:
    bits = 0
    for draft in drafts:
        bits |= _reach(draft)
    return bits


def _reach(draft: _Draft) -> int:
    bits = -1
    for column in draft.columns:
        bits &= column.true
    return bits


def _without_redundant(drafts: list[_Draft]) -> list[_Draft]:
    """An early rule may explain nothing that later ones do not."""
    kept, everything = list(drafts), sum(one.refused for one in drafts)
    for draft in sorted(drafts, key=lambda one: -one.cost):
        others = [one for one in kept if one is not draft]
        explained = everything & _reach(draft)
        if not explained & ~_covered(others):
            kept = others
    return kept


def _rule(draft: _Draft, observations: Sequence[Observation], is_firm: bool) -> Rule:
    examples = tuple(one for n, one in enumerate(observations) if draft.refused >> n & 1)
    effects = Counter(_EFFECTS.get(one.outcome.kind, "crash") for one in examples)
    predicates = tuple(column.predicate for column in draft.columns)
    return Rule(predicates, effects.most_common(1)[0][0], examples, is_firm)
