"""IR as OpenVINO's own converter writes it."""

import numpy
import openvino
import pytest

from models import check, ones, onnx_model, reasons, write
from opmatrix.formats.read import read_model
from support import backend

BRANCHES = "then_branch = t () => (a) { a = Sin(s) }, else_branch = e () => (b) { b = Cos(s) }"


def convert(folder, inputs, body, stored=None):
    proto = onnx_model(inputs, body, stored=stored)
    path = folder / "m.xml"
    model = openvino.Core().read_model(write(folder / "m.onnx", proto))
    openvino.save_model(model, path, compress_to_fp16=True)
    return path


def nodes(path):
    return {n.operator: n for graph in read_model(path).graphs[0].walk() for n in graph.nodes}


@pytest.fixture
def ir(tmp_path):
    body = f"v = Conv<strides=[2,1]>(x, w) s = Softmax(v) y = If<{BRANCHES}>(c)"
    return convert(tmp_path, "float[N,2,8,8] x, bool c", body, {"w": ones(4, 2, 3, 3) / 2})


def test_layers(ir):
    found = nodes(ir)
    conv = found["Convolution"]
    image, weights = conv.inputs
    assert (conv.version, found["SoftMax"].version) == (1, 8)
    assert conv.attributes["strides"] == (2, 1)
    assert (image.type, image.shape, image.dynamic_axes) == ("float32", (None, 2, 8, 8), {0})
    assert found["Convert"].pure
    assert found["Convert"].inputs[0].constant
    assert numpy.array_equal(weights.read(), ones(4, 2, 3, 3) / 2)
    assert found["Const"].structural
    assert {"Sin", "Cos"} <= found.keys()


@pytest.mark.parametrize("has_weights", [True, False])
def test_check(ir, has_weights):
    if not has_weights:
        ir.with_suffix(".bin").unlink()
    spec = backend("""
        unlisted: unsupported
        opsets: {openvino: {}}
        operators:
          openvino:
            Convolution: {limits: [{require: {input.1.constant: true, input.1.value: 0.5}}]}
            Softmax: {limits: [{require: {attr.axis: 3}}]}
            If: supported
            Sin: supported
    """)
    result = check(read_model(ir), spec)
    assert {node.operator: node.verdict for node in result.nodes if node.counted} == {
        "Convolution": "runs" if has_weights else "unknown",
        "Softmax": "runs",
        "If": "runs",
        "Sin": "runs",
        "Cos": "blocked",
    }


def test_each_layer_has_its_own_opset(ir):
    operators = "{Convolution: supported, Softmax: supported}"
    spec = backend(f"opsets: {{openvino: {{through: 7}}}}\noperators: {{openvino: {operators}}}")
    result = check(read_model(ir), spec)
    found = {node.operator: node.verdict for node in result.nodes}
    assert (found["Convolution"], found["Softmax"]) == ("runs", "unknown")
    assert "opset 8 is newer" in reasons(result)


@pytest.mark.parametrize(("inputs", "shape"), [("float[] x", None), ("float x", ())])
def test_unknown_rank_is_not_taken_for_a_scalar(tmp_path, inputs, shape):
    assert nodes(convert(tmp_path, inputs, "a = Sin(x) y = Cos(a)"))["Cos"].inputs[0].shape == shape


def test_a_loop_body_is_read(tmp_path):
    body = (
        "b (int64 i, bool go, float[2] a) => (bool on, float[2] z) { on = Identity(go) z = Sin(a) }"
    )
    path = convert(tmp_path, "float[2] x, int64 n, bool c", f"y = Loop<body = {body}>(n, c, x)")
    assert {"Loop", "Sin"} <= nodes(path).keys()
