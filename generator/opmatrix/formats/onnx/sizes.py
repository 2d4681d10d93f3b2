"""Shape vectors that are only partly known, such as [batch, length, 12, 32].

Exporters build a Reshape's target from Shape, Gather, Unsqueeze and Concat. Before opset 14, onnx's
inference does not follow that, and loses even the rank.
"""

from __future__ import annotations

from opmatrix.graph.model import Node, Tensor

VARIES = "varies"
LONGEST = 64

Sizes = tuple[int | str | None, ...]
"""A number, VARIES, or None where nothing is known."""


class SizeTracker:
    def __init__(self) -> None:
        self._known: dict[Tensor, Sizes] = {}

    def follow(self, node: Node) -> None:
        source, output = next(iter(node.inputs), None), next(iter(node.outputs), None)
        if source is None or output is None or output.type != "int64":
            return
        if (sizes := self._result(node, source)) is not None and len(sizes) <= LONGEST:
            self._known[output] = sizes

    def reshaped(self, node: Node) -> Sizes | None:
        """The shape of a Reshape's output."""
        data, target = (*node.inputs, None, None)[:2]
        if data is None or target is None or (wanted := self._of(target)) is None:
            return None
        copied = (0,) * len(wanted) if node.attributes.get("allowzero") else _dimensions(data)
        kept = dict(enumerate(copied or ()))
        return tuple(
            kept.get(axis) if size == 0 else None if isinstance(size, int) and size < 0 else size
            for axis, size in enumerate(wanted)
        )

    def _result(self, node: Node, source: Tensor) -> Sizes | None:
        if node.operator == "Shape":
            start, end = node.attributes.get("start"), node.attributes.get("end")
            is_valid = isinstance(start, int | None) and isinstance(end, int | None)
            return (sizes := _dimensions(source)) and sizes[start:end] if is_valid else None
        if self._known.keys().isdisjoint(node.inputs):
            return None
        if node.operator in ("Unsqueeze", "Squeeze", "Cast", "Identity"):
            return self._known.get(source)
        if node.operator not in ("Concat", "Gather"):
            return None
        parts = [part for t in node.inputs if t and (part := self._of(t)) is not None]
        if len(parts) < len(node.inputs):
            return None
        if node.operator == "Concat":
            return tuple(size for part in parts for size in part)
        sizes, indices = parts[0], parts[-1]
        return tuple(
            sizes[n] if isinstance(n, int) and -len(sizes) <= n < len(sizes) else None
            for n in indices
        )

    def _of(self, tensor: Tensor) -> Sizes | None:
        if tensor.shape is None or len(tensor.shape) > 1:
            return None
        if tensor in self._known:
            return self._known[tensor]
        length = tensor.shape[0] if tensor.shape else 1
        if length is None or length > LONGEST:
            return None
        array = tensor.read() if tensor.read and tensor.type in ("int32", "int64") else None
        return (None,) * length if array is None else tuple(array.ravel().tolist())


def _dimensions(tensor: Tensor) -> Sizes | None:
    return tensor.shape and tuple(
        VARIES if axis in tensor.dynamic_axes else size for axis, size in enumerate(tensor.shape)
    )
