"""`param.NAME`: what one version of an operator takes as an attribute, and another as an input."""

from __future__ import annotations

from dataclasses import replace

from opmatrix.core.definitions import Definition, Param
from opmatrix.limits.subject import Subject


def moved_param(subject: Subject, definition: Definition | None) -> Param | None:
    """The param that a subject names, if it is an input here and was an attribute before.

    Such a param is neither `attr.NAME` nor `input.NAME.value`: omitted, it has a default.
    """
    if subject.root != "param" or definition is None:
        return None
    param = definition.params.get(subject.name)
    return param if param and param.input else None


def located(subject: Subject, definition: Definition | None) -> Subject:
    """The attribute or input that holds a param in this version. Other subjects stay the same."""
    if subject.root != "param":
        return subject
    if definition is None:
        return replace(subject, root="attr")
    if param := definition.params.get(subject.name):
        if param.input is None:
            return replace(subject, root="attr", name=param.attribute.name)
        return replace(subject, root="input", name=param.input)
    if subject.name in (definition.attributes or {}):
        return replace(subject, root="attr")
    if definition.inputs is None and definition.attributes is not None:
        # It is no attribute, and may be any of the inputs.
        return replace(subject, root="input")
    is_input = any(parameter.name == subject.name for parameter in definition.inputs or ())
    return replace(subject, root="input" if is_input else "attr")
