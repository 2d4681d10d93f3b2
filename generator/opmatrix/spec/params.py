"""Finding the attributes that became inputs in an operator's history."""

from __future__ import annotations

from dataclasses import replace

from opmatrix.core.definitions import Attribute, Definition, Param, Parameter


def with_params(history: tuple[Definition, ...]) -> tuple[Definition, ...]:
    """The same versions, each knowing where it holds what moved."""
    newest: dict[str, Attribute] = {}
    # An input may also become an attribute, and then takes after the first such.
    for definition in reversed(history):
        newest.update(definition.attributes or {})
    params: list[dict[str, Param]] = []
    input_names: dict[str, str] = {}
    for definition in history:
        newest.update(definition.attributes or {})
        params.append({})
        for parameter in definition.inputs or ():
            if attribute := newest.get(parameter.replaces or parameter.name):
                is_both = attribute.name in (definition.attributes or {})
                param = Param(_as_input(attribute, parameter), parameter.name, is_both)
                params[-1].update({attribute.name: param, parameter.name: param})
                input_names[attribute.name] = parameter.name
    if not input_names:
        return history
    for definition, found in zip(history, params, strict=True):
        for name, attribute in (definition.attributes or {}).items():
            if name in input_names and name not in found:
                found.update(dict.fromkeys((name, input_names[name]), Param(attribute, None)))
    return tuple(replace(d, params=found) for d, found in zip(history, params, strict=True))


def _as_input(attribute: Attribute, parameter: Parameter) -> Attribute:
    attribute = attribute._replace(axis_of=parameter.axis_of or attribute.axis_of)
    if parameter.default is None:
        return attribute
    return attribute._replace(default=parameter.default, implied=None, implied_default=None)
