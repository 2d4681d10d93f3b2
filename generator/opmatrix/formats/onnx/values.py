"""Which tensors are constant, and the values that follow from constants and static shapes."""

from __future__ import annotations

import math
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy
import onnx
from onnx import AttributeProto, NodeProto

from opmatrix.formats.onnx.tensors import (
    as_plain_array,
    attribute_value,
    stored_tensor,
    stored_values,
)
from opmatrix.graph.model import Node, Tensor

_MOST_ELEMENTS = 1 << 22
_RANDOM = ("Random", "Bernoulli", "Multinomial", "Dropout")
_OF_SHAPE = ("Shape", "Size")
# Their output can be far larger than their inputs, so its size must be known beforehand.
_GROWING = frozenset(
    ("ConstantOfShape", "Expand", "Tile", "Range", "Pad", "Resize", "Upsample", "OneHot")
)


def element_count(tensor: Tensor) -> int | None:
    shape = tensor.shape
    return None if shape is None or None in shape else math.prod(size or 0 for size in shape)


@cache
def schema_of(set_id: str, operator: str, opset: int | None) -> Any:
    try:
        return onnx.defs.get_schema(operator, opset or 1, "" if set_id == "ai.onnx" else set_id)
    except (onnx.defs.SchemaError, TypeError):
        return None


def mark_constants(proto: NodeProto, node: Node, file: Path | None, is_plain: bool) -> None:
    """A plain node is one that onnx defines, and that holds no graph."""
    inputs, outputs = [t for t in node.inputs if t], [t for t in node.outputs if t]
    if is_plain and node.operator == "Constant" and outputs and proto.attribute:
        node.structural = True
        _declare(outputs[0], proto.attribute[0], file)
        return
    if not inputs or node.operator.startswith(_RANDOM):
        return
    constants = {tensor.constant for tensor in inputs}
    node.foldable = is_plain and constants == {True}
    is_known = all(tensor.read for tensor in inputs)
    if node.operator in _OF_SHAPE:
        is_known = element_count(inputs[0]) is not None
    for position, tensor in enumerate(node.outputs):
        if tensor and False not in constants:
            # None: no input is known to vary, but an input or the operator is not understood.
            tensor.constant, tensor.computed = node.foldable or None, node.foldable
        if tensor and is_plain and is_known:
            tensor.read = cache(partial(_compute, proto, node, position))


def _declare(tensor: Tensor, given: AttributeProto, file: Path | None) -> None:
    tensor.constant = True
    if given.HasField("t"):
        stored = stored_tensor(given.t, file)
        tensor.type, tensor.shape, tensor.read = stored.type, stored.shape, stored.read
    elif (value := attribute_value(given)) is not None:
        tensor.read = partial(numpy.array, value, "float32" if "float" in str(given.name) else None)


def _compute(proto: NodeProto, node: Node, position: int) -> Any:
    """The value of one output, or None. Runs only when a rule or a shape needs it."""
    output = node.outputs[position]
    count = element_count(output) if output else None
    if count is None and proto.op_type in _GROWING:
        return None
    try:
        if proto.op_type == "ConstantOfShape" and output:
            fill = stored_values(proto.attribute[0].t, None) if proto.attribute else numpy.zeros(1)
            return numpy.broadcast_to(fill.ravel()[0], output.shape)  # type: ignore[arg-type]
        read = () if proto.op_type in _OF_SHAPE else filter(None, node.inputs)
        if any((size or 0) > _MOST_ELEMENTS for size in (count, *map(element_count, read))):
            return None
        return _evaluate(proto, node, position)
    except Exception:
        # The reference evaluator raises anything for a node that it cannot run.
        return None


def _evaluate(proto: NodeProto, node: Node, position: int) -> Any:
    feeds = {}
    for name, tensor in zip(proto.input, node.inputs, strict=True):
        if tensor is None:
            continue
        if proto.op_type in _OF_SHAPE:
            feeds[name] = numpy.broadcast_to(0, tensor.shape)  # type: ignore[arg-type]
        elif (array := tensor.read() if tensor.read else None) is not None:
            feeds[name] = array
        else:
            return None
    arrays = [feeds[name] for name in proto.input if name]
    if (result := _shape_arithmetic(node, arrays)) is not None:
        return numpy.asarray(result)

    from onnx.reference import ReferenceEvaluator

    untyped = onnx.helper.make_empty_tensor_value_info
    graph = onnx.helper.make_graph(
        [proto], "fold", [*map(untyped, feeds)], [untyped(proto.output[position])]
    )
    evaluator = ReferenceEvaluator(graph, opsets={proto.domain: node.version or 1})
    results: Any = evaluator.run(None, feeds)
    return as_plain_array(results[0])


def _shape_arithmetic(node: Node, arrays: list[Any]) -> Any:
    """The usual cases, for which loading the reference evaluator would double the run time."""
    given = node.attributes
    match node.operator:
        case "Concat":
            return numpy.concatenate(arrays, given.get("axis", 1))
        case "Gather":
            return numpy.take(arrays[0], arrays[1], given.get("axis", 0))
        case "Identity":
            return arrays[0]
        case "Shape":
            return numpy.array(arrays[0].shape, "int64")[given.get("start") : given.get("end")]
        case "Unsqueeze":
            return numpy.expand_dims(arrays[0], given.get("axes") or tuple(arrays[1].ravel()))
    return None
