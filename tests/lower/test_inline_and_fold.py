"""The passes that go the same way on every device."""

import pytest

from models import check, function, ones, onnx_model, reasons, verdicts
from opmatrix.core.errors import OpmatrixError
from opmatrix.formats.onnx.reader import from_proto
from opmatrix.lower.pipeline import lower_model
from opmatrix.spec.lookup import lookup_of
from support import backend

X = "float[2,3] x"
STORED = {"w": ones(2, 3)}
CONSTANT_FACTOR = "Mul: {limits: [{require: {input.B.constant: true}}]}"


def spec(operators, more=""):
    head = "unlisted: unsupported\nopsets: {ai.onnx: {}}"
    return backend(f"{head}\noperators: {{ai.onnx: {{{operators}}}}}\n{more}")


def lowered(model, against):
    [graph] = lower_model(from_proto(model), lookup_of(against))
    return graph


def test_a_unit_knows_its_source_and_the_pass_that_made_it():
    functions = function("F (a) => (b)", "b = Sin(a)")
    body = "c = Neg(w) h = local.F(x) y = Mul(h, c)"
    graph = lowered(onnx_model(X, body, stored=STORED, functions=functions), spec("Mul: supported"))
    assert [unit.made_by for unit in graph.units] == ["fold", "inline", "read"]
    negation, sine, product = graph.units
    assert product.node.inputs == (sine.node.outputs[0], negation.node.outputs[0])
    assert (product.node.inputs[1].constant, product.source.inputs[1].constant) == (True, False)
    assert graph.as_graph.producers[graph.outputs[0]] is product.node
    assert graph.as_graph.consumers[graph.inputs[0]] == [sine.node]


def test_one_backends_folding_leaves_the_model_as_it_was_for_the_next():
    model = from_proto(onnx_model(X, "c = Neg(w) y = Mul(x, c)", stored=STORED))
    operators = f"Neg: supported, {CONSTANT_FACTOR}"
    assert verdicts(check(model, spec(operators))) == "runs runs"
    assert verdicts(check(model, spec(operators, "folds_constants: false"))) == "runs blocked"


@pytest.mark.parametrize(
    ("factor", "verdict"),
    [
        ("c = Neg(w)", "runs"),
        ("c = Add(w, x)", "blocked"),
        ("c = RandomUniformLike(w)", "blocked"),
        ("c = com.acme.Op(w)", "unknown"),
        ("o = com.acme.Op(w) c = Neg(o)", "unknown"),
        ("c = com.acme.Op(x)", "blocked"),
        ("c = com.acme.Op()", "blocked"),
        ("c = local.F(w)", "runs"),
        ("c = local.Same(w)", "runs"),
    ],
)
def test_what_counts_as_a_constant(factor, verdict):
    functions = function("F (a) => (b)", "b = Sin(a)") + function("Same (a) => (a)", "")
    model = onnx_model(X, f"{factor} y = Mul(x, c)", stored=STORED, functions=functions)
    assert check(model, spec(CONSTANT_FACTOR)).nodes[-1].verdict == verdict


def test_a_branch_folds_what_it_takes_from_outside():
    branches = "then_branch = t () => (a) { a = Sin(c) }, else_branch = e () => (b) { b = Sin(x) }"
    model = onnx_model(f"{X}, bool go", f"c = Neg(w) y = If<{branches}>(go)", stored=STORED)
    result = check(model, spec("If: supported"))
    assert verdicts(result) == "runs runs runs blocked"
    assert [node.counted for node in result.nodes] == [False, True, False, True]


def test_a_call_in_a_branch_is_inlined():
    branches = "then_branch = t () => (a) { a = local.F(x) }, else_branch = e () => (x) {}"
    functions = function("F (a) => (b)", "b = Sin(a)")
    model = onnx_model(f"{X}, bool go", f"y = If<{branches}>(go)", functions=functions)
    assert [node.operator for node in check(model, spec("If: supported")).nodes] == ["If", "Sin"]


def test_a_thousand_functions_each_called_once():
    functions = "".join(function(f"F{n} (a) => (b)", "b = Abs(a)") for n in range(1000))
    calls = " ".join(f"t{n + 1} = local.F{n}(t{n})" for n in range(1000))
    model = onnx_model("float[2,3] t0", f"{calls} y = Abs(t1000)", functions=functions)
    result = check(model, spec("Abs: {types: [float32]}"))
    assert (result.verdict, result.total, result.partitions) == ("runs", 1001, 1)


def doubling(count):
    functions = function("F0 (a) => (b)", "b = Abs(a)")
    for n in range(1, count):
        functions += function(f"F{n} (a) => (b)", f"t = local.F{n - 1}(a) b = local.F{n - 1}(t)")
    return functions


def test_functions_that_double_are_inlined_while_they_are_few():
    model = onnx_model(X, "y = local.F7(x)", functions=doubling(8))
    assert check(model, spec("Abs: supported")).total == 2**7


@pytest.mark.parametrize("calls", ["y = local.F25(x)", "t = local.F13(x) y = local.F13(t)"])
def test_functions_that_stand_for_too_many_nodes_are_refused(calls):
    with pytest.raises(OpmatrixError, match=r"^model: .* or stand for over [\d,]+ nodes"):
        check(onnx_model(X, calls, functions=doubling(26)), spec("Abs: supported"))


@pytest.mark.parametrize(("count", "verdict"), [(4, "runs"), (24, "unknown")])
def test_constants_that_double_are_computed_only_while_they_are_small(count, verdict):
    joins = " ".join(f"c{n + 1} = Concat<axis=0>(c{n}, c{n})" for n in range(count))
    model = onnx_model("int64 x", f"{joins} y = Mul(x, c{count})", stored={"c0": [1, 1]})
    result = check(model, spec("Mul: {limits: [{require: {input.B.value: 1}}]}"))
    assert result.verdict == verdict
    assert ("is not known" in reasons(result)) is (verdict == "unknown")
