"""The nodes that sizes given by a user most often break."""

from __future__ import annotations

from opmatrix.formats.shapes.fit import is_misfit, is_misfit_product
from opmatrix.graph.model import Node

_ELEMENTWISE = ("Add", "Sub", "Mul", "Div", "Pow", "Where", "Max", "Min", "Sum", "And", "Or")


def has_misfit_shapes(node: Node) -> bool:
    """False also where the shapes do not tell."""
    if not node.pure:
        return False
    if node.operator in ("Gemm", "MatMul", "MatMulInteger"):
        flags = (bool(node.attributes.get(name)) for name in ("transA", "transB"))
        return is_misfit_product(node, *flags)
    return is_misfit(node, _ELEMENTWISE)
