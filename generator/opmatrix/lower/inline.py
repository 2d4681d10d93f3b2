"""A call of one of the model's own functions stands for the function's nodes."""

from __future__ import annotations

from opmatrix.graph.model import MAX_FUNCTION_DEPTH, Function, Node, Tensor, most_inlined
from opmatrix.lower.units import Unit, UnitGraph
from opmatrix.spec.lookup import Lookup


class TooMuchToInlineError(Exception):
    """The model's functions stand for far more nodes than its size warrants."""


class Inline:
    """Inlines every local function that the backend does not list as an operator."""

    def __init__(self, lookup: Lookup, written_nodes: int) -> None:
        self._lookup = lookup
        self._most_nodes = most_inlined(written_nodes)
        self._rewiring: dict[Tensor, Tensor] = {}

    def run(self, graph: UnitGraph) -> UnitGraph:
        """The graph with its calls replaced, in the graphs within it too."""
        called = filter(None, (self._called(unit.node) for unit in graph.every_unit()))
        if sum(function.size for function in called) > self._most_nodes:
            raise TooMuchToInlineError(
                f"its functions call themselves, nest over {MAX_FUNCTION_DEPTH} deep, "
                f"or stand for over {self._most_nodes:,} nodes"
            )
        return self._inlined(graph)

    def _inlined(self, graph: UnitGraph) -> UnitGraph:
        units: list[Unit] = []
        for unit in graph.units:
            function = self._called(unit.node)
            expansion = function.expand() if function else None
            if expansion is None:
                units.append(unit.rewired(self._rewiring, tuple(map(self._inlined, unit.graphs))))
                continue
            body = self._inlined(UnitGraph.of(expansion.body, "inline"))
            units += body.units
            for result, output in zip(body.outputs, unit.node.outputs, strict=False):
                if output is not None:
                    self._rewiring[output] = result
        return graph.with_units(units, self._rewiring)

    def _called(self, node: Node) -> Function | None:
        if node.function is None or not node.function.is_local:
            return None
        if self._lookup.is_listed(node.operator_set, node.operator):
            return None
        return node.function
