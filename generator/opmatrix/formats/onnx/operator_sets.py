"""Every ONNX domain, from onnx's schema registry."""

from __future__ import annotations

from typing import Any

import numpy
import onnx
from onnx.defs import OpSchema

from opmatrix.core.datatypes import canonical_type, type_order
from opmatrix.extracting.supplements import Operators, load_supplement, operator_set


def extract() -> list[dict[str, Any]]:
    domains: dict[str, Operators] = {}
    for schema in sorted(onnx.defs.get_all_schemas_with_history(), key=lambda s: s.since_version):
        domains.setdefault(schema.domain, {}).setdefault(schema.name, []).append(
            _definition(schema)
        )
    newest = onnx.defs.C.schema_version_map()
    supplement = load_supplement("onnx")
    return [
        operator_set("onnx", domain or "ai.onnx", operators, supplement, newest=newest[domain][1])
        for domain, operators in sorted(domains.items())
    ]


def _definition(schema: Any) -> dict[str, Any]:
    flags = {
        "deprecated": schema.deprecated,
        "function": schema.has_function or schema.has_context_dependent_function,
    }
    return {
        "version": schema.since_version,
        **{name: True for name, on in flags.items() if on},
        "attributes": {name: _attribute(item) for name, item in sorted(schema.attributes.items())},
        "inputs": [_parameter(parameter) for parameter in schema.inputs],
        "outputs": [_parameter(parameter) for parameter in schema.outputs],
        "types": {
            constraint.type_param_str: sorted(
                {canonical_type(name) or name for name in constraint.allowed_type_strs},
                key=type_order,
            )
            for constraint in schema.type_constraints
        },
    }


def _attribute(attribute: Any) -> dict[str, Any]:
    facts: dict[str, Any] = {"type": attribute.type.name.lower()}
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


def _parameter(parameter: Any) -> dict[str, Any]:
    kind = parameter.type_str
    # A type variable such as `I` or `S` must not be taken for a type's alias.
    facts = {"name": parameter.name, "type": canonical_type(kind) if "(" in kind else kind}
    if parameter.option == OpSchema.FormalParameterOption.Optional:
        facts["optional"] = True
    elif parameter.option == OpSchema.FormalParameterOption.Variadic:
        facts["variadic"] = True
    return facts
