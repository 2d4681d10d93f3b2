import pytest
import tflite
from flatbuffers import flexbuffers

from models import check, tflite_model, verdicts
from opmatrix.formats.tflite.reader import from_bytes
from opmatrix.graph.model import Quantisation
from support import backend

PLAIN = {"shape": [1, 4]}
CONV = (
    [
        {"shape": [1, 8, 8, 1], "signature": [-1, 8, 8, 1], "type": "int8"},
        {
            "shape": [2, 1, 1, 1],
            "type": "int8",
            "data": [3, -4],
            "scale": [0.5, 0.25],
            "zero_point": [0, 0],
        },
        {"shape": [1, 4, 8, 2], "type": "int8", "scale": [2.0], "zero_point": [-128]},
    ],
    [("CONV_2D", [0, 1, -1], [2], ("Conv2DOptions", {"StrideH": 2, "FusedActivationFunction": 3}))],
)


def single(name, *options):
    return [PLAIN, PLAIN], [(name, [0], [1], *options)]


def first_node(*subgraphs, **more):
    return from_bytes(tflite_model(*subgraphs, **more)).graphs[0].nodes[0]


@pytest.mark.parametrize(
    ("input_flag", "output_flag", "shape"),
    [(True, True, ()), (False, True, None), (False, False, ())],
    ids=["scalar", "unknown rank", "a writer that sets no flag"],
)
def test_an_empty_shape(input_flag, output_flag, shape):
    tensors = [{"shape": [], "has_rank": input_flag}, {**PLAIN, "has_rank": output_flag}]
    assert first_node((tensors, [("ABS", [0], [1])])).inputs[0].shape == shape


def test_tensors():
    node = first_node(CONV)
    image, weights, bias = node.inputs
    assert (image.type, image.shape, image.dynamic_axes) == ("int8", (None, 8, 8, 1), {0})
    assert (image.constant, weights.constant, bias) == (False, True, None)
    assert weights.read().ravel().tolist() == [3, -4]
    assert weights.quantisation == Quantisation((0.5, 0.25), (0, 0), 0)
    assert node.outputs[0].quantisation == Quantisation((2.0,), (-128,), 0)


@pytest.mark.parametrize(
    ("subject", "right", "wrong"),
    [
        ("attr.stride_h", 2, 1),
        ("attr.dilation_w_factor", 1, 0),
        ("attr.padding", "same", "VALID"),
        ("attr.fused_activation_function", "RELU6", "RELU"),
        ("input.filter.per_axis", "true", "false"),
        ("input.filter.value.abs_sum_0", "{max: 4}", "{max: 3}"),
        ("input.bias.present", "false", "true"),
        ("output.0.zero_point", -128, 0),
    ],
)
def test_limits(subject, right, wrong):
    for test, verdict in ((right, "runs"), (wrong, "blocked")):
        limits = f"{{limits: [{{require: {{{subject}: {test}}}}}]}}"
        spec = backend(f"opsets: {{tflite: {{}}}}\noperators: {{tflite: {{CONV_2D: {limits}}}}}")
        assert check(from_bytes(tflite_model(CONV)), spec).verdict == verdict


def test_operator_codes_old_and_wide():
    assert tflite.BuiltinOperator.GELU > 127
    assert first_node(single("GELU")).operator == "GELU"
    assert first_node(single("TANH"), old_codes=True).operator == "TANH"


@pytest.mark.parametrize(
    ("options", "attributes"),
    [
        (
            bytes(flexbuffers.Dumps({"n": 3, "s": "a", "l": [1, 2]})),
            {"n": 3, "s": "a", "l": (1, 2)},
        ),
        (b"\xff not a flexbuffer \xff", {}),
        (b"", {}),
    ],
)
def test_custom_operators(options, attributes):
    node = first_node(single("Detect", options))
    assert (node.operator_set, node.operator) == ("tflite.custom", "Detect")
    assert node.attributes == attributes


def test_every_subgraph_is_judged():
    spec = backend("""
        unlisted: unsupported
        opsets: {tflite: {}, tflite.custom: {}}
        operators: {tflite: {WHILE: supported}, tflite.custom: {Detect: supported}}
    """)
    data = tflite_model(*map(single, ("WHILE", "Detect", "Other", "TANH")))
    assert verdicts(check(from_bytes(data), spec)) == "runs runs blocked blocked"


@pytest.mark.parametrize("variable", [False, True])
def test_dequantised_weights_are_constant_unless_they_are_state(variable):
    half = {"shape": [2], "type": "float16", "data": [1, 2], "variable": variable}
    node = first_node(([PLAIN, half, {"shape": [2]}], [("DEQUANTIZE", [1], [2])]))
    assert node.pure
    assert node.inputs[0].constant is (not variable)
