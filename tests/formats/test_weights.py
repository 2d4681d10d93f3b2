"""Weights are read only when a rule needs them, and never from a path that the model names."""

import io
import sys
import tracemalloc

import numpy
import onnx
import pytest

from models import check, ones, onnx_model, write
from opmatrix.formats.onnx import tensors as onnx_tensors
from opmatrix.formats.onnx.wire import without_weights
from opmatrix.formats.read import read_model
from support import backend

WEIGHTS = numpy.arange(1 << 20, dtype="float32").reshape(1024, 1024)
_watched = []
sys.addaudithook(lambda event, args: event == "open" and [o.append(args[0]) for o in _watched])


def spec(condition):
    limits = f"limits: [{{require: {{{condition}}}}}]"
    return backend(f"opsets: {{ai.onnx: {{}}}}\noperators: {{ai.onnx: {{Mul: {{{limits}}}}}}}")


def model(body="y = Mul(x, w)", weights=WEIGHTS):
    return onnx_model("float[N,1] x", body, stored={"w": weights})


@pytest.fixture
def opened():
    _watched.append(paths := [])
    yield paths
    _watched.clear()


@pytest.mark.parametrize("place", ["initializer", "constant", "branch", "function"])
def test_weights_are_left_in_the_file(place):
    stored = onnx.numpy_helper.from_array(WEIGHTS, "w")
    constant = onnx.helper.make_node("Constant", [], ["w"], value=stored)
    proto = model() if place == "initializer" else onnx_model("float x", "y = Neg(x)")
    if place == "constant":
        proto.graph.node.append(constant)
    elif place == "branch":
        branch = onnx.helper.make_graph([], "b", [], [], [stored])
        proto.graph.node.append(onnx.helper.make_node("If", ["x"], ["z"], then_branch=branch))
    elif place == "function":
        proto.functions.add().node.append(constant)
    assert len(without_weights(io.BytesIO(proto.SerializeToString()))) < 1000


def test_rules_on_shapes_need_no_weights(tmp_path, monkeypatch):
    path = write(tmp_path / "m.onnx", model("top = ReduceMax(w) y = Mul(x, top)"))
    rule, reads = spec("input.B.constant: true, input.B.shape: 1"), []
    monkeypatch.setattr(onnx_tensors, "stored_values", lambda *args: reads.append(args))
    read_model(path)
    tracemalloc.start()
    verdict = check(read_model(path), rule).verdict
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (verdict, reads) == ("runs", [])
    assert peak < WEIGHTS.nbytes / 4


@pytest.mark.parametrize(("most", "verdict"), [(2**20 - 1, "runs"), (2**20 - 2, "blocked")])
def test_a_rule_on_values_reads_them(tmp_path, most, verdict):
    found = read_model(write(tmp_path / "m.onnx", model()))
    assert check(found, spec(f"input.B.value: {{max: {most}}}")).verdict == verdict


@pytest.mark.parametrize("is_present", [True, False])
@pytest.mark.parametrize("weights", [WEIGHTS, ones(1, 1024)[:, :2]], ids=["large", "small"])
def test_external_weights_are_constant_and_never_opened(tmp_path, opened, is_present, weights):
    path = tmp_path / "m.onnx"
    proto = model(weights=weights)
    onnx.save(proto, path, save_as_external_data=True, location="named.data", size_threshold=0)
    if not is_present:
        (tmp_path / "named.data").unlink()
    opened.clear()
    found = read_model(path)
    assert check(found, spec("input.B.constant: true, input.B.rank: 2")).verdict == "runs"
    assert check(found, spec("input.B.value: {min: 0}")).verdict == "unknown"
    assert not [name for name in opened if "named.data" in str(name)]
