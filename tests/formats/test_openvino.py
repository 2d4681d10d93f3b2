"""IR as OpenVINO's own converter writes it."""

import numpy
import openvino
import pytest
from openvino import opset13 as ops

from models import check, ones, onnx_model, reasons, write
from opmatrix.core.errors import OpmatrixError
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


def saved(folder, build, *inputs):
    """The path and OpenVINO's own model. An input is a shape, or a shape and a type."""
    parameters = []
    for given in inputs:
        shape, kind = given if isinstance(given, tuple) else (given, "float32")
        parameters.append(ops.parameter(openvino.PartialShape(shape), numpy.dtype(kind)))
    model = openvino.Model([build(*parameters)], parameters)
    openvino.save_model(model, folder / "m.xml")
    return folder / "m.xml", model


def edited(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    return path


@pytest.mark.parametrize(
    ("build", "inputs"),
    [
        (lambda x, s: ops.reshape(x, s, False), ["[2,3]", ("[?]", "int64")]),
        (lambda x: ops.reshape(x, numpy.zeros(0, "int64"), False), ["[1,1]"]),
        (ops.broadcast, ["[]", ("[?]", "int64")]),
        (ops.squeeze, ["[1,2,1]", ("[?]", "int64")]),
        (lambda x: ops.squeeze(x, numpy.zeros(0, "int64")), ["[?,1]"]),
        (lambda x: ops.squeeze(x, numpy.zeros(0, "int64")), ["[1,1]"]),
        (lambda x: ops.squeeze(x, 0), ["[?]"]),
        (ops.unsqueeze, ["[2]", ("[?]", "int64")]),
        (ops.reduce_sum, ["[2,3]", ("[?]", "int64")]),
        (lambda x: ops.reduce_sum(x, [0, 1]), ["[?,3]"]),
        (lambda x: ops.gather(x, 0, 0), ["[?]"]),
    ],
)
def test_a_port_without_dimensions_has_the_rank_that_openvino_gives_it(tmp_path, build, inputs):
    path, model = saved(tmp_path, lambda *given: ops.sin(build(*given)), *inputs)
    shape = model.output().partial_shape
    assert shape.rank.is_dynamic or len(shape) == 0
    assert nodes(path)["Sin"].outputs[0].shape == (None if shape.rank.is_dynamic else ())


@pytest.mark.parametrize(
    ("size", "condition", "verdict"),
    [
        ("1..8", "input.0.shape.0: {max: 8}", "runs"),
        ("1..8", "input.0.shape.0: {max: 7}", "unknown"),
        ("2..8", "input.0.shape.0: {max: 1}", "blocked"),
        ("1..8", "input.0.shape.0: {min: 3, max: 4}", "unknown"),
        ("1..8", "input.0.shape.0: [1, 8]", "unknown"),
        ("1..8", "input.0.shape: {min: 1, max: 8}", "runs"),
        ("1..8", "input.0.shape.product: {max: 24}", "runs"),
        ("1..8", "input.0.static: true", "blocked"),
        ("2..", "input.0.shape.0: {min: 2}", "runs"),
        ("2..", "input.0.shape.0: {max: 65536}", "unknown"),
        ("..5", "input.0.shape.0: {max: 5}", "runs"),
        ("?", "input.0.shape.0: {max: 8}", "unknown"),
    ],
)
def test_a_bounded_dimension(tmp_path, size, condition, verdict):
    path, _ = saved(tmp_path, ops.sin, f"[{size},3]")
    entry = f"{{limits: [{{require: {{{condition}}}}}]}}"
    spec = backend(f"opsets: {{openvino: {{}}}}\noperators: {{openvino: {{Sin: {entry}}}}}")
    assert check(read_model(path), spec).verdict == verdict


@pytest.mark.parametrize(
    ("name", "listed_in", "verdict"),
    [
        ("Sin", "openvino", "blocked"),
        ("Sin", "openvino.custom", "runs"),
        ("Mine", "openvino", "runs"),
        ("Mine", "openvino.custom", "runs"),
    ],
)
def test_an_extension_is_not_the_standard_operator_of_its_name(tmp_path, name, listed_in, verdict):
    path, _ = saved(tmp_path, ops.sin, "[2]")
    edited(path, '"Sin" version="opset1"', f'"{name}" version="extension"')
    spec = backend(f"""
        unlisted: unsupported
        opsets: {{openvino: {{custom: true}}, openvino.custom: {{custom: true}}}}
        operators: {{{listed_in}: {{{name}: supported}}}}
    """)
    assert check(read_model(path), spec).verdict == verdict


def test_a_former_extension_is_standard(tmp_path):
    path, _ = saved(tmp_path, ops.sin, "[2]")
    node = nodes(edited(path, '"Sin" version="opset1"', '"GRUCell" version="extension"'))["GRUCell"]
    assert (node.operator_set, node.version) == ("openvino", 6)


@pytest.mark.parametrize(("version", "cause"), [("12", "12 is not known"), ("", "no version")])
def test_an_ir_version_that_openvino_does_not_read_is_refused(tmp_path, version, cause):
    path, _ = saved(tmp_path, ops.sin, "[2]")
    with pytest.raises(OpmatrixError, match=cause):
        read_model(edited(path, 'version="11"', f'version="{version}"'))
