"""A runtime looks for a kernel, then for a function body, and then converts the types."""

from dataclasses import replace

import pytest

from models import check, ones, onnx_model, reasons
from opmatrix.check import causes
from opmatrix.check.judge import judge
from opmatrix.core.definitions import FunctionBody
from opmatrix.formats.onnx.reader import from_proto
from opmatrix.limits.findings import Found
from opmatrix.lower.expand import Expand
from opmatrix.lower.pipeline import DeviceLowering, lower_model
from opmatrix.spec.lookup import lookup_of
from support import backend

PARTS = "HardSigmoid: supported, Mul: supported"
HALF = onnx_model("float16[2,3] x", "y = HardSwish(x)", 14)


def spec(operators, functions="expand", more="computes_as: {float16: float32}"):
    return backend(
        f"unlisted: unsupported\nopsets: {{ai.onnx: {{functions: {functions}}}}}\n"
        f"operators: {{ai.onnx: {{{operators}}}}}\n{more}"
    )


def last_unit(model, against):
    lookup = lookup_of(against)
    [graph] = lower_model(from_proto(model), lookup)
    return DeviceLowering(lookup, None).alone(graph.units[-1])


@pytest.mark.parametrize(
    ("entry", "functions", "made_by", "seen", "verdict"),
    [
        ("{types: [float16, float32]}", "expand", "read", "float16", "runs"),
        ("{types: [float32]}", "expand", "expand", "float16", "runs"),
        ("{limits: [{require: {input.0.type: float32}}]}", "expand", "expand", "float16", "runs"),
        ("{types: [float32]}", "keep", "cast", "float32", "runs"),
        ("{limits: [{require: {input.0.type: float32}}]}", "keep", "cast", "float32", "runs"),
        ("{types: [float16, float32]}", "keep", "read", "float16", "runs"),
        ("{types: [float64]}", "keep", "read", "float16", "blocked"),
        ("unsupported", "expand", "read", "float16", "blocked"),
    ],
)
def test_the_order_of_the_routes(entry, functions, made_by, seen, verdict):
    against = spec(f"HardSwish: {entry}, {PARTS}", functions)
    unit, _ = last_unit(HALF, against)
    assert unit.made_by == made_by
    assert (unit.node.inputs[0].type, unit.node.outputs[0].type) == (seen, seen)
    assert check(HALF, against).verdict == verdict


def test_a_node_whose_body_is_blocked_is_not_cast():
    result = check(HALF, spec("HardSwish: {types: [float32]}, Mul: supported"))
    assert reasons(result).startswith("The type `float16` is not supported.")


def test_a_node_whose_body_is_outdated_is_cast():
    against = spec("Softsign: {types: [float32]}", "expand-unchanged")
    unit, _ = last_unit(onnx_model("float16[2] x", "y = Softsign(x)", 19), against)
    assert unit.made_by == "cast"


def test_the_nodes_of_a_body_are_cast_in_turn():
    unit, _ = last_unit(HALF, spec("HardSigmoid: {types: [float32]}, Mul: supported"))
    assert [inner.made_by for inner, _ in unit.body] == ["cast", "read"]


def test_an_expanded_node_keeps_its_own_limits():
    entry = "HardSwish: {types: [float32], limits: [{require: {input.0.rank: 4}}]}"
    assert check(HALF, spec(f"{entry}, {PARTS}")).verdict == "blocked"


def test_a_body_sees_the_constants_that_were_folded_before_it():
    body = "slope = Neg(w) y = PRelu(x, slope)"
    model = onnx_model("float[2] x", body, 16, {"w": ones(2)})
    operators = (
        "Neg: supported, Cast: supported, CastLike: supported, Less: supported, Where: supported, "
        "Mul: {limits: [{require: {input.0.constant: true}}]}"
    )
    assert check(model, spec(operators)).verdict == "runs"
    assert check(model, spec(operators, more="folds_constants: false")).verdict == "blocked"


def test_a_cause_is_data():
    against = spec("Mul: supported, HardSigmoid: {limits: [{require: {input.0.rank: 4}}]}")
    [cause] = judge(*last_unit(HALF, against))
    assert (type(cause), cause.operator, cause.verdict) == (causes.InBody, "HardSigmoid", "blocked")
    [clause] = cause.cause.limit.clauses()
    assert cause.cause.findings == (Found(clause.subject, 2),)


@pytest.mark.parametrize(
    ("types", "verdict"),
    [("float16, float32, float64", "runs"), ("float16, float32", "unknown")],
)
def test_a_type_that_is_not_known_matters_only_if_some_type_has_no_kernel(types, verdict):
    model = onnx_model("float[2] x", "t = com.acme.Op(x) y = Sin(t)")
    assert check(model, spec(f"Sin: {{types: [{types}]}}", more="")).nodes[1].verdict == verdict


def test_a_type_that_is_not_known_is_no_reason_to_expand():
    model = onnx_model("float[2] x", "t = com.acme.Op(x) y = HardSwish(t)", 14)
    entry = "HardSwish: {limits: [{require: {input.0.type: float32}}]}"
    against = spec(f"{entry}, {PARTS}")
    assert last_unit(model, against)[0].made_by == "read"
    assert check(model, against).nodes[1].verdict == "unknown"


def test_an_outdated_body_is_found_where_the_operator_set_does_not_name_its_operators():
    unit, answer = last_unit(
        onnx_model("float[2] x", "y = Softsign(x)", 19), spec("", "expand-unchanged")
    )
    unnamed = replace(answer, body=FunctionBody(1), outdated_body=None)
    expanded = Expand(lambda body: ()).apply(replace(unit, outdated_body=None), unnamed)
    assert expanded.outdated_body == (18, "Constant")


@pytest.mark.parametrize(("type", "is_warned"), [("float16", False), ("double", True)])
def test_past_the_last_opset_a_type_that_was_cast_is_no_warning(type, is_warned):
    against = spec("Sin: {types: [float32]}", "keep, through: 13")
    result = check(onnx_model(f"{type}[2] x", "y = Sin(x)"), against)
    assert result.verdict == "unknown"
    assert ("Blocked in opset 13" in reasons(result)) is is_warned
