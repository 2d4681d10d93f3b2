"""A runtime that needs static shapes may give every dynamic first dimension one size."""

from __future__ import annotations

from dataclasses import replace

from opmatrix.formats.shapes.fit import is_misfit
from opmatrix.graph.model import Node, Tensor
from opmatrix.lower.units import Unit, UnitGraph


class FixBatch:
    """Applies a spec's `dynamic_batch`. Like the runtime, it infers nothing from that size."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._fixed: set[Tensor] = set()

    def run(self, graph: UnitGraph) -> UnitGraph:
        """The graph with those dimensions fixed, in the graphs within it too."""
        return graph.with_tensors(self._with_batch).with_each(self._checked)

    def _with_batch(self, tensor: Tensor) -> Tensor:
        if tensor.shape is None or 0 not in tensor.dynamic_axes:
            return tensor
        shape = (self._size, *tensor.shape[1:])
        fixed = replace(tensor, shape=shape, dynamic_axes=tensor.dynamic_axes - {0})
        self._fixed.add(fixed)
        return fixed

    def _checked(self, unit: Unit) -> Unit:
        return replace(unit, misfit_batch=self._size) if self._is_misfit(unit.node) else unit

    def _is_misfit(self, node: Node) -> bool:
        """A reshape that merges the batch with other axes no longer keeps its element count."""
        ends = (*node.inputs[:1], *node.outputs)
        return not self._fixed.isdisjoint(ends) and is_misfit(node, ())
