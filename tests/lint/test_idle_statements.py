"""Statements that look as if they tell models apart, and do not."""

import pytest

from models import check, onnx_model
from support import backend, diagnostics


def limited(operator, limit, head=""):
    return f"{head}operators: {{ai.onnx: {{{operator}: {{limits: [{{{limit}}}]}}}}}}"


def codes(body):
    return [found.code for found in diagnostics(body)]


@pytest.mark.parametrize(
    ("operator", "limit"),
    [
        ("Concat", "forbid: {attr.axis: {below: 0}}"),
        ("Concat", "require: {attr.axis: {min: 0, max: 3}}"),
        ("Gather", "when: {attr.axis: {max: -1}}, text: a"),
        ("ReduceMean", "require: {param.axes: {min: 0}}"),
        ("ReduceMean", "require: {param.axes.sorted: [[-2, -1]]}"),
        ("CumSum", "require: {input.axis.value: {above: -1}}"),
    ],
)
def test_the_sign_of_a_normalised_axis(operator, limit):
    assert codes(limited(operator, limit)) == ["axis-sign"]


@pytest.mark.parametrize(("axis", "expected"), [(-1, "blocked"), (1, "runs")])
def test_one_axis_as_written_keeps_its_sign(axis, expected):
    spec = backend(limited("Softmax", "require: {attr.axis.as_written: {min: 0}}"))
    model = onnx_model("float[2,3] x", f"y = Softmax<axis={axis}>(x)")
    assert check(model, spec).verdict == expected


@pytest.mark.parametrize(
    ("operator", "limit"),
    [
        ("ConvTranspose", "require: {input.*.type: {not: [int8, int16]}}"),
        ("ConvTranspose", "when: {input.X.type: int16}, require: {attr.group: 1}"),
        ("Not", "require: {input.X.type: bool}"),
        ("Conv", "require: {input.W.present: true}"),
        ("Conv", "require: {input.count: {max: 3}}"),
        ("Conv", "require: {input.X.rank: {min: 0}}"),
        ("Conv", "require: {attr.auto_pad: [NOTSET, VALID, SAME_UPPER, SAME_LOWER]}"),
        ("Relu", "forbid: {input.X.type: int8}, versions: 6-13"),
    ],
)
def test_a_limit_that_no_valid_model_can_break(operator, limit):
    assert codes(limited(operator, limit)) == ["unbreakable-limit"]


@pytest.mark.parametrize(
    ("versions", "expected"),
    [
        ("[{versions: 13-18}, {versions: 19+, types: [float32]}]", ["split-version"]),
        ("{versions: 19}", ["split-version"]),
        ("{limits: [{text: a, versions: 19}]}", ["split-version"]),
        ("[{versions: 13-18}, {versions: 19+}]", []),
        ("[{versions: 10-12}, {versions: 13+, status: unsupported}]", []),
        ("{versions: 14-19}", []),
        ("{versions: '12, 13+'}", []),
    ],
)
def test_a_range_that_splits_one_version(versions, expected):
    assert codes(f"operators: {{ai.onnx: {{Slice: {versions}}}}}") == expected


@pytest.mark.parametrize(
    "body",
    [
        limited("Concat", "require: {attr.axis: {min: 1, max: -1}}"),
        limited("Concat", "require: {attr.axis: {not: 0}}"),
        limited("Pad", "require: {param.pads: {min: 0}}, versions: 2+"),
        limited("Relu", "forbid: {input.X.type: int8}"),
        limited("Conv", "require: {input.B.present: true}"),
        limited("Conv", "require: {input.count: 2}"),
        "limits: [forbid: {input.0.type: int16}]\noperators: {ai.onnx: {Conv: supported}}",
        "shared_limits: {s: {forbid: {input.0.type: int16}}}\n"
        "operators: {ai.onnx: {Conv: {limits: [use: s]}, Abs: {limits: [use: s]}}}",
        "operators: {tflite: {ADD: {limits: [forbid: {input.0.type: int16}]}}}",
    ],
)
def test_what_does_tell_models_apart(body):
    assert codes(body) == []


@pytest.mark.parametrize(
    ("operator", "test", "whole"),
    [
        ("Transpose", "attr.perm: [0, 2, 3, 1]", "[[0, 2, 3, 1]]"),
        ("Transpose", "attr.perm: [0, 1, 2]", "[[0, 1, 2]]"),
        ("Transpose", "attr.perm: {not: [1, 0]}", "[[1, 0]]"),
        ("Conv", "attr.kernel_shape: [7, 1]", "[[7, 1]]"),
        ("Conv", "attr.strides: [2, 1, 2]", "[[2, 1, 2]]"),
    ],
)
def test_alternatives_that_look_like_a_whole_list(operator, test, whole):
    [found] = diagnostics(limited(operator, f"require: {{{test}}}"))
    assert found.severity == "warning"
    assert whole in found.hint


@pytest.mark.parametrize(
    "test", ["attr.strides: [1, 2, 4]", "attr.pads: {every: [0, 1]}", "attr.group: [2, 1]"]
)
def test_alternatives_that_are_meant(test):
    assert codes(limited("Conv", f"require: {{{test}}}")) == []
