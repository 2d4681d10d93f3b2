"""What a spec's statements mean for one node."""

import pytest

from models import LIGHT, check, ones, onnx_model, reasons, verdicts
from opmatrix import check_model
from opmatrix.check.model import ModelChecks
from opmatrix.formats.onnx.reader import from_proto
from support import DEMO, backend

RANK_1 = "require: {input.0.rank: 1}"


def spec(operators, opset="", more=""):
    return backend(
        f"opsets: {{ai.onnx: {{{opset}}}}}\noperators: {{ai.onnx: {{{operators}}}}}\n{more}"
    )


@pytest.mark.parametrize(
    ("entry", "opset", "verdict", "said"),
    [
        ("supported", "", "runs", ""),
        ("{how: folded}", "", "runs", ""),
        ("{how: decomposed}", "", "runs", ""),
        ("unsupported", "", "blocked", "Not supported"),
        ("planned", "", "blocked", "Planned"),
        (None, "", "unknown", "Not listed"),
        (None, "unlisted: unsupported", "blocked", "Not listed"),
        ("{versions: 6-13}", "", "unknown", "opsets 6-13"),
        ("{versions: 6-13}", "unlisted: unsupported", "blocked", "Not listed for opset 17"),
        ("{versions: 13+}", "", "runs", ""),
        ("supported", "through: 17", "runs", ""),
        ("supported", "through: 16", "unknown", "through 16"),
        ("unsupported", "through: 16", "unknown", "Blocked in opset 16"),
        ("supported", "accepts: 7-16", "blocked", "refuses"),
        ("{types: [f32]}", "", "runs", ""),
        ("{types: {T: [int8]}}", "", "blocked", "It takes `int8`"),
        (
            "[{versions: 6-13, types: [f32]}, {versions: 14+, types: [i8]}]",
            "",
            "blocked",
            "6-13",
        ),
        (f"{{limits: [{{{RANK_1}}}]}}", "", "blocked", "is 2"),
        (f"{{limits: [{{{RANK_1}, effect: crash}}]}}", "", "blocked", "crash"),
        (f"{{limits: [{{{RANK_1}, effect: wrong-result}}]}}", "", "blocked", "wrong"),
        (f"{{limits: [{{{RANK_1}, effect: slow}}]}}", "", "runs", "is 2"),
        (f"{{limits: [{{{RANK_1}, versions: 6-16}}]}}", "", "runs", ""),
        (f"{{limits: [{{{RANK_1}, versions: 14+}}]}}", "matching: kernel", "blocked", "is 2"),
        ("{limits: [{text: Beware.}]}", "", "unknown", "Beware."),
        ("{limits: [{text: Untuned., effect: slow}]}", "", "runs", "Untuned."),
        (f"{{limits: [{{text: Beware.}}, {{{RANK_1}}}]}}", "", "blocked", "Beware."),
        ("{limits: [{require: {input.X.shape.0: 1}}]}", "", "unknown", "not known"),
    ],
)
def test_statements(entry, opset, verdict, said):
    operators = f"Relu: {entry}" if entry else ""
    result = check(onnx_model("float[N,3] x", "y = Relu(x)"), spec(operators, opset))
    assert result.verdict == verdict
    assert said in reasons(result) if said else not reasons(result)


@pytest.mark.parametrize(("opset", "verdict"), [(11, "runs"), (12, "blocked")])
def test_an_open_kernel_range_matches_one_version(opset, verdict):
    kernels = spec("ArgMax: {versions: 11+}", "matching: kernel, unlisted: unsupported")
    result = check(onnx_model("float[2] x", "y = ArgMax(x)", opset), kernels)
    assert result.verdict == verdict
    assert ("ArgMax-12 has no kernel" in reasons(result)) == (opset == 12)


def test_a_missing_type_is_not_blamed_on_the_version():
    kernels = spec("Cos: {versions: 7+, types: [float32]}", "matching: kernel")
    result = check(onnx_model("double[2] x", "y = Cos(x)"), kernels)
    assert result.verdict == "blocked"
    assert "`float64` is not supported" in reasons(result)
    assert not any(word in reasons(result) for word in ("opset", "version", "kernel"))


def test_a_type_that_the_runtime_converts():
    converting = spec("Cos: {types: [float32]}", more="computes_as: {float16: float32}")
    assert check(onnx_model("float16[2] x", "y = Cos(x)"), converting).verdict == "runs"


@pytest.mark.parametrize(
    ("unlisted", "first"), [("unknown", "unknown"), ("unsupported", "blocked")]
)
def test_a_foreign_operator_hides_the_type_after_it(unlisted, first):
    typed = spec("Cos: {types: [float32]}", more=f"unlisted: {unlisted}")
    result = check(onnx_model("float[2] x", "a = com.acme.Op(x) y = Cos(a)"), typed)
    assert verdicts(result) == f"{first} unknown"


def test_backend_wide_limits_spare_their_exceptions():
    static = "limits: [{require: {input.*.static: true}, except: [Shape]}]"
    both = spec("Shape: supported, Relu: supported", more=static)
    model = onnx_model("float[N] x", "a = Relu(x) y = Shape(a)")
    assert verdicts(check(model, both)) == "blocked runs"


@pytest.mark.parametrize(("folds", "expected"), [(True, "runs runs"), (False, "blocked blocked")])
def test_weights_computed_from_constants(folds, expected):
    operators = "Mul: {limits: [{require: {input.B.constant: true}}]}"
    strict = spec(operators, "unlisted: unsupported", f"folds_constants: {str(folds).lower()}")
    model = onnx_model("float[2] x", "c = Constant<value_float=1.0>() w = Neg(c) y = Mul(x, w)")
    assert verdicts(check(model, strict)) == f"runs {expected}"


def test_a_refused_opset_blocks_a_model_with_nothing_to_run():
    result = check(onnx_model("", "y = Constant<value_int=1>()"), spec("", "accepts: 7-16"))
    assert result.verdict == "blocked"


@pytest.mark.parametrize(
    ("operator", "expected", "way_out"),
    [
        ("Abs", "runs runs runs", ""),
        ("Neg", "runs unknown unknown", ""),
        ("Sin", "blocked runs runs", "on B and C"),
        ("Cos", "runs runs blocked", "on A and B"),
    ],
)
def test_devices(operator, expected, way_out):
    operators = f"""Abs: supported, Neg: {{devices: [A]}},
        Sin: [{{devices: [A], status: unsupported}}, {{devices: [B, C]}}],
        Cos: {{limits: [{{{RANK_1}, devices: [C]}}]}}"""
    several = spec(operators, more="devices: [A, B, C]")
    model = from_proto(onnx_model("float[2,3] x", f"y = {operator}(x)"))
    checks = ModelChecks(model, "model")
    results = [checks.on(several, device) for device in several.devices]
    assert " ".join(result.verdict for result in results) == expected
    assert way_out in "".join(map(reasons, results))
    assert results == [check(model, several, device) for device in "ABC"]


@pytest.mark.parametrize(
    ("body", "partitions"),
    [
        ("a = Abs(x) y = Abs(a)", 1),
        ("y = Sin(x)", 0),
        ("a = Sin(x) b = Abs(a) y = Sin(b)", 1),
        ("a = Abs(x) b = Sin(a) y = Abs(b)", 2),
        ("a = Abs(x) b = Sin(a) y = Add(a, b)", 2),
        ("a = Abs(x) b = Sin(x) y = Add(a, b)", 1),
        ("a = Abs(x) b = Sin(w) y = Add(a, b)", 1),
        ("a = Abs(x) b = Sin(a) c = Sin(b) d = Abs(c) e = Sin(d) y = Add(e, a)", 3),
    ],
)
def test_partitions(body, partitions):
    model = onnx_model("float[2] x", body, stored={"w": ones(2)})
    assert check(model, spec("Abs: supported, Add: supported")).partitions == partitions


@pytest.mark.parametrize(
    "name",
    [
        *("bvlc_alexnet", "densenet121", "inception_v1", "inception_v2", "resnet50"),
        *("shufflenet", "squeezenet", "vgg19", "zfnet512"),
    ],
)
def test_light_models(name):
    """They make their weights with ConstantOfShape, which the demo backend does not list."""
    [result] = check_model(LIGHT / f"light_{name}.onnx", DEMO, device="N2")
    makers = [node for node in result.nodes if node.operator == "ConstantOfShape"]
    assert makers
    assert not any(node.reasons or node.counted for node in makers)
    assert "constant" not in reasons(result)
    assert result.count("unknown") == 0
    assert {node.verdict for node in result.nodes if node.operator == "Relu"} == {"runs"}
    blocked = [node for node in result.nodes if node.operator == "Conv" and node.reasons]
    # These open with a 7x7 convolution of stride 2.
    assert len(blocked) == (name.startswith(("densenet", "inception", "resnet", "zfnet")))
