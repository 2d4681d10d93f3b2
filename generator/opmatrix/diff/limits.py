"""Limits added, removed, tightened and loosened, for the nodes that have a kernel."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import Literal

from opmatrix.diff.changes import Difference
from opmatrix.diff.proof.formulas import TRUE, Formula, Variable, atoms_in, conjuncts
from opmatrix.diff.proof.search import Outcome, Premises
from opmatrix.diff.proof.subjects import respelled
from opmatrix.diff.proof.translate import condition_formula, limit_formula
from opmatrix.diff.routes import Routes
from opmatrix.diff.wording import Sentences, unscoped
from opmatrix.limits.conditions import clauses_in
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.own_words import as_generated

_Word = Literal["added", "tightened", "changed", "loosened", "removed"]
_MOST_PAIRED = 3


class _Side:
    """One release's limits on an operator, general and own: those that block, or the rest."""

    def __init__(self, routes: Routes, blocks: bool, said: Sentences) -> None:
        self.variables, self.answer, self.said = routes.variables, routes.answer, said
        self.general = set(map(unscoped, routes.answer.general_limits))
        if blocks:
            self.formulas = {unscoped(limit): item for limit, item in routes.kernel.demands.items()}
            self.premises = routes.kernel.premises
        else:
            slow = (unscoped(limit) for limit in routes.answer.limits if limit.effect == "slow")
            self.formulas = {limit: limit_formula(limit, self.variables, {}) for limit in slow}
            self.premises = Premises(self.formulas.values())

    def beyond(self, other: _Side) -> dict[Limit, Outcome]:
        """Its limits that are not proved to follow from the other side's."""
        found: dict[Limit, Outcome] = {}
        for limit, formula in self.formulas.items():
            outcome = _outcome(other.premises, formula)
            if outcome != "proved":
                found[limit] = outcome
        return found

    def topics(self, limit: Limit) -> list[Hashable]:
        """What it demands something of, and where."""
        when = condition_formula(limit.when, "untriggered", self.variables, {})
        definition = self.variables.definition
        subjects = [respelled(item, definition).subject for item in clauses_in(limit.condition)]
        return [(subject, when) for subject in subjects]


class _Counterparts:
    """Finds what became of a limit among those that only the other side has, to word the change."""

    def __init__(self, side: _Side, other: _Side) -> None:
        self._side, self._other = side, other
        self._by_topic: dict[Hashable, list[Limit]] = defaultdict(list)
        self._by_variable: dict[Variable, list[Limit]] = defaultdict(list)
        self._turns: dict[Hashable, int] = defaultdict(int)
        for limit, formula in other.formulas.items():
            if limit in side.formulas:
                continue
            for topic in dict.fromkeys(other.topics(limit)):
                self._by_topic[topic].append(limit)
            for variable in dict.fromkeys(atom.variable for atom in atoms_in(formula)):
                self._by_variable[variable].append(limit)

    def of(self, limit: Limit) -> list[Limit]:
        """Those on the same topic or, failing that, one that is looser or tighter."""
        found: list[Limit] = []
        for topic in dict.fromkeys(self._side.topics(limit)):
            alike = self._by_topic.get(topic, [])
            # Many limits on one topic are paired in order, so that no sentence lists them all.
            if len(alike) > _MOST_PAIRED:
                alike = alike[self._turns[topic] :][:1]
                self._turns[topic] += 1
            found += alike
        return list(dict.fromkeys(found or self._comparable(self._side.formulas[limit])))

    def _comparable(self, formula: Formula) -> Iterator[Limit]:
        for variable in dict.fromkeys(atom.variable for atom in atoms_in(formula)):
            for limit in self._by_variable.get(variable, [])[:_MOST_PAIRED]:
                theirs = self._other.formulas[limit]
                if theirs != TRUE and (_implies(formula, theirs) or _implies(theirs, formula)):
                    yield limit


def limit_differences(old: Routes, new: Routes, said: Sentences) -> Iterator[Difference]:
    """A limit that is not proved to follow from the old types and limits is a loss."""
    # A slow node still runs, so those limits are compared apart and are never a loss.
    for blocks in (True, False):
        before, after = _Side(old, blocks, said), _Side(new, blocks, said)
        yield from _compared(before, after, blocks)
        yield from _effects(before, after)


def _compared(before: _Side, after: _Side, blocks: bool) -> Iterator[Difference]:
    fresh, lapsed = after.beyond(before), before.beyond(after)
    predecessors = _Counterparts(after, before) if fresh else None
    told: set[Limit] = set()
    for limit, outcome in fresh.items():
        former = predecessors.of(limit) if predecessors else []
        is_general = limit in after.general
        if is_general:
            # What single operators had before would split one change into many.
            former = [item for item in former if item in before.general]
        told.update(former)
        word: _Word = "added"
        if former:
            word = "changed" if any(item in lapsed for item in former) else "tightened"
        difference = _difference(word, [limit], former, after, is_general)
        yield difference._replace(
            loss=blocks, is_unproved=blocks and outcome == "open" and bool(former)
        )
    untold = [limit for limit in lapsed if limit not in told]
    successors = _Counterparts(before, after) if untold else None
    for limit in untold:
        current = successors.of(limit) if successors else []
        is_general = limit in before.general
        if current and (not is_general or after.general.issuperset(current)):
            yield _difference("loosened", current, [limit], after, is_general)
        else:
            yield _difference("removed", [limit], [], after, is_general)


def _effects(before: _Side, after: _Side) -> Iterator[Difference]:
    """The same limit, with another consequence of breaking it."""
    by_formula: dict[Formula, list[Limit]] = defaultdict(list)
    for limit, formula in before.formulas.items():
        by_formula[formula].append(limit)
    for limit, formula in after.formulas.items():
        former = by_formula.get(formula, [])
        if formula != TRUE and former and all(item.effect != limit.effect for item in former):
            yield _difference("changed", [limit], former, after, limit in after.general)


def _outcome(premises: Premises, formula: Formula) -> Outcome:
    outcomes = {premises.prove(demand) for demand in conjuncts(formula)}
    if "refuted" in outcomes:
        return "refuted"
    return "open" if "open" in outcomes else "proved"


def _implies(premise: Formula, goal: Formula) -> bool:
    return _outcome(Premises([premise]), goal) == "proved"


def _difference(
    word: _Word, now: list[Limit], former: list[Limit], side: _Side, is_general: bool
) -> Difference:
    answer = None if is_general else side.answer
    detail = side.said.of(now, answer)
    if any(limit.says for limit in former) and detail == side.said.of(former, answer):
        # The tests changed and `says` did not, so only our words show how.
        detail += f" Now: {side.said.of(map(as_generated, now), answer)}"
        former = [as_generated(limit) for limit in former]
    if former:
        detail += f" Before: {side.said.of(former, answer)}"
    return Difference(f"limit-{word}", f"Limit {word}", detail, False, is_general=is_general)
