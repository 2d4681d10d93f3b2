"""Fixing a model's dynamic dimensions gives the shapes that its own framework works out."""

import numpy
import pytest
from flatbuffers import flexbuffers
from onnx import helper

from models import ones, onnx_model, tflite_model, write
from opmatrix.core.errors import OpmatrixError
from opmatrix.formats.onnx.reader import from_proto
from opmatrix.formats.read import read_model
from opmatrix.formats.shapes.propagate import propagate
from opmatrix.formats.tflite.reader import from_bytes
from opmatrix.formats.tflite.shapes import RULES
from opmatrix.graph.dimensions import open_dimensions, with_sizes

TWO_INPUTS = onnx_model("float[batch,seq] a, float[batch,?,4] b", "s = Shape(a) y = Expand(b, s)")


def input_shapes(model):
    return [tensor.shape for tensor in model.graphs[0].inputs]


def test_dimensions_go_by_their_names_or_their_places():
    assert list(open_dimensions(from_proto(TWO_INPUTS))) == ["batch", "seq", "b.1"]
    assert list(open_dimensions(from_proto(onnx_model("float[?,3] x", "y = Abs(x)")))) == ["batch"]


@pytest.mark.parametrize(
    ("dims", "shapes", "expected"),
    [
        ({"batch": 2}, {}, [(2, None), (2, None, 4)]),
        ({"batch": 2, "seq": 4, "b.1": 1}, {}, [(2, 4), (2, 1, 4)]),
        ({}, {"a": (3, 4)}, [(3, 4), (3, None, 4)]),
    ],
)
def test_a_name_is_fixed_in_every_input_that_has_it(dims, shapes, expected):
    model = from_proto(TWO_INPUTS)
    assert input_shapes(with_sizes(model, dims, shapes)) == expected
    assert input_shapes(model) == [(None, None), (None, None, 4)]


@pytest.mark.parametrize(
    ("dims", "shapes", "said"),
    [
        ({"n": 1}, {}, 'no dynamic dimension "n"\n  hint: it has batch, seq, b.1'),
        ({"Batch": 1}, {}, 'did you mean "batch"'),
        ({}, {"x": (1,)}, 'no input "x"\n  hint: it has a, b'),
        ({}, {"b": (1, 2, 5)}, r'"b" is \?x\?x4, not 1x2x5'),
        ({}, {"b": (1, 2)}, r"is \?x\?x4, not 1x2"),
        ({"batch": 2}, {"a": (3, 4)}, '"batch" is given as both 2 and 3'),
        ({"batch": -1}, {}, "a whole number from 0"),
    ],
)
def test_a_size_that_does_not_fit_is_refused(dims, shapes, said):
    with pytest.raises(OpmatrixError, match=said):
        with_sizes(from_proto(TWO_INPUTS), dims, shapes)


def test_an_input_of_unknown_rank_takes_any_shape():
    model = from_proto(onnx_model("float[] x", "y = Transpose(x)"))
    assert with_sizes(model, {}, {"x": (2, 3)}).graphs[0].outputs[0].shape == (3, 2)


def keras_flatten(signature=(-1, 2, 3)):
    """SHAPE, STRIDED_SLICE and PACK into RESHAPE."""

    def numbers(data, shape=(1,)):
        return {"shape": shape, "type": "int32", "data": data}

    tensors = [{"shape": [1, 2, 3], "signature": signature}, numbers(None, [3])]
    tensors += [numbers([0]), numbers([1]), numbers(None, []), numbers(-1, []), numbers(None, [2])]
    tensors.append({"shape": [1, 1], "signature": [-1, -1]})
    operators = [
        ("SHAPE", [0], [1]),
        ("STRIDED_SLICE", [1, 2, 3, 3], [4], ("StridedSliceOptions", {"ShrinkAxisMask": 1})),
        ("PACK", [4, 5], [6]),
        ("RESHAPE", [0, 6], [7]),
    ]
    return from_bytes(tflite_model((tensors, operators)))


def test_tflites_shape_arithmetic_is_worked_out():
    assert keras_flatten().graphs[0].outputs[0].dynamic_axes == {0, 1}
    assert keras_flatten((1, 2, 3)).graphs[0].outputs[0].shape == (1, 6)
    fixed = with_sizes(keras_flatten(), {"batch": 5}, {}).graphs[0]
    assert fixed.outputs[0].shape == (5, 6)
    assert fixed.nodes[-1].inputs[1].read().tolist() == [5, -1]


def test_after_an_operator_with_no_rule_a_size_is_unknown_and_not_dynamic():
    tensor = {"shape": [1, 2], "signature": [-1, 2]}
    model = from_bytes(tflite_model(([tensor, tensor], [("Mine", [0], [1])])))
    output = with_sizes(model, {"batch": 5}, {}).graphs[0].outputs[0]
    assert (output.shape, output.dynamic_axes) == ((None, 2), frozenset())


def test_tflites_rules_give_the_shapes_that_real_converters_wrote(shared):
    compared = 0
    for path in sorted((shared / "models").glob("*.tflite")):
        graph = read_model(path).graphs[0]
        made = [one for one in graph.producers if one.shape and None not in one.shape]
        written = [tensor.shape for tensor in made]
        for tensor in made:
            if graph.producers[tensor].operator in RULES.shapes:
                tensor.shape = tuple(None for _ in tensor.shape)
        propagate(graph, RULES, {tensor.name: tensor.shape for tensor in graph.inputs})
        for tensor, shape in zip(made, written, strict=True):
            assert all(a in (None, b) for a, b in zip(tensor.shape, shape, strict=True)), tensor
            compared += tensor.shape == shape
    assert compared > 400


def test_openvinos_rules_give_the_shapes_that_openvino_does(tmp_path):
    openvino = pytest.importorskip("openvino")
    body = """
        c = Conv<strides=[2,2], pads=[1,0,1,0]>(x, w) r = Relu(c)
        d = Conv<group=4, dilations=[2,1], auto_pad="SAME_UPPER">(r, depthwise)
        p = MaxPool<kernel_shape=[3,3], strides=[2,2]>(d) j = Concat<axis=3>(p, p)
        s = Shape(j) n = Slice(s, zero, two) t = Concat<axis=0>(n, rest) f = Reshape(j, t)
        u = Transpose<perm=[0,2,1]>(f) m = MatMul(u, f) a = Softmax(m)
        y = ReduceMean<axes=[1], keepdims=0>(a)
    """
    stored = {"w": ones(4, 3, 3, 3), "depthwise": ones(4, 1, 3, 3)}
    stored |= {"zero": [0], "two": [2], "rest": numpy.array([-1])}
    source = write(tmp_path / "m.onnx", onnx_model("float[n,3,h,w] x", body, stored=stored))
    model = openvino.Core().read_model(source)
    openvino.save_model(model, tmp_path / "dynamic.xml")
    model.reshape([2, 3, 21, 30])
    openvino.save_model(model, tmp_path / "static.xml")

    def shapes(read):
        return {n.name: n.outputs[0].shape for n in read.graphs[0].nodes if not n.structural}

    ours = shapes(with_sizes(read_model(tmp_path / "dynamic.xml"), {}, {"x": (2, 3, 21, 30)}))
    theirs = shapes(read_model(tmp_path / "static.xml"))
    assert {name: ours[name] for name in theirs} == theirs
    assert ours["y"] == (2, 60)


@pytest.mark.parametrize(
    ("body", "stated", "expected"),
    [
        ("r = Relu(x) y = Conv(r, w)", (1, 1, 222, 222), (1, 1, 8, 8)),
        ("r = Relu(x) y = Reshape(r, rows)", (25088, 2), (50, 2)),
    ],
)
def test_a_size_from_before_an_input_was_made_dynamic_is_dropped(body, stated, expected):
    model = onnx_model("float[1,1,h,w] x", body, stored={"w": ones(1, 1, 3, 3), "rows": [-1, 2]})
    model.graph.output[0].CopyFrom(helper.make_tensor_value_info("y", 1, stated))
    assert None in from_proto(model).graphs[0].outputs[0].shape
    assert (
        with_sizes(from_proto(model), {"h": 10, "w": 10}, {}).graphs[0].outputs[0].shape == expected
    )


def test_a_called_subgraph_is_not_said_to_vary_once_the_inputs_are_fixed():
    tensors = [{"shape": [1, 2], "signature": [-1, 2]}] * 2
    loop = ("WHILE", [0], [1], ("WhileOptions", {"CondSubgraphIndex": 1, "BodySubgraphIndex": 1}))
    model = from_bytes(tflite_model((tensors, [loop]), (tensors, [("TANH", [0], [1])])))
    assert model.graphs[1].outputs[0].dynamic_axes == {0}
    assert not with_sizes(model, {"batch": 5}, {}).graphs[1].outputs[0].dynamic_axes


def test_custom_options_on_a_builtin_operator_are_ignored():
    tensors, options = [{"shape": [2]}] * 2, bytes(flexbuffers.Dumps({"subgraph": "none"}))
    model = from_bytes(tflite_model((tensors, [("TANH", [0], [1], options)])))
    assert model.graphs[0].nodes[0].attributes == {}
