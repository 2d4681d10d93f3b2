"""Conditions back to the data that a spec would hold."""

from __future__ import annotations

import math
from typing import Any, assert_never

from opmatrix.core.located import plain
from opmatrix.limits.conditions import (
    AllOf,
    AnyOf,
    Bound,
    Condition,
    MultipleOf,
    Not,
    OneOf,
    PowerOf,
    Quantified,
    SameAs,
    Test,
    WholeOneOf,
)
from opmatrix.limits.subject import Formula, Subject


def dump_condition(condition: Condition) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for part in condition:
        value: Any
        if isinstance(part, AnyOf):
            key, value = "any", [dump_condition(option) for option in part.alternatives]
        else:
            key, value = str(part.subject), _dump_test(part.test)
        if key in data:
            data.setdefault("all", []).append({key: value})
        else:
            data[key] = value
    return data


def dump_formula(formula: Formula) -> dict[str, Any]:
    return {formula.operation: [dump_value(term) for term in formula.terms]}


def dump_value(value: Any) -> Any:
    """JSON has no infinity, so that goes as the text `inf`, which compares equal to it."""
    if isinstance(value, list | tuple):
        return [dump_value(item) for item in value]
    if isinstance(value, Subject) or (isinstance(value, float) and not math.isfinite(value)):
        return str(value)
    return plain(value)


def _dump_test(test: Test) -> Any:
    match test:
        case OneOf((only,)):
            return dump_value(only)
        case OneOf() | WholeOneOf():
            return dump_value(test.options)
        case Bound(relation, limit):
            return {relation: dump_value(limit)}
        case MultipleOf(factor):
            return {"multiple_of": dump_value(factor)}
        case PowerOf(base):
            return {"power_of": base}
        case SameAs(other):
            return {"same_as": str(other)}
        case Not(inner):
            return {"not": _dump_test(inner)}
        case Quantified(quantifier, inner):
            return {quantifier: _dump_test(inner)}
        case AllOf(tests):
            return {key: value for part in tests for key, value in _dump_test(part).items()}
        case _:
            assert_never(test)
