"""A tensor's values, left in their array because they are too many to copy.

An axis of stride 0 repeats what is stored, perhaps billions of times. All the work here is in
proportion to what is stored.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any

MOST_COPIED = 1024
"""A list that is no longer than this is a tuple."""
_MOST_REPEATED = 1 << 16


class Bulk(Sequence[Any]):
    """The numbers at a range of an array's flat positions, or at all of them."""

    def __init__(self, array: Any, positions: range | None = None) -> None:
        self._array = array
        self._positions = range(array.size) if positions is None else positions

    def __len__(self) -> int:
        return len(self._positions)

    def __iter__(self) -> Iterator[Any]:
        for start in self._positions[::MOST_COPIED]:
            stop = min(start + MOST_COPIED, self._positions.stop)
            yield from self._array.flat[start:stop].tolist()

    def __getitem__(self, index: Any) -> Any:
        if not isinstance(index, slice):
            return self._array.flat[self._positions[index]].item()
        assert index.step is None, "no step of a subject skips items"
        part = Bulk(self._array, self._positions[index])
        return part if len(part) > MOST_COPIED else tuple(part)

    def blocks(self) -> Iterator[tuple[Any, int]]:
        """The stored arrays that make it up, in order, and how often each one's items count."""
        for block in _blocks(self._array, self._positions.start, self._positions.stop):
            stored = stored_part(block)
            yield stored, block.size // stored.size

    def is_uniform(self) -> bool:
        """Whether all its numbers are one."""
        return len(self.extremes()) == 1

    def extremes(self) -> tuple[Any, ...]:
        """The numbers that settle any bound: the least, the greatest, and NaN if there is one."""
        import numpy

        ends, nan = [], []
        for stored, _ in self.blocks():
            # Unlike min and max, these pass over NaN.
            for extreme in (numpy.fmin, numpy.fmax):
                end = extreme.reduce(stored, axis=None).item()
                if not math.isnan(end):
                    ends.append(end)
            if math.isnan(stored.min()):
                nan = [math.nan]
        if not ends:
            return tuple(nan)
        return tuple(dict.fromkeys([min(ends), max(ends), *nan]))

    def distinct(self) -> Sequence[Any]:
        """Its numbers without repeats, in the order in which they first appear."""
        import numpy

        if self.is_uniform():
            return (self[0],)
        stored = numpy.concatenate([stored.ravel() for stored, _ in self.blocks()])
        _, firsts = numpy.unique(stored, return_index=True)
        return numbers_in(stored[numpy.sort(firsts)])

    def ascending(self) -> Bulk | None:
        """Its numbers in order, or None if writing out the repeats would take too much."""
        import numpy

        if self.is_uniform():
            return self
        if is_vast(self):
            return None
        items = self._array.flat[self._positions.start : self._positions.stop]
        return Bulk(numpy.sort(items))

    def total(self) -> Any:
        """The sum, which is exact for whole numbers."""
        total: Any = 0
        for stored, repeats in self.blocks():
            if stored.dtype.kind == "f":
                total += stored.sum(dtype="float64").item() * repeats
            else:
                total += stored.sum(dtype=object) * repeats
        return total

    def counts(self) -> Iterator[tuple[Any, int]]:
        """Its numbers, each with how often it counts. A number can come more than once."""
        import numpy

        for stored, repeats in self.blocks():
            for number, count in zip(*numpy.unique(stored, return_counts=True), strict=True):
                yield number.item(), int(count) * repeats


def numbers_in(array: Any) -> Sequence[Any]:
    """The items of an array of numbers, as one list."""
    if array.size > MOST_COPIED:
        return Bulk(array)
    return tuple(array.ravel().tolist())


def stored_part(array: Any) -> Any:
    """A view of an array in which each axis that only repeats has one item."""
    return array[(*(slice(None if stride else 1) for stride in array.strides), ...)]


def is_mostly_repeats(array: Any) -> bool:
    """Whether going through an array item by item costs far more than the model's size."""
    return bool(array.size > max(_MOST_REPEATED, stored_part(array).size))


def is_vast(value: object) -> bool:
    """Whether a value is a list that is too long, for what is stored, to go through."""
    return type(value) is Bulk and len(value) > _MOST_REPEATED and is_mostly_repeats(value._array)


def _blocks(array: Any, start: int, stop: int) -> Iterator[Any]:
    """Views that hold the items from one flat position to another: at most two for each axis."""
    if start >= stop:
        return
    if array.ndim == 1:
        yield array[start:stop]
        return
    row_size = array.size // len(array)
    first, skipped = divmod(start, row_size)
    last, kept = divmod(stop, row_size)
    if first == last:
        yield from _blocks(array[first], skipped, kept)
        return
    if skipped:
        yield from _blocks(array[first], skipped, row_size)
        first += 1
    if first < last:
        yield array[first:last]
    if kept:
        yield from _blocks(array[last], 0, kept)
