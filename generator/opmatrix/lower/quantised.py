"""An operator between dequantise and quantise nodes stands for one that works on integers."""

from __future__ import annotations

from dataclasses import replace

from opmatrix.core.definitions import Definition
from opmatrix.graph.model import Node, Quantisation, Tensor
from opmatrix.lower.units import Unit, UnitGraph
from opmatrix.spec.lookup import Lookup


def role_of_input(definition: Definition | None, position: int) -> str:
    """As the operator set states it. Where it does not, the first two inputs are data."""
    parameter = definition.parameter_at("input", position) if definition else None
    if parameter is None:
        return "data" if position < 2 else "parameter"
    return parameter.role


class GroupQuantised:
    """Applies `qdq: fuse`."""

    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup

    def run(self, graph: UnitGraph) -> UnitGraph:
        """The graph with its quantised units, in the graphs within it too."""
        nested = [unit.rewired({}, tuple(map(self.run, unit.graphs))) for unit in graph.units]
        return _Grouping(_without_copies(graph.with_units(nested, {})), self._lookup).grouped()


def _without_copies(graph: UnitGraph) -> UnitGraph:
    """Exporters hand weights that two nodes share to one of them by way of a copy."""
    dequantised = {
        one for unit in graph.units if unit.node.role == "dequantise" for one in unit.node.outputs
    }
    rewiring: dict[Tensor, Tensor] = {}
    units = []
    for unit in graph.units:
        match unit.node:
            case Node(role="copy", inputs=(Tensor() as source,), outputs=(Tensor() as copy,)) if (
                source in dequantised and copy not in graph.outputs
            ):
                rewiring[copy] = source
                units.append(_absorbed(unit))
            case _:
                units.append(unit)
    return graph.with_units(units, {}).rewired(rewiring)


def _absorbed(unit: Unit) -> Unit:
    return replace(unit, node=replace(unit.node, inputs=(), outputs=()), made_by="absorb")


class _Grouping:
    def __init__(self, graph: UnitGraph, lookup: Lookup) -> None:
        self._graph, self._lookup = graph, lookup
        self._wiring = graph.as_graph
        self._exported = set(graph.outputs)
        self._folded = {unit.node for unit in graph.units if not unit.is_counted}
        self._integers: dict[Tensor, Tensor] = {}
        """Each tensor that a conversion gives, or that a unit hands to one, as units see it."""
        self._grouped: dict[Node, Node] = {}
        self._used: set[Tensor | None] = set()

    def grouped(self) -> UnitGraph:
        for unit in self._graph.units:
            node = unit.node
            if _is_conversion(node):
                self._note_conversion(node)
            elif unit.is_counted and (quantised := self._on_integers(node)):
                self._grouped[node] = quantised
                self._used.update((*quantised.inputs, *quantised.outputs))
        if not self._grouped:
            return self._graph
        return self._graph.with_units(list(map(self._lowered, self._graph.units)), {})

    def _note_conversion(self, node: Node) -> None:
        source, result = node.inputs[0], node.outputs[0]
        assert source is not None and result is not None
        if node.role == "quantise":
            given = self._integers.get(source) if self._is_inside(node) else None
            own = _described(result, node, source.constant)
            self._integers[result] = given or own
        else:
            given = self._integers.get(source)
            self._integers[result] = given or _described(source, node, source.constant)

    def _on_integers(self, node: Node) -> Node | None:
        """The node without its conversions; None if some of its data is not quantised."""
        answer = self._lookup.answer(
            node.operator_set, node.operator, node.version, self._lookup.devices[0]
        )
        inputs, untyped = list(node.inputs), set()
        for position, tensor in enumerate(node.inputs):
            if tensor is None or not tensor.is_float:
                continue
            role = role_of_input(answer.definition, position)
            is_auxiliary = role in ("bias", "parameter")
            if tensor not in self._integers and not (
                tensor.constant and (is_auxiliary or position > 1)
            ):
                return None
            inputs[position] = self._integers.get(tensor, tensor)
            if is_auxiliary or tensor not in self._integers:
                untyped.add(position)
        if node.bodies or tuple(inputs) == node.inputs:
            return None
        results = {one: self._quantised(one) for one in node.outputs if one and self._is_read(one)}
        floats = {one: seen for one, seen in results.items() if one.is_float}
        if None in floats.values():
            return None
        self._integers.update((one, seen) for one, seen in floats.items() if seen)
        outputs = [floats.get(one, one) if one in results else None for one in node.outputs]
        return replace(
            node, inputs=tuple(inputs), outputs=tuple(outputs), untyped_inputs=frozenset(untyped)
        )

    def _quantised(self, tensor: Tensor, may_clamp: bool = True) -> Tensor | None:
        """What a result becomes, if it goes nowhere but to be quantised."""
        readers = self._readers(tensor)
        if tensor in self._exported or not readers:
            return None
        first, result = readers[0], next(iter(readers[0].outputs), None)
        if result is None or any(reader.inputs[:1] != (tensor,) for reader in readers):
            return None
        if all(_is_conversion(reader) and reader.role == "quantise" for reader in readers):
            return _described(replace(tensor, type=result.type), first, False)
        if may_clamp and len(readers) == 1 and first.role == "clamp":
            return self._quantised(result, may_clamp=False)
        return None

    def _readers(self, tensor: Tensor | None) -> list[Node]:
        readers = self._wiring.consumers.get(tensor, []) if tensor else []
        return [reader for reader in readers if reader not in self._folded]

    def _is_read(self, tensor: Tensor) -> bool:
        return tensor in self._exported or bool(self._readers(tensor))

    def _is_inside(self, node: Node) -> bool:
        """Whether a conversion's float side is known to no node but quantised units."""
        source, result = node.inputs[0], node.outputs[0]
        assert source is not None
        if node.role == "quantise":
            return bool(source.constant) or self._wiring.producers.get(source) in self._grouped
        is_grouped = all(reader in self._grouped for reader in self._readers(result))
        return is_grouped and result not in self._exported

    def _lowered(self, unit: Unit) -> Unit:
        node = unit.node
        if node in self._grouped:
            return replace(unit, node=self._grouped[node], made_by="quantise")
        result = node.outputs[0] if _is_conversion(node) else None
        if result is None or self._integers[result] not in self._used:
            return unit
        if node.role == "quantise":
            node = replace(node, outputs=(self._integers[result],))
        else:
            node = replace(node, inputs=(self._integers[result], *node.inputs[1:]))
        if self._is_inside(unit.node):
            return _absorbed(unit)
        # A backend that takes quantised units, and lists no conversion, converts at their edge.
        if self._lookup.is_listed(node.operator_set, node.operator):
            return replace(unit, node=node)
        return replace(unit, node=node, made_by="absorb")


def _is_conversion(node: Node) -> bool:
    is_complete = len(node.inputs) > 1 and all(node.inputs[:2]) and any(node.outputs[:1])
    return node.role in ("quantise", "dequantise") and is_complete


def _described(tensor: Tensor, conversion: Node, constant: bool | None) -> Tensor:
    """The integers, with the scales and zero points that a conversion gives them."""
    _, scales, zero_points = (*conversion.inputs, None)[:3]
    axis = conversion.attributes.get("axis", 1)
    axis = axis % len(tensor.shape) if isinstance(axis, int) and tensor.shape else 0
    quantisation = Quantisation((), (0,), axis, scales, zero_points)
    return replace(tensor, constant=constant, quantisation=quantisation)
