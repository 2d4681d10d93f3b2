"""Patterns: how they are found, and what holds for the nodes in them."""

import pytest

from models import check, function, onnx_model, reasons, verdicts
from support import backend

X = "float[2,3] x"
SWISH = "s = Sigmoid(x) y = Mul(x, s)"


def spec(operators, patterns="swish: {nodes: [Sigmoid, Mul]}", more=""):
    return backend(
        "unlisted: unsupported\nopsets: {ai.onnx: {}}\n"
        f"operators: {{ai.onnx: {{{operators}}}}}\npatterns: {{{patterns}}}\n{more}"
    )


def test_an_operator_that_a_device_lacks_blocks_its_pattern_there():
    sigmoid = "Sigmoid: [{how: fused, devices: [A]}, {status: unsupported, devices: [B]}]"
    both = spec(f"{sigmoid}, Mul: supported", more="devices: [A, B]")
    model = onnx_model(X, SWISH)
    assert verdicts(check(model, both, "A")) == "runs runs"
    on_b = check(model, both, "B")
    assert verdicts(on_b) == "blocked runs"
    assert reasons(on_b) == "Not supported. That does not block it on A."


@pytest.mark.parametrize(
    ("mul", "more", "waiver"),
    [
        ("Mul: unsupported", "", "status"),
        ("Abs: supported", "", "status"),
        ("Mul: {types: [int8]}", "", "types"),
        ("Mul: {limits: [{require: {input.0.rank: 4}}]}", "", "limits"),
        ("Mul: supported", "limits: [{require: {input.0.rank: 4}, except: [Sigmoid]}]", "limits"),
    ],
)
def test_a_node_keeps_what_is_said_of_it_unless_the_pattern_waives_that(mul, more, waiver):
    model, operators = onnx_model(X, SWISH), f"Sigmoid: {{how: fused}}, {mul}"
    assert verdicts(check(model, spec(operators, more=more))) == "blocked blocked"
    for waived in ("status", "types", "limits"):
        pattern = f"swish: {{nodes: [Sigmoid, {{operator: Mul, waives: [{waived}]}}]}}"
        result = check(model, spec(operators, pattern, more))
        assert (result.verdict == "runs") is (waived == waiver)


def test_the_status_of_one_node_is_not_told_as_that_of_the_others():
    model = onnx_model("float[2] x", "s = Sigmoid(x) y = Mul(x, s)")
    gate, product = check(model, spec("Sigmoid: {how: fused}, Mul: planned")).nodes
    planned = "Planned, but not supported yet."
    assert [reason.cause for reason in product.reasons] == [planned]
    assert [reason.cause for reason in gate.reasons] == [
        f"Its pattern `swish` needs `Mul`: {planned}"
    ]


def test_a_node_that_runs_alone_is_not_blocked_by_its_pattern():
    pattern = "swish: {nodes: [Sigmoid, {operator: Mul, limits: [{require: {input.0.rank: 4}}]}]}"
    result = check(onnx_model(X, SWISH), spec("Sigmoid: {how: fused}, Mul: supported", pattern))
    assert [(n.verdict, n.pattern) for n in result.nodes] == [("blocked", "swish"), ("runs", None)]


def test_a_node_in_a_pattern_is_cast():
    operators = "Sigmoid: {how: fused, types: [float32]}, Mul: {types: [float32]}"
    model = onnx_model("float16[2,3] x", SWISH)
    assert check(model, spec(operators)).verdict == "blocked"
    assert check(model, spec(operators, more="computes_as: {float16: float32}")).verdict == "runs"


def test_the_longer_pattern_comes_first_and_no_node_is_in_two():
    operators = "Sigmoid: {how: fused}, Neg: {how: fused}, Abs: {how: fused}"
    patterns = "short: {nodes: [Sigmoid, Neg]}, long: {nodes: [Neg, Abs, Abs]}"
    model = onnx_model(X, "a = Sigmoid(x) b = Neg(a) c = Abs(b) y = Abs(c)")
    result = check(model, spec(operators, patterns))
    assert [node.pattern for node in result.nodes] == [None, "long", "long", "long"]


@pytest.mark.parametrize(
    ("body", "is_fused"),
    [
        ("s = Sigmoid(x) m = Mul(x, s) y = Add(m, m)", True),
        ("s = Sigmoid(x) m = Mul(x, s) y = Add(m, s)", False),
        ("s = Sigmoid(x) m = Mul(x, s) y = Mul(m, s)", False),
        ("y = Sigmoid(x) m = Mul(x, y)", False),
        ("s = local.F(x) y = Mul(x, s)", True),
    ],
)
def test_an_inner_result_must_have_no_other_reader(body, is_fused):
    model = onnx_model(X, body, functions=function("F (a) => (b)", "b = Sigmoid(a)"))
    result = check(model, spec("Sigmoid: {how: fused}, Mul: supported, Add: supported"))
    assert (result.nodes[0].pattern == "swish") is is_fused


def test_a_pattern_is_found_in_a_branch():
    branches = f"then_branch = t () => (y) {{ {SWISH} }}, else_branch = e () => (x) {{}}"
    model = onnx_model(f"{X}, bool go", f"z = If<{branches}>(go)")
    result = check(model, spec("Sigmoid: {how: fused}, Mul: supported, If: supported"))
    assert [node.pattern for node in result.nodes] == [None, "swish", "swish"]


def test_a_long_pattern_on_a_dense_graph():
    """Each node reads all before it, so only the last seven have no reader outside themselves."""
    sums = [f"t{n} = Sum({', '.join(f't{m}' for m in range(n))})" for n in range(1, 80)]
    model = onnx_model("float[2] t0", " ".join([*sums, "y = Abs(t79)"]))
    pattern = f"chain: {{nodes: [{', '.join(['Sum'] * 7)}]}}"
    result = check(model, spec("Sum: {how: fused}, Abs: supported", pattern))
    assert [node.pattern for node in result.nodes[:79]] == [None] * 72 + ["chain"] * 7


@pytest.mark.parametrize(("call", "verdict"), [("Sum(s, x, x)", "runs"), ("Sum(s, x)", "blocked")])
def test_a_node_must_have_all_the_inputs_that_the_pattern_names(call, verdict):
    nodes = "{operator: Sigmoid, id: s}, {operator: Sum, inputs: [s, _, _]}"
    against = spec("Sigmoid: {how: fused}, Sum: supported", f"total: {{nodes: [{nodes}]}}")
    assert check(onnx_model(X, f"s = Sigmoid(x) y = {call}"), against).verdict == verdict
