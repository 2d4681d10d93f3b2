"""What sort of value a subject has, according to an operator's definition."""

from __future__ import annotations

from typing import Literal, NamedTuple, assert_never

from opmatrix.core.datatypes import TypeCodes
from opmatrix.core.definitions import Attribute, Definition, Parameter
from opmatrix.limits.conditions import (
    AllOf,
    Bound,
    MultipleOf,
    Not,
    OneOf,
    PowerOf,
    Quantified,
    SameAs,
    Test,
    WholeOneOf,
)
from opmatrix.limits.params import located, moved_param
from opmatrix.limits.subject import Facet, Formula, Step, Subject, is_list_facet

Element = Literal["int", "float", "bool", "string", "type", "any", "opaque"]
"""What a value, or each item of a list, is. A graph, say, is `opaque`."""

_ATTRIBUTE_ELEMENTS: dict[str, Element] = {
    "int": "int",
    "float": "float",
    "bool": "bool",
    "string": "string",
    "type": "type",
    "number": "any",
}


class Kind(NamedTuple):
    """The sort of value that a subject has."""

    element: Element = "any"
    is_list: bool | None = False
    """None where the operator has no definition."""
    several_tensors: bool = False
    values: tuple[str, ...] = ()
    axis_of: str | None = None
    type_codes: TypeCodes | None = None
    """Given for an attribute that holds a data type."""


def parameter_of(subject: Subject, definition: Definition | None) -> Parameter | None:
    """The input or output that a subject names."""
    if definition is None or not subject.is_tensor:
        return None
    if (position := subject.position) is not None:
        return definition.parameter_at(subject.root, position)
    for parameter in definition.parameters(subject.root) or ():
        if parameter.name == subject.name:
            return parameter
    return None


def exists_in(subject: Subject, definition: Definition) -> bool:
    """False only if the definition is known to lack the attribute, input or output."""
    subject = located(subject, definition)
    if subject.root == "attr":
        return definition.attributes is None or subject.name in definition.attributes
    if not subject.is_tensor or subject.is_group or definition.parameters(subject.root) is None:
        return True
    return parameter_of(subject, definition) is not None


def base_kind(subject: Subject, definition: Definition | None) -> Kind:
    """The kind before any step."""
    match subject.root:
        case "attr":
            return _attribute_kind(subject, definition)
        case "param":
            param = moved_param(subject, definition)
            if param and definition and subject.facet == "value":
                return _declared_kind(param.attribute, definition)
            return base_kind(located(subject, definition), definition)
        case "input" | "output":
            return _tensor_kind(subject, definition)
        case "derived":
            return _formula_kind(subject.formula, definition)
        case _:
            assert_never(subject.root)


def kind_of(subject: Subject, definition: Definition | None) -> Kind:
    """The kind after every step."""
    kind = base_kind(subject, definition)
    for step in subject.steps:
        kind = _after(step, kind)
    return kind


def is_whole(test: Test, definition: Definition | None) -> bool:
    """Whether a test speaks of a list as a whole, not of its elements one by one."""
    match test:
        case WholeOneOf() | Quantified():
            return True
        case OneOf() | Bound() | MultipleOf() | PowerOf():
            return False
        case SameAs(other):
            return kind_of(other, definition).is_list is not False
        case Not(inner):
            return is_whole(inner, definition)
        case AllOf(tests):
            return all(is_whole(part, definition) for part in tests)
        case _:
            assert_never(test)


def is_quantified(test: Test) -> bool:
    """Whether every part of a test says `some` or `every`."""
    match test:
        case Quantified():
            return True
        case OneOf() | WholeOneOf() | Bound() | MultipleOf() | PowerOf() | SameAs():
            return False
        case Not(inner):
            return is_quantified(inner)
        case AllOf(tests):
            return all(map(is_quantified, tests))
        case _:
            assert_never(test)


def _attribute_kind(subject: Subject, definition: Definition | None) -> Kind:
    if subject.facet == "present":
        return Kind("bool")
    if definition is None or subject.name not in (attributes := definition.attributes or {}):
        return Kind(is_list=None)
    return _declared_kind(attributes[subject.name], definition)


def _declared_kind(attribute: Attribute, definition: Definition) -> Kind:
    element = _ATTRIBUTE_ELEMENTS.get(attribute.type.removesuffix("s"))
    if element is None:
        return Kind("opaque")
    is_list = attribute.type.endswith("s")
    kind = Kind(element, is_list, values=attribute.values, axis_of=attribute.axis_of)
    if element == "type":
        return kind._replace(type_codes=definition.type_codes)
    return kind


def _tensor_kind(subject: Subject, definition: Definition | None) -> Kind:
    parameter = parameter_of(subject, definition)
    is_variadic = parameter is not None and parameter.variadic and subject.position is None
    several = subject.is_group or is_variadic
    kind = Kind(_facet_element(subject.facet), is_list_facet(subject.facet), several)
    if subject.facet == "value" and parameter is not None:
        return kind._replace(is_list=not parameter.scalar, axis_of=parameter.axis_of)
    return kind


def _facet_element(facet: Facet) -> Element:
    match facet:
        case "value":
            return "any"
        case "type":
            return "type"
        case "scale":
            return "float"
        case "rank" | "shape" | "zero_point" | "count" | "quantized_axis":
            return "int"
        case "constant" | "static" | "present" | "quantized" | "per_axis":
            return "bool"
        case _:
            assert_never(facet)


def _formula_kind(formula: Formula | None, definition: Definition | None) -> Kind:
    if formula is None:
        return Kind(is_list=None)
    match formula.operation:
        case "product" | "sum" | "difference" | "ratio":
            return Kind("float")
        case "pick":
            positions = formula.terms[1]
            if isinstance(positions, Subject):
                return Kind(is_list=kind_of(positions, definition).is_list)
            return Kind()
        case _:
            assert_never(formula.operation)


def _after(step: Step, kind: Kind) -> Kind:
    match step.name:
        case "length":
            return Kind("int", several_tensors=kind.several_tensors)
        case "static":
            return Kind("bool", several_tensors=kind.several_tensors)
        case "as_written":
            return kind._replace(axis_of=None)
        case "product" | "sum" | "abs_sum":
            return kind._replace(is_list=step.keeps_list, axis_of=None)
        case "index" | "from" | "first_half" | "second_half" | "sorted" | "distinct":
            return kind._replace(is_list=step.keeps_list)
        case _:
            assert_never(step.name)
