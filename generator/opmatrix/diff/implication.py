"""Whether keeping one limit means keeping another. Sound, but not complete."""

from __future__ import annotations

import math
from typing import Any

from opmatrix.diff.demands import Demand
from opmatrix.limits.conditions import (
    AllOf,
    AnyOf,
    Bound,
    Clause,
    Condition,
    MultipleOf,
    Not,
    OneOf,
    Quantified,
    Test,
    WholeOneOf,
)


def implies(first: Demand, second: Demand) -> bool:
    if not _condition_implies(second.when, first.when):
        return False
    if isinstance(first.must, str) or isinstance(second.must, str):
        return first.must == second.must
    return _condition_implies((first.must,), (second.must,))


def _condition_implies(first: Condition, second: Condition) -> bool:
    return all(_part_follows(first, part) for part in second)


def _part_follows(given: Condition, part: Clause | AnyOf) -> bool:
    for choice in (item for item in given if isinstance(item, AnyOf)):
        if all(_condition_implies(option, (part,)) for option in choice.alternatives):
            return True
    if isinstance(part, AnyOf):
        return any(_condition_implies(given, option) for option in part.alternatives)
    same = (item for item in given if isinstance(item, Clause) and item.subject == part.subject)
    return any(_test_implies(item.test, part.test) for item in same)


def _test_implies(first: Test, second: Test) -> bool:
    match first, second:
        case _ if first == second:
            return True
        case _, AllOf(tests):
            return all(_test_implies(first, test) for test in tests)
        case AllOf(tests), _:
            return any(_test_implies(test, second) for test in tests)
        case OneOf(options), OneOf(allowed):
            return set(options) <= set(allowed)
        case WholeOneOf(rows), WholeOneOf(allowed_rows):
            return set(rows) <= set(allowed_rows)
        case OneOf(options), _:
            return all(_passes(option, second) for option in options)
        case Not(mine), Not(theirs):
            return _test_implies(theirs, mine)
        case Quantified(mine, inner), Quantified(theirs, other) if mine == theirs:
            return _test_implies(inner, other)
        case Bound(mine, int() | float() as limit), Bound(theirs, _):
            same_side = (mine in ("min", "above")) == (theirs in ("min", "above"))
            inward = {"above": math.inf, "below": -math.inf}.get(mine)
            return same_side and _passes(math.nextafter(limit, inward) if inward else limit, second)
        case MultipleOf(int() as factor), MultipleOf():
            return _passes(factor, second)
    return False


def _passes(value: Any, test: Test) -> bool:
    match test:
        case Not(OneOf(options)):
            return value not in options
        case _ if isinstance(value, str):
            return False
        case Bound(relation, int() | float() as limit):
            holds = {"min": value >= limit, "above": value > limit, "max": value <= limit}
            return bool(holds.get(relation, value < limit))
        case MultipleOf(int() as factor):
            return bool(value % factor == 0)
    return False
