"""A node at the least and at the greatest size that its bounded dimensions allow."""

from __future__ import annotations

from dataclasses import replace

from opmatrix.graph.model import Node, Tensor


def at_extremes(node: Node) -> tuple[Node, ...]:
    """Those two nodes, or none if no dimension has bounds."""
    if not any(tensor and tensor.bounds for tensor in (*node.inputs, *node.outputs)):
        return ()
    return tuple(
        replace(node, inputs=_at(node.inputs, end), outputs=_at(node.outputs, end))
        for end in (0, 1)
    )


def _at(tensors: tuple[Tensor | None, ...], end: int) -> tuple[Tensor | None, ...]:
    fixed: list[Tensor | None] = []
    for tensor in tensors:
        if tensor is None or not tensor.bounds or tensor.shape is None:
            fixed.append(tensor)
            continue
        shape = list(tensor.shape)
        for axis, ends in tensor.bounds.items():
            if shape[axis] is None:
                shape[axis] = ends[end]
        fixed.append(replace(tensor, shape=tuple(shape), bounds=None))
    return tuple(fixed)
