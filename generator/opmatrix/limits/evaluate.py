"""Whether a node keeps a limit, in three-valued logic."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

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
    SameAs,
    Test,
    WholeOneOf,
    operand_of,
    simple_tests_in,
    subjects_in,
)
from opmatrix.limits.facts import Facts
from opmatrix.limits.limit import Limit
from opmatrix.limits.subject import Subject
from opmatrix.limits.tensor_facts import slice_sum_bound
from opmatrix.limits.values import (
    ABSENT,
    UNKNOWN,
    Bulk,
    Several,
    Truth,
    all_of,
    any_of,
    equal,
    is_list,
    negation,
    numbers,
)

_RELATIONS = {"min": operator.ge, "above": operator.gt, "max": operator.le, "below": operator.lt}

Position = tuple[int, int] | None
"""An element's index and its list's length, to pair it with another list's element."""


def test_holds(test: Test, value: object) -> Truth:
    """Whether a plain value passes a test. None if that depends on another subject."""
    operands = map(operand_of, simple_tests_in(test))
    others = {operand: UNKNOWN for operand in operands if isinstance(operand, Subject)}
    return _Tester(others, required=True).holds(test, value, None)


def limit_holds(limit: Limit, facts: Facts) -> Truth:
    applies = triggers(limit.when, facts)
    if applies is False:
        return True
    kept: Truth = None
    if limit.kind == "require":
        kept = satisfies(limit.condition, facts, required=True)
    elif limit.kind == "forbid":
        kept = negation(triggers(limit.condition, facts))
    return any_of((negation(applies), kept))


def triggers(condition: Condition, facts: Facts) -> Truth:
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
    if _is_settled_by_bound(clause, facts):
        return True
    values = {subject: facts.read(subject) for subject in subjects_in(clause)}
    if absent := [subject for subject, value in values.items() if value is ABSENT]:
        # A demand on an element that the list lacks is neither met nor plainly broken.
        is_past_end = required and all(_is_past_end(subject, facts) for subject in absent)
        return None if is_past_end else required
    return _Tester(values, required).holds(clause.test, values[clause.subject], None)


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
    return all(bound is not None and _RELATIONS[test.relation](bound, limit) for bound in bounds)


class _Tester:
    def __init__(self, values: dict[Subject, Any], required: bool) -> None:
        self.values = values
        self.required = required

    def holds(self, test: Test, value: Any, position: Position) -> Truth:
        if value is UNKNOWN:
            return None
        if isinstance(test, AllOf):
            return all_of(self.holds(part, value, position) for part in test.tests)
        if isinstance(test, Quantified):
            combine = any_of if test.quantifier == "some" else all_of
            return combine(self._each(test.test, value, position, combine))
        if self._descends(test, value):
            truths = list(self._each(test, value, position, all_of))
            # Lint cannot see that a custom operator's attribute is a list, so it is met here.
            return all_of(truths) if self.required or len(set(truths)) == 1 else None
        if isinstance(test, Not):
            return negation(self.holds(test.test, value, position))
        return self._compare(test, value, position)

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
        return True

    def _each(self, test: Test, value: Any, position: Position, combine: Any) -> Iterable[Truth]:
        if not is_list(value):
            return [self.holds(test, value, position)]
        if isinstance(value, Several):
            return (
                combine(self._each(test, member, None, combine))
                if self._descends(test, member)
                else self.holds(test, member, None)
                for member in value
            )
        if isinstance(value, Bulk) and not any(map(is_list, list(self.values.values())[1:])):
            parts = test.tests if isinstance(test, AllOf) and combine is all_of else (test,)
            by_ends = all(isinstance(part, Bound) for part in parts)
            items = value.extremes() if by_ends else value.distinct()
            return (self.holds(test, item, None) for item in items)
        if any(isinstance(part, WholeOneOf) for part in simple_tests_in(test)):
            return [self.holds(test, value, None)] if not self._descends(test, value) else [None]
        return (self.holds(test, item, (n, len(value))) for n, item in enumerate(value))

    def _operand(self, operand: Subject | float, position: Position) -> Any:
        other: Any = self.values[operand] if isinstance(operand, Subject) else operand
        if not is_list(other) or position is None:
            return other
        index, length = position
        return other[index] if len(other) == length else other[0] if len(other) == 1 else UNKNOWN

    def _compare(self, test: Test, value: Any, position: Position) -> Truth:
        match test:
            case OneOf() | WholeOneOf():
                return any_of(equal(value, option) for option in test.options)
            case SameAs(other):
                return equal(value, self._operand(other, position))
            case Bound(relation, limit):
                pair = numbers(value, self._operand(limit, position))
                return None if pair is None else bool(_RELATIONS[relation](*pair))
            case MultipleOf(factor):
                pair = numbers(value, self._operand(factor, position))
                return None if pair is None or not pair[1] else _is_multiple(*pair)
            case PowerOf(base):
                pair = numbers(value, base)
                if pair is None or not 1 <= pair[0] < math.inf:
                    return None if pair is None else False
                return bool(base ** round(math.log(pair[0], base)) == pair[0])
        return None


def _is_multiple(value: float, factor: float) -> bool:
    """In float32, three tenths are not exactly three times a tenth."""
    if isinstance(value, int) and isinstance(factor, int):
        return value % factor == 0
    return math.isfinite(value) and abs(math.remainder(value, factor)) <= abs(value) * 2e-7
