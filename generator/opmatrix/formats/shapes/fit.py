"""Whether the shapes of a node's inputs can go together. A size that is not known fits any."""

from __future__ import annotations

from collections.abc import Collection

from opmatrix.formats.work import shape_of
from opmatrix.graph.model import Node


def is_misfit(node: Node, elementwise: Collection[str]) -> bool:
    """For the operators that any format has: reshapes, and those that broadcast."""
    if node.role == "reshape":
        counts = {one.element_count for one in (*node.inputs[:1], *node.outputs) if one}
        return None not in counts and len(counts) > 1
    if node.operator not in elementwise:
        return False
    shapes = [tensor.shape[::-1] for tensor in node.inputs if tensor and tensor.shape]
    for axis in range(max(map(len, shapes), default=0)):
        if len({shape[axis] for shape in shapes if axis < len(shape)} - {None, 1}) > 1:
            return True
    return False


def is_misfit_product(node: Node, transposes_left: bool, transposes_right: bool) -> bool:
    """Whether the axes that a matrix product sums over differ in size."""
    left, right = shape_of(node, "input", 0) or (), shape_of(node, "input", 1) or ()
    if len(left) < 2 or len(right) < 2:
        return False
    summed = {left[-2 if transposes_left else -1], right[-1 if transposes_right else -2]}
    return None not in summed and len(summed) > 1
