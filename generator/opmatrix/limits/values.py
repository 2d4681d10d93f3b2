"""The values that subjects take, and how two of them compare."""

from __future__ import annotations

import enum
import math
import struct
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from opmatrix.core.datatypes import TypeCodes, named_type, stated_type
from opmatrix.limits.bulk import Bulk, is_vast

Truth = bool | None
"""Three-valued: None means that it cannot be determined."""


class Missing(enum.Enum):
    """Why a subject has no value."""

    ABSENT = "omitted"
    UNKNOWN = "unknown"


ABSENT, UNKNOWN = Missing.ABSENT, Missing.UNKNOWN


class Several(tuple[Any, ...]):
    """One value for each of several tensors."""


@dataclass(frozen=True, slots=True)
class Axis:
    """An axis as written, with the rank that a negative one counts back from."""

    value: int
    rank: int | None


@dataclass(frozen=True, slots=True)
class DataType:
    """A data type, by its canonical name."""

    name: str
    codes: TypeCodes | None = field(default=None, compare=False)
    """What a number means when it is compared with this type."""


def is_list(value: Any) -> bool:
    """Whether a value has items."""
    return isinstance(value, tuple | list) or type(value) is Bulk


def as_data_type(value: Any, codes: TypeCodes | None) -> DataType | Missing:
    """The type that a word or a number names."""
    if isinstance(value, Missing):
        return value
    name = value.name if isinstance(value, DataType) else named_type(value, codes)
    return DataType(name, codes) if name else UNKNOWN


def all_of(truths: Iterable[Truth]) -> Truth:
    """False if any is false, else unknown if any is unknown."""
    result: Truth = True
    for truth in truths:
        if truth is False:
            return False
        if truth is None:
            result = None
    return result


def any_of(truths: Iterable[Truth]) -> Truth:
    """True if any is true, else unknown if any is unknown."""
    return negation(all_of(map(negation, truths)))


def negation(truth: Truth) -> Truth:
    """The opposite. What is unknown stays so."""
    return None if truth is None else not truth


def equal(value: Any, other: Any) -> Truth:
    """Whether two values mean the same, however each is spelled."""
    if isinstance(value, Missing) or isinstance(other, Missing):
        return None
    if is_list(value) or is_list(other):
        mine, theirs = (side if is_list(side) else (side,) for side in (value, other))
        return _are_equal_lists(mine, theirs)
    if isinstance(value, DataType) or isinstance(other, DataType):
        return _is_same_type(value, other)
    if isinstance(value, str) and isinstance(other, str):
        return value.lower() == other.lower()
    pair = numbers(value, other)
    if pair is None:
        return None if isinstance(value, Axis) or isinstance(other, Axis) else False
    return pair[0] == pair[1]


def _are_equal_lists(mine: Any, theirs: Any) -> Truth:
    if len(mine) != len(theirs):
        return False
    if not (is_vast(mine) and is_vast(theirs)):
        return all_of(map(equal, mine, theirs))
    if mine.is_uniform() and theirs.is_uniform():
        return equal(mine[0], theirs[0])
    return None


def _is_same_type(value: Any, other: Any) -> Truth:
    known, other = (value, other) if isinstance(value, DataType) else (other, value)
    if known.codes is None and isinstance(other, int):
        return None
    if isinstance(other, str):
        return known.name == stated_type(other, known.codes)
    return bool(known == as_data_type(other, known.codes))


def numbers(value: Any, other: Any) -> tuple[float, float] | None:
    """Both as comparable numbers: axes counted from the front, floats rounded to float32."""
    axes = [side for side in (value, other) if isinstance(side, Axis)]
    first, second = (_number(side.value if side in axes else side) for side in (value, other))
    if first is None or second is None:
        return None
    if axes and (first < 0) != (second < 0):
        rank = (value if value in axes and (first < 0 or len(axes) == 1) else other).rank
        if rank is None:
            return None
        return (first + rank, second) if first < 0 else (first, second + rank)
    if isinstance(first, float) or (isinstance(second, float) and abs(first) < 1 << 24):
        return float32(first), float32(second)
    return first, second


def _number(value: Any) -> float | None:
    if isinstance(value, int | float):
        return value
    try:
        return float(value) if isinstance(value, str) else None
    except ValueError:
        return None


def float32(value: float) -> float:
    """The nearest float32, in which floats are compared."""
    try:
        return float(struct.unpack("f", struct.pack("f", value))[0])
    except OverflowError:
        return math.copysign(math.inf, value)
