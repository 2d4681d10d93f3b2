"""Which tensor a list of types speaks of, and what general limits reach."""

import pytest

from models import check, onnx_model, tflite_model, write
from opmatrix import check_model
from support import backend


@pytest.mark.parametrize(("type", "verdict"), [("int8", "runs"), ("float32", "blocked")])
def test_a_selectors_types_are_those_of_its_values(tmp_path, type, verdict):
    tensors = [{"shape": [2], "type": name} for name in ("bool", type, type, type)]
    path = write(tmp_path / "m.tflite", tflite_model((tensors, [("SELECT", [0, 1, 2], [3])])))
    spec = backend("opsets: {tflite: {}}\noperators: {tflite: {SELECT: {types: [int8]}}}")
    assert check_model(path, spec)[0].verdict == verdict


@pytest.mark.parametrize(("shape", "verdict"), [("2,3", "unknown"), ("2,3,4", "blocked")])
def test_a_general_limit_blocks_an_operator_that_is_not_listed(shape, verdict):
    spec = backend("opsets: {ai.onnx: {}}\nlimits: [{require: {input.0.rank: {max: 2}}}]")
    assert check(onnx_model(f"float[{shape}] x", "y = Sin(x)"), spec).verdict == verdict
