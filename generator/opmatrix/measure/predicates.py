"""Single tests on a node, of which rules are made, and their wording in a spec."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, assert_never

from opmatrix.limits.values import Axis, DataType, Missing, is_list
from opmatrix.measure.subjects import Candidate, Comparison

Relation = Literal["is", "above", "below", "same_as", "multiple_of"]
VERSION = "version"
"""Stands for the subject of a test on the opset."""

_OPPOSITES = {"above": "max", "below": "min"}
_FEW_VALUES, _MOST_THRESHOLDS = 12, 24
_LONGEST_WHOLE = 6
_LARGEST_REQUIRED_SIZE = 4


@dataclass(frozen=True)
class Predicate:
    """Something that is true of some nodes. A rule says that those are refused."""

    subject: str
    relation: Relation
    operand: Any
    """For `is`, a tuple of alternatives. For a bound, a number or another subject."""
    is_negated: bool = False
    quantifier: Literal["some", "every"] | None = None
    cost: float = field(default=1, compare=False)
    domain: tuple[str | int, ...] = field(default=(), compare=False)

    @property
    def other_subject(self) -> str | None:
        """The subject that it compares with, if it does."""
        return self.operand if isinstance(self.operand, str) else None

    @property
    def is_guard(self) -> bool:
        """Whether it only says that something is known before the model runs."""
        return self.subject.endswith((".static", ".constant")) and self.operand == (True,)

    def as_trigger(self) -> Any:
        """Its test, for `when` or `forbid`."""
        test = self._test(self.is_negated)
        return {self.quantifier: test} if self.quantifier else test

    def as_requirement(self) -> Any:
        """The opposite test, for `require`."""
        test = self._test(not self.is_negated)
        return {"some": test} if self.quantifier == "every" else test

    def _test(self, is_negated: bool) -> Any:
        if self.relation in _OPPOSITES:
            return {_OPPOSITES[self.relation] if is_negated else self.relation: self.operand}
        if self.relation != "is":
            test = {self.relation: self.operand}
            return {"not": test} if is_negated else test
        values: list[Any] = [list(one) if isinstance(one, tuple) else one for one in self.operand]
        if is_negated and isinstance(values[0], bool):
            return not values[0]
        others = [word for word in self.domain if word not in values]
        if is_negated and 0 < len(others) <= len(values) + 1:
            values, is_negated = list(others), False
        options = values[0] if len(values) == 1 and not isinstance(values[0], list) else values
        return {"not": options} if is_negated else options


def predicates_on(candidate: Candidate, values: Collection[Any]) -> Iterator[Predicate]:
    """Those worth trying, given the values that the subject was seen to have."""
    subject, sort, cost, domain = candidate
    seen = [_plain(one) for one in values if not isinstance(one, Missing)]
    items = {item for one in seen for item in (one if isinstance(one, tuple) else (one,))}
    numbers = sorted(item for item in items if isinstance(item, int | float))
    match sort:
        case "flag":
            yield from (Predicate(subject, "is", (one,), cost=cost) for one in (True, False))
        case "flags":
            yield Predicate(subject, "is", (False,), False, "some", cost)
        case "word":
            for word in sorted(item for item in items if isinstance(item, str)):
                yield from _either_way(subject, word, None, cost, domain)
        case "words":
            for word in sorted(item for item in items if isinstance(item, str)):
                yield Predicate(subject, "is", (word,), False, "some", cost + 0.2)
        case "axis":
            for axis in (-1, 0, 1, -2):
                yield from _either_way(subject, axis, None, cost)
        case "axes":
            for axis in (-1, 0, 1, -2):
                yield from _either_way(subject, axis, "some", cost + 0.2)
                yield Predicate(subject, "is", (axis,), True, "every", cost + 0.4)
        case "order":
            for order in sorted(one for one in set(seen) if len(one) <= _LONGEST_WHOLE):
                yield from _either_way(subject, order, None, cost)
        case "number" | "size":
            yield from _on_numbers(subject, numbers, None, cost)
            for factor in (2, 4, 8, 16) if sort == "size" else ():
                yield Predicate(subject, "multiple_of", factor, True, cost=cost + 0.8)
            if sort == "number" and all(type(number) is int for number in numbers):
                yield Predicate(subject, "multiple_of", 2, cost=cost + 0.8)
        case "zeros":
            yield Predicate(subject, "is", (0,), True, "some", cost)
        case "numbers":
            yield from _on_numbers(subject, numbers, "some", cost)
            for number in numbers[:2]:
                yield Predicate(subject, "is", (number,), False, "every", cost + 0.5)
        case _:
            assert_never(sort)


def comparing(comparison: Comparison) -> Iterator[Predicate]:
    """The ways in which two subjects may stand to each other."""
    subject, other, is_ordered, has_items, cost = comparison
    quantifier: Literal["some"] | None = "some" if has_items else None
    if not has_items:
        yield Predicate(subject, "same_as", other, True, cost=cost - 0.5)
        yield Predicate(subject, "same_as", other, cost=cost)
    if is_ordered:
        for relation in ("above", "below"):
            yield Predicate(subject, relation, other, False, quantifier, cost)
            yield Predicate(subject, relation, other, True, quantifier, cost + 0.2)


def _either_way(
    subject: str,
    value: Any,
    quantifier: Literal["some"] | None,
    cost: float,
    domain: tuple[str, ...] = (),
) -> Iterator[Predicate]:
    yield Predicate(subject, "is", (value,), False, quantifier, cost, domain)
    yield Predicate(subject, "is", (value,), True, quantifier, cost + 0.01, domain)


def _on_numbers(
    subject: str, numbers: list[float], quantifier: Literal["some"] | None, cost: float
) -> Iterator[Predicate]:
    """With two values, "must be 0" reads better than a bound; with more, a bound says more."""
    if numbers == [0, 1] and subject.startswith("attr.") and not quantifier:
        yield from (Predicate(subject, "is", (one,), cost=cost, domain=(0, 1)) for one in (0, 1))
        return
    is_pair = len(numbers) == 2
    # No runtime asks for a size of 300, or refuses one of 6: such a rule is the probes' own.
    is_size = ".shape" in subject or subject.endswith(".value.length")
    for number in numbers if len(numbers) <= _FEW_VALUES else numbers[:2]:
        if not is_size or number <= _LARGEST_REQUIRED_SIZE:
            extra = 0 if is_pair else 0.3
            yield Predicate(subject, "is", (number,), True, quantifier, cost + extra)
        if not is_size or number <= 1:
            extra = 0.1 if is_pair else 0.5
            yield Predicate(subject, "is", (number,), False, quantifier, cost + extra)
    thresholds = dict.fromkeys((*numbers[:_MOST_THRESHOLDS], *numbers[-_MOST_THRESHOLDS:]))
    for number in thresholds:
        yield Predicate(subject, "above", number, False, quantifier, cost + 0.15)
    for number in reversed(thresholds):
        yield Predicate(subject, "below", number, False, quantifier, cost + 0.15)


def _plain(value: Any) -> Any:
    if is_list(value):
        return tuple(map(_plain, value))
    if isinstance(value, Axis):
        return value.value
    if isinstance(value, DataType):
        return value.name
    # Attributes are stored as float32, and 0.1 should not be written as 0.10000000149.
    return float(f"{value:.7g}") if isinstance(value, float) else value


def magnitudes(value: Any) -> list[int]:
    """The whole numbers that a value holds."""
    plain = _plain(value)
    return [item for item in (plain if isinstance(plain, tuple) else (plain,)) if type(item) is int]
