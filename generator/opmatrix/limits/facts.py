"""Reading a subject's value off a node."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, assert_never

from opmatrix.core.datatypes import TypeCodes
from opmatrix.core.definitions import Attribute, Definition, Param
from opmatrix.graph.model import Node, Tensor
from opmatrix.limits.bulk import is_vast
from opmatrix.limits.kinds import parameter_of
from opmatrix.limits.params import located, moved_param
from opmatrix.limits.steps import computed, stepped
from opmatrix.limits.subject import Formula, Step, Subject
from opmatrix.limits.tensor_facts import is_static, slice_sums, tensor_facet
from opmatrix.limits.values import (
    ABSENT,
    UNKNOWN,
    Axis,
    Missing,
    Several,
    as_data_type,
    is_list,
)


@dataclass(frozen=True, slots=True)
class Facts:
    """What limits can ask of one node."""

    node: Node
    definition: Definition | None

    def read(self, subject: Subject) -> Any:
        """The subject's value, or ABSENT or UNKNOWN."""
        match subject.root:
            case "attr":
                return self._of_attribute(subject)
            case "param":
                if param := moved_param(subject, self.definition):
                    return self._of_moved(subject, param)
                return self.read(located(subject, self.definition))
            case "input" | "output":
                return self._of_tensors(subject)
            case "derived":
                if subject.formula is None:
                    return UNKNOWN
                return stepped(self._computed(subject.formula), subject.steps)
            case _:
                assert_never(subject.root)

    def _of_attribute(self, subject: Subject) -> Any:
        if subject.facet == "present":
            return subject.name in self.node.attributes
        declared = self.declared(subject.name)
        value = self._as_axes(self.attribute(subject.name), declared.axis_of if declared else None)
        return stepped(value, subject.steps)

    def _of_moved(self, subject: Subject, param: Param) -> Any:
        """An input, read as the attribute that it replaced would be."""
        declared = param.attribute
        tensor = next(iter(self.tensors(located(subject, self.definition))), None)
        if subject.facet == "present":
            return tensor is not None or declared.name in self.node.attributes
        if tensor is None:
            value = self._attribute(declared.name, declared)
        else:
            value = tensor_facet(tensor, "value")
            if value is UNKNOWN and subject.steps == (Step("length"),):
                return self._length_of(tensor, declared)
            value = self._filled(value, declared)
            if not declared.type.endswith("s") and is_list(value):
                value = value[0] if len(value) == 1 else UNKNOWN
        return stepped(self._as_axes(value, declared.axis_of), subject.steps)

    def _length_of(self, tensor: Tensor, declared: Attribute) -> Any:
        length = stepped(tensor_facet(tensor, "shape"), (Step("product"),))
        return stepped(self._filled((), declared), (Step("length"),)) if length == 0 else length

    def _filled(self, value: Any, declared: Attribute | None) -> Any:
        """The value, or the default that an empty list stands for."""
        implied = declared.implied_default if declared else None
        if implied and implied.fills_empty and is_list(value) and len(value) == 0:
            return implied.compute(self)
        return value

    def _of_tensors(self, subject: Subject) -> Any:
        if subject.facet == "count":
            return sum(tensor is not None for tensor in self.node.tensors(subject.root))
        tensors = self.tensors(subject)
        if tensors is UNKNOWN:
            return UNKNOWN
        if subject.facet == "present" and not (subject.is_group and tensors):
            return bool(tensors)
        if isinstance(tensors, Several):
            values = (self._of_tensor(tensor, subject) for tensor in tensors)
            return Several(value for value in values if value is not ABSENT) or ABSENT
        return self._of_tensor(tensors[0], subject) if tensors else ABSENT

    @property
    def type_codes(self) -> TypeCodes | None:
        """What a number means where a data type is due."""
        return self.definition.type_codes if self.definition else None

    def declared(self, name: str) -> Attribute | None:
        """The attribute as the operator's definition has it."""
        return (self.definition.attributes or {}).get(name) if self.definition else None

    def attribute(self, name: str) -> Any:
        """As given, else the default."""
        return self._attribute(name, self.declared(name))

    def _attribute(self, name: str, declared: Attribute | None) -> Any:
        value: Any
        if name in self.node.attributes:
            value = self._filled(self.node.attributes[name], declared)
        elif declared is None:
            is_defined = self.definition and self.definition.attributes is not None
            return ABSENT if is_defined else UNKNOWN
        elif declared.implied_default:
            value = declared.implied_default.compute(self)
        elif declared.default is None:
            return UNKNOWN if declared.required else ABSENT
        else:
            value = declared.default
        if value is None or isinstance(value, Missing):
            return value or UNKNOWN
        if declared and declared.type == "type":
            return as_data_type(value, self.type_codes)
        if declared and declared.type.endswith("s") and not is_list(value):
            return () if value == "" else (value,)
        return tuple(value) if is_list(value) else value

    def tensors(self, subject: Subject) -> Any:
        """The tensors that a subject names: `Several`, a tuple of at most one, or UNKNOWN."""
        side, given = subject.root, self.node.tensors(subject.root)
        if subject.position is not None:
            return tuple(filter(None, given[subject.position : subject.position + 1]))
        if subject.name == "*":
            return Several(filter(None, given))
        definition = self.definition
        if definition is None or (parameters := definition.parameters(side)) is None:
            # With no definition, a lone tensor can only be the data.
            is_plain = subject.is_group and (side == "output" or len(given) < 2)
            if not is_plain:
                return UNKNOWN
            return Several(filter(None, given if subject.name == "@data" else ()))
        if subject.is_group:
            found = ((definition.parameter_at(side, n), tensor) for n, tensor in enumerate(given))
            return Several(
                t for p, t in found if t and f"@{p.role if p else 'data'}" == subject.name
            )
        for position, parameter in enumerate(parameters):
            if parameter.name == subject.name:
                if parameter.variadic:
                    return Several(filter(None, given[position:]))
                return tuple(filter(None, given[position : position + 1]))
        return ()

    def _of_tensor(self, tensor: Tensor, subject: Subject) -> Any:
        steps = subject.steps
        if steps and steps[0].name == "abs_sum":
            return stepped(slice_sums(tensor, steps[0].number), steps[1:])
        if steps and steps[-1].name == "static" and tensor.shape is not None:
            axes = stepped(tuple(range(len(tensor.shape))), steps[:-1])
            return axes if axes is ABSENT else is_static(tensor, axes if is_list(axes) else (axes,))
        if subject.facet == "value" and steps == (Step("length"),):
            return stepped(tensor_facet(tensor, "shape"), (Step("product"),))
        value = tensor_facet(tensor, subject.facet)
        if subject.facet == "type":
            return as_data_type(value, self.type_codes)
        if subject.facet == "value" and (parameter := parameter_of(subject, self.definition)):
            value = self._as_axes(value, parameter.axis_of)
            if parameter.scalar and is_list(value) and len(value) == 1:
                value = value[0]
        return stepped(value, steps)

    def _as_axes(self, value: Any, side: str | None) -> Any:
        if side is None or isinstance(value, Missing):
            return value
        if is_vast(value):
            return UNKNOWN
        tensor = next(iter(self.node.tensors(side)), None)
        rank = None if tensor is None or tensor.shape is None else len(tensor.shape)
        if is_list(value):
            return tuple(Axis(item, rank) if isinstance(item, int) else item for item in value)
        return Axis(value, rank) if isinstance(value, int) else value

    def _computed(self, formula: Formula) -> Any:
        terms = [self.read(term) if isinstance(term, Subject) else term for term in formula.terms]
        return computed(formula.operation, terms)
