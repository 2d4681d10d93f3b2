"""The cells of a subject's values, and those in which a simple test is true and false."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple, Protocol, assert_never

from opmatrix.limits import evaluate
from opmatrix.limits.conditions import Bound, MultipleOf, OneOf, PowerOf, Relation, Scalar
from opmatrix.limits.subject import Subject
from opmatrix.limits.values import Axis, float32

ABSENT, PAST_END, UNKNOWN = 1, 2, 4
"""The cells that are no value. In the last, every test is undecided."""
_FIRST_BIT = 3
VALUES = -1 << _FIRST_BIT
"""All the other cells."""

_MOST_SAMPLES = 20_000
_POWERS_BEYOND = 1 << 64
_FURTHEST_AXIS = 8

ValueTest = OneOf | Bound | MultipleOf | PowerOf
"""A test of one value against what the spec itself writes."""


class Split(NamedTuple):
    """Where a test holds, and where it fails. Elsewhere it is undecided."""

    holds: int
    fails: int


class Scale(Protocol):
    """The values of one subject."""

    cells: int

    def split(self, test: ValueTest) -> Split | None:
        """None if the cells do not decide the test."""


def cell(number: int) -> int:
    """The cell of a value, by its number."""
    return 1 << (_FIRST_BIT + number)


def _cells_between(start: int, stop: int) -> int:
    return cell(stop) - cell(start)


class WordScale:
    """Names, each with its own cell. `spell` gives a name's one spelling, or None for no name."""

    def __init__(self, spell: Callable[[Scalar], str | None], only: Sequence[str] = ()) -> None:
        self._spell = spell
        self._numbers: dict[str, int] = {}
        self.cells = self.cells_of(spell(word) or word for word in only) or VALUES

    def cells_of(self, words: Iterable[str]) -> int:
        """The cells of words in their one spelling."""
        cells = 0
        for word in words:
            cells |= cell(self._numbers.setdefault(word, len(self._numbers)))
        return cells

    def split(self, test: ValueTest) -> Split | None:
        if not isinstance(test, OneOf):
            return None
        words = [self._spell(option) for option in test.options]
        if None in words:
            return None
        holds = self.cells_of(word for word in words if word is not None)
        return Split(holds, VALUES & ~holds)


class FlagScale:
    """False and true."""

    cells = _cells_between(0, 2)

    def split(self, test: ValueTest) -> Split | None:
        return _split_samples(test, (False, True))


def _axis_samples() -> tuple[Axis, ...]:
    """Each axis of each rank, one beyond either end too, and axes of a tensor of unknown rank."""
    beyond = _FURTHEST_AXIS + 1
    samples = [Axis(value, None) for value in range(-beyond, beyond + 1)]
    for rank in range(2 * beyond + 1):
        samples += [Axis(value, rank) for value in range(-rank - 1, rank + 1)]
    return tuple(samples)


_AXES = _axis_samples()


class AxisScale:
    """Axes. Whether axis -1 is axis 1 depends on the rank, so a cell is a pair of both."""

    cells = _cells_between(0, len(_AXES))

    def split(self, test: ValueTest) -> Split | None:
        if not isinstance(test, OneOf | Bound):
            return None
        for literal in literals_of(test):
            if not isinstance(literal, int) or abs(literal) > _FURTHEST_AXIS:
                return None
        return _split_axes(test)


@cache
def _split_axes(test: ValueTest) -> Split:
    return _split_samples(test, _AXES)


def _split_samples(test: ValueTest, samples: Sequence[object]) -> Split:
    holds = fails = 0
    for number, sample in enumerate(samples):
        truth = evaluate.test_holds(test, sample)
        if truth:
            holds |= cell(number)
        elif truth is False:
            fails |= cell(number)
    return Split(holds, fails)


class IntegerScale:
    """Whole numbers: each that a test names, and between them one of each remainder."""

    def __init__(self, tests: Sequence[ValueTest], least: int | None) -> None:
        named = (_integer(literal) for test in tests for literal in literals_of(test))
        points = {least or 0, *(number for number in named if number is not None)}
        self._greatest_power = max(1, *points) * _POWERS_BEYOND
        for base in {test.base for test in tests if isinstance(test, PowerOf)}:
            points.update(self._powers(base))
        self._period = 1
        for factor in sorted({_factor(test) or 1 for test in tests}):
            if math.lcm(self._period, factor) * len(points) <= _MOST_SAMPLES:
                self._period = math.lcm(self._period, factor)
        ends = [min(points) - self._period - 1, *sorted(points), max(points) + self._period + 1]
        self._samples: list[int] = []
        for start, stop in pairwise(ends):
            self._samples += range(start, min(stop, start + self._period + 1))
        first = 0 if least is None else bisect_left(self._samples, least)
        self.cells = _cells_between(first, len(self._samples))
        self._multiples: dict[int, int] = {}

    def split(self, test: ValueTest) -> Split | None:
        holds = self._holding(test)
        return None if holds is None else Split(holds, self.cells & ~holds)

    def _holding(self, test: ValueTest) -> int | None:
        numbers = [_integer(literal) for literal in literals_of(test)]
        if None in numbers:
            return None
        places = [self._place(number) for number in numbers if number is not None]
        match test:
            case OneOf():
                return sum(map(cell, set(places)))
            case Bound(relation):
                return _beside(places[0], relation, len(self._samples))
            case MultipleOf():
                factor = _factor(test)
                return self._multiples_of(factor) if factor and not self._period % factor else None
            case PowerOf(base):
                return sum(cell(self._place(power)) for power in self._powers(base))
            case _:
                assert_never(test)

    def _place(self, number: int) -> int:
        return bisect_right(self._samples, number) - 1

    def _powers(self, base: int) -> list[int]:
        powers = [1]
        while base > 1 and powers[-1] * base <= self._greatest_power:
            powers.append(powers[-1] * base)
        return powers

    def _multiples_of(self, factor: int) -> int:
        if factor not in self._multiples:
            places = (n for n, sample in enumerate(self._samples) if sample % factor == 0)
            self._multiples[factor] = sum(map(cell, places))
        return self._multiples[factor]


class RealScale:
    """Numbers that need not be whole: each that a test names, the gaps between them, and NaN.

    Where nothing is known of the subject, it may hold words too.
    """

    def __init__(self, tests: Sequence[ValueTest], has_words: bool) -> None:
        literals = {literal for test in tests for literal in literals_of(test)}
        numbers = [literal for literal in literals if not isinstance(literal, str)]
        # Floats are compared as float32, in which two numbers of a spec may be one.
        rounded = Counter(map(float32, numbers))
        points = sorted(n for n in numbers if rounded[float32(n)] == 1 and not math.isnan(n))
        self._places: dict[Scalar, int] = {n: 2 * rank + 1 for rank, n in enumerate(points)}
        self._line = 2 * len(points) + 1
        self._numbers = _cells_between(0, self._line + 1)
        self.cells = VALUES if has_words else self._numbers
        words: dict[str, int] = {}
        for literal in sorted(item for item in literals if isinstance(item, str)):
            if has_words and not _is_numeral(literal):
                place = self._line + 1 + len(words)
                self._places[literal] = words.setdefault(literal.lower(), place)

    def split(self, test: ValueTest) -> Split | None:
        if any(literal not in self._places for literal in literals_of(test)):
            return None
        places = [self._places[literal] for literal in literals_of(test)]
        match test:
            case OneOf():
                holds = sum(map(cell, set(places)))
                return Split(holds, VALUES & ~holds)
            case Bound(relation):
                holds = _beside(places[0], relation, self._line)
                return Split(holds, self._numbers & ~holds)
            case MultipleOf() | PowerOf():
                return None
            case _:
                assert_never(test)


def literals_of(test: ValueTest) -> tuple[Scalar, ...]:
    """The values at which the test changes its answer."""
    match test:
        case OneOf(options):
            return options
        case Bound(_, limit):
            return () if isinstance(limit, Subject) else (limit,)
        case MultipleOf() | PowerOf():
            return ()
        case _:
            assert_never(test)


def _beside(place: int, relation: Relation, count: int) -> int:
    match relation:
        case "min":
            return _cells_between(place, count)
        case "above":
            return _cells_between(place + 1, count)
        case "max":
            return _cells_between(0, place + 1)
        case "below":
            return _cells_between(0, place)
        case _:
            assert_never(relation)


def _integer(literal: Scalar) -> int | None:
    if isinstance(literal, int) or (isinstance(literal, float) and literal.is_integer()):
        return int(literal)
    return None


def _factor(test: ValueTest) -> int | None:
    if isinstance(test, MultipleOf) and isinstance(test.factor, int) and test.factor > 0:
        return test.factor
    return None


def _is_numeral(word: str) -> bool:
    """Such a word equals a number, but not another spelling of itself."""
    return evaluate.test_holds(Bound("min", 0), word) is not None
