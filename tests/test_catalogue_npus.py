"""The QNN, MIGraphX, RKNN, DLA and TIDL 11 specs against their vendors' tables and small models."""

import json
import re
from collections import Counter
from functools import cache

import numpy
import pytest

from models import check, ones, onnx_model, reasons, tflite_model, write
from opmatrix import check_model, load_spec, render_spec

ONNX, MICROSOFT = "ai.onnx", "com.microsoft"
QNN, MIGRAPHX, RKNN = "ort-qnn@2026-02", "migraphx@2026-05", "rknn@1.6.0"
DLA, TIDL = "nvidia-dla@3.14.3", "ti-tidl@11.00.06"
WEBGPU, MLIR, TENSORRT = "ort-webgpu@1.29.0.dev", "onnx-mlir-cpu@2026-07", "tensorrt@10.0"
FLOATS = {"fp8": "float8e4m3fnuz", "fp16": "float16", "fp32": "float32", "fp64": "float64"}

spec_of = cache(load_spec)


@pytest.fixture
def page(shared):
    """A vendor's page, or its section under the heading that starts with `heading`."""

    def text(name, heading=""):
        whole = (shared / "vendor-tables" / name).read_text("utf-8")
        return whole.split(f"# {heading}")[1].split("\n#")[0] if heading else whole

    return text


def cells(text):
    lines = [line for line in text.splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in line[1:].split("|")] for line in lines]


def operators(spec):
    sets = json.loads(render_spec(spec, "json"))["operators"]
    return {
        (opset, name): found
        for opset in sets
        for name, found in sets[opset].items()
        if found["entries"]
    }


def statuses(ours):
    return {key: found["status"] for key, found in ours.items()}


def status(remark):
    return "limited" if remark else "supported"


def test_ort_qnn(page):
    rows = cells(page("qnn-ep.md", "Supported ONNX operators"))[2:]
    assert len(rows) == 80
    # What a release added, or what a form provides, is a note.
    theirs = {
        tuple(name.replace("Prelu", "PRelu").split(":")): status(
            note and not re.search("since|Provides", note)
        )
        for name, note, _ in rows
    }
    refused_in_prose = {(ONNX, "If"): "unsupported", (ONNX, "Loop"): "unsupported"}
    assert statuses(operators(QNN)) == theirs | refused_in_prose


def test_migraphx(page):
    blocks = [cells(part) for part in re.split(r"(?m)^\+[-=+]+$", page("migraphx.rst"))]
    rows = [[" ".join(column).strip() for column in zip(*b, strict=True)] for b in blocks if b][1:]
    assert Counter(row[1] for row in rows) == {"✅": 161, "❌": 36}
    ours = {name: found for (_, name), found in operators(MIGRAPHX).items()}
    # These remarks limit nothing, or nothing that the types and the covered opsets do not.
    notes_only = {"Dropout", "GroupNormalization", "Identity", "If", "Mod"}
    notes_only |= {"NonMaxSuppression", "NonZero"}
    assert len(ours) == len(rows)
    for written, mark, types, remark, _ in rows:
        name = written.removesuffix("(deprecated)").replace(" ", "")
        expected = status(remark and name not in notes_only) if mark == "✅" else "unsupported"
        assert ours[name]["status"] == expected, name
        listed = {FLOATS.get(word, word) for word in re.findall(r"\w+", types.lower())} - {"any"}
        stated = (ours[name]["entries"][-1]["types"] or {}).values()
        assert {each for group in stated for each in group} == listed, name


def test_rknn(page):
    rows = cells(page("rknn-toolkit2-1.6.0.md", "ONNX OPs"))[2:]
    assert Counter(row[1] == "Not Supported" for row in rows) == {False: 79, True: 106}
    assert statuses(operators(RKNN)) == {
        (ONNX, name): "unsupported" if remark == "Not Supported" else status(remark)
        for name, remark, _ in rows
    }


def test_nvidia_dla(page):
    rows, ours = cells(page("nvidia-dla.md", "ONNX Operator/Function"))[2:], operators(DLA)
    assert [name for name, n in Counter(r[0] for r in rows).items() if n > 1] == [
        "Div",
        "GlobalMaxPool",
    ]
    assert len(ours) == len(rows) - 2
    for name, through_tensorrt, _, remark, *_ in rows:
        found = ours[ONNX, name]
        if through_tensorrt.startswith("Native"):
            assert found["status"] == status("must be" in remark), name
        elif "build time" in through_tensorrt:
            assert (found["status"], found["entries"][0]["how"]) == ("limited", "folded"), name
        else:
            assert found["status"] == "unsupported", name
        if through_tensorrt == "Reconstruction":
            assert found["entries"][0]["workaround"], name


@pytest.mark.parametrize(
    ("opset", "title", "count"), [(ONNX, "ONNX", 73), ("tflite", "TFLite", 34)]
)
def test_ti_tidl(page, opset, title, count):
    def plain(name):
        return name.replace("_", "").lower()

    rows = cells(page("tidl-2025.md", f"Operator Mapping ({title})"))[2:]
    theirs = {
        plain(name): (status("<li>" in limits), [layer])
        for _, names, layer, limits, _ in rows
        for name in names.split("/")
    }
    assert len(theirs) == count
    if opset == ONNX:
        # In their row, every limit that a valid model can break names other operators.
        theirs |= dict.fromkeys(("sum", "max"), ("supported", ["TIDL_EltWiseLayer"]))
    assert theirs == {
        plain(name): (found["status"], found["layers"])
        for (where, name), found in operators(TIDL).items()
        if where == opset and found["status"] != "unsupported"
    }


def test_ti_tidl_devices_and_patterns(page):
    ours = json.loads(render_spec(TIDL, "json"))
    header, _, *rows = cells(page("tidl-2025.md", "Feature set"))
    assert ours["devices"] == header[1:-1]
    assert [feature["devices"] for feature in ours["features"]] == [
        [device for device, mark in zip(header, row, strict=True) if "check_mark" in mark]
        for row in rows
    ]
    fused = cells(page("tidl-2025.md", "Support for fused"))[2:]
    assert {row[1] for row in fused} == {
        name
        for (_, name), found in operators(TIDL).items()
        if found["entries"][0]["how"] == "fused"
    }


def test_the_bare_name_means_the_new_tidl():
    assert load_spec("ti-tidl").release == "11.00.06"


IMAGE, ROW = "float[1,4,16,16] x", "float[1,4] x"
STORED = {
    "w": ones(4, 4),
    "w7": ones(4, 4, 7, 7),
    "w9": ones(4, 4, 9, 9),
    "depthwise5": ones(4, 1, 5, 5),
    "per_channel": ones(4, 1, 1),
    "plane": ones(16, 16),
    "twice": numpy.float32([1, 1, 2, 2]),
    "thrice": numpy.float32([1, 1, 3, 3]),
    "pads": [0, 0, 1, 1, 0, 0, 1, 1],
    "channel_pads": [0, 1, 0, 0, 0, 1, 0, 0],
    "first": [0],
    "last": [-1],
    "k3840": [3840],
    "k3841": [3841],
    "half": numpy.float32(0.5),
    "one": numpy.float32(1),
    "two": numpy.float32(2),
    "root": numpy.float32(2**0.5),
}
GATE = "d = Div(x, root) e = Erf(d) g = Add(e, one)"
LAYER_NORM = (
    "m = ReduceMean<axes=[-1]>(x) d = Sub(x, m) p = Pow(d, two) v = ReduceMean<axes=[-1]>(p)"
    " e = Add(v, half) s = Sqrt(e) y = Div(d, s)"
)
FLOORED = 'coordinate_transformation_mode="asymmetric", nearest_mode="floor"'
ALIGNED = 'coordinate_transformation_mode="align_corners"'


@pytest.mark.parametrize(
    ("spec", "inputs", "body", "verdict", "said"),
    [
        (QNN, ROW, "y = Relu(x)", "runs", ""),
        (QNN, "float[N,4] x", "y = Relu(x)", "blocked", "static shape"),
        (QNN, ROW, "y = Gather(x, first)", "runs", ""),
        (QNN, ROW, "y = Gather(x, last)", "blocked", "at least 0"),
        (QNN, ROW, "y = LpNormalization<p=1>(x)", "blocked", "`p` must be 2"),
        (QNN, ROW, "y = Erf(x)", "unknown", "Not listed"),
        (MIGRAPHX, IMAGE, 'y = Pad<mode="reflect">(x, pads)', "runs", ""),
        (MIGRAPHX, IMAGE, 'y = Pad<mode="edge">(x, pads)', "blocked", "`edge`"),
        (MIGRAPHX, "bfloat16[4] x", "y = Identity(x)", "blocked", "type"),
        (MIGRAPHX, f"bool[1,4] c, {ROW}", "y = Where(c, x, x)", "runs", ""),
        (MIGRAPHX, "bool[N,4] c, float[N,4] x", "y = Where(c, x, x)", "runs", ""),
        (MIGRAPHX, f"bool[N,4] c, {ROW}", "y = Where(c, x, x)", "blocked", "fixed shapes"),
        (RKNN, ROW, "y = Softmax(x)", "runs", ""),
        (RKNN, "float[2,4] x", "y = Softmax(x)", "blocked", "batch"),
        (RKNN, IMAGE, 'y = Resize<mode="cubic">(x, , twice)', "blocked", "`mode`"),
        (DLA, ROW, "y = MatMul(x, w)", "runs", ""),
        (DLA, f"{ROW}, float[4,4] z", "y = MatMul(x, z)", "blocked", "must be constant"),
        (DLA, ROW, "y = Pow(x, two)", "unknown", "Not listed"),
        (TIDL, IMAGE, "y = Conv<strides=[2,2]>(x, w7)", "runs", ""),
        (TIDL, IMAGE, "y = Conv<strides=[2,2]>(x, w9)", "blocked", "at most 7"),
        (TIDL, IMAGE, "y = Conv<strides=[1,2]>(x, w7)", "blocked", "both directions"),
        (TIDL, IMAGE, "y = Conv<group=4>(x, depthwise5)", "runs", ""),
        (TIDL, "float[2,2,2,1,2,2,2] x", "y = Relu(x)", "runs", ""),
        (TIDL, "float[2,2,2,2,2,2,2] x", "y = Relu(x)", "blocked", "at most 6"),
        (TIDL, IMAGE, "y = Sub(x, per_channel)", "runs", ""),
        (TIDL, IMAGE, "y = Sub(x, plane)", "blocked", "at most one dimension"),
        (TIDL, IMAGE, "y = Sub(x, x)", "blocked", "must be a constant"),
        (TIDL, IMAGE, f"y = Resize<{FLOORED}>(x, , twice)", "runs", ""),
        (TIDL, IMAGE, f"y = Resize<{FLOORED}>(x, , thrice)", "blocked", "power of 2"),
        (TIDL, IMAGE, "y = Pad(x, pads)", "runs", ""),
        (TIDL, IMAGE, "y = Pad(x, channel_pads)", "blocked", "height and the width"),
        (TIDL, IMAGE, "y = Gather<axis=1>(x, first)", "runs", ""),
        (TIDL, IMAGE, "y = Gather<axis=-2>(x, first)", "blocked", "before `axis`"),
        (TIDL, IMAGE, "y = Clip(x)", "runs", ""),
        (TIDL, IMAGE, "y = Clip(x, one, two)", "blocked", "`min`"),
        (TIDL, IMAGE, "y = GlobalAveragePool(x)", "runs", ""),
        (TIDL, "float[1,4,33,32] x", "y = GlobalAveragePool(x)", "unknown", "optimiser"),
        (TIDL, IMAGE, LAYER_NORM, "runs", ""),
        (TIDL, IMAGE, f"{GATE} m = Mul(x, g) y = Mul(m, half)", "runs", ""),
        (TIDL, IMAGE, f"{GATE} m = Mul(half, g) y = Mul(x, m)", "runs", ""),
        (TIDL, IMAGE, "y = Erf(x)", "blocked", "only inside"),
        (WEBGPU, IMAGE, "y = MaxPool<kernel_shape=[3,3]>(x)", "runs", ""),
        (WEBGPU, IMAGE, "y = MaxPool<kernel_shape=[3,3], ceil_mode=1>(x)", "blocked", "ceil_mode"),
        (MLIR, IMAGE, 'y = Resize<mode="linear">(x, , twice)', "runs", ""),
        (MLIR, IMAGE, f"y = Resize<{ALIGNED}>(x, , twice)", "blocked", "`asymmetric`"),
        (TENSORRT, "float[5000] x", "y, i = TopK(x, k3840)", "runs", ""),
        (TENSORRT, "float[5000] x", "y, i = TopK(x, k3841)", "blocked", "at most 3840"),
    ],
)
def test_limits(spec, inputs, body, verdict, said):
    model = onnx_model(inputs, body, stored=STORED)
    result = check(model, spec_of(spec), "AM68A" if spec == TIDL else None)
    assert result.verdict == verdict, reasons(result)
    assert said in reasons(result)


@pytest.mark.parametrize(
    ("left", "right", "verdict"),
    [("uint16", "uint8", "runs"), ("uint16", "uint16", "blocked"), ("int8", "int8", "blocked")],
)
def test_qnn_judges_a_quantised_matmul_by_its_integers(left, right, verdict):
    body = (
        "a = DequantizeLinear(x, one) b = DequantizeLinear(z, one)"
        " m = MatMul(a, b) y = QuantizeLinear(m, one)"
    )
    model = onnx_model(f"{left}[1,4] x, {right}[4,4] z", body, opset=21, stored=STORED)
    assert check(model, spec_of(QNN)).verdict == verdict


@pytest.mark.parametrize(
    ("height", "width", "device", "verdict"),
    [(7, 3, "AM68A", "runs"), (3, 7, "AM68A", "blocked"), (7, 3, "AM62A", "blocked")],
)
def test_tidl_works_out_tflite_padding(tmp_path, height, width, device, verdict):
    image, kernel = {"shape": [1, 2, 2, 1]}, ones(1, height, width, 1)
    tensors = [image, {"shape": list(kernel.shape), "data": kernel}, image]
    options = ("Conv2DOptions", {"StrideH": 1, "StrideW": 1})
    path = write(
        tmp_path / "m.tflite", tflite_model((tensors, [("CONV_2D", [0, 1], [2], options)]))
    )
    [result] = check_model(path, spec_of(TIDL), device=device)
    assert result.verdict == verdict, reasons(result)
    assert verdict == "runs" or "padding" in reasons(result)
