"""Giving a value to the part of a list that a subject's steps lead to."""

from __future__ import annotations

import math
from typing import Any, assert_never

from opmatrix.limits.subject import Step

_MOST_REPEATS = 16

_Items = tuple[Any, ...]


def applied(current: Any, steps: tuple[Step, ...], value: Any) -> Any:
    """`current`, changed as far as it can be so that reading it through `steps` gives `value`."""
    if not isinstance(current, tuple):
        return value
    items = current or (1,)
    if not steps:
        return value if isinstance(value, tuple) else (value,) * len(items)
    step, rest = steps[0], steps[1:]
    half = len(current) // 2
    match step.name:
        case "index":
            position = step.number % len(items)
            return _with_part(items, position, position + 1, rest, value)
        case "from":
            return _with_part(items, step.number, len(items), rest, value)
        case "first_half":
            return _with_part(items, 0, half, rest, value)
        case "second_half":
            return _with_part(items, half, len(items), rest, value)
        case "length":
            return (items * _MOST_REPEATS)[: max(int(value), 0)]
        case "product":
            factors = whole_factors(value, min(len(items), 2))
            return (*[1] * (len(items) - len(factors)), *factors)
        case "sum":
            return _even_terms(value, len(items))
        case "sorted" | "distinct" | "as_written":
            # A list that is written in this arrangement reads the same through it.
            return applied(current, rest, value)
        case "abs_sum" | "static":
            # These need the tensor, which only a format's builder has.
            return current
        case _:
            assert_never(step.name)


def whole_factors(target: float, count: int) -> list[int]:
    """Whole factors of about one size, so that no other limit is broken on the way."""
    rest = max(math.ceil(target), 1)
    factors = []
    for left in range(count, 1, -1):
        ideal = max(round(rest ** (1 / left)), 1)
        nearby = range(ideal, max(ideal // 4, 0), -1)
        factors.append(next((n for n in nearby if rest % n == 0), ideal))
        rest = -(-rest // factors[-1])
    return [*factors, rest]


def _with_part(items: _Items, start: int, stop: int, steps: tuple[Step, ...], value: Any) -> _Items:
    part = items[start:stop]
    if not part:
        return items
    changed = applied(part, steps, value)
    if not steps and changed:
        # The rest of the list keeps its place, so a list of another length is cut or repeated.
        changed = (changed * len(part))[: len(part)]
    return (*items[:start], *changed, *items[stop:])


def _even_terms(total: float, count: int) -> _Items:
    """Terms of about one size, since no shape or stride may hold a zero."""
    each = int(total // count)
    return (*[each] * (count - 1), total - each * (count - 1))
