"""The values that subjects take, and how two of them compare."""

from __future__ import annotations

import enum
import math
import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from opmatrix.core.datatypes import TypeCodes, named_type

Truth = bool | None
"""Three-valued: None means that it cannot be determined."""


class Missing(enum.Enum):
    ABSENT = "omitted"
    UNKNOWN = "unknown"


ABSENT, UNKNOWN = Missing.ABSENT, Missing.UNKNOWN


class Several(tuple[Any, ...]):
    """One value for each of several tensors."""


@dataclass(frozen=True, slots=True)
class Axis:
    value: int
    rank: int | None


@dataclass(frozen=True, slots=True)
class DataType:
    name: str
    codes: TypeCodes | None = field(default=None, compare=False)
    """What a number means when it is compared with this type."""


class Bulk(Sequence[Any]):
    """A tensor's values, left in their array because they are too many to copy."""

    def __init__(self, array: Any) -> None:
        self.array = array

    def __len__(self) -> int:
        return int(self.array.size)

    def __getitem__(self, index: Any) -> Any:
        found = self.array.flat[index]
        return Bulk(found) if isinstance(index, slice) else found.item()

    def extremes(self) -> list[Any]:
        # An axis of stride 0 repeats one value, perhaps billions of times.
        stored = self.array[tuple(slice(None if step else 1) for step in self.array.strides)]
        return [stored.min().item(), stored.max().item()]

    def distinct(self) -> Iterable[Any]:
        import numpy

        low, high = self.extremes()
        return [low] if low == high else (item.item() for item in numpy.unique(self.array))


def is_list(value: Any) -> bool:
    return isinstance(value, tuple | list) or type(value) is Bulk


def as_data_type(value: Any, codes: TypeCodes | None) -> DataType | Missing:
    if isinstance(value, Missing):
        return value
    name = value.name if isinstance(value, DataType) else named_type(value, codes)
    return DataType(name, codes) if name else UNKNOWN


def all_of(truths: Iterable[Truth]) -> Truth:
    result: Truth = True
    for truth in truths:
        if truth is False:
            return False
        if truth is None:
            result = None
    return result


def any_of(truths: Iterable[Truth]) -> Truth:
    return negation(all_of(map(negation, truths)))


def negation(truth: Truth) -> Truth:
    return None if truth is None else not truth


def equal(value: Any, other: Any) -> Truth:
    if isinstance(value, Missing) or isinstance(other, Missing):
        return None
    if is_list(value) or is_list(other):
        mine, theirs = (side if is_list(side) else (side,) for side in (value, other))
        return len(mine) == len(theirs) and all_of(map(equal, mine, theirs))
    if isinstance(value, DataType) or isinstance(other, DataType):
        return _is_same_type(value, other)
    if isinstance(value, str) and isinstance(other, str):
        return value.lower() == other.lower()
    pair = numbers(value, other)
    if pair is None:
        return None if isinstance(value, Axis) or isinstance(other, Axis) else False
    return pair[0] == pair[1]


def _is_same_type(value: Any, other: Any) -> Truth:
    known, other = (value, other) if isinstance(value, DataType) else (other, value)
    if known.codes is None and isinstance(other, int):
        return None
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
        return _float32(first), _float32(second)
    return first, second


def _number(value: Any) -> float | None:
    if isinstance(value, int | float):
        return value
    try:
        return float(value) if isinstance(value, str) else None
    except ValueError:
        return None


def _float32(value: float) -> float:
    try:
        return float(struct.unpack("f", struct.pack("f", value))[0])
    except OverflowError:
        return math.copysign(math.inf, value)
