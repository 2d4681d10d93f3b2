"""TIDL's two fused patterns."""

import numpy
import pytest

from models import LIGHT, check, onnx_model, reasons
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
