"""A model that the backend's own compiler has been through holds the result in one operator."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from opmatrix.lower.units import Unit, UnitGraph


class MarkCompiled:
    """Applies a spec's `compiled`."""

    def __init__(self, operators: Collection[str]) -> None:
        self._operators = operators

    def run(self, graph: UnitGraph) -> UnitGraph:
        """The graph with those units marked, in the graphs within it too."""
        return graph.with_each(self._marked)

    def _marked(self, unit: Unit) -> Unit:
        if f"{unit.node.operator_set}/{unit.node.operator}" not in self._operators:
            return unit
        return replace(unit, made_by="compiled")
