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
        self._nodes: float = 0
        self._rewiring: dict[Tensor, Tensor] = {}

    def run(self, graph: UnitGraph, is_in_call: bool = False) -> UnitGraph:
        """The graph with its calls replaced, in the graphs within it too."""
        units: list[Unit] = []
        for unit in graph.units:
            body = self._body(unit.node, is_in_call)
            if body is None:
                nested = tuple(self.run(inner, is_in_call) for inner in unit.graphs)
                units.append(unit.rewired(self._rewiring, nested))
                continue
            units += body.units
            for result, output in zip(body.outputs, unit.node.outputs, strict=False):
                if output is not None:
                    self._rewiring[output] = result
        return graph.with_units(units, self._rewiring)

    def _body(self, call: Node, is_in_call: bool) -> UnitGraph | None:
        function = call.function
        if function is None or not function.is_local:
            return None
        if self._lookup.is_listed(call.operator_set, call.operator):
            return None
        # A function's size includes that of the calls within it.
        if not is_in_call:
            self._charge(function)
        expansion = function.expand()
        if expansion is None:
            return None
        return self.run(UnitGraph.of(expansion.body, "inline"), is_in_call=True)

    def _charge(self, function: Function) -> None:
        self._nodes += function.size
        if self._nodes > self._most_nodes:
            raise TooMuchToInlineError(
                f"its functions call themselves, nest over {MAX_FUNCTION_DEPTH} deep, "
                f"or stand for over {self._most_nodes:,} nodes"
            )
