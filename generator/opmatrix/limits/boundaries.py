"""The values to give a node so that it lies just inside, or just outside, a limit.

A builder applies what it can, and the limit is then evaluated on the model that came of it. So a
boundary that cannot be applied may cost a probe, but never mislabels one.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, islice, product
from typing import Any, assert_never

from opmatrix.core.datatypes import canonical_type
from opmatrix.core.words import unique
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
    subjects_in,
)
from opmatrix.limits.facts import Facts
from opmatrix.limits.kinds import Kind, kind_of
from opmatrix.limits.limit import Limit
from opmatrix.limits.params import located
from opmatrix.limits.settings import whole_factors
from opmatrix.limits.subject import Formula, Step, Subject
from opmatrix.limits.values import Axis, DataType, Missing, Several, is_list

COMMON_TYPES = ("float32", "int8", "uint8", "int16", "int32", "int64", "float16", "float64", "bool")
_MOST_BASES = 12
_MOST_VALUES = 5

Setting = tuple[Subject, Any]
"""A subject, and the value to give it."""
Boundary = tuple[Setting, ...]
"""The settings that put a node at one edge of a limit. None is of a param or a quantity."""


@dataclass(frozen=True)
class _Sides:
    inside: list[Any] = field(default_factory=list)
    outside: list[Any] = field(default_factory=list)


def boundaries_of(limit: Limit, facts: Facts) -> list[Boundary]:
    """The edges of a limit: each clause on each of its sides, while the others hold.

    `facts` are those of a plain node, against which relations and quantities are worked out.
    """
    found: list[Boundary] = []
    for clauses in islice(_flattened(limit.when + limit.condition), _MOST_BASES):
        for settings in _varied(clauses, facts):
            if _hangs_on_what_is_fed(settings[-1], limit):
                continue
            leaves = (_on_leaves(subject, value, facts) for subject, value in settings)
            found.append(tuple(chain.from_iterable(leaves)))
    return list(unique(found))


def describe_boundary(boundary: Boundary) -> str:
    """A boundary as the label of a probe."""
    parts = []
    for subject, value in boundary:
        shown = list(value) if is_list(value) else value
        parts.append(f"{subject}={shown}")
    return ", ".join(parts)


def _hangs_on_what_is_fed(setting: Setting, limit: Limit) -> bool:
    """Where a limit speaks only of static sizes, a dynamic node runs at some and not at others."""
    subject, value = setting
    if subject.facet != "static" or value is not False:
        return False
    is_guard = any(isinstance(part, Clause) and part.subject == subject for part in limit.when)
    read = (one for clause in limit.clauses() for one in subjects_in(clause))
    return is_guard and any((one.name, one.facet) == (subject.name, "shape") for one in read)


def _flattened(condition: Condition) -> Iterator[list[Clause]]:
    """Each way to satisfy a condition, as a plain list of clauses."""
    for choice in product(*map(_ways, condition)):
        yield list(chain.from_iterable(choice))


def _ways(part: Clause | AnyOf) -> Iterator[list[Clause]]:
    match part:
        case Clause():
            yield [part]
        case AnyOf(alternatives):
            for alternative in alternatives:
                yield from islice(_flattened(alternative), _MOST_BASES)
        case _:
            assert_never(part)


def _varied(clauses: list[Clause], facts: Facts) -> Iterator[list[Setting]]:
    found = []
    for clause in clauses:
        kind = kind_of(clause.subject, facts.definition)
        found.append((clause.subject, _sides(clause.test, kind, facts)))
    base = [(subject, sides.inside[0]) for subject, sides in found if sides.inside]
    for subject, sides in found:
        others = [setting for setting in base if setting[0] != subject]
        for value in (*sides.inside[:_MOST_VALUES], *sides.outside[:_MOST_VALUES]):
            yield [*others, (subject, value)]


def _sides(test: Test, kind: Kind, facts: Facts) -> _Sides:
    match test:
        case Quantified(quantifier, inner):
            return _quantified(quantifier, _sides(inner, kind, facts))
        case Not(inner):
            sides = _sides(inner, kind, facts)
            return _Sides(sides.outside, sides.inside)
        case AllOf(tests):
            joined = _Sides()
            for part in tests:
                sides = _sides(part, kind, facts)
                joined.inside.extend(sides.inside)
                joined.outside.extend(sides.outside)
            return joined
        case OneOf(options):
            return _around([_spelled(option, kind) for option in options], kind)
        case WholeOneOf(rows):
            return _around([tuple(_spelled(item, kind) for item in row) for row in rows], kind)
        case SameAs(other):
            value = _current(other, facts)
            return _Sides() if value is None else _around([value], kind)
        case PowerOf(base):
            return _Sides([base, base * base], [base + 1, base * base + base])
        case MultipleOf(factor):
            if number := _number(factor, facts):
                return _Sides([number, 2 * number], [number + 1, 2 * number + 1])
            return _Sides()
        case Bound(relation, limit):
            number = _number(limit, facts)
            return _Sides() if number is None else _beside(relation, number)
        case _:
            assert_never(test)


def _quantified(quantifier: Quantifier, of_one_item: _Sides) -> _Sides:
    match quantifier:
        case "some" | "every":
            # A value is given to all the items of a list, and then the two agree.
            return of_one_item
        case _:
            assert_never(quantifier)


def _beside(relation: Relation, number: float) -> _Sides:
    step = 1 if isinstance(number, int) or number.is_integer() else abs(number) / 8
    match relation:
        case "min":
            return _Sides([number], [number - step])
        case "above":
            return _Sides([number + step], [number])
        case "max":
            return _Sides([number], [number + step])
        case "below":
            return _Sides([number - step], [number])
        case _:
            assert_never(relation)


def _around(inside: list[Any], kind: Kind) -> _Sides:
    outside = [other for value in inside for other in _neighbours(value, kind)]
    return _Sides(inside, [value for value in unique(outside) if value not in inside])


def _neighbours(value: Any, kind: Kind) -> list[Any]:
    if isinstance(value, tuple):
        changed = _neighbours(value[-1], kind) if value else [1]
        return [(*value[:-1], item) for item in changed]
    if kind.element == "type":
        return list(COMMON_TYPES)
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, str):
        return list(kind.values)
    return [value + 1, value - 1] if math.isfinite(value) else [1.0]


def _spelled(value: Any, kind: Kind) -> Any:
    if kind.element == "bool":
        return bool(value)
    if not isinstance(value, str):
        return int(value) if isinstance(value, bool) else value
    if kind.element == "type":
        return canonical_type(value)
    return next((word for word in kind.values if word.lower() == value.lower()), str(value))


def _current(subject: Subject, facts: Facts) -> Any:
    return _plain(facts.read(subject))


def _plain(value: Any) -> Any:
    if isinstance(value, Several):
        return _plain(value[0])
    if is_list(value):
        items = tuple(map(_plain, value))
        return None if None in items else items
    if isinstance(value, Axis):
        return value.value
    if isinstance(value, DataType):
        return value.name
    return None if isinstance(value, Missing) else value


def _number(operand: Subject | float, facts: Facts) -> float | None:
    value = _current(operand, facts) if isinstance(operand, Subject) else operand
    if isinstance(value, tuple) and value:
        value = value[-1]
    if isinstance(value, int | float) and math.isfinite(value):
        return value
    return None


def _on_leaves(subject: Subject, value: Any, facts: Facts) -> Iterator[Setting]:
    """Turns a setting of a derived quantity into settings of what it is derived from."""
    if subject.formula is None:
        yield located(subject, facts.definition), value
    elif isinstance(value, int | float):
        for term, setting in _solved(subject.formula, value, facts):
            yield from _on_leaves(term, setting, facts)


def _solved(formula: Formula, value: float, facts: Facts) -> list[Setting]:
    """Values for a formula's terms that make it come to `value`."""
    free = [term for term in formula.terms if isinstance(term, Subject)]
    fixed = [term for term in formula.terms if not isinstance(term, Subject)]
    if not free:
        return []
    match formula.operation:
        case "pick":
            return _picked(free[0], formula.terms[1], value, facts)
        case "product":
            factors = whole_factors(value / (math.prod(fixed) or 1), len(free))
            return list(zip(free, factors, strict=True))
        case "sum":
            rest = sum(fixed) + sum(_number(term, facts) or 0 for term in free[1:])
            return [(free[0], value - rest)]
        case "difference":
            return [(free[0], value + (_number(formula.terms[-1], facts) or 0))]
        case "ratio":
            return [(free[0], value * (_number(formula.terms[-1], facts) or 0))]
        case _:
            assert_never(formula.operation)


def _picked(values: Subject, at: Subject | float, value: float, facts: Facts) -> list[Setting]:
    position = _current(at, facts) if isinstance(at, Subject) else at
    if isinstance(position, tuple) and position:
        position = position[0]
    if not isinstance(position, int):
        return []
    return [(replace(values, steps=(*values.steps, Step("index", position))), value)]
