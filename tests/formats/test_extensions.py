"""The types and shapes given to ONNX Runtime's own operators are those that it computes."""

import numpy
import pytest
from onnx import helper, numpy_helper

from opmatrix.formats.onnx.reader import from_proto
from opmatrix.formats.onnx.work import multiply_accumulates

MS, BLOCKED = "com.microsoft", "com.microsoft.nchwc"


def f32(*shape):
    return numpy.ones(shape, "float32")


def u8(*shape):
    return numpy.ones(shape, "uint8")


def i32(*shape):
    return numpy.zeros(shape, "int32")


X = f32(2, 5, 32)
Q = [f32(), u8()]
CASES = {
    "Attention": (MS, [X, f32(32, 96), f32(96)], {"num_heads": 4}),
    "Attention, uneven": (
        MS,
        [X, f32(32, 80), f32(80)],
        {"num_heads": 4, "qkv_hidden_sizes": [32, 32, 16]},
    ),
    "QAttention": (MS, [u8(2, 5, 32), u8(32, 96), f32(96), f32(), f32()], {"num_heads": 4}),
    "MultiHeadAttention": (MS, [X, f32(2, 7, 32), f32(2, 7, 16)], {"num_heads": 4}),
    "GroupQueryAttention": (
        MS,
        [f32(1, 5, 64), None, None, None, None, i32(1) + 4, i32() + 5],
        {"num_heads": 4, "kv_num_heads": 2},
        3,
    ),
    "EmbedLayerNormalization": (
        MS,
        [i32(2, 5), None, f32(9, 32), f32(8, 32), None, f32(32), f32(32)],
        {},
        3,
    ),
    "SkipLayerNormalization": (MS, [X, X, f32(32)], {}),
    "SimplifiedLayerNormalization": ("", [X, f32(32)], {}, 2),
    "LayerNormalization": ("", [X, f32(5, 32)], {"axis": 1}, 3),
    "RotaryEmbedding": (MS, [X, numpy.zeros(1, "int64"), f32(8, 4), f32(8, 4)], {}),
    "BiasGelu": (MS, [X, f32(32)], {}),
    "MatMulNBits": (MS, [X, u8(6, 1, 16), f32(6)], {"K": 32, "N": 6, "block_size": 32}),
    "FusedMatMul": (MS, [X, f32(2, 7, 32)], {"transB": 1}),
    "FusedMatMul, batch": (MS, [f32(5, 2, 32), f32(2, 32, 7)], {"transBatchA": 1}),
    "DynamicQuantizeMatMul": (MS, [X, u8(32, 6), f32(1)], {}),
    "MatMulIntegerToFloat": (MS, [u8(2, 5, 32), u8(32, 6), f32(1), f32(1)], {}),
    "QGemm": (MS, [u8(5, 32), *Q, u8(6, 32), *Q], {"transB": 1}),
    "QGemm, to integers": (MS, [u8(5, 32), *Q, u8(32, 6), *Q, None, *Q], {}),
    "QLinearAdd": (MS, [u8(2, 1, 3), *Q, u8(4, 3), *Q, *Q], {}),
    "QLinearConcat": (MS, [*Q, u8(2, 3), *Q, u8(2, 4), *Q], {"axis": -1}),
    "QLinearAveragePool": (
        MS,
        [u8(1, 9, 9, 3), *Q, *Q],
        {"kernel_shape": [3, 2], "strides": [2, 2], "channels_last": 1},
    ),
    "QLinearGlobalAveragePool": (MS, [u8(1, 3, 9, 9), *Q, *Q], {}),
    "QLinearConv": (
        MS,
        [u8(1, 9, 9, 3), *Q, u8(4, 3, 3, 3), *Q, *Q],
        {"channels_last": 1, "pads": [1, 0, 1, 0]},
    ),
    "QuantizeLinear": (MS, [X, f32(), numpy.zeros((), "int16")], {}),
    "FusedConv": (
        MS,
        [f32(1, 3, 9, 9), f32(4, 3, 3, 3)],
        {"activation": "Relu", "auto_pad": "SAME_UPPER", "strides": [2, 2]},
    ),
    "GatherBlockQuantized": (MS, [u8(9, 16), i32(2, 5), f32(9, 1)], {"block_size": 32}),
    "MaxPool": (BLOCKED, [f32(1, 16, 9, 9)], {"kernel_shape": [2, 2], "dilations": [2, 1]}),
    "ReorderOutput": (BLOCKED, [f32(1, 16, 3, 4)], {"channels": 10, "channels_last": 1}),
}


def model_of(operator, domain, arrays, attributes, outputs=1):
    names = ["" if array is None else f"x{n}" for n, array in enumerate(arrays)]
    results = [f"y{n}" for n in range(outputs)]
    node = helper.make_node(operator, names, results, domain=domain, **attributes)
    stored = [numpy_helper.from_array(a, n) for n, a in zip(names, arrays, strict=True) if n]
    untyped = list(map(helper.make_empty_tensor_value_info, results))
    imports = [helper.make_opsetid(*pair) for pair in (("", 14), (MS, 1), (BLOCKED, 1))]
    graph = helper.make_graph([node], "g", [], untyped, stored)
    return helper.make_model(graph, opset_imports=imports, ir_version=9)


@pytest.mark.parametrize("case", CASES)
def test_results_are_described_as_the_runtime_computes_them(case):
    runtime = pytest.importorskip("onnxruntime")
    model = model_of(case.split(",")[0], *CASES[case])
    options = runtime.SessionOptions()
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_DISABLE_ALL
    session = runtime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])
    computed = session.run(None, {})
    described = from_proto(model).graphs[0].outputs
    assert [tensor.type for tensor in described] == [array.dtype.name for array in computed]
    assert described[0].shape == computed[0].shape
    for tensor, array in zip(described, computed, strict=True):
        assert tensor.shape in (None, array.shape)


def test_the_nodes_after_such_an_operator_are_typed_and_shaped():
    model = model_of("MatMulNBits", *CASES["MatMulNBits"])
    model.graph.node.append(helper.make_node("Transpose", ["y0"], ["z"]))
    last = from_proto(model).graphs[0].nodes[-1].outputs[0]
    assert (last.type, last.shape) == ("float32", (6, 5, 2))


def test_inputs_that_do_not_fit_the_operator_give_no_shape():
    model = model_of("Attention", MS, [f32(3), f32()], {})
    assert from_proto(model).graphs[0].outputs[0].shape is None


def test_a_compiled_models_results_do_not_take_the_type_of_its_inputs():
    assert from_proto(model_of("EPContext", MS, [i32(2)], {})).graphs[0].outputs[0].type is None


def test_attention_counts_the_keys_and_the_values_each_by_its_own_size():
    node = (
        from_proto(model_of("MultiHeadAttention", *CASES["MultiHeadAttention"])).graphs[0].nodes[0]
    )
    # 2 x 5 queries meet 7 keys of 32 units, and then 7 values of 16.
    assert multiply_accumulates(node) == 2 * 5 * 7 * (32 + 16)
