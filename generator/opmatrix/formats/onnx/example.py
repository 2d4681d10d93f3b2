"""A small image classifier, for a reader who has no model at hand."""

from __future__ import annotations

from typing import Any

import numpy
from onnx import NodeProto, TensorProto, helper, numpy_helper

_CHANNELS, _CLASSES, _SIDE = 8, 10, 64


def example_model() -> bytes:
    """Its batch is dynamic, and not every backend has all its operators."""
    nodes: list[NodeProto] = []
    weights: list[TensorProto] = []

    def layer(operator: str, name: str, *shapes: tuple[int, ...], **attributes: Any) -> None:
        names = [f"{name}.{part}" for part in ("weight", "bias")[: len(shapes)]]
        for key, shape in zip(names, shapes, strict=True):
            weights.append(numpy_helper.from_array(numpy.full(shape, 0.1, "float32"), key))
        source = nodes[-1].output[0] if nodes else "image"
        nodes.append(helper.make_node(operator, [source, *names], [name], name, **attributes))

    window: dict[str, Any] = {"kernel_shape": [3, 3], "pads": [1, 1, 1, 1]}
    layer("Conv", "stem", (_CHANNELS, 3, 3, 3), (_CHANNELS,), strides=[2, 2], **window)
    layer("Relu", "stem.relu")
    layer("MaxPool", "pool", kernel_shape=[2, 2], strides=[2, 2])
    layer("Conv", "block", (_CHANNELS, _CHANNELS, 3, 3), (_CHANNELS,), **window)
    layer("Mish", "block.mish")
    layer("GlobalAveragePool", "average")
    layer("Flatten", "flatten")
    layer("Gemm", "head", (_CLASSES, _CHANNELS), (_CLASSES,), transB=1)
    layer("Softmax", "scores")
    image = helper.make_tensor_value_info("image", TensorProto.FLOAT, ["batch", 3, _SIDE, _SIDE])
    scores = helper.make_tensor_value_info("scores", TensorProto.FLOAT, ["batch", _CLASSES])
    graph = helper.make_graph(nodes, "example", [image], [scores], weights)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)], ir_version=8)
    data: bytes = model.SerializeToString()
    return data
