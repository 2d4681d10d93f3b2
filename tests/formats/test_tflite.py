import pytest
import tflite
from flatbuffers import flexbuffers

from models import check, tflite_model, verdicts
from opmatrix.formats.errors import BadModelError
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


def test_every_subgraph_that_can_run_is_judged():
    spec = backend("""
        unlisted: unsupported
        opsets: {tflite: {}, tflite.custom: {}}
        operators: {tflite: {WHILE: supported}, tflite.custom: {Detect: supported}}
    """)
    loop = single("WHILE", ("WhileOptions", {"CondSubgraphIndex": 1, "BodySubgraphIndex": 2}))
    graphs = (loop, *map(single, ("Detect", "Other", "TANH")))
    assert verdicts(check(from_bytes(tflite_model(*graphs)), spec)) == "runs runs blocked"
    data = tflite_model(*graphs, signatures=[3])
    assert verdicts(check(from_bytes(data), spec)) == "runs runs blocked blocked"


@pytest.mark.parametrize("variable", [False, True])
def test_dequantised_weights_are_constant_unless_they_are_state(variable):
    half = {"shape": [2], "type": "float16", "data": [1, 2], "variable": variable}
    node = first_node(([PLAIN, half, {"shape": [2]}], [("DEQUANTIZE", [1], [2])]))
    assert node.pure
    assert node.inputs[0].constant is (not variable)


def spec_of(operators, unlisted="unsupported"):
    return backend(
        f"unlisted: {unlisted}\nopsets: {{tflite: {{}}}}\noperators: {{tflite: {{{operators}}}}}"
    )


def composite(*subgraphs):
    options = [("StableHLOCompositeOptions", {"DecompositionSubgraphIndex": n}) for n in subgraphs]
    return [PLAIN, PLAIN], [("STABLEHLO_COMPOSITE", [0], [1], given) for given in options]


@pytest.mark.parametrize(
    ("operators", "unlisted", "verdict"),
    [
        ("STABLEHLO_COMPOSITE: supported", "unsupported", "runs"),
        ("TANH: supported", "unsupported", "runs"),
        (
            "STABLEHLO_COMPOSITE: {limits: [{require: {input.0.rank: 4}}]}, TANH: supported",
            "unsupported",
            "runs",
        ),
        ("ABS: supported", "unsupported", "blocked"),
        ("TANH: unsupported", "unknown", "unknown"),
        ("STABLEHLO_COMPOSITE: unsupported", "unknown", "unknown"),
    ],
)
def test_a_composite_or_its_decomposition_may_run(operators, unlisted, verdict):
    model = from_bytes(tflite_model(composite(1), composite(2), single("TANH")))
    assert verdicts(check(model, spec_of(operators, unlisted))) == verdict


def test_a_decomposition_sees_that_its_argument_is_constant():
    tensors = [PLAIN, {"shape": [1], "data": [2]}, PLAIN]
    call = ("STABLEHLO_COMPOSITE", [1], [2], composite(1)[1][0][3])
    model = from_bytes(tflite_model((tensors, [call]), single("TANH")))
    assert check(model, spec_of("ABS: supported")).verdict == "runs"


@pytest.mark.parametrize(
    ("graphs", "cause"),
    [
        ([composite(1), composite(1)], "hold themselves"),
        ([*(composite(n, n) for n in range(1, 30)), single("TANH")], "too many nodes"),
        ([composite(5)], "calls subgraph 5"),
    ],
)
def test_calls_that_lead_nowhere_are_refused(graphs, cause):
    with pytest.raises(BadModelError, match=cause):
        from_bytes(tflite_model(*graphs))


def test_an_unknown_builtin_may_call_any_subgraph():
    assert len(from_bytes(tflite_model(single(900), single("TANH"))).graphs) == 2


@pytest.mark.parametrize(
    ("operator", "verdict"),
    [(900, "blocked"), ("STABLEHLO_CUSTOM_CALL", "blocked"), ("NEG", "runs")],
)
def test_only_what_is_understood_is_folded(operator, verdict):
    graph = [PLAIN, {"shape": [1], "data": [2]}, {"shape": [1]}], [(operator, [1], [2])]
    assert check(from_bytes(tflite_model(graph)), spec_of("ABS: supported")).verdict == verdict


def test_another_schema_version_is_refused():
    with pytest.raises(BadModelError, match="schema version is 4"):
        from_bytes(tflite_model(single("TANH"), version=4))


@pytest.mark.parametrize(
    ("code", "name"),
    [(19, "int2"), (20, "uint4"), (21, "float8e4m3fn"), (22, "float8e5m2"), (99, None)],
)
def test_newer_types(code, name):
    assert (
        first_node(([{**PLAIN, "code": code}, PLAIN], [("ABS", [0], [1])])).inputs[0].type == name
    )


def test_weights_in_an_external_buffer_are_constant():
    node = first_node(([PLAIN, {**PLAIN, "external": 1 << 31}, PLAIN], [("ADD", [0, 1], [2])]))
    assert (node.inputs[1].constant, node.inputs[1].read) == (True, None)


@pytest.mark.parametrize(
    ("details", "condition", "verdict"),
    [
        ((2, [2, -1, 2]), "quantized: true", "runs"),
        ((2, [2, -1, 2]), "per_axis: false", "blocked"),
        ((2, [2, -1, 2]), "scale: {max: 0.5}", "runs"),
        ((2, [2, -1, 2]), "scale: {max: 0.3}", "blocked"),
        ((2, [2, -1, 2]), "zero_point: 0", "runs"),
        ((2, [2, 3, 2]), "zero_point: 0", "blocked"),
        ((2, [2, 3, 2]), "value.abs_sum_0: {max: 512}", "unknown"),
        ((3, [2, -1, 2]), "quantized: true", "runs"),
        ((1, []), "quantized: true", "runs"),
        ((1, []), "zero_point: 0", "unknown"),
    ],
)
def test_quantisation_by_blocks(details, condition, verdict):
    weights = {**PLAIN, "type": "int8", "data": [1, 2, 3, 4], "details": details}
    scales = {"shape": [1, 2], "type": "float16", "data": [0.5, 0.25]}
    zeros = {"shape": [1, 2], "type": "int32", "data": [0, 9]}
    graph = [PLAIN, weights, scales, zeros, PLAIN], [("FULLY_CONNECTED", [0, 1], [4])]
    spec = spec_of(f"FULLY_CONNECTED: {{limits: [{{require: {{input.1.{condition}}}}}]}}")
    assert check(from_bytes(tflite_model(graph)), spec).verdict == verdict


def test_custom_options_after_the_flatbuffer():
    options = bytes(flexbuffers.Dumps({"n": 3}))
    place = {"LargeCustomOptionsOffset": 4096, "LargeCustomOptionsSize": len(options)}
    data = tflite_model(single("Detect", ("Operator", place))).ljust(4096, b"\0") + options
    assert from_bytes(data).graphs[0].nodes[0].attributes == {"n": 3}
    with pytest.raises(BadModelError, match="1 bytes are missing"):
        from_bytes(data[:-1])
