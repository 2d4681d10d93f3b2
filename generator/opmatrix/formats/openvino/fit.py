"""The nodes that sizes given by a user most often break."""

from __future__ import annotations

from opmatrix.formats.shapes.fit import is_misfit, is_misfit_product
from opmatrix.graph.model import Node

_ELEMENTWISE = ("Add", "Subtract", "Multiply", "Divide", "Maximum", "Minimum")


def has_misfit_shapes(node: Node) -> bool:
    """False also where the shapes do not tell."""
    if not node.pure:
        return False
    if node.operator == "MatMul":
        flags = (node.attributes.get(name) is True for name in ("transpose_a", "transpose_b"))
        return is_misfit_product(node, *flags)
    return is_misfit(node, _ELEMENTWISE)
