"""Values that follow from constants and static shapes, and the shapes that follow from those."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import numpy
import onnx
from onnx import NodeProto, TypeProto, numpy_helper

from opmatrix.core.graph import Node, Tensor
from opmatrix.graphs.onnx_tensors import as_plain_array, stored_values, type_proto

_MOST_ELEMENTS = 1 << 22
_MOST_SHAPE_VALUES = 64
# Their output can be far larger than their inputs, so its size must be known beforehand.
_GROWING = frozenset(
    ("ConstantOfShape", "Expand", "Tile", "Range", "Pad", "Resize", "Upsample", "OneHot")
)


def element_count(tensor: Tensor) -> int | None:
    shape = tensor.shape
    return None if shape is None or None in shape else math.prod(size or 0 for size in shape)


def schema_of(set_id: str, operator: str, opset: int | None) -> Any:
    try:
        return onnx.defs.get_schema(operator, opset or 1, "" if set_id == "ai.onnx" else set_id)
    except (onnx.defs.SchemaError, TypeError):
        return None


def compute(proto: NodeProto, node: Node, position: int) -> Any:
    """The value of one output, or None. Runs only when a rule or a shape needs it."""
    output = node.outputs[position]
    count = element_count(output) if output else None
    if count is None and proto.op_type in _GROWING:
        return None
    try:
        if proto.op_type == "ConstantOfShape" and output:
            fill = stored_values(proto.attribute[0].t, None) if proto.attribute else 0.0
            return numpy.broadcast_to(numpy.ravel(fill)[0], output.shape)  # type: ignore[arg-type]
        return None if (count or 0) > _MOST_ELEMENTS else _evaluate(proto, node, position)
    except Exception:
        # The reference evaluator raises anything for a node that it cannot run.
        return None


def _evaluate(proto: NodeProto, node: Node, position: int) -> Any:
    from onnx.reference import ReferenceEvaluator

    feeds = {}
    for name, tensor in zip(proto.input, node.inputs, strict=True):
        if tensor is None:
            continue
        if proto.op_type in ("Shape", "Size"):
            feeds[name] = numpy.broadcast_to(0, tensor.shape)  # type: ignore[arg-type]
        elif (array := tensor.read() if tensor.read else None) is not None:
            feeds[name] = array
        else:
            return None
    untyped = onnx.helper.make_empty_tensor_value_info
    graph = onnx.helper.make_graph(
        [proto], "fold", [*map(untyped, feeds)], [untyped(proto.output[position])]
    )
    evaluator = ReferenceEvaluator(graph, opsets={proto.domain: node.opset or 1})
    results: Any = evaluator.run(None, feeds)
    return as_plain_array(results[0])


def infer_again(proto: NodeProto, node: Node, schema: Any) -> Mapping[str, TypeProto]:
    """Shape inference for one node, now with the values that the first pass could not see."""
    types, values = {}, {}
    for name, tensor in zip(proto.input, node.inputs, strict=True):
        if tensor is None:
            continue
        if (known := type_proto(tensor)) is None:
            return {}
        types[name] = known
        count = element_count(tensor)
        is_small = count is not None and count <= _MOST_SHAPE_VALUES
        if is_small and tensor.read and (array := tensor.read()) is not None:
            values[name] = numpy_helper.from_array(numpy.array(array), name)
    try:
        imports = [onnx.helper.make_opsetid(proto.domain, node.opset or 1)]
        return onnx.shape_inference.infer_node_outputs(schema, proto, types, values, None, imports)
    except Exception:
        # onnx's C++ raises several unrelated classes for a node that it cannot infer.
        return {}
