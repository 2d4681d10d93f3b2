"""The values that a subject can have in a valid model."""

from __future__ import annotations

import math
from collections.abc import Iterable

from opmatrix.core.definitions import Definition, Parameter
from opmatrix.limits.kinds import exists_in, kind_of, parameter_of
from opmatrix.limits.params import located, moved_param
from opmatrix.limits.subject import Subject
from opmatrix.limits.values import DataType


def possible_values(
    subject: Subject, definition: Definition, numbers: Iterable[float]
) -> list[object] | None:
    """All of them, or enough to lie on every side of these numbers. None if they are not known.

    For a list, or several tensors, these are the values of one element.
    """
    if moved_param(subject, definition) and subject.facet == "value":
        return _counts(numbers) if subject.ends_with("length") else None
    subject = located(subject, definition)
    if not exists_in(subject, definition):
        return None
    kind = kind_of(subject, definition)
    if subject.facet == "present" and _is_required(subject, definition):
        return [True]
    if subject.facet == "type":
        return _types(subject, definition)
    if subject.facet == "count":
        return _tensor_counts(subject, definition) or _counts(numbers)
    if kind.element == "bool":
        return [True, False]
    if subject.facet in ("rank", "shape") or subject.ends_with("length"):
        return _counts(numbers)
    return list(kind.values) or None


def _counts(numbers: Iterable[float]) -> list[object]:
    near = {0, 1, 2, 3}
    for number in filter(math.isfinite, numbers):
        whole = math.floor(number)
        near.update((whole - 1, whole, whole + 1))
    return [count for count in near if count >= 0]


def _signature(side: str, definition: Definition) -> tuple[Parameter, ...] | None:
    """A definition that states no types only names the inputs that are worth naming."""
    return definition.parameters(side) if definition.types else None


def _is_required(subject: Subject, definition: Definition) -> bool:
    if subject.root == "attr":
        attribute = (definition.attributes or {}).get(subject.name)
        return attribute is not None and attribute.required
    parameter = parameter_of(subject, definition)
    if parameter is None or _signature(subject.root, definition) is None:
        return False
    return not (parameter.optional or parameter.variadic)


def _tensor_counts(subject: Subject, definition: Definition) -> list[object] | None:
    parameters = _signature(subject.root, definition)
    if parameters is None or any(parameter.variadic for parameter in parameters):
        return None
    fewest = sum(not parameter.optional for parameter in parameters)
    return list(range(fewest, len(parameters) + 1))


def _types(subject: Subject, definition: Definition) -> list[object] | None:
    found: list[object] = []
    named = parameter_of(subject, definition)
    for parameter in _signature(subject.root, definition) or ():
        if parameter is named or subject.name in ("*", f"@{parameter.role}"):
            if parameter.type is None:
                return None
            for name in definition.types.get(parameter.type, (parameter.type,)):
                found.append(DataType(name, definition.type_codes))
    return found or None
