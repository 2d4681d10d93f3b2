"""Which observations each predicate is true of, as the bits of a number."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from opmatrix.core.diagnostics import Problems
from opmatrix.core.words import unique
from opmatrix.limits.conditions import Condition
from opmatrix.limits.evaluate import triggers
from opmatrix.limits.parse import ConditionParser
from opmatrix.limits.subject import parse_subject
from opmatrix.limits.values import Truth, is_list
from opmatrix.measure.observations import Observation
from opmatrix.measure.predicates import VERSION, Predicate, comparing, predicates_on
from opmatrix.measure.subjects import candidates_in, comparisons_in

# A longer list is a tensor's data, which no limit should speak of.
_LONGEST_VALUE = 16

_parsed_subject = cache(parse_subject)


class Column(NamedTuple):
    """One predicate. Bit N is for observation N."""

    predicate: Predicate
    true: int
    possible: int
    """Where it is true or cannot be told, so that `check` would not let the node pass."""


def condition_of(data: dict[str, Any]) -> Condition:
    """A condition as a spec writes it."""
    return ConditionParser({}, {}, Problems()).condition(data)


def bits_of(observations: Sequence[Observation], chosen: Iterable[Observation]) -> int:
    """The bits of some of the observations."""
    members = set(chosen)
    return sum(1 << position for position, one in enumerate(observations) if one in members)


class Table:
    """Asks the code that `check` uses, once for each value that a subject has."""

    def __init__(self) -> None:
        self._values: dict[tuple[Observation, str], Any] = {}
        self._truths: dict[Predicate, tuple[Condition, dict[Any, Truth]]] = {}

    def columns(self, observations: Sequence[Observation]) -> list[Column]:
        """Of predicates that tell the observations apart in the same way, only the cheapest."""
        everything = (1 << len(observations)) - 1
        found: dict[tuple[int, int], Column] = {}
        for column in sorted(self._columns(observations), key=lambda one: one.predicate.cost):
            if column.true not in (0, everything):
                found.setdefault((column.true, column.possible), column)
        return list(found.values())

    def value(self, observation: Observation, subject: str) -> Any:
        """What a subject is on one node."""
        if (observation, subject) not in self._values:
            value = observation.facts.read(_parsed_subject(subject))
            self._values[observation, subject] = (
                tuple(value[:_LONGEST_VALUE]) if is_list(value) else value
            )
        return self._values[observation, subject]

    def _columns(self, observations: Sequence[Observation]) -> Iterator[Column]:
        definitions = unique(one.facts.definition for one in observations if one.facts.definition)
        # The newest version of an operator has the most words for each attribute.
        definitions = tuple(sorted(definitions, key=lambda one: one.version))
        candidates = {one[:2]: one for each in definitions for one in candidates_in(each)}
        for candidate in candidates.values():
            groups = self._groups(observations, candidate.subject)
            if len(groups) > 1:
                for predicate in predicates_on(candidate, [value for (value,) in groups]):
                    yield self._column(predicate, groups)
        for pair in unique(one for each in definitions for one in comparisons_in(each)):
            groups = self._groups(observations, pair.subject, pair.other)
            if len(groups) > 1:
                yield from (self._column(predicate, groups) for predicate in comparing(pair))
        for version in sorted({one.version for one in observations})[1:]:
            older = bits_of(observations, (one for one in observations if one.version < version))
            newer = (1 << len(observations)) - 1 - older
            yield Column(Predicate(VERSION, "below", version, cost=1.4), older, older)
            yield Column(Predicate(VERSION, "above", version - 1, cost=1.4), newer, newer)

    def _groups(
        self, observations: Sequence[Observation], *subjects: str
    ) -> dict[tuple[Any, ...], tuple[Observation, int]]:
        """For each mix of values, one observation that has it, and the bits of all."""
        groups: dict[tuple[Any, ...], tuple[Observation, int]] = {}
        for position, observation in enumerate(observations):
            values = tuple([self.value(observation, subject) for subject in subjects])
            example, bits = groups.get(values, (observation, 0))
            groups[values] = (example, bits | 1 << position)
        return groups

    def _column(
        self, predicate: Predicate, groups: dict[tuple[Any, ...], tuple[Observation, int]]
    ) -> Column:
        if predicate not in self._truths:
            self._truths[predicate] = (
                condition_of({predicate.subject: predicate.as_trigger()}),
                {},
            )
        condition, truths = self._truths[predicate]
        true = possible = 0
        for values, (example, bits) in groups.items():
            if values not in truths:
                truths[values] = triggers(condition, example.facts)
            true |= bits if truths[values] else 0
            possible |= bits if truths[values] is not False else 0
        return Column(predicate, true, possible)
