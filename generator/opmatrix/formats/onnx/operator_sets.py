"""Every ONNX domain, from onnx's schema registry."""

from __future__ import annotations

from importlib import metadata
from typing import Any

import numpy
import onnx

from opmatrix.core.datatypes import canonical_type, type_order
from opmatrix.core.words import unique
from opmatrix.formats.extraction import (
    AttributeData,
    BodyData,
    DefinitionData,
    ExtractedSet,
    Operators,
    ParameterData,
)
from opmatrix.formats.onnx.functions import body_versions, schema_of


def extract() -> list[ExtractedSet]:
    """One operator set for each domain, the standard one first."""
    domains: dict[str, Operators] = {}
    for schema in sorted(onnx.defs.get_all_schemas_with_history(), key=lambda s: s.since_version):
        operators = domains.setdefault(schema.domain, {})
        operators.setdefault(schema.name, []).append(definition_of(schema))
    ranges = onnx.defs.C.schema_version_map()
    release = metadata.version("onnx")
    return [
        ExtractedSet(domain or "ai.onnx", release, operators, newest=ranges[domain][1])
        for domain, operators in sorted(domains.items())
    ]


def is_standard(schema: Any) -> bool:
    """Whether ONNX defines this version of an operator that a runtime has registered."""
    own = schema_of(schema.domain, schema.name, schema.since_version)
    return own is not None and own.since_version == schema.since_version


def parsed_attribute(data: bytes) -> onnx.AttributeProto:
    """An attribute that a runtime hands over serialised."""
    attribute = onnx.AttributeProto()
    attribute.ParseFromString(data)
    return attribute


def definition_of(schema: Any) -> DefinitionData:
    """The facts in an `onnx.defs.OpSchema`, without its prose."""
    definition: DefinitionData = {"version": schema.since_version}
    if schema.deprecated:
        definition["deprecated"] = True
    if schema.has_function or schema.has_context_dependent_function:
        definition["function"] = True
        definition["bodies"] = [_body(schema, since) for since in body_versions(schema)]
    attributes = sorted(schema.attributes.items())
    definition["attributes"] = {name: _attribute(item) for name, item in attributes}
    definition["inputs"] = [_parameter(parameter) for parameter in schema.inputs]
    definition["outputs"] = [_parameter(parameter) for parameter in schema.outputs]
    definition["types"] = {}
    for constraint in schema.type_constraints:
        names = {canonical_type(name) or name for name in constraint.allowed_type_strs}
        definition["types"][constraint.type_param_str] = sorted(names, key=type_order)
    return definition


def _body(schema: Any, since: int) -> BodyData:
    if schema.has_context_dependent_function:
        return {"since": since}
    function = onnx.FunctionProto.FromString(schema.get_function_with_opset_version(since))
    return {"since": since, "operators": list(unique(node.op_type for node in function.node))}


def _attribute(attribute: Any) -> AttributeData:
    facts: AttributeData = {"type": attribute.type.name.lower()}
    if attribute.required:
        facts["required"] = True
    elif attribute.default_value.type:
        facts["default"] = _default(onnx.helper.get_attribute_value(attribute.default_value))
    return facts


def _default(value: Any) -> Any:
    if isinstance(value, list):
        return [_default(item) for item in value]
    if isinstance(value, float):
        # The shortest digits that give the same float32: 0.01, not 0.009999999776.
        return float(str(numpy.float32(value)))
    return value.decode() if isinstance(value, bytes) else value


def _parameter(parameter: Any) -> ParameterData:
    kind = parameter.type_str
    # A type variable such as `I` or `S` must not be taken for a type's alias.
    if "(" in kind:
        kind = canonical_type(kind)
    facts: ParameterData = {"name": parameter.name, "type": kind}
    if parameter.option.name == "Optional":
        facts["optional"] = True
    elif parameter.option.name == "Variadic":
        facts["variadic"] = True
    return facts
