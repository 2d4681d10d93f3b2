"""The values to give a node so that it lies just inside, or just outside, a limit.

These are only wishes. A builder grants what it can, and the limit is then evaluated on the model
that came of it, so a wish that fails can cost a probe but never mislabel one.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, product
from typing import Any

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
    SameAs,
    Test,
    WholeOneOf,
)
from opmatrix.limits.facts import Facts
from opmatrix.limits.kinds import Kind, kind_of
from opmatrix.limits.limit import Limit
from opmatrix.limits.subject import Step, Subject
from opmatrix.limits.values import Axis, DataType, Missing, Several, is_list

COMMON_TYPES = ("float32", "int8", "uint8", "int16", "int32", "int64", "float16", "float64", "bool")
_MOST_BASES = 12
_MOST_VALUES = 5

Boundary = tuple[tuple[Subject, Any], ...]


@dataclass(frozen=True)
class _Sides:
    inside: list[Any]
    outside: list[Any]


def boundaries_of(limit: Limit, facts: Facts) -> list[Boundary]:
    """`facts` are those of a plain node, against which relations and quantities are worked out."""
    found: list[Boundary] = []
    for clauses in islice(_flattened(limit.when + limit.condition), _MOST_BASES):
        sides = [_sides(c.test, kind_of(c.subject, facts.definition), facts) for c in clauses]
        base = [
            (c.subject, side.inside[0])
            for c, side in zip(clauses, sides, strict=True)
            if side.inside
        ]
        for clause, side in zip(clauses, sides, strict=True):
            others = [wish for wish in base if wish[0] != clause.subject]
            for value in (*side.inside[:_MOST_VALUES], *side.outside[:_MOST_VALUES]):
                wanted = (*others, (clause.subject, value))
                found.append(tuple(part for wish in wanted for part in _on_leaves(*wish, facts)))
    return list(unique(found))


def describe_boundary(boundary: Boundary) -> str:
    return ", ".join(
        f"{subject}={list(value) if is_list(value) else value}" for subject, value in boundary
    )


def _flattened(condition: Condition) -> Iterator[list[Clause]]:
    """Each way to satisfy a condition, as a plain list of clauses."""
    ways = [
        [way for option in part.alternatives for way in islice(_flattened(option), _MOST_BASES)]
        if isinstance(part, AnyOf)
        else [[part]]
        for part in condition
    ]
    return ([clause for way in choice for clause in way] for choice in product(*ways))


def _sides(test: Test, kind: Kind, facts: Facts) -> _Sides:
    match test:
        case Quantified(_, inner):
            return _sides(inner, kind, facts)
        case Not(inner):
            sides = _sides(inner, kind, facts)
            return _Sides(sides.outside, sides.inside)
        case AllOf(tests):
            parts = [_sides(part, kind, facts) for part in tests]
            return _Sides(
                [v for p in parts for v in p.inside], [v for p in parts for v in p.outside]
            )
        case OneOf(options):
            return _around([_spelled(option, kind) for option in options], kind)
        case WholeOneOf(rows):
            return _around([tuple(_spelled(item, kind) for item in row) for row in rows], kind)
        case SameAs(other):
            return _around([value] if (value := _current(other, facts)) is not None else [], kind)
        case PowerOf(base):
            return _Sides([base, base * base], [base + 1, base * base + base])
        case MultipleOf(factor) if number := _number(factor, facts):
            return _Sides([number, 2 * number], [number + 1, 2 * number + 1])
        case Bound(relation, limit) if (number := _number(limit, facts)) is not None:
            step = 1 if isinstance(number, int) or number.is_integer() else abs(number) / 8
            outward = step if relation in ("max", "below") else -step
            edge = number if relation in ("min", "max") else number - outward
            return _Sides([edge], [edge + outward])
    return _Sides([], [])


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
    return (
        value.name if isinstance(value, DataType) else None if isinstance(value, Missing) else value
    )


def _number(operand: Subject | float, facts: Facts) -> Any:
    value = _current(operand, facts) if isinstance(operand, Subject) else operand
    value = value[-1] if isinstance(value, tuple) and value else value
    return value if isinstance(value, int | float) and math.isfinite(value) else None


def _on_leaves(subject: Subject, value: Any, facts: Facts) -> Iterator[tuple[Subject, Any]]:
    """Turns a wish for a derived quantity into wishes for what it is derived from."""
    formula = subject.formula
    if formula is None:
        yield subject, value
        return
    free = [term for term in formula.terms if isinstance(term, Subject)]
    if not free or not isinstance(value, int | float):
        return
    fixed = [term for term in formula.terms if not isinstance(term, Subject)]
    second = _number(formula.terms[-1], facts) or 0
    if formula.operation == "pick":
        positions = _current(free[-1], facts) if len(free) == 2 else formula.terms[1]
        position = positions[0] if isinstance(positions, tuple) and positions else positions
        if isinstance(position, int):
            yield replace(free[0], steps=(*free[0].steps, Step("index", position))), value
    elif formula.operation == "product":
        for term, factor in zip(
            free, _factors(value / (math.prod(fixed) or 1), len(free)), strict=True
        ):
            yield from _on_leaves(term, factor, facts)
    elif formula.operation == "sum":
        rest = sum(fixed) + sum(_number(term, facts) or 0 for term in free[1:])
        yield from _on_leaves(free[0], value - rest, facts)
    else:
        whole = value * second if formula.operation == "ratio" else value + second
        yield from _on_leaves(free[0], whole, facts)


def _factors(target: float, count: int) -> list[int]:
    """Whole factors of about one size, so that no other limit is broken on the way."""
    rest, factors = max(math.ceil(target), 1), []
    for left in range(count, 1, -1):
        ideal = max(round(rest ** (1 / left)), 1)
        nearby = range(ideal, max(ideal // 4, 0), -1)
        factors.append(next((n for n in nearby if rest % n == 0), ideal))
        rest = -(-rest // factors[-1])
    return [*factors, rest]


def applied(current: Any, steps: tuple[Step, ...], value: Any) -> Any:
    """A list after a wish for it, or for the part of it that `steps` lead to."""
    if not isinstance(current, tuple) or (not steps and isinstance(value, tuple)):
        return value
    items, half = list(current) or [1], len(current) // 2
    step = steps[0] if steps else Step("from")
    if step.name == "length":
        return tuple((items * 16)[: max(int(value), 0)])
    if step.name in ("product", "sum"):
        spread = _factors(value, min(len(items), 2)) if step.name == "product" else [value]
        return (*[int(step.name == "product")] * (len(items) - len(spread)), *spread)
    spans = {
        "index": range(step.number % len(items), step.number % len(items) + 1),
        "from": range(step.number, len(items)),
        "first_half": range(half),
        "second_half": range(half, len(items)),
    }
    for count, position in enumerate(spans.get(step.name, ())):
        items[position] = value[count % len(value)] if isinstance(value, tuple) and value else value
    return tuple(items)
