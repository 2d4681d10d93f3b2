"""Shape vectors that are only partly known, such as [batch, length, 12, 32].

Exporters build the target of a Reshape or an Expand from Shape, Gather, Unsqueeze and Concat.
onnx's own data propagation follows that only in newer opsets, and at any length: a few Concats that
each double a vector take it gigabytes. So short vectors are followed here instead.
"""

from __future__ import annotations

from opmatrix.formats.shapes.sizes import (
    LONGEST,
    Operation,
    Sizes,
    broadcast,
    combined,
    gathered,
    reshaped,
    sizes_of,
)
from opmatrix.graph.model import Node, Tensor

_SAME_VALUES = ("Unsqueeze", "Squeeze", "Cast", "Identity", "Reshape")
_ARITHMETIC: dict[str, Operation] = {
    "Add": "add",
    "Sub": "subtract",
    "Mul": "multiply",
    "Div": "divide",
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
        source = sizes_of(first)
        if node.operator == "Expand":
            return None if source is None else broadcast(source, target)
        return reshaped(source, target, zero_copies=not node.attributes.get("allowzero"))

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
            return tuple(gathered(parts[0], index) for index in parts[1])
        return combined(_ARITHMETIC[node.operator], *parts)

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


def _shape_of(node: Node, source: Tensor) -> Sizes | None:
    start, end = node.attributes.get("start"), node.attributes.get("end")
    sizes = sizes_of(source)
    if sizes is None or not isinstance(start, int | None) or not isinstance(end, int | None):
        return None
    return sizes[start:end]


def _sliced(inputs: list[Sizes]) -> Sizes | None:
    """A vector has one axis, so `axes` says nothing."""
    match inputs:
        case [sizes, (int(start),), (int(end),)] | [sizes, (int(start),), (int(end),), _]:
            return sizes[start:end]
        case [sizes, (int(start),), (int(end),), _, (int(step),)] if step > 0:
            return sizes[start:end:step]
    return None
