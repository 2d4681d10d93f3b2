"""A node that computes from constants alone does its work before the model runs."""

from __future__ import annotations

from dataclasses import replace

from opmatrix.graph.model import Node, Tensor
from opmatrix.lower.units import UnitGraph


class Fold:
    """Marks such units, and makes their results constant. It computes no value."""

    def __init__(self) -> None:
        self._rewiring: dict[Tensor, Tensor] = {}

    def run(self, graph: UnitGraph) -> UnitGraph:
        """The graph with its constants folded, in the graphs within it too."""
        units = []
        for unit in graph.units:
            is_constant = self._gives_constants(unit.node)
            if is_constant is not False:
                for output in filter(None, unit.node.outputs):
                    self._rewiring[output] = replace(output, constant=is_constant)
            seen = unit.rewired(self._rewiring, tuple(map(self.run, unit.graphs)))
            units.append(replace(seen, made_by="fold") if is_constant else seen)
        return graph.with_units(units, self._rewiring)

    def _gives_constants(self, node: Node) -> bool | None:
        """None if no input is known to vary, but an input or the operator is not understood."""
        states = {self._rewiring.get(tensor, tensor).constant for tensor in node.inputs if tensor}
        if not states or False in states or node.pure is False:
            return False
        if None in states or node.pure is None:
            return None
        return True
