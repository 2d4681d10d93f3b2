"""Shape vectors that are only partly known, such as [batch, length, 12, 32].

Exporters build the target of a Reshape or an Expand from Shape, Gather, Unsqueeze and Concat.
onnx's own data propagation follows that only in newer opsets, and at any length: a few Concats that
each double a vector take it gigabytes. So short vectors are followed here instead.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from itertools import zip_longest
from typing import Literal

from opmatrix.graph.model import Node, Tensor

VARIES: Literal["varies"] = "varies"
LONGEST = 64

Size = int | Literal["varies"] | None
"""None where nothing is known."""
Sizes = tuple[Size, ...]

_INT64_RANGE = range(-(1 << 63), 1 << 63)
_SAME_VALUES = ("Unsqueeze", "Squeeze", "Cast", "Identity", "Reshape")
_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Mul": operator.mul,
    "Div": operator.floordiv,
}


class SizeTracker:
    """Takes a model's nodes in order, and remembers the short vectors that they make."""

    def __init__(self) -> None:
        self._known: dict[Tensor, Sizes] = {}

    def follow(self, node: Node) -> None:
        """Notes the node's result, if it is such a vector."""
        if not node.inputs or not node.outputs:
            return
        source, output = node.inputs[0], node.outputs[0]
        if source is None or output is None or output.type != "int64":
            return
        sizes = self._result(node, source)
        if sizes is not None and len(sizes) <= LONGEST:
            self._known[output] = sizes

    def numbers(self, tensor: Tensor) -> Sizes | None:
        """The values of a vector that was followed, if all are numbers."""
        sizes = self._known.get(tensor)
        if sizes is None or not all(isinstance(size, int) for size in sizes):
            return None
        return sizes

    def output_shape(self, node: Node) -> Sizes | None:
        """The shape of the result, for an operator that takes it as an input."""
        first, second = (*node.inputs, None, None)[:2]
        if node.operator == "ConstantOfShape":
            return self._of(first)
        if node.operator not in ("Reshape", "Expand") or first is None:
            return None
        target = self._of(second)
        if target is None:
            return None
        if node.operator == "Expand":
            return _expanded(_dimensions(first), target)
        if node.attributes.get("allowzero"):
            return _reshaped((0,) * len(target), target)
        return _reshaped(_dimensions(first) or (), target)

    def _result(self, node: Node, source: Tensor) -> Sizes | None:
        if node.operator == "Shape":
            return _shape_of(node, source)
        if self._known.keys().isdisjoint(node.inputs):
            return None
        if node.operator in _SAME_VALUES:
            return self._known.get(source)
        if node.operator not in ("Concat", "Gather", "Slice", *_ARITHMETIC):
            return None
        parts = []
        for tensor in node.inputs:
            part = self._of(tensor)
            if part is None:
                return None
            parts.append(part)
        if node.operator == "Concat":
            return tuple(size for part in parts for size in part)
        if node.operator == "Slice":
            return _sliced(parts)
        if len(parts) != 2:
            return None
        if node.operator == "Gather":
            return tuple(_gathered(parts[0], index) for index in parts[1])
        return _combined(node.operator, *parts)

    def _of(self, tensor: Tensor | None) -> Sizes | None:
        if tensor is None or tensor.shape is None or len(tensor.shape) > 1:
            return None
        if tensor in self._known:
            return self._known[tensor]
        length = tensor.shape[0] if tensor.shape else 1
        if length is None or length > LONGEST:
            return None
        array = tensor.read() if tensor.read and tensor.type in ("int32", "int64") else None
        return (None,) * length if array is None else tuple(array.ravel().tolist())


def _dimensions(tensor: Tensor) -> Sizes | None:
    if tensor.shape is None:
        return None
    return tuple(
        VARIES if axis in tensor.dynamic_axes else size for axis, size in enumerate(tensor.shape)
    )


def _shape_of(node: Node, source: Tensor) -> Sizes | None:
    start, end = node.attributes.get("start"), node.attributes.get("end")
    sizes = _dimensions(source)
    if sizes is None or not isinstance(start, int | None) or not isinstance(end, int | None):
        return None
    return sizes[start:end]


def _gathered(sizes: Sizes, index: Size) -> Size:
    if isinstance(index, int) and -len(sizes) <= index < len(sizes):
        return sizes[index]
    return None


def _sliced(inputs: list[Sizes]) -> Sizes | None:
    """A vector has one axis, so `axes` says nothing."""
    match inputs:
        case [sizes, (int(start),), (int(end),)] | [sizes, (int(start),), (int(end),), _]:
            return sizes[start:end]
        case [sizes, (int(start),), (int(end),), _, (int(step),)] if step > 0:
            return sizes[start:end:step]
    return None


def _combined(operation: str, left: Sizes, right: Sizes) -> Sizes | None:
    if len(left) == 1:
        left *= len(right)
    if len(right) == 1:
        right *= len(left)
    if len(left) != len(right):
        return None
    return tuple(_computed(operation, *pair) for pair in zip(left, right, strict=True))


def _computed(operation: str, left: Size, right: Size) -> Size:
    if left is None or right is None:
        return None
    if isinstance(left, int) and isinstance(right, int):
        # ONNX rounds a quotient towards zero, and Python downwards.
        if operation == "Div" and (left < 0 or right <= 0):
            return None
        result = _ARITHMETIC[operation](left, right)
        return result if result in _INT64_RANGE else None
    # Two sizes that vary may cancel each other out, and a factor of 0 or less gives no size.
    number = left if isinstance(left, int) else right
    if not isinstance(number, int):
        return VARIES if operation in ("Add", "Mul") else None
    return VARIES if operation in ("Add", "Sub") or number > 0 else None


def _reshaped(copied: Sizes, target: Sizes) -> Sizes:
    """In a target, 0 copies a dimension and -1 stands for whatever is left."""
    shape: list[Size] = []
    for axis, size in enumerate(target):
        if size == 0:
            shape.append(copied[axis] if axis < len(copied) else None)
        elif isinstance(size, int) and size < 0:
            shape.append(None)
        else:
            shape.append(size)
    return tuple(shape)


def _expanded(given: Sizes | None, target: Sizes) -> Sizes | None:
    if given is None:
        return None
    pairs = zip_longest(reversed(given), reversed(target), fillvalue=1)
    return tuple(_broadcast(*pair) for pair in pairs)[::-1]


def _broadcast(first: Size, second: Size) -> Size:
    for size in (first, second):
        if isinstance(size, int) and size != 1:
            return size if size >= 0 else None
    if first == 1 or first == second:
        return second
    return first if second == 1 else None
