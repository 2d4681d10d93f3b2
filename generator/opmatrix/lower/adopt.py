"""A spec may list a custom operator in the set that it extends, among the standard ones."""

from __future__ import annotations

from dataclasses import replace

from opmatrix.graph.model import Node
from opmatrix.lower.units import UnitGraph
from opmatrix.spec.lookup import Lookup


class Adopt:
    """Moves such a node into that set, unless a standard operator has its name."""

    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup

    def run(self, graph: UnitGraph) -> UnitGraph:
        """The graph with those nodes moved, in the graphs within it too."""
        units = []
        for unit in graph.units:
            seen = unit.rewired({}, tuple(map(self.run, unit.graphs)))
            if set_id := self._listed_in(unit.node):
                seen = replace(seen, node=replace(seen.node, operator_set=set_id))
            units.append(seen)
        return graph.with_units(units, {})

    def _listed_in(self, node: Node) -> str | None:
        if node.extends is None or self._lookup.is_listed(node.operator_set, node.operator):
            return None
        if not self._lookup.is_listed(node.extends, node.operator):
            return None
        standard = self._lookup.backend.opsets[node.extends].operator_set
        if standard.aliases.get(node.operator, node.operator) in standard.operators:
            return None
        return node.extends
