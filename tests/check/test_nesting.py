"""Subgraphs, a model's own functions, and the functions that ONNX defines."""

import pytest

from models import check, function, onnx_model, reasons, verdicts
from opmatrix.core.errors import OpmatrixError
from support import backend

INPUTS = "float[2,3] x, bool c, int64 n"


def spec(names, opset="unlisted: unsupported", more=""):
    operators = ", ".join(
        [*(f"{name}: supported" for name in names.split()), *filter(None, [more])]
    )
    return backend(f"opsets: {{ai.onnx: {{{opset}}}}}\noperators: {{ai.onnx: {{{operators}}}}}")


@pytest.mark.parametrize(
    "body",
    [
        "y = If<then_branch = t () => (a) { a = Abs(x) },"
        " else_branch = e () => (b) { b = Sin(x) }>(c)",
        "y = Loop<body = b (i, go, a) => (go, z) { m = Abs(a) z = Sin(m) }>(n, c, x)",
        "y = Scan<num_scan_inputs = 1, body = b (a) => (z) { m = Abs(a) z = Sin(m) }>(x)",
    ],
    ids=["If", "Loop", "Scan"],
)
def test_subgraphs(body):
    model = onnx_model(INPUTS, body)
    result = check(model, spec("If Loop Scan Abs", more="Sin: {types: [float16]}"))
    assert (verdicts(result), result.partitions) == ("runs runs blocked", 1)
    assert result.nodes[-1].name.startswith(f"{result.nodes[0].name}/")
    whole = check(model, spec("If Loop Scan Abs Sin"))
    assert (whole.verdict, whole.partitions) == ("runs", 1)


def test_own_functions_stand_for_their_bodies():
    functions = function("F (a) => (b)", "t = Abs(a) b = local.G(t)")
    functions += function("G (a) => (b)", "b = Sin(a)")
    model = onnx_model(INPUTS, "h = local.F(x) i = local.F(h) y = Abs(i)", functions=functions)
    result = check(model, spec("Abs"))
    assert (verdicts(result), result.partitions) == ("runs blocked runs blocked runs", 3)
    assert len({node.name for node in result.nodes}) == 5


def test_an_own_function_that_the_backend_lists_is_kept():
    model = onnx_model(INPUTS, "y = local.F(x)", functions=function("F (a) => (b)", "b = Sin(a)"))
    listing = backend("opsets: {local: {custom: true}}\noperators: {local: {F: supported}}")
    assert [(n.operator, n.verdict) for n in check(model, listing).nodes] == [("F", "runs")]


def test_a_function_that_calls_itself():
    functions = function("F (a) => (b)", "b = local.F(a)")
    with pytest.raises(OpmatrixError, match="call themselves"):
        check(onnx_model(INPUTS, "y = local.F(x)", functions=functions), spec("Abs"))


EXPAND = "unlisted: unsupported, functions: expand"


@pytest.mark.parametrize(
    ("call", "opset", "listed", "coverage", "verdict", "said"),
    [
        ("CastLike(x, n)", 17, "Cast", EXPAND, "runs", ""),
        ("CastLike(x, n)", 17, "Cast", "unlisted: unsupported", "blocked", "Not listed"),
        ("CastLike(x, n)", 17, "Abs", EXPAND, "blocked", "body uses `Cast`"),
        ("HardSwish(x)", 14, "HardSigmoid Mul", EXPAND, "runs", ""),
        ("HardSwish(x)", 18, "Mul Add Min Max Cast", EXPAND, "runs", ""),
        ("Mish(x)", 18, "Softplus Tanh Mul", f"{EXPAND}-unchanged", "runs", ""),
        ("Softsign(x)", 18, "Abs Add Div Cast", f"{EXPAND}-unchanged", "runs", ""),
        ("Softsign(x)", 19, "Abs Add Div Cast", f"{EXPAND}-unchanged", "blocked", "has changed"),
        # Relu has had a body only since opset 18.
        ("Relu(x)", 18, "Max Cast", EXPAND, "runs", ""),
        ("Relu(x)", 14, "Max Cast", EXPAND, "blocked", "Not listed"),
    ],
)
def test_standard_functions(call, opset, listed, coverage, verdict, said):
    result = check(onnx_model(INPUTS, f"y = {call}", opset), spec(listed, coverage))
    assert (result.verdict, len(result.nodes)) == (verdict, 1)
    assert said in reasons(result)


def test_a_blocked_body_does_not_block_what_may_have_a_kernel():
    model = onnx_model(INPUTS, "y = CastLike(x, n)")
    assert check(model, spec("", "functions: expand", "Cast: unsupported")).verdict == "unknown"


def test_a_branch_waits_for_what_it_takes_from_outside():
    branches = "then_branch = t () => (a) { a = Abs(s) }, else_branch = e () => (x) {}"
    model = onnx_model(INPUTS, f"m = Abs(x) s = Sin(m) y = If<{branches}>(c)")
    assert check(model, spec("If Abs")).partitions == 2
