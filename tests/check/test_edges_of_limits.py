"""Limits on things that a node lacks, or has only by implication."""

import pytest
from onnx import parser, save

import opmatrix
from support import backend


@pytest.mark.parametrize(
    ("opset", "shape", "call", "limit", "verdict"),
    [
        (14, "2,3", "y = Relu(x)", "require: {input.X.shape.3: 8}", "unknown"),
        (14, "2,3", "y = Relu(x)", "forbid: {input.X.shape.3: 8}", "runs"),
        (
            14,
            "2,3",
            "y = Relu(x)",
            "{when: {input.X.rank: 4}, require: {input.X.shape.3: 8}}",
            "runs",
        ),
        (
            16,
            "2",
            "y = LeakyRelu<alpha=0.3>(x)",
            "require: {attr.alpha: {multiple_of: 0.1}}",
            "runs",
        ),
        (
            16,
            "2",
            "y = LeakyRelu<alpha=0.35>(x)",
            "require: {attr.alpha: {multiple_of: 0.1}}",
            "blocked",
        ),
        (11, "8", "y, z = Split(x)", "require: {attr.split: 4}", "runs"),
        (11, "8", "y, z = Split(x)", "require: {attr.split: 1}", "blocked"),
        (11, "1,3", "y = Squeeze(x)", "require: {attr.axes: {not: 0}}", "blocked"),
        (11, "3,1", "y = Squeeze(x)", "require: {attr.axes: {not: 0}}", "runs"),
        (
            9,
            "3,3",
            "y = Slice<starts=[0], ends=[1]>(x)",
            "require: {attr.axes: {not: 0}}",
            "blocked",
        ),
        (23, "1,3,8,16", "y = Attention(x, x, x)", "require: {attr.scale: 0.25}", "runs"),
        (23, "1,3,8,16", "y = Attention(x, x, x)", "require: {attr.scale: 1}", "blocked"),
    ],
)
def test_the_verdict(opset, shape, call, limit, verdict, tmp_path):
    text = f'<ir_version: 8, opset_import: ["": {opset}]> g (float[{shape}] x) => (y) {{ {call} }}'
    model = parser.parse_model(text)
    save(model, tmp_path / "m.onnx")
    operator = model.graph.node[0].op_type
    spec = backend(f"operators:\n  ai.onnx:\n    {operator}:\n      limits:\n        - {limit}")
    assert opmatrix.check_model(tmp_path / "m.onnx", spec)[0].verdict == verdict
