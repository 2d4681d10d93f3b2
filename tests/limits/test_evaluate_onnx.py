"""Limits on ONNX operators, whose definitions give names, roles, defaults and axes."""

import pytest

from models import check, nodes_of, ones, onnx_model
from opmatrix.limits.facts import Facts
from support import backend

IMAGE = "float[1,2,8,8] x"
UNRANKED = "float[] x"
STORED = {"w": ones(4, 2, 3, 5), "b": ones(4), "last": [-1], "r": ones(1, 12, 3), "one": ones(1)}


def verdict(inputs, call, condition, opset=17):
    operator = call.split("(")[0].split("<")[0]
    spec = backend(
        f"opsets: {{ai.onnx: {{}}}}\n"
        f"operators: {{ai.onnx: {{{operator}: {{limits: [{{require: {{{condition}}}}}]}}}}}}"
    )
    return check(onnx_model(inputs, f"y = {call}", opset, STORED), spec).verdict


@pytest.mark.parametrize(
    ("call", "subject", "right", "wrong"),
    [
        ("Conv(x, w)", "attr.group", "1", "2"),
        ("Conv(x, w)", "attr.auto_pad", "notset", "VALID"),
        ("Conv(x, w)", "attr.strides", "[[1, 1]]", "[[1]]"),
        ("Conv(x, w)", "attr.dilations", "[[1, 1]]", "2"),
        ("Conv(x, w)", "attr.pads", "[[0, 0, 0, 0]]", "[[0, 0]]"),
        ("Conv(x, w)", "attr.kernel_shape", "[[3, 5]]", "3"),
        ("Conv(x, w)", "attr.strides.present", "false", "true"),
        ("Conv<strides=[2,1]>(x, w)", "attr.strides.0", "2", "1"),
        ("ConvTranspose(x, w)", "attr.output_padding", "[[0, 0]]", "1"),
        ("MaxPool<kernel_shape=[2,2]>(x)", "attr.strides", "[[1, 1]]", "2"),
        ("Transpose(x)", "attr.perm", "[[3, 2, 1, 0]]", "[[0, 1, 2, 3]]"),
        ("ReduceMean(x)", "attr.axes", "[[0, 1, 2, -1]]", "[[-1]]"),
        ("LeakyRelu(x)", "attr.alpha", "0.01", "0.0100001"),
        ("LSTM(x, r, r)", "attr.hidden_size", "3", "12"),
        ("LSTM(x, r, r)", "attr.activations", "[[Sigmoid, Tanh, Tanh]]", "Tanh"),
        ("Cast<to=10>(x)", "attr.to", "f16", "float32"),
        ("Softmax(x)", "attr.axis", "3", "1"),
        ("Softmax<axis=3>(x)", "attr.axis", "-1", "-2"),
        ("Softmax<axis=-3>(x)", "attr.axis", "{min: 1}", "{min: 2}"),
        ("Softmax<axis=2>(x)", "attr.axis", "{max: -2}", "{max: -3}"),
        ("ReduceSum(x, last)", "input.axes.value", "[[3]]", "[[2]]"),
        ("Unsqueeze(x, last)", "input.axes.value", "4", "3"),
        ("Conv(x, w)", "input.W.shape.0", "4", "1"),
        ("Conv(x, w)", "input.B.present", "false", "true"),
        ("Conv(x, w)", "output.Y.shape", "[[1, 4, 6, 4]]", "[[1, 4, 8, 8]]"),
        ("Conv(x, w, b)", "input.@data.constant", "false", "true"),
        ("Conv(x, w, b)", "input.@weights.shape.-1", "5", "8"),
        ("Conv(x, w, b)", "input.@bias.rank", "1", "4"),
        ("ReduceSum(x, last)", "input.@parameter.type", "int64", "float32"),
        ("Sum(x, one)", "input.data_0.rank", "[1, 4]", "4"),
    ],
)
def test_both_directions(call, subject, right, wrong):
    assert verdict(IMAGE, call, f"{subject}: {right}") == "runs"
    assert verdict(IMAGE, call, f"{subject}: {wrong}") == "blocked"


@pytest.mark.parametrize(
    ("call", "condition", "expected"),
    [
        ("Softmax(x)", "attr.axis: -1", "runs"),
        ("Softmax(x)", "attr.axis: -2", "blocked"),
        ("Softmax(x)", "attr.axis: 3", "unknown"),
        ("Transpose(x)", "attr.perm.0: 0", "unknown"),
        ("Conv(x, x)", "attr.kernel_shape: 3", "unknown"),
        ("Conv(x, w)", "attr.strides: [[1, 1]]", "runs"),
        ("Conv(x, w)", "input.B.rank: 7", "runs"),
    ],
)
def test_input_of_unknown_rank(call, condition, expected):
    assert verdict(UNRANKED, call, condition) == expected


def test_a_default_is_that_of_the_models_opset():
    assert verdict(IMAGE, "Softmax(x)", "attr.axis: 1", opset=12) == "runs"
    assert verdict(IMAGE, "Softmax(x)", "attr.axis: 1", opset=13) == "blocked"


@pytest.mark.parametrize("mode", ["SAME_UPPER", "SAME_LOWER", "VALID"])
@pytest.mark.parametrize("more", ["strides=[2,3]", "strides=[1,1]", "dilations=[2,1]"])
def test_pads_implied_by_auto_pad(mode, more):
    call = f'y = Conv<auto_pad="{mode}", {more}>(x, w)'
    automatic = onnx_model(IMAGE, call, stored={"w": ones(1, 2, 3, 4)})
    [node] = nodes_of(automatic)
    operator_set = backend("opsets: {ai.onnx: {}}").opsets["ai.onnx"].operator_set
    pads = Facts(node, operator_set.definition("Conv", node.version)).attribute("pads")
    size, kernel = 8, (5 if "dilations" in more else 3, 4)
    strides = (2, 3) if "[2,3]" in more else (1, 1)
    # The formula in the definition of Conv.
    totals = [(-(-size // s) - 1) * s + k - size for s, k in zip(strides, kernel, strict=True)]
    less, rest = [t // 2 for t in totals], [t - t // 2 for t in totals]
    expected = {"SAME_UPPER": less + rest, "SAME_LOWER": rest + less, "VALID": [0] * 4}
    assert list(pads) == expected[mode]
