"""A compiler that takes a reshape's result from the file has no use for the nodes that size it."""

from __future__ import annotations

from collections.abc import Callable

from opmatrix.graph.model import Node, Tensor
from opmatrix.lower.units import Unit, UnitGraph


def shape_arithmetic(graph: UnitGraph, runs: Callable[[Unit], bool]) -> dict[Unit, Unit | None]:
    """The units that only size reshapes, each with one that still needs it, or else None.

    This applies `shapes: drop`. It comes after the judge, as a reshape on the fallback needs them.
    """
    from_shapes = _computed_from_shapes(graph)
    needed = set(graph.outputs)
    needed_by: dict[Tensor, Unit] = {}
    found: dict[Unit, Unit | None] = {}
    for unit in reversed(graph.units):
        node = unit.node
        if node in from_shapes and needed.isdisjoint(node.outputs):
            reshape = next((needed_by[one] for one in node.outputs if one in needed_by), None)
            found[unit] = reshape
            if reshape is not None:
                needed_by.update(dict.fromkeys(node.reads(), reshape))
        elif node.role == "reshape":
            needed.update(filter(None, node.inputs[:1]))
            if not runs(unit):
                needed_by.update(dict.fromkeys(filter(None, node.inputs[1:]), unit))
        else:
            needed.update(node.reads())
    return found


def _computed_from_shapes(graph: UnitGraph) -> set[Node]:
    """The nodes that compute from shapes, and from nothing else that varies."""
    sizes: set[Tensor] = set()
    nodes = set()
    for unit in graph.units:
        node = unit.node
        varying = [tensor for tensor in node.reads() if not tensor.constant]
        if node.role == "shape" or (node.pure and varying and sizes.issuperset(varying)):
            nodes.add(node)
            sizes.update(filter(None, node.outputs))
    return nodes
