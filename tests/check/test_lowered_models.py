"""Quantised, fused and shape-computing models on the built-in specs."""

import numpy
import onnx
import pytest

from models import check, ones, onnx_model, reasons, tflite_model, verdicts, write
from opmatrix import check_model, load_spec
from opmatrix.formats.tflite.reader import from_bytes
from support import backend

STORED = {"s": numpy.float32(0.1), "z": numpy.int8(0), "w": numpy.ones((2, 3, 3, 3), "int8")}
STORED |= {"b": numpy.ones(2, "int32"), "ws": ones(2), "wz": numpy.zeros(2, "int8")}
CONV = """
    q = QuantizeLinear(x, s, z) d = DequantizeLinear(q, s, z)
    dw = DequantizeLinear<axis=0>(w, ws, wz) db = DequantizeLinear(b, s)
    c = Conv(d, dw, db) {}
    cq = QuantizeLinear({}, s, z) y = DequantizeLinear(cq, s, z)
"""
FUSING = "lowering: {qdq: fuse}\n"


def qdq(between="", last="c", **stored):
    return onnx_model("float[1,3,6,6] x", CONV.format(between, last), stored={**STORED, **stored})


def counted(result):
    return [node.operator for node in result.nodes if node.counted]


def on(name, model):
    spec = load_spec(name)
    return check(model, spec, spec.devices[-1] if spec.devices else None)


def test_a_conv_between_conversions_is_judged_as_int8():
    result = on("esp-dl", qdq())
    assert (result.outcome, counted(result), result.partitions) == ("whole", ["Conv"], 1)
    assert "symmetric" in reasons(on("esp-dl", qdq(z=numpy.int8(3))))
    assert "`uint8` is not supported" in reasons(on("esp-dl", qdq(z=numpy.uint8(0))))


def test_an_activation_may_stand_before_the_quantise_node():
    result = on("esp-dl", qdq("r = Relu(c)", "r"))
    assert (result.outcome, counted(result)) == ("whole", ["Conv", "Relu"])


def test_a_conv_whose_result_is_also_used_in_float_is_no_quantised_unit():
    result = on("esp-dl", qdq("r = Tanh(c)", "r"))
    assert "`float32` is not supported" in reasons(result)


@pytest.mark.parametrize(
    ("test", "verdict"),
    [
        ("input.W.per_axis: true, input.X.per_axis: false", "runs"),
        ("input.W.per_axis: false", "blocked"),
        ("input.B.type: int32, input.W.type: int8, input.W.constant: true", "runs"),
        ("input.X.scale: {same_as: output.Y.scale}, input.W.zero_point: 0", "runs"),
        ("input.X.scale: {min: 1}", "blocked"),
        ("input.W.value: 1", "runs"),
    ],
)
def test_limits_see_the_integers_of_a_unit(test, verdict):
    spec = f"operators: {{ai.onnx: {{Conv: {{limits: [{{require: {{{test}}}}}]}}}}}}"
    assert check(qdq(), backend(FUSING + spec)).verdict == verdict


def test_listed_conversions_are_judged_at_the_edge_of_the_units():
    listed = "Conv: supported, QuantizeLinear: unsupported, DequantizeLinear: supported"
    result = check(qdq(), backend(f"{FUSING}operators: {{ai.onnx: {{{listed}}}}}"))
    assert counted(result) == ["QuantizeLinear", "Conv", "DequantizeLinear"]
    assert result.count("blocked") == 1


def test_units_on_both_sides_of_a_float_node_are_two_partitions():
    body = "q = QuantizeLinear({0}, s, z) d = DequantizeLinear(q, s, z) a = Abs(d)"
    body += " p = QuantizeLinear(a, s, z) {1} = DequantizeLinear(p, s, z)"
    second = body.format("e", "y")
    for name in "qdap":
        second = second.replace(f"{name} =", f"{name}2 =").replace(f"({name}", f"({name}2")
    model = onnx_model("float[2] x", f"{body.format('x', 'f')} e = Erf(f) {second}", stored=STORED)
    spec = backend(FUSING + "operators: {ai.onnx: {Abs: supported, Erf: unsupported}}")
    assert check(model, spec).partitions == 2


def test_tensorrt_is_not_spared_the_dequantising_of_a_bias():
    blocked = [node for node in on("tensorrt", qdq()).nodes if node.verdict == "blocked"]
    assert [node.operator for node in blocked] == ["DequantizeLinear"]
    assert "`int32` is not supported" in str(blocked[0].reasons[0])


@pytest.mark.parametrize(
    ("inputs", "body", "verdict"),
    [
        ("uint8[2] x", "f = Cast<to=1>(x) y = Relu(f)", "runs"),
        ("float[2] x", "r = Relu(x) y = Cast<to=2>(r)", "runs"),
        ("float[2] x", "u = Cast<to=2>(x) y = Cast<to=1>(u)", "blocked"),
    ],
)
def test_tensorrt_takes_uint8_only_at_the_boundary(inputs, body, verdict):
    assert on("tensorrt", onnx_model(inputs, body)).verdict == verdict


@pytest.mark.parametrize(
    ("types", "outcome"),
    [
        ("inputs: [float32], outputs: [int64]", "whole"),
        ("inputs: [int8]", "fails"),
        ("outputs: [FP32]", "fails"),
        ("inner_only: [int64]", "fails"),
    ],
)
def test_no_fallback_helps_with_the_types_of_the_whole_model(types, outcome):
    spec = f"fallback: host\nmodel_types: {{{types}}}\noperators: {{ai.onnx: {{Shape: supported}}}}"
    assert check(onnx_model("float[2] x", "y = Shape(x)"), backend(spec)).outcome == outcome


@pytest.mark.parametrize("name", ["ort-cpu", "ort-webnn"])
def test_an_ir_version_that_the_runtime_refuses_blocks_the_model(tmp_path, name):
    def result(ir):
        model = onnx_model("float[2] x", "y = Abs(x)", ir=ir)
        return check_model(write(tmp_path / "m.onnx", model), name)[0]

    assert result(14).outcome == "whole"
    assert (result(15).verdict, result(15).outcome) == ("blocked", "fails")
    assert "IR version 15" in str(result(15).reasons[0])


@pytest.mark.parametrize(
    ("operator", "opset"), [("SimplifiedLayerNormalization", 21), ("LayerNormalization", 14)]
)
def test_the_runtimes_own_operators_among_the_standard_ones_run(operator, opset):
    model = onnx_model("float[2,4] x, float[4] g", f"n = {operator}(x, g) y = Erf(n)", opset, ir=10)
    assert verdicts(on("ort-cpu", model)) == "runs runs"
    model.graph.input[0].type.tensor_type.elem_type = onnx.TensorProto.INT32
    assert on("ort-cpu", model).verdict == "blocked"


FLATTEN = "s = Shape(x) n = Gather(s, zero) t = Concat<axis=0>(n, rest) y = Reshape(x, t)"


@pytest.mark.parametrize(
    ("shapes", "batch", "expected"),
    [("fold", "2", "runs"), ("fold", "n", "blocked"), ("keep", "2", "blocked")],
)
def test_arithmetic_on_static_shapes_folds_if_the_spec_says_so(shapes, batch, expected):
    model = onnx_model(f"float[{batch},3,4] x", FLATTEN, stored={"zero": [0], "rest": [-1]})
    reshape = "Reshape: {limits: [{require: {input.shape.constant: true, input.shape.value.0: 2}}]}"
    spec = f"lowering: {{shapes: {shapes}}}\noperators: {{ai.onnx: {{{reshape}}}}}"
    assert check(model, backend(spec)).verdict == expected


def int8(*shape, **more):
    return {"shape": shape, "type": "int8", "scale": [0.5], "zero_point": [0], **more}


def keras_flatten(first, last):
    def numbers(data, shape=(1,)):
        return {"shape": shape, "type": "int32", "data": data}

    tensors = [first, numbers(None, [3]), numbers([0]), numbers([1]), numbers(None, [])]
    tensors += [numbers(6, []), numbers(None, [2]), last]
    operators = [
        ("SHAPE", [0], [1]),
        ("STRIDED_SLICE", [1, 2, 3, 3], [4], ("StridedSliceOptions", {"ShrinkAxisMask": 1})),
        ("PACK", [4, 5], [6]),
        ("RESHAPE", [0, 6], [7]),
    ]
    return from_bytes(tflite_model((tensors, operators)))


def test_tflites_shape_arithmetic_folds_too():
    reshape = "RESHAPE: {limits: [{require: {input.1.constant: true, input.1.value: [[1, 6]]}}]}"
    spec = backend(f"lowering: {{shapes: fold}}\noperators: {{tflite: {{{reshape}}}}}")
    assert check(keras_flatten(int8(1, 2, 3), int8(1, 6)), spec).outcome == "whole"


@pytest.mark.parametrize("name", ["ethos-u55", "ethos-u85"])
def test_vela_drops_what_only_sizes_a_reshape_that_it_runs(name):
    dynamic = keras_flatten(int8(1, 2, 3, signature=[-1, 2, 3]), int8(1, 6, signature=[-1, 6]))
    result = on(name, dynamic)
    assert (result.outcome, counted(result)) == ("whole", ["RESHAPE"])
    in_float = on(name, keras_flatten({"shape": [1, 2, 3]}, {"shape": [1, 6]}))
    assert in_float.count("blocked") == 4
    assert [(dict(one.operators), one.followers) for one in in_float.causes] == [
        ({"RESHAPE": 1}, 3)
    ]


def test_a_dynamic_batch_that_is_merged_with_another_axis_stops_vela():
    merged = keras_flatten(int8(1, 2, 6, signature=[-1, 2, 6]), int8(1, 6, signature=[-1, 6]))
    assert on("ethos-u55", merged).outcome == "fails"


def single(operator, tensor, result=None):
    return from_bytes(tflite_model(([tensor, result or tensor], [(operator, [0], [1])])))


def test_a_compiled_model_says_so_and_a_custom_operator_is_one_cause():
    compiled = on("ethos-u55", single("ethos-u", int8(4)))
    assert (compiled.outcome, "already compiled" in reasons(compiled)) == ("whole", True)
    custom = on("ethos-u55", single("Mine", {"shape": []}))
    assert reasons(custom) == "Not listed, so not supported."


@pytest.mark.parametrize(
    ("name", "operator", "result", "outcome"),
    [
        ("ethos-u55", "TANH", "float32", "split"),
        ("ethos-u55", "HARD_SWISH", "float32", "fails"),
        ("ethos-u85", "HARD_SWISH", "float32", "fails"),
        ("ethos-u55", "CAST", "bool", "fails"),
    ],
)
def test_some_float_nodes_stop_vela_though_it_would_not_take_them(name, operator, result, outcome):
    model = single(operator, {"shape": [1, 4]}, {"shape": [1, 4], "type": result})
    assert on(name, model).outcome == outcome
