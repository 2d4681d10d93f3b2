"""Whether a node keeps a limit, in three-valued logic."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, assert_never

from opmatrix.limits.bulk import Bulk, is_vast
from opmatrix.limits.conditions import (
    AllOf,
    AnyOf,
    Bound,
    Clause,
    Condition,
    MultipleOf,
    Not,
    OneOf,
    PowerOf,
    Quantified,
    Quantifier,
    Relation,
    SameAs,
    Test,
    WholeOneOf,
    operand_of,
    simple_tests_in,
    subjects_in,
)
from opmatrix.limits.extremes import at_extremes
from opmatrix.limits.facts import Facts
from opmatrix.limits.limit import Limit
from opmatrix.limits.subject import Subject
from opmatrix.limits.tensor_facts import slice_sum_bound
from opmatrix.limits.values import (
    ABSENT,
    UNKNOWN,
    Several,
    Truth,
    all_of,
    any_of,
    equal,
    is_list,
    negation,
    numbers,
)

Combine = Callable[[Iterable[Truth]], Truth]
Position = tuple[int, int] | None
"""An element's index and its list's length, to pair it with another list's element."""

# Steps whose result never falls when a dimension grows.
_MONOTONIC = ("index", "from", "first_half", "second_half", "sum", "product")


def test_holds(test: Test, value: object) -> Truth:
    """Whether a plain value passes a test. None if that depends on another subject.

    A list is a tuple, and passes if every item does. Give a data type as a `DataType`, so that
    its other names count.
    """
    operands = map(operand_of, simple_tests_in(test))
    others = {operand: UNKNOWN for operand in operands if isinstance(operand, Subject)}
    return _Tester(others, required=True).holds(test, value, None)


def limit_holds(limit: Limit, facts: Facts) -> Truth:
    """Whether a node keeps a limit. One in prose cannot be evaluated."""
    applies = triggers(limit.when, facts)
    if applies is False:
        return True
    match limit.kind:
        case "require":
            kept = satisfies(limit.condition, facts, required=True)
        case "forbid":
            kept = negation(triggers(limit.condition, facts))
        case "text":
            kept = None
        case _:
            assert_never(limit.kind)
    return any_of((negation(applies), kept))


def triggers(condition: Condition, facts: Facts) -> Truth:
    """Whether the condition of a `when` or a `forbid` is met."""
    return satisfies(condition, facts, required=False)


def satisfies(condition: Condition, facts: Facts, required: bool) -> Truth:
    """What is absent passes a requirement, and triggers nothing."""
    return all_of(
        any_of(satisfies(option, facts, required) for option in part.alternatives)
        if isinstance(part, AnyOf)
        else clause_holds(part, facts, required)
        for part in condition
    )


def clause_holds(clause: Clause, facts: Facts, required: bool) -> Truth:
    """Whether a node passes one clause. `required` is the answer if its subject is absent."""
    if _is_settled_by_bound(clause, facts):
        return True
    values = {subject: facts.read(subject) for subject in subjects_in(clause)}
    if absent := [subject for subject, value in values.items() if value is ABSENT]:
        # A demand on an element that the list lacks is neither met nor plainly broken.
        is_past_end = required and all(_is_past_end(subject, facts) for subject in absent)
        return None if is_past_end else required
    holds = _Tester(values, required).holds(clause.test, values[clause.subject], None)
    return _holds_within_bounds(clause, facts, required) if holds is None else holds


def _holds_within_bounds(clause: Clause, facts: Facts, required: bool) -> Truth:
    """A size that is on one side of a number at both its bounds is so between them."""
    subject = clause.subject
    if subject.facet != "shape" or any(step.name not in _MONOTONIC for step in subject.steps):
        return None
    parts = clause.test.tests if isinstance(clause.test, AllOf) else (clause.test,)
    ends = [Facts(node, facts.definition) for node in at_extremes(facts.node)]
    if not ends:
        return None
    truths: list[Truth] = []
    for part in parts:
        found: set[Truth] = {None}
        if isinstance(part, Bound) and not isinstance(part.limit, Subject):
            found = {clause_holds(replace(clause, test=part), end, required) for end in ends}
        truths.append(found.pop() if len(found) == 1 else None)
    return all_of(truths)


def _is_past_end(subject: Subject, facts: Facts) -> bool:
    has_index = any(step.name == "index" for step in subject.steps)
    return has_index and facts.read(replace(subject, steps=())) not in (ABSENT, ())


def _is_settled_by_bound(clause: Clause, facts: Facts) -> bool:
    """Spares reading weights whose shape and type cannot add up to the limit."""
    steps, test = clause.subject.steps, clause.test
    if len(steps) != 1 or steps[0].name != "abs_sum":
        return False
    if not isinstance(test, Bound) or test.relation not in ("max", "below"):
        return False
    tensors, limit = facts.tensors(clause.subject), test.limit
    if tensors is UNKNOWN or not tensors or isinstance(limit, Subject):
        return False
    bounds = (slice_sum_bound(tensor, steps[0].number) for tensor in tensors)
    return all(bound is not None and _relates(bound, test.relation, limit) for bound in bounds)


class _Tester:
    """Runs a test, given the values of the subjects that it compares with."""

    def __init__(self, values: dict[Subject, Any], required: bool) -> None:
        self.values = values
        self.required = required

    def holds(self, test: Test, value: Any, position: Position) -> Truth:
        if value is UNKNOWN:
            return None
        if not isinstance(test, AllOf) and self._descends(test, value):
            truths = list(self._each(test, value, position, all_of))
            # Lint cannot see that a custom operator's attribute is a list, so it is met here.
            return all_of(truths) if self.required or len(set(truths)) == 1 else None
        match test:
            case AllOf(tests):
                return all_of(self.holds(part, value, position) for part in tests)
            case Quantified(quantifier, inner):
                combine = _combiner(quantifier)
                return combine(self._each(inner, value, position, combine))
            case Not(inner):
                return negation(self.holds(inner, value, position))
            case OneOf() | WholeOneOf():
                return any_of(equal(value, option) for option in test.options)
            case SameAs(other):
                return equal(value, self._operand(other, position))
            case Bound(relation, limit):
                pair = numbers(value, self._operand(limit, position))
                return None if pair is None else _relates(pair[0], relation, pair[1])
            case MultipleOf(factor):
                pair = numbers(value, self._operand(factor, position))
                return None if pair is None or not pair[1] else _is_multiple(*pair)
            case PowerOf(base):
                pair = numbers(value, base)
                return None if pair is None else _is_power(pair[0], base)
            case _:
                assert_never(test)

    def _descends(self, test: Test, value: Any) -> bool:
        """Whether the test is about the elements of this value, not about the value itself."""
        if not is_list(value):
            return False
        match test:
            case Quantified():
                return False
            case Not(inner):
                return self._descends(inner, value)
            case AllOf(tests):
                return any(self._descends(part, value) for part in tests)
            case WholeOneOf():
                return isinstance(value, Several)
            case SameAs(other):
                return isinstance(value, Several) or not is_list(self.values[other])
            case OneOf() | Bound() | MultipleOf() | PowerOf():
                return True
            case _:
                assert_never(test)

    def _each(
        self, test: Test, value: Any, position: Position, combine: Combine
    ) -> Iterable[Truth]:
        if not is_list(value):
            return [self.holds(test, value, position)]
        if isinstance(value, Several):
            return (
                combine(self._each(test, member, None, combine))
                if self._descends(test, member)
                else self.holds(test, member, None)
                for member in value
            )
        if any(isinstance(part, WholeOneOf) for part in simple_tests_in(test)):
            return [self.holds(test, value, None)] if not self._descends(test, value) else [None]
        if isinstance(value, Bulk):
            return self._each_in_bulk(test, value, combine)
        return (self.holds(test, item, (n, len(value))) for n, item in enumerate(value))

    def _each_in_bulk(self, test: Test, value: Bulk, combine: Combine) -> Iterable[Truth]:
        """Tests as few items as give the answer for all of them."""
        paired = []
        for operand in map(operand_of, simple_tests_in(test)):
            other: Any = self.values[operand] if isinstance(operand, Subject) else operand
            if is_list(other) and len(other) == len(value):
                paired.append(other)
        if all(isinstance(other, Bulk) and other.is_uniform() for other in paired):
            parts = test.tests if isinstance(test, AllOf) and combine is all_of else (test,)
            by_ends = all(isinstance(part, Bound) for part in parts)
            items = value.extremes() if by_ends else value.distinct()
            return (self.holds(test, item, (0, len(value))) for item in items)
        if is_vast(value) and all(map(is_vast, paired)):
            return [None]
        return (self.holds(test, item, (n, len(value))) for n, item in enumerate(value))

    def _operand(self, operand: Subject | float, position: Position) -> Any:
        other: Any = self.values[operand] if isinstance(operand, Subject) else operand
        if not is_list(other) or position is None:
            return other
        index, length = position
        return other[index] if len(other) == length else other[0] if len(other) == 1 else UNKNOWN


def _combiner(quantifier: Quantifier) -> Combine:
    match quantifier:
        case "some":
            return any_of
        case "every":
            return all_of
        case _:
            assert_never(quantifier)


def _relates(value: float, relation: Relation, limit: float) -> bool:
    match relation:
        case "min":
            return value >= limit
        case "above":
            return value > limit
        case "max":
            return value <= limit
        case "below":
            return value < limit
        case _:
            assert_never(relation)


def _is_power(value: float, base: int) -> bool:
    if not 1 <= value < math.inf:
        return False
    return bool(base ** round(math.log(value, base)) == value)


def _is_multiple(value: float, factor: float) -> bool:
    """In float32, three tenths are not exactly three times a tenth."""
    if isinstance(value, int) and isinstance(factor, int):
        return value % factor == 0
    return math.isfinite(value) and abs(math.remainder(value, factor)) <= abs(value) * 2e-7
