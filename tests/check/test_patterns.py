"""Fused patterns: TIDL's two, and those that go wrong."""

import numpy
import pytest

from models import LIGHT, check, onnx_model, reasons, write
from opmatrix import check_model, load_spec

TIDL = "ti-tidl@09.02.07"
LAYER_NORM = """m = ReduceMean<axes=[-1]>(x) d = Sub(x, m) p = Pow(d, two)
    v = ReduceMean<axes=[2]>(p) e = Add(v, tiny) s = Sqrt(e) y = Div(d, s)"""
SHUFFLE = "a = Reshape(x, split) t = Transpose<perm=[0,2,1,3,4]>(a) y = Reshape(t, whole)"
STORED = {
    "two": numpy.float32(2),
    "tiny": numpy.float32(1e-5),
    "split": [1, 2, 2, 2, 4],
    "whole": [1, 8, 4],
}


@pytest.fixture(scope="module")
def tidl():
    return load_spec(TIDL)


@pytest.mark.parametrize(
    ("body", "old", "new", "verdict", "said"),
    [
        (LAYER_NORM, "", "", "runs", ""),
        (LAYER_NORM, "Add(v, tiny)", "Add(tiny, v)", "runs", ""),
        (LAYER_NORM, "axes=[2]", "axes=[1]", "blocked", "`axes` is [1]"),
        (LAYER_NORM, "Pow(d, two)", "Pow(d, other)", "unknown", "may be part of `layer-norm`"),
        (LAYER_NORM, "Pow(d, two)", "Pow(d, tiny)", "blocked", "only inside"),
        (LAYER_NORM, "Sub(x, m)", "Sub(m, x)", "blocked", "only inside"),
        (LAYER_NORM, "Sub(x, m)", "Sub(other, m)", "blocked", "only inside"),
        (LAYER_NORM, "Div(d, s)", "Div(x, s)", "blocked", "only inside"),
        (LAYER_NORM, "y = Div(d, s)", "q = Div(d, s) y = Add(q, v)", "blocked", "only inside"),
        (LAYER_NORM, "y = Div(d, s)", "q = Div(d, s) y = Add(q, x)", "runs", ""),
        ("y = Sqrt(x)", "", "", "blocked", "only inside the pattern `layer-norm`"),
        (SHUFFLE, "", "", "runs", ""),
        (SHUFFLE, "0,2,1,3,4", "0,1,2,4,3", "blocked", "at most 4 dimensions"),
        (SHUFFLE, "Reshape(t, whole)", "Relu(t)", "blocked", "at most 4 dimensions"),
    ],
    ids=lambda value: value[:24],
)
def test_patterns(tidl, body, old, new, verdict, said):
    model = onnx_model("float[1,8,4] x, float other", body.replace(old, new), stored=STORED)
    result = check(model, tidl, "AM68A")
    assert result.verdict == verdict
    assert said in reasons(result)


def test_shufflenet_has_sixteen_shuffles(tidl):
    [result] = check_model(LIGHT / "light_shufflenet.onnx", tidl, device="AM68A")
    found = [(n.pattern, n.verdict) for n in result.nodes if n.operator == "Transpose"]
    assert found == [("channel-shuffle", "runs")] * 16


@pytest.mark.parametrize(
    ("effect", "also", "outcome"),
    [
        ("rejected", "", "whole"),
        ("crash", "", "fails"),
        ("wrong-result", "", "fails"),
        # The runtime declines to fuse them, and so never meets its fault.
        ("crash", ", {require: {input.X.rank: 3}}", "whole"),
    ],
)
def test_a_fault_of_fusing_is_not_escaped_by_running_alone(tmp_path, effect, also, outcome):
    limits = f"[{{require: {{input.X.rank: 4}}, effect: {effect}}}{also}]"
    (tmp_path / "acme.yaml").write_text(
        "{format: 1, kind: backend, id: acme, name: Acme, release: '1', fallback: host,"
        " opsets: {ai.onnx: {through: 21}},"
        " operators: {ai.onnx: {Abs: supported, Relu: supported}},"
        f" patterns: {{both: {{nodes: [Abs, {{operator: Relu, limits: {limits}}}]}}}}}}"
    )
    path = write(tmp_path / "m.onnx", onnx_model("float[2,8] x", "a = Abs(x) y = Relu(a)"))
    assert check_model(path, tmp_path / "acme.yaml")[0].outcome == outcome
