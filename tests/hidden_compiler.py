"""A made-up compiler with limits that `measure` is not told."""

import os

import numpy
import onnx

from opmatrix.runtimes.adapter import Adapter, Outcome, read_expected
from opmatrix.runtimes.comparison import compared


def refuses(operator, given, shape, kind):
    match operator:
        case "Conv":
            return max(given.get("strides", [1])) > 5
        case "Pad":
            return given.get("mode") == b"reflect"
        case "Abs":
            return kind == onnx.TensorProto.INT64
        case "Transpose":
            return len(shape) > 4
        case "MaxPool":
            return given.get("ceil_mode") == 1 and max(given["kernel_shape"]) > 3
        case "ArgMax":
            return given.get("axis", 0) not in (-1, len(shape) - 1)
        case "Tanh":
            return bool(shape) and shape[-1] > 777
        case "Sin":
            # No limit can say this.
            return sum(shape) % 5 == 0
    return operator == "Erf"


def run(path, target):
    model = onnx.load(path)
    node = model.graph.node[0]
    given = {item.name: onnx.helper.get_attribute_value(item) for item in node.attribute}
    tensors = {item.name: (list(item.dims), item.data_type) for item in model.graph.initializer}
    for item in model.graph.input:
        described = item.type.tensor_type
        tensors[item.name] = ([one.dim_value for one in described.shape.dim], described.elem_type)
    shape, kind = tensors[node.input[0]]
    if model.opset_import[0].version > 25 or refuses(node.op_type, given, shape, kind):
        return Outcome("rejected")
    if node.op_type == "Sigmoid" and len(shape) == 1:
        os.abort()
    if node.op_type == "Elu" and given.get("alpha", 1) != 1:
        return compared(path, [numpy.ones_like(one) * 9 for one in read_expected(path)])
    return Outcome("runs")


ADAPTER = Adapter(name="hidden", formats=("onnx",), imports=("onnx",), distribution="onnx", run=run)
