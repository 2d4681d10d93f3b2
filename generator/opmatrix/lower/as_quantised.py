"""A float model, seen as it will be once it is quantised."""

from __future__ import annotations

from dataclasses import replace

from opmatrix.core.datatypes import integer_range
from opmatrix.graph.model import Node, Quantisation, Tensor
from opmatrix.lower.kernels import has_kernel
from opmatrix.lower.quantised import role_of_input
from opmatrix.lower.units import Unit, UnitGraph
from opmatrix.spec.answers import Answer

# The real scales are not known yet, so all tensors get one, and no limit on scales stands.
_SCALE = 1 / 128


class AsQuantised:
    """Quantises symmetrically, with 8-bit weights and a 32-bit bias."""

    def __init__(self, type_name: str) -> None:
        self._type = type_name
        self._weights_type = type_name if type_name.endswith("t8") else "int8"

    def apply(self, unit: Unit, answer: Answer) -> Unit:
        """The quantised unit. A quantiser leaves in float what the backend runs only so."""
        node = unit.node
        if not unit.is_counted:
            return unit
        inputs, untyped = list(node.inputs), set()
        for position, tensor in enumerate(node.inputs):
            if tensor is None or not tensor.is_float:
                continue
            role = role_of_input(answer.definition, position)
            if role in ("bias", "parameter"):
                untyped.add(position)
            if role != "parameter":
                type_name = {"bias": "int32", "weights": self._weights_type}.get(role, self._type)
                inputs[position] = _quantised(tensor, type_name)
        outputs = [
            _quantised(one, self._type) if one and one.is_float else one for one in node.outputs
        ]
        quantised = replace(
            node, inputs=tuple(inputs), outputs=tuple(outputs), untyped_inputs=frozenset(untyped)
        )
        if not has_kernel(quantised, answer) and (has_kernel(node, answer) or answer.body):
            return unit
        return replace(unit, node=quantised, made_by="quantise")

    def without_conversions(self, graph: UnitGraph) -> UnitGraph:
        """A model that is quantised in part, or in another way, is taken as quantised anew."""
        return graph.with_each(_absorbed_if_conversion)

    def with_conversions(
        self, graph: UnitGraph, set_id: str, opset: int | None, operators: tuple[str, str]
    ) -> UnitGraph:
        """For `qdq: keep`. The operators stay float, and one pair stands for all conversions."""
        made = (one for unit in graph.units if unit.is_counted for one in unit.node.outputs)
        real = next((one for one in (*graph.inputs, *made) if one and one.is_float), None)
        if real is None:
            return graph
        integers = replace(real, name="(quantised)", type=self._type)
        zero_point = _quantised(real, self._type).quantisation
        assert zero_point is not None
        parameters = (_scalar(real.type, _SCALE), _scalar(self._type, zero_point.zero_points[0]))
        ends = ((real, integers), (integers, replace(real, name="(dequantised)")))
        units = list(graph.units)
        for operator, (source, result) in zip(operators, ends, strict=True):
            node = Node(
                f"(each {operator})", set_id, operator, opset, (source, *parameters), (result,)
            )
            units.append(Unit(node, node))
        return graph.with_units(units, {})


def _absorbed_if_conversion(unit: Unit) -> Unit:
    node = unit.node
    has_float = any(tensor and tensor.is_float for tensor in (*node.inputs[:1], *node.outputs))
    if unit.is_counted and has_float and node.role in ("quantise", "dequantise"):
        return replace(unit, made_by="absorb", lacking_opset=None)
    return unit


def _quantised(tensor: Tensor, type_name: str) -> Tensor:
    least, most = integer_range(type_name) or (0, 0)
    quantisation = Quantisation((_SCALE,), ((least + most + 1) // 2,))
    return replace(tensor, type=type_name, quantisation=quantisation, read=None)


def _scalar(type_name: str | None, value: float) -> Tensor:
    import numpy

    return Tensor("", type_name, (), constant=True, read=lambda: numpy.array(value))
