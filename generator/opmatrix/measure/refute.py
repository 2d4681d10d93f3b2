"""Fresh probes that would show a rule to be wrong, and the search for each of its bounds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any

from opmatrix.formats.variation import Variation
from opmatrix.limits.conditions import Condition
from opmatrix.limits.evaluate import triggers
from opmatrix.measure.initial import InitialProbes, changed, single_changes
from opmatrix.measure.observations import Observation, Observer, Trial
from opmatrix.measure.predicates import VERSION, Predicate, magnitudes
from opmatrix.measure.rules import Rule
from opmatrix.measure.table import Table, condition_of

_RULES_A_ROUND, _REDRAWS, _MOST_NEIGHBOURS = 10, 6, 6
# A rule with this many refusals for each of its predicates is left to the random probes.
_WELL_TRIED = 12
_MOST_DRAWN = 120


class Refuter:
    """Probes around the nodes that rules were made from."""

    def __init__(
        self, observer: Observer, initial: InitialProbes, table: Table, random: Random
    ) -> None:
        self._observer, self._initial, self._table, self._random = observer, initial, table, random
        self._challenged: set[frozenset[Predicate]] = set()

    def challenge(self, rules: Sequence[Rule]) -> None:
        """The rules with the least behind them come first."""
        doubtful = [
            rule
            for rule in rules
            if not rule.is_firm or len(rule.examples) < _WELL_TRIED * len(rule.predicates)
        ]
        doubtful.sort(key=lambda rule: (rule.is_firm, len(rule.examples)))
        for rule in doubtful[:_RULES_A_ROUND]:
            example = self._random.choice(rule.examples)
            self._observer.observe(self._around(example, self._minimised(example)))
            if not rule.is_firm:
                self._observer.observe(self._around_exceptions(rule))
        for rule in rules:
            self._observer.observe(self._in_other_types(rule))
            for predicate in rule.predicates if rule.is_firm else ():
                self._find_bound(predicate, rule.examples)
        self.test_causes(rules)

    def test_causes(self, rules: Sequence[Rule]) -> bool:
        """Tries each firm rule once for a coincidence. False if none was left to try."""
        new = [
            rule
            for rule in rules
            if rule.is_firm and frozenset(rule.predicates) not in self._challenged
        ]
        for rule in new:
            self._challenged.add(frozenset(rule.predicates))
            self._observer.observe(islice(self._without_a_cause(rule), _MOST_NEIGHBOURS))
        return bool(new)

    def _without_a_cause(self, rule: Rule) -> Iterator[Trial]:
        """Nodes that the rule refuses, though they lack something that its example needed.

        If one runs, the rule only went along with the cause, as an axis does with a rank.
        """
        example = min(rule.examples, key=lambda one: len(one.changed_choices))
        needed = self._minimised(example)
        trials = []
        for dropped in needed:
            others = {name: value for name, value in needed.items() if name != dropped}
            (start,) = self._observer.observe([Trial(example.version, Variation(others))])
            for change in single_changes(start) if start and start.runs else ():
                if not change.keys() & needed.keys():
                    trials.append(Trial(example.version, Variation({**others, **change})))
        self._random.shuffle(trials)
        conditions = _conditions(rule)
        for trial in trials[:_MOST_DRAWN]:
            facts = self._observer.facts_of(trial)
            if facts and all(triggers(condition, facts) for condition in conditions):
                yield trial

    def _around_exceptions(self, rule: Rule) -> Iterator[Trial]:
        """What sets apart the nodes that ran in spite of a rule shows only if there are enough."""
        conditions = _conditions(rule)
        exceptions = [
            one
            for one in self._observer.observations
            if one.runs and all(triggers(condition, one.facts) for condition in conditions)
        ]
        for _ in range(_REDRAWS if 0 < len(exceptions) < _WELL_TRIED else 0):
            exception = self._random.choice(exceptions)
            yield self._initial.at_random(exception.changed_choices, exception.version)

    def _in_other_types(self, rule: Rule) -> Iterator[Trial]:
        """Each type has a kernel of its own, which may not share the limit."""
        example = min(rule.examples, key=lambda one: len(one.changed_choices))
        choices = {
            name: one for name, one in example.changed_choices.items() if name not in example.types
        }
        accepted = (one for one in self._observer.observations if one.is_accepted)
        types = {repr(one.types): one.types for one in accepted if one.version == example.version}
        for others in islice(types.values(), _MOST_NEIGHBOURS):
            yield Trial(example.version, Variation({**choices, **others}))

    def _minimised(self, example: Observation) -> dict[str, Any]:
        """The choices without which the node is not refused."""
        choices = dict(example.changed_choices)
        for name in example.changed_choices:
            others = {key: value for key, value in choices.items() if key != name}
            (seen,) = self._observer.observe([Trial(example.version, Variation(others))])
            if seen and not seen.runs:
                choices = others
        return choices

    def _around(self, example: Observation, culprits: dict[str, Any]) -> Iterator[Trial]:
        """Nodes that share the culprits and little else, and those with another value of one."""
        for turn in range(_REDRAWS):
            yield self._initial.at_random(culprits, example.version if turn % 3 else None)
        neighbours = [
            {**culprits, name: option}
            for name in culprits
            for option in dict.fromkeys(example.choices[name].options[1:])
        ]
        self._random.shuffle(neighbours)
        for choices in islice(neighbours, _MOST_NEIGHBOURS):
            yield Trial(example.version, Variation(choices))

    def _find_bound(self, predicate: Predicate, examples: Sequence[Observation]) -> None:
        """Halves the gap between the last number that ran and the first that was refused."""
        if predicate.relation not in ("above", "below") or type(predicate.operand) is not int:
            return
        if predicate.subject == VERSION:
            return
        sign = 1 if predicate.relation == "above" else -1
        beyond = {
            one: max(
                (sign * n for n in magnitudes(self._table.value(one, predicate.subject))), default=0
            )
            for one in examples
        }
        example = min(beyond, key=beyond.__getitem__)
        inside, outside = sign * predicate.operand, beyond[example]
        names = [
            name
            for name, choice in example.choices.items()
            if choice.is_number and choice.value == sign * outside
        ]
        while names and outside - inside > 1:
            middle = (inside + outside) // 2
            (seen,) = self._observer.observe(
                [changed(example, dict.fromkeys(names, sign * middle))]
            )
            if seen is None:
                return
            inside, outside = (middle, outside) if seen.runs else (inside, middle)


def _conditions(rule: Rule) -> list[Condition]:
    predicates = (one for one in rule.predicates if one.subject != VERSION)
    return [condition_of({one.subject: one.as_trigger()}) for one in predicates]
