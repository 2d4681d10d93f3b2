"""What sort of value a subject has, according to an operator's definition."""

from __future__ import annotations

from typing import NamedTuple

from opmatrix.core.datatypes import TypeCodes
from opmatrix.core.definitions import Definition, Parameter
from opmatrix.limits.conditions import AllOf, Not, Quantified, SameAs, Test, WholeOneOf
from opmatrix.limits.subject import FLAG_FACETS, LIST_FACETS, Step, Subject

_ELEMENTS = ("int", "float", "bool", "string", "type")
_FACET_ELEMENTS = {**dict.fromkeys(FLAG_FACETS, "bool"), "type": "type", "scale": "float"}


class Kind(NamedTuple):
    element: str = "any"
    """`int`, `float`, `bool`, `string`, `type`, `any`, or `opaque` (a graph, say)."""
    is_list: bool | None = False
    """None where the operator has no definition."""
    several_tensors: bool = False
    values: tuple[str, ...] = ()
    axis_of: str | None = None
    type_codes: TypeCodes | None = None
    """Given for an attribute that holds a data type."""


def parameter_of(subject: Subject, definition: Definition | None) -> Parameter | None:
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
    if subject.root == "attr":
        return definition.attributes is None or subject.name in definition.attributes
    if not subject.is_tensor or subject.is_group or definition.parameters(subject.root) is None:
        return True
    return parameter_of(subject, definition) is not None


def base_kind(subject: Subject, definition: Definition | None) -> Kind:
    """The kind before any step."""
    if subject.formula:
        if subject.formula.operation != "pick":
            return Kind("float")
        positions = subject.formula.terms[1]
        return Kind(
            is_list=isinstance(positions, Subject) and kind_of(positions, definition).is_list
        )
    if subject.root == "attr":
        return _attribute_kind(subject, definition)
    parameter = parameter_of(subject, definition)
    variadic = bool(parameter and parameter.variadic and subject.position is None)
    several = subject.is_group or variadic
    if subject.facet == "value":
        scalar, axis_of = (parameter.scalar, parameter.axis_of) if parameter else (False, None)
        return Kind("any", not scalar, several, axis_of=axis_of)
    return Kind(_FACET_ELEMENTS.get(subject.facet, "int"), subject.facet in LIST_FACETS, several)


def kind_of(subject: Subject, definition: Definition | None) -> Kind:
    kind = base_kind(subject, definition)
    for step in subject.steps:
        kind = _after(step, kind)
    return kind


def is_whole(test: Test, definition: Definition | None) -> bool:
    """Whether a test speaks of a list as a whole, not of its elements one by one."""
    match test:
        case WholeOneOf() | Quantified():
            return True
        case SameAs(other):
            return kind_of(other, definition).is_list is not False
        case Not(inner):
            return is_whole(inner, definition)
        case AllOf(tests):
            return all(is_whole(part, definition) for part in tests)
    return False


def is_quantified(test: Test) -> bool:
    if isinstance(test, AllOf):
        return all(map(is_quantified, test.tests))
    return is_quantified(test.test) if isinstance(test, Not) else isinstance(test, Quantified)


def _attribute_kind(subject: Subject, definition: Definition | None) -> Kind:
    if subject.facet == "present":
        return Kind("bool")
    attribute = (definition.attributes or {}).get(subject.name) if definition else None
    if attribute is None:
        return Kind(is_list=None)
    element = attribute.type.removesuffix("s")
    if element not in (*_ELEMENTS, "number"):
        return Kind("opaque")
    return Kind(
        element if element in _ELEMENTS else "any",
        is_list=attribute.type.endswith("s"),
        values=attribute.values,
        axis_of=attribute.axis_of,
        type_codes=definition.type_codes if definition and element == "type" else None,
    )


def _after(step: Step, kind: Kind) -> Kind:
    if step.name in ("length", "static"):
        element = "int" if step.name == "length" else "bool"
        return Kind(element, several_tensors=kind.several_tensors)
    if step.name == "as_written":
        return kind._replace(axis_of=None)
    if step.name in ("product", "sum", "abs_sum"):
        return kind._replace(is_list=step.keeps_list, axis_of=None)
    return kind._replace(is_list=step.keeps_list)
