"""A node that computes from constants alone does its work before the model runs."""

from __future__ import annotations

from dataclasses import replace

from opmatrix.graph.model import Node, Tensor
from opmatrix.lower.units import UnitGraph
from opmatrix.spec.model import Lowering


class Fold:
    """Marks such units, and makes their results constant. It computes no value."""

    def __init__(self, constants: bool = True, lowering: Lowering | None = None) -> None:
        """Without `constants`, it folds only what follows from shapes."""
        self._folds_constants = constants
        self._lowering = lowering or Lowering()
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
        if node.role == "shape" and self._folds_shape_of(node):
            return True
        if node.role in ("quantise", "dequantise") and self._lowering.qdq != "fold":
            return False
        if not self._folds_constants and self._rewiring.keys().isdisjoint(node.inputs):
            return False
        states = {self._rewiring.get(tensor, tensor).constant for tensor in node.inputs if tensor}
        if not states or False in states or node.pure is False:
            return False
        if None in states or node.pure is None:
            return None
        return True

    def _folds_shape_of(self, node: Node) -> bool:
        is_static = any(tensor and tensor.element_count is not None for tensor in node.inputs[:1])
        return self._lowering.shapes == "fold-any" or (
            self._lowering.shapes == "fold" and is_static
        )
