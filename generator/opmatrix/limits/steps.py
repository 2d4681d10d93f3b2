"""What the steps of a subject, and the operations of a quantity, make of a value."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Any, assert_never

from opmatrix.limits.bulk import Bulk, is_vast
from opmatrix.limits.subject import Operation, Step
from opmatrix.limits.values import ABSENT, UNKNOWN, Axis, Missing, is_list

# A whole number of more bits could not be compared with a float.
_MOST_BITS = 1000


def stepped(value: Any, steps: Iterable[Step]) -> Any:
    """The value that steps lead to. A single value counts as a list of one."""
    for step in steps:
        if isinstance(value, Missing):
            return value
        value = _after(step, value)
    return value


def computed(operation: Operation, terms: Sequence[Any]) -> Any:
    """A derived quantity, from the values of its terms."""
    if any(term is ABSENT for term in terms):
        return ABSENT
    match operation:
        case "pick":
            return _picked(*terms)
        case "sum":
            return _sum([_sum(_as_list(term)) for term in terms])
        case "product":
            return _product([_product(_as_list(term)) for term in terms])
        case "difference":
            pair = _two_numbers(terms)
            return UNKNOWN if pair is None else pair[0] - pair[1]
        case "ratio":
            pair = _two_numbers(terms)
            return UNKNOWN if pair is None else _ratio(*pair)
        case _:
            assert_never(operation)


def _after(step: Step, value: Any) -> Any:
    items = _as_list(value)
    match step.name:
        case "index":
            return items[step.number] if -len(items) <= step.number < len(items) else ABSENT
        case "from":
            return items[step.number :]
        case "first_half":
            return items[: len(items) // 2]
        case "second_half":
            return items[len(items) // 2 :]
        case "sorted":
            return _ascending(items)
        case "distinct":
            return _distinct(items)
        case "as_written":
            return _as_written(value)
        case "length":
            return len(items)
        case "sum":
            return _sum(items)
        case "product":
            return _product(items)
        case "abs_sum" | "static":
            # These are asked of a tensor, before any list is made of it.
            return UNKNOWN
        case _:
            assert_never(step.name)


def _as_list(value: Any) -> Any:
    return value if is_list(value) else (value,)


def _numbers(items: Iterable[Any]) -> list[Any] | None:
    """The items with axes counted from the front, or None if one is not a known number."""
    numbers = []
    for item in items:
        number = _from_front(item) if isinstance(item, Axis) else item
        if not isinstance(number, int | float):
            return None
        numbers.append(number)
    return numbers


def _from_front(axis: Axis) -> int | None:
    if axis.value >= 0:
        return axis.value
    return None if axis.rank is None else axis.value + axis.rank


def _ascending(items: Sequence[Any]) -> Any:
    if isinstance(items, Bulk):
        return items.ascending() or UNKNOWN
    numbers = _numbers(items)
    return UNKNOWN if numbers is None else tuple(sorted(numbers))


def _distinct(items: Sequence[Any]) -> Any:
    if isinstance(items, Bulk):
        return items.distinct()
    numbers = _numbers(items)
    return UNKNOWN if numbers is None else tuple(dict.fromkeys(numbers))


def _as_written(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return tuple(map(_as_written, value))
    return value.value if isinstance(value, Axis) else value


def _sum(items: Sequence[Any]) -> Any:
    if isinstance(items, Bulk):
        return items.total()
    numbers = _numbers(items)
    return UNKNOWN if numbers is None else sum(numbers)


def _product(items: Sequence[Any]) -> Any:
    if isinstance(items, Bulk):
        return _product_of_powers(list(items.counts()))
    numbers = _numbers(items)
    if numbers is None:
        return UNKNOWN
    return _product_of_powers([(number, 1) for number in numbers])


def _product_of_powers(powers: list[tuple[Any, int]]) -> Any:
    """UNKNOWN if it is too large to work out."""
    if any(number == 0 for number, _ in powers):
        return math.prod(number * 0 for number, _ in powers)
    product = 1
    for number, count in powers:
        if math.isfinite(number) and count * math.log2(abs(number)) > _MOST_BITS:
            return UNKNOWN
        product *= number**count
        if isinstance(product, int) and product.bit_length() > _MOST_BITS:
            return UNKNOWN
    return product


def _two_numbers(terms: Sequence[Any]) -> list[Any] | None:
    lists = [_as_list(term) for term in terms]
    if sum(map(len, lists)) != 2:
        return None
    return _numbers(item for items in lists for item in items)


def _ratio(first: Any, second: Any) -> Any:
    if second == 0:
        return UNKNOWN
    return first // second if first % second == 0 else first / second


def _picked(values: Any, positions: Any) -> Any:
    if is_vast(positions):
        return UNKNOWN
    if is_list(positions):
        return tuple(_picked(values, position) for position in positions)
    position = positions.value if isinstance(positions, Axis) else positions
    if not (is_list(values) and isinstance(position, int)):
        return UNKNOWN
    return values[position] if -len(values) <= position < len(values) else UNKNOWN
