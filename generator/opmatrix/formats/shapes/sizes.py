"""Arithmetic on sizes and shapes that may be only partly known."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import Literal

from opmatrix.graph.model import Tensor

VARIES: Literal["varies"] = "varies"
LONGEST = 64
"""The longest vector of sizes that is followed."""

Size = int | Literal["varies"] | None
"""None where nothing is known."""
Sizes = tuple[Size, ...]
Operation = Literal["add", "subtract", "multiply", "divide"]

_INT64_RANGE = range(-(1 << 63), 1 << 63)
_OPERATIONS: dict[Operation, Callable[[int, int], int]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": operator.floordiv,
}


def sizes_of(tensor: Tensor) -> Sizes | None:
    """Its shape, with the dimensions that vary told from those that are not known."""
    if tensor.shape is None:
        return None
    return tuple(
        VARIES if axis in tensor.dynamic_axes else size for axis, size in enumerate(tensor.shape)
    )


def shaped(sizes: Sizes) -> Tensor:
    """A tensor of which only these sizes are known."""
    shape = tuple(size if isinstance(size, int) and size >= 0 else None for size in sizes)
    varying = frozenset(axis for axis, size in enumerate(sizes) if size == VARIES)
    return Tensor("", None, shape, varying)


def fill_in(tensor: Tensor, better: Tensor) -> bool:
    """Adds what another description knows of a tensor. Says whether that was anything."""
    before = (tensor.type, tensor.shape, tensor.dynamic_axes)
    tensor.type = tensor.type or better.type
    shape = better.shape if tensor.shape is None else tensor.shape
    if shape is not None and better.shape is not None and len(shape) == len(better.shape):
        pairs = zip(shape, better.shape, strict=True)
        tensor.shape = tuple(new if old is None else old for old, new in pairs)
        varying = tensor.dynamic_axes | better.dynamic_axes
        tensor.dynamic_axes = frozenset(n for n in varying if tensor.shape[n] is None)
    return before != (tensor.type, tensor.shape, tensor.dynamic_axes)


def computed(operation: Operation, left: Size, right: Size) -> Size:
    """The result of one operation on two sizes."""
    if left is None or right is None:
        return None
    if isinstance(left, int) and isinstance(right, int):
        # Some formats round a quotient towards zero, and Python rounds it downwards.
        if operation == "divide" and (left < 0 or right <= 0):
            return None
        result = _OPERATIONS[operation](left, right)
        return result if result in _INT64_RANGE else None
    # Two sizes that vary may cancel each other out, and a factor of 0 or less gives no size.
    number = left if isinstance(left, int) else right
    if not isinstance(number, int):
        return VARIES if operation in ("add", "multiply") else None
    if operation == "subtract":
        # What is left of a fixed size is usually added again, as padding.
        return VARIES if left == VARIES else None
    return VARIES if operation == "add" or number > 0 else None


def combined(operation: Operation, left: Sizes, right: Sizes) -> Sizes | None:
    """The operation on each pair of two vectors. A lone size goes with every other."""
    if len(left) == 1:
        left *= len(right)
    if len(right) == 1:
        right *= len(left)
    if len(left) != len(right):
        return None
    return tuple(computed(operation, *pair) for pair in zip(left, right, strict=True))


def total(sizes: Iterable[Size]) -> Size:
    """Their sum."""
    result: Size = 0
    for size in sizes:
        result = computed("add", result, size)
    return result


def product(sizes: Iterable[Size]) -> Size:
    """Their product."""
    result: Size = 1
    for size in sizes:
        result = computed("multiply", result, size)
    return result


def gathered(sizes: Sizes, index: Size) -> Size:
    """One element of a vector."""
    if isinstance(index, int) and -len(sizes) <= index < len(sizes):
        return sizes[index]
    return None


def broadcast(left: Sizes, right: Sizes) -> Sizes:
    """The shape that two shapes broadcast to, by numpy's rule."""
    pairs = zip_longest(reversed(left), reversed(right), fillvalue=1)
    return tuple(_broadcast_size(*pair) for pair in pairs)[::-1]


def _broadcast_size(first: Size, second: Size) -> Size:
    for size in (first, second):
        if isinstance(size, int) and size != 1:
            return size if size >= 0 else None
    if first == 1 or first == second:
        return second
    return first if second == 1 else None


def reshaped(source: Sizes | None, target: Sizes, zero_copies: bool) -> Sizes:
    """In a target, -1 stands for whatever is left, and 0 may copy a dimension."""
    shape = list(target)
    for axis, size in enumerate(target):
        if size == 0 and zero_copies:
            shape[axis] = gathered(source or (), axis)
    others = [size for size in shape if size != -1]
    left = None if source is None else computed("divide", product(source), product(others))
    if len(others) < len(shape) - 1:
        left = None
    return tuple(left if size == -1 else size for size in shape)


def matrix_product(left: Sizes, right: Sizes) -> Sizes:
    """The shape of numpy's `matmul`. A vector's axis is dropped from the result."""
    columns = right[-1:] if len(right) > 1 else ()
    return (*broadcast(left[:-2], right[:-2]), *left[-2:-1], *columns)


def transposed(matrices: Sizes) -> Sizes:
    """With the last two axes swapped."""
    return (*matrices[:-2], *matrices[-2:][::-1])


def with_size(shape: Sizes, axis: int, size: Size) -> Sizes:
    """The shape with another size on one axis, which counts from 0."""
    return (*shape[:axis], size, *shape[axis + 1 :])


def reduced(shape: Sizes, axes: Sequence[int], keeps_rank: bool) -> Sizes:
    """What a reduction over these axes leaves."""
    if keeps_rank:
        return tuple(1 if axis in axes else size for axis, size in enumerate(shape))
    return tuple(size for axis, size in enumerate(shape) if axis not in axes)


def window_count(size: Size, extent: Size, stride: int, padding: int | None) -> Size:
    """The places of a sliding window. `padding` is that of both ends; None pads as `same`."""
    if padding is None:
        return computed("divide", total((size, stride - 1)), stride)
    room = computed("subtract", total((size, padding)), extent)
    return total((computed("divide", room, stride), 1))


def window_extent(kernel: Size, dilation: int) -> Size:
    """How far a dilated kernel reaches."""
    return total((product((total((kernel, -1)), dilation)), 1))
