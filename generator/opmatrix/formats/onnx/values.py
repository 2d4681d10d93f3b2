"""The values of tensors that follow from stored values and static shapes."""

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
_MOST_IN_ALL = 1 << 25
# Shape vectors are never charged, so one large constant cannot cost a model its shapes.
_MOST_FREE = 64
_RANDOM = ("Random", "Bernoulli", "Multinomial", "Dropout")
_OF_SHAPE = ("Shape", "Size")
# Their output can be far larger than their inputs, so its size must be known beforehand.
_GROWING = frozenset(
    ("ConstantOfShape", "Expand", "Tile", "Range", "Pad", "Resize", "Upsample", "OneHot")
)


class Values:
    """Gives one model's tensors a way to be read, and bounds the work of computing them."""

    def __init__(self, file: Path | None) -> None:
        self._file = file
        self._elements_left = _MOST_IN_ALL

    def describe(self, proto: NodeProto, node: Node, is_plain: bool) -> None:
        """A plain node is one that onnx defines, and that holds no graph."""
        inputs = [tensor for tensor in node.inputs if tensor]
        outputs = [tensor for tensor in node.outputs if tensor]
        if is_plain and node.operator == "Constant" and outputs and proto.attribute:
            node.structural = True
            self._declare(outputs[0], proto.attribute[0])
            return
        if node.operator.startswith(_RANDOM):
            return
        node.pure = True if is_plain else None
        if not is_plain or not inputs:
            return
        if node.operator in _OF_SHAPE:
            is_known = inputs[0].element_count is not None
        else:
            is_known = all(tensor.read for tensor in inputs)
        for position, tensor in enumerate(node.outputs):
            if tensor and is_known:
                tensor.read = cache(partial(self._compute, proto, node, position))

    def _declare(self, tensor: Tensor, given: AttributeProto) -> None:
        tensor.constant = True
        if given.HasField("t"):
            stored = stored_tensor(given.t, self._file)
            tensor.type, tensor.shape, tensor.read = stored.type, stored.shape, stored.read
        elif (value := attribute_value(given)) is not None:
            dtype = "float32" if "float" in str(given.name) else None
            tensor.read = partial(numpy.array, value, dtype)

    def _compute(self, proto: NodeProto, node: Node, position: int) -> Any:
        """The value of one output, or None. Runs only when a rule or a shape needs it."""
        output = node.outputs[position]
        assert output is not None
        count = output.element_count
        if count is None and proto.op_type in _GROWING:
            return None
        try:
            if proto.op_type == "ConstantOfShape":
                return _filled(proto, output)
            if count is not None and not self._can_afford(count):
                return None
            feeds = _feeds(proto, node)
            if feeds is None:
                return None
            arrays = [feeds[name] for name in proto.input if name]
            if count is None:
                count = _most_made_from(node, arrays)
            if not self._charge(count):
                return None
            return _evaluate(proto, node, position, feeds)
        except Exception:
            # numpy and the reference evaluator raise anything for a node that is not valid.
            return None

    def _can_afford(self, count: int) -> bool:
        return count <= _MOST_FREE or count <= min(_MOST_ELEMENTS, self._elements_left)

    def _charge(self, count: int) -> bool:
        if not self._can_afford(count):
            return False
        if count > _MOST_FREE:
            self._elements_left -= count
        return True


def _most_made_from(node: Node, arrays: list[Any]) -> int:
    """A bound on a result whose shape is not known. Broadcasting multiplies the sizes."""
    sizes = [max(int(array.size), 1) for array in arrays]
    return sum(sizes) if node.operator == "Concat" else math.prod(sizes)


def _filled(proto: NodeProto, output: Tensor) -> Any:
    """One value seen at every position, which takes no memory."""
    fill = stored_values(proto.attribute[0].t, None) if proto.attribute else numpy.zeros(1)
    return numpy.broadcast_to(fill.ravel()[0], [size or 0 for size in output.shape or ()])


def _feeds(proto: NodeProto, node: Node) -> dict[str, Any] | None:
    """The inputs' values by name; None if one is not known, or too large to compute with."""
    feeds = {}
    for name, tensor in zip(proto.input, node.inputs, strict=True):
        if tensor is None:
            continue
        if proto.op_type in _OF_SHAPE:
            feeds[name] = numpy.broadcast_to(0, [size or 0 for size in tensor.shape or ()])
            continue
        if tensor.read is None or (tensor.element_count or 0) > _MOST_ELEMENTS:
            return None
        feeds[name] = tensor.read()
        if feeds[name] is None:
            return None
    return feeds


def _evaluate(proto: NodeProto, node: Node, position: int, feeds: dict[str, Any]) -> Any:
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
    given: Any = node.attributes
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
