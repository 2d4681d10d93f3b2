"""A port of unknown rank is written just like a scalar's, so the layer has to tell which it is."""

from __future__ import annotations

import math

from opmatrix.graph.model import Node, Shape

# The position of the input that has one element for each dimension of the result.
_SHAPE_INPUTS = {"Reshape": 1, "Broadcast": 1, "RandomUniform": 0}
# The length of one of their later inputs decides the rank of the result.
_RANKED_BY_LENGTH = ("Tile", "StridedSlice", "GatherND")


def gives_scalars(node: Node) -> bool:
    """Whether those of the layer's outputs that list no dimension are known to be scalars."""
    if "..." in (node.attributes.get("shape"), node.attributes.get("variable_shape")):
        return False
    shapes = []
    for tensor in filter(None, node.inputs):
        if tensor.shape is None:
            return False
        shapes.append(tensor.shape)
    if node.bodies:
        return _bodies_give_scalars(node)
    if node.extends:
        return not any(shapes)
    if node.operator in _SHAPE_INPUTS:
        position = _SHAPE_INPUTS[node.operator]
        return position < len(shapes) and shapes[position] in ((), (0,))
    if node.operator == "Unsqueeze" or node.attributes.get("allow_axis_skip"):
        return not any(shapes[:1]) and node.operator == "Squeeze"
    if node.operator in _RANKED_BY_LENGTH and any(None in shape for shape in shapes[1:]):
        return False
    if shapes and (node.operator == "Squeeze" or node.operator.startswith("Reduce")):
        return _drops_every_axis(node, shapes)
    return True


def _bodies_give_scalars(node: Node) -> bool:
    """Branches that differ in rank give an unknown one."""
    for body in node.bodies:
        shapes = [tensor.shape for tensor in body.outputs]
        if None in shapes or () not in shapes:
            return False
    return True


def _drops_every_axis(node: Node, shapes: list[Shape]) -> bool:
    data, *rest = shapes
    if not data:
        return True
    if rest and None in rest[0]:
        return False
    if rest and not any(tensor and tensor.constant for tensor in node.inputs[1:2]):
        return False
    axes = math.prod(size or 0 for size in rest[0]) if rest else 0
    if node.operator == "Squeeze" and not axes:
        return all(size == 1 for size in data)
    return axes >= len(data)
