"""The nodes that sizes given by a user most often break."""

from __future__ import annotations

from opmatrix.formats.shapes.fit import is_misfit, is_misfit_product
from opmatrix.formats.work import size
from opmatrix.graph.model import Node

_ELEMENTWISE = ("ADD", "SUB", "MUL", "DIV", "MAXIMUM", "MINIMUM", "SQUARED_DIFFERENCE")


def has_misfit_shapes(node: Node) -> bool:
    """False also where the shapes do not tell."""
    if not node.pure:
        return False
    if node.operator == "FULLY_CONNECTED":
        count, depth = size(node, "input", 0), size(node, "input", 1, slice(-1, None))
        return bool(count and depth and count % depth)
    if node.operator == "BATCH_MATMUL":
        flags = (bool(node.attributes.get(name)) for name in ("adj_x", "adj_y"))
        return is_misfit_product(node, *flags)
    return is_misfit(node, _ELEMENTWISE)
