"""What the ONNX format allows, though exporters seldom write it."""

import numpy
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from models import check, function, nodes_of, ones, onnx_model, write
from opmatrix.check.report import as_text
from opmatrix.core.errors import OpmatrixError
from opmatrix.formats.onnx.reader import from_proto
from opmatrix.formats.read import read_model
from support import backend


def stated(name, shape):
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)


def opened(model, axis, **size):
    model = onnx.shape_inference.infer_shapes(model)
    model.graph.input[0].type.tensor_type.shape.dim[axis].CopyFrom(
        onnx.TensorShapeProto.Dimension(**size)
    )
    return model


@pytest.mark.parametrize("size", [{"dim_param": "N"}, {"dim_value": -1}, {}])
def test_an_input_made_dynamic_outdates_the_stated_shapes(size):
    model = opened(onnx_model("float[1,4] x", "a = Relu(x) y = Neg(a)"), 0, **size)
    before = model.SerializeToString()
    for node in nodes_of(model):
        assert (node.outputs[0].shape, node.outputs[0].dynamic_axes) == ((None, 4), {0})
    assert model.SerializeToString() == before


def test_a_stale_size_that_was_computed_from_the_input():
    model = onnx_model("float[1,1,8,8] x", "a = Conv(x, w) y = Neg(a)", 17, {"w": ones(2, 1, 3, 3)})
    assert nodes_of(opened(model, 2, dim_param="H"))[-1].outputs[0].shape == (1, 2, None, 6)


def test_stale_shapes_in_a_branch():
    branches = "then_branch = t () => (b) { b = Sin(a) }, else_branch = e () => (d) { d = Cos(a) }"
    model = onnx_model("float[1,4] x, bool c", f"a = Relu(x) y = If<{branches}>(c)")
    branch = nodes_of(opened(model, 0, dim_param="N"))[-1].bodies[0]
    assert branch.outputs[0].shape == (None, 4)


def test_stated_shapes_that_nothing_contradicts_are_kept():
    model = onnx_model("float[N,4] x", "a = com.acme.Op(x) y = Neg(a)")
    model.graph.value_info.append(stated("a", ["N", 7]))
    assert nodes_of(model)[-1].outputs[0].shape == (None, 7)


def test_a_function_states_its_own_types():
    body = function("F (p) => (r)", "q = com.acme.Op(p) r = Neg(q)")
    model = onnx_model("float[2] x", "y = local.F(x)", functions=body, ir=10)
    model.functions[0].value_info.append(stated("q", [5]))
    result = nodes_of(model)[0].function.expand().body.outputs[0]
    assert (result.type, result.shape) == ("float32", (5,))


@pytest.mark.parametrize("imported_as", ["", "ai.onnx"])
def test_the_default_domain_by_its_long_name(imported_as):
    model = onnx_model("float[2,3] x", "y = Transpose(x)")
    model.graph.node[0].domain, model.opset_import[0].domain = "ai.onnx", imported_as
    output = nodes_of(model)[0].outputs[0]
    assert (output.type, output.shape) == ("float32", (3, 2))


@pytest.mark.parametrize("count", [1, 1000])
def test_a_sparse_initializer_is_a_dense_tensor_to_its_readers(tmp_path, count):
    model = onnx_model("float[2,3] x", "y = MatMul(x, w)")
    values = numpy_helper.from_array(ones(count), "w")
    indices = numpy_helper.from_array(numpy.arange(count))
    model.graph.sparse_initializer.append(helper.make_sparse_tensor(values, indices, [3, 500]))
    node = read_model(write(tmp_path / "m.onnx", model)).graphs[0].nodes[0]
    assert (node.outputs[0].type, node.outputs[0].shape) == ("float32", (2, 500))
    assert node.inputs[1].constant
    assert node.inputs[1].read() is None


@pytest.mark.parametrize("domain", ["", "ai.onnx"])
@pytest.mark.parametrize(("first", "second"), [(11, 17), (17, 11)])
def test_the_highest_import_of_a_domain_wins(domain, first, second):
    model = onnx_model("float[2] x", "y = HardSwish(x)", first)
    model.opset_import.append(helper.make_opsetid(domain, second))
    assert from_proto(model).opsets["ai.onnx"] == 17
    assert nodes_of(model)[0].outputs[0].shape == (2,)


# Field 100 as a group, which holds a field 7 (a graph's number) and an empty group.
GROUP = b"\xa3\x06" + b"\x3a\x80\x20" + b"\xff" * 4096 + b"\x0b\x0c" + b"\xa4\x06"


def test_an_unknown_group_field_is_passed_over(tmp_path):
    data = onnx_model("float[2] x", "y = Neg(x)").SerializeToString() + GROUP
    assert onnx.load_from_string(data).graph.node
    assert read_model(write(tmp_path / "m.onnx", data)).graphs[0].nodes[0].operator == "Neg"


@pytest.mark.parametrize("tail", [GROUP[:-2], b"\xa4\x06", b"\xa3\x06\x0c"])
def test_a_group_that_does_not_close_is_damage(tmp_path, tail):
    data = onnx_model("float[2] x", "y = Neg(x)").SerializeToString() + tail
    with pytest.raises(OpmatrixError, match="damaged"):
        read_model(write(tmp_path / "m.onnx", data))


def test_missing_external_data_is_remarked_on(tmp_path):
    model = onnx_model("float[2] x", "y = Add(x, w)", stored={"w": ones(2)})
    path, weights = tmp_path / "m.onnx", tmp_path / "*w*.data"
    onnx.save(model, path, save_as_external_data=True, location="w.data", size_threshold=0)
    spec = backend("opsets: {ai.onnx: {}}\noperators: {ai.onnx: {Add: supported}}")
    assert not check(read_model(path), spec).reasons
    model.graph.initializer[0].external_data[0].value = weights.name
    result = check(read_model(write(path, model)), spec)
    assert result.verdict == "runs"
    assert weights.name in as_text([result])
    assert weights.name in result.as_json()["advice"][0]
    assert result.as_json()["reasons"] == []


def test_a_shape_in_external_data_costs_the_results_shape_but_not_its_type(tmp_path):
    model = onnx_model("float[2,3] x", "r = Reshape(x, to) y = Relu(r)", stored={"to": [3, 2]})
    onnx.save(model, tmp_path / "m.onnx", save_as_external_data=True, size_threshold=0)
    reshaped = read_model(tmp_path / "m.onnx").graphs[0].nodes[0].outputs[0]
    assert (reshaped.type, reshaped.element_count) == ("float32", None)


def test_external_data_is_not_looked_for_outside_the_folder(tmp_path):
    model = onnx_model("float[2] x", "y = Add(x, w)", stored={"w": ones(2)})
    (tmp_path / "w.data").touch()
    (tmp_path / "in").mkdir()
    onnx.external_data_helper.set_external_data(model.graph.initializer[0], "../w.data")
    assert read_model(write(tmp_path / "in" / "m.onnx", model)).missing_files == ("../w.data",)
