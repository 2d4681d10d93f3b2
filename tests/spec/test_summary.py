"""The answers for an operator or a set, condensed."""

import pytest

from models import check, onnx_model
from opmatrix.spec.summary import coverage_summary, summary_of
from support import backend


def spec(opset, entries="Abs: supported"):
    return backend(f"opsets: {{ai.onnx: {opset}}}\noperators: {{ai.onnx: {{{entries}}}}}")


def test_a_function_counts_as_expanded_only_if_it_is_in_the_newest_covered_opset():
    # AffineGrid's body is for opset 20, and uses Constant, which changed in 21.
    older, newer = (
        coverage_summary(spec(f"{{functions: expand-unchanged, through: {last}}}"), "ai.onnx")
        for last in (20, 21)
    )
    assert "AffineGrid" in older.expanded
    assert "AffineGrid" not in newer.expanded
    assert str(newer.partly_expanded["AffineGrid"]) == "20"


@pytest.mark.parametrize(
    ("folds", "mark", "verdict"), [("true", "exempt", "runs"), ("false", "excluded", "blocked")]
)
def test_a_type_that_constant_does_not_list_is_marked_as_it_is_judged(folds, mark, verdict):
    acme = backend(
        f"folds_constants: {folds}\n"
        "operators: {ai.onnx: {Constant: {types: [int8]}, Mul: supported}}"
    )
    model = onnx_model("float[2] x", "c = Constant<value = float[1] {1}>() y = Mul(x, c)")
    assert check(model, acme).verdict == verdict
    marks = summary_of(acme, "ai.onnx", "Constant").type_marks(["float32"])
    assert marks.overall == {"float32": mark}


def test_an_opset_that_is_not_covered_speaks_only_of_a_type_that_it_alone_admits():
    # Only from opset 14 does Relu admit int8.
    summary = summary_of(spec("{through: 13}", "Relu: unsupported"), "ai.onnx", "Relu")
    marks = summary.type_marks(["float32", "int8"]).overall
    assert marks == {"float32": "unsupported", "int8": "uncovered"}
