"""A model, seen as it would be if it were exported with another opset."""

from __future__ import annotations

from dataclasses import replace

from opmatrix.core.definitions import Definition
from opmatrix.graph.model import Node
from opmatrix.lower.units import Unit, UnitGraph
from opmatrix.spec.lookup import Lookup


class Retarget:
    """Gives each node of one set that opset, and marks those that an exporter would rewrite."""

    def __init__(self, lookup: Lookup, set_id: str, opset: int) -> None:
        self._lookup, self._set_id, self._opset = lookup, set_id, opset

    def run(self, graph: UnitGraph) -> UnitGraph:
        """The graph in that opset, and the graphs within it too."""
        return graph.with_each(self._moved)

    def _moved(self, unit: Unit) -> Unit:
        node = unit.node
        if node.operator_set != self._set_id or self._set_id not in self._lookup.backend.opsets:
            return unit
        moved = replace(unit, node=replace(node, version=self._opset))
        return moved if self._can_be_written(node) else replace(moved, lacking_opset=self._opset)

    def _can_be_written(self, node: Node) -> bool:
        operator_set = self._lookup.backend.opsets[self._set_id].operator_set
        old, new = (operator_set.definition(node.operator, n) for n in (node.version, self._opset))
        if old is new or old is None:
            return True
        if new is None or not _admits_types(new, node):
            return False
        # Where an attribute has become an input, only a limit on either could tell the difference.
        answers = (
            self._lookup.answer(self._set_id, node.operator, self._opset, device)
            for device in self._lookup.devices
        )
        return _fits(node, old, new) or (
            _has_params(node, old, new) and not any(answer.own_limits for answer in answers)
        )


def _admits_types(definition: Definition, node: Node) -> bool:
    for position, tensor in enumerate(node.inputs):
        parameter = definition.parameter_at("input", position)
        admitted = definition.types.get(parameter.type or "") if parameter else None
        if tensor and tensor.type and admitted and tensor.type not in admitted:
            return False
    return True


def _fits(node: Node, old: Definition, new: Definition) -> bool:
    """Whether the node is written alike in both versions."""
    return not _unknown_to(new, node, old)


def _has_params(node: Node, old: Definition, new: Definition) -> bool:
    """Whether the other version takes all of the node's settings, if in another way."""
    return all(name in new.params for name in _unknown_to(new, node, old))


def _unknown_to(new: Definition, node: Node, old: Definition) -> list[str]:
    """The node's inputs and attributes that have no place in another version."""
    names = []
    for position, tensor in enumerate(node.inputs):
        before, after = (one.parameter_at("input", position) for one in (old, new))
        if tensor and before and (after is None or after.name != before.name):
            names.append(before.name)
    for name, value in node.attributes.items():
        declared = (old.attributes or {}).get(name)
        if name not in (new.attributes or {}) and (declared is None or declared.default != value):
            names.append(name)
    return names
