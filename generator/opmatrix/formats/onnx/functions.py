"""The body of an ONNX function, made ready for one call."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

import onnx
from onnx import AttributeProto, FunctionProto, NodeProto, TypeProto


@cache
def schema_of(set_id: str, operator: str, opset: int | None) -> Any:
    """onnx's definition of an operator in an opset; None if it has none."""
    domain = "" if set_id == "ai.onnx" else set_id
    try:
        return onnx.defs.get_schema(operator, opset or 1, domain)
    except (onnx.defs.SchemaError, TypeError):
        # A TypeError is for an opset number that does not fit a C++ int.
        return None


def body_versions(schema: Any) -> list[int]:
    """The opsets from which the operator has a new body."""
    if schema.has_context_dependent_function:
        return sorted(schema.context_dependent_function_opset_versions)
    return sorted(schema.function_opset_versions)


@cache
def body_version(schema: Any, opset: int) -> int | None:
    """The opset of the body that a model of this opset gets. None if it gets none."""
    return max((number for number in body_versions(schema) if number <= opset), default=None)


def standard_body(
    schema: Any, call: NodeProto, opset: int, input_types: list[TypeProto]
) -> tuple[FunctionProto, int | None] | None:
    """The body that the operator set defines and, if it is fixed, the opset it was written for."""
    made_for_node = schema.has_context_dependent_function
    version = body_version(schema, opset)
    try:
        if made_for_node:
            types = [proto.SerializeToString() for proto in input_types]
            data = schema.get_context_dependent_function_with_opset_version(
                version, call.SerializeToString(), types
            )
        else:
            data = schema.get_function_with_opset_version(version)
    except Exception:
        # onnx's C++ raises several unrelated classes when it cannot build a body.
        return None
    function = FunctionProto.FromString(data)
    defaults = (item.default_value for item in schema.attributes.values())
    function.attribute_proto.extend(default for default in defaults if default.name)
    return (function, None if made_for_node else version) if function.node else None


def instantiate(function: FunctionProto, call: NodeProto) -> list[NodeProto]:
    """The function's nodes with the call's attributes filled in and its omitted inputs blanked."""
    given = {item.name: item for item in (*function.attribute_proto, *call.attribute)}
    actual = [*call.input, *[""] * len(function.input)]
    omitted = {formal for formal, name in zip(function.input, actual, strict=False) if not name}
    copy = FunctionProto.FromString(function.SerializeToString())
    _bind(copy.node, given, omitted)
    return list(copy.node)


def _bind(
    nodes: Iterable[NodeProto], given: Mapping[str, AttributeProto], omitted: set[str]
) -> None:
    for node in nodes:
        node.input[:] = ["" if name in omitted else name for name in node.input]
        for index in reversed(range(len(node.attribute))):
            attribute = node.attribute[index]
            name, reference = attribute.name, attribute.ref_attr_name
            if reference in given:
                attribute.CopyFrom(given[reference])
                attribute.name = name
            elif reference:
                del node.attribute[index]
            else:
                for graph in (attribute.g, *attribute.graphs):
                    _bind(graph.node, given, omitted)
