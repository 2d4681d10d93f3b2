"""The measured specs of the catalogue: against their runtimes, on whole models, and in history."""

import csv
import os
from collections import Counter

import numpy
import pytest
from benchmarks.measured import TARGETS, accuracy_of

from models import ones, onnx_model, tflite_model, write
from opmatrix import check_model, list_backends, load_backend
from opmatrix.runtimes.registry import find_runtime
from opmatrix.spec.lookup import lookup_of
from opmatrix.spec.summary import summary_of

onnx = pytest.importorskip("onnx")

POOL = {"kernel_shape": [1, 1], "strides": [2, 2], "auto_pad": "SAME_UPPER"}
KEYS = [(2, 4, 3, 8), (2, 4, 5, 8), (2, 4, 5, 8)]
IMAGE = (2, 3, 4, 4)


def one_node(path, operator, inputs, domain="", **attributes):
    """A tuple is the shape of a run-time input, and a list the values of a constant."""
    helper, names = onnx.helper, [f"in{n}" if one else "" for n, one in enumerate(inputs)]
    given = dict(zip(names, inputs, strict=True))
    shapes = {name: one for name, one in given.items() if isinstance(one, tuple)}
    values = [
        onnx.numpy_helper.from_array(
            numpy.array(one, "int64" if type(one[0]) is int else "f"), name
        )
        for name, one in given.items()
        if isinstance(one, list)
    ]
    graph = helper.make_graph(
        [helper.make_node(operator, names, ["out"], domain=domain, **attributes)],
        "node",
        [helper.make_tensor_value_info(name, 1, shape) for name, shape in shapes.items()],
        [helper.make_tensor_value_info("out", 1, None)],
        values,
    )
    opsets = [helper.make_opsetid("", 23), helper.make_opsetid("com.microsoft", 1)]
    onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=10), path)
    return {name: numpy.ones(shape, "float32") for name, shape in shapes.items()}


@pytest.mark.parametrize(
    ("verdict", "operator", "inputs", "attributes"),
    [
        ("blocked", "Pad", [(1, 4), [0, 4, 0, 0]], {"mode": "reflect"}),
        ("runs", "Pad", [(1, 4), [0, 3, 0, 3]], {"mode": "reflect"}),
        ("blocked", "MultiHeadAttention", [(1, 4, 2, 3, 8)], {"num_heads": 2}),
        ("runs", "MultiHeadAttention", [(1, 4, 16)] * 3, {"num_heads": 2}),
        ("blocked", "MaxPool", [(1, 3, 8, 8)], POOL),
        ("runs", "MaxPool", [(1, 3, 7, 7)], POOL),
        ("blocked", "Attention", [*KEYS, (1, 1, 1, 5)], {}),
        ("runs", "Attention", [*KEYS, (1, 1, 3, 5)], {}),
        ("blocked", "LSTM", [(3, 1, 4), (1, 20, 4), (1, 20, 5)], {}),
        ("runs", "LSTM", [(3, 1, 4), (1, 20, 4), (1, 20, 5)], {"hidden_size": 5}),
        ("blocked", "Resize", [IMAGE, None, [2.0]], {"mode": "linear", "axes": [0]}),
        (
            "runs",
            "Resize",
            [IMAGE, None, [2.0, 2.0, 1.0, 1.0]],
            {"mode": "linear", "axes": [2, 3, 0, 1]},
        ),
    ],
)
def test_ort_cpu_says_what_the_runtime_does(tmp_path, verdict, operator, inputs, attributes):
    onnxruntime = pytest.importorskip("onnxruntime")
    domain = "com.microsoft" if operator == "MultiHeadAttention" else ""
    path = tmp_path / "node.onnx"
    feeds = one_node(path, operator, inputs, domain, **attributes)
    try:
        onnxruntime.InferenceSession(path).run(None, feeds)
    except Exception:
        assert verdict == "blocked"
    else:
        assert verdict == "runs"
    assert check_model(path, "ort-cpu")[0].verdict == verdict


def test_each_release_of_ort_cpu_has_its_own_opset_and_ir_version():
    releases = {
        one.release: one.opsets["ai.onnx"] for one in list_backends() if one.id == "ort-cpu"
    }
    assert len(releases) == 15
    # As ONNX Runtime's own table of compatibility gives them.
    for release, opset, ir_version in (("1.18.1", 21, 10), ("1.20.1", 21, 10), ("1.21.1", 22, 10)):
        coverage = releases[release]
        assert (coverage.through, str(coverage.accepts)) == (opset, f"1-{opset}")
        assert str(coverage.ir_versions) == f"1-{ir_version}"


def test_an_older_release_lacks_a_later_kernel():
    marks = [
        summary_of(load_backend(f"ort-cpu@{release}"), "com.microsoft", "GatherBlockQuantized").mark
        for release in ("1.19.2", "1.20.1")
    ]
    assert marks == ["unsupported", "supported"]


@pytest.mark.parametrize("name", sorted(TARGETS.keys() - {"vela-black-box"}))
def test_evidence_says_when_and_how_and_still_fits(name):
    backend = load_backend(name)
    lookup = lookup_of(backend)
    assert lookup.evidence.date
    assert lookup.evidence.probes > 1000
    assert f"--runtime {TARGETS[name].runtime}" in lookup.evidence.command
    coverage = next(iter(backend.opsets.values()))
    opset = 22 if coverage.id == "ai.onnx" else None
    answers = (lookup.answer(coverage.id, one, opset, None) for one in coverage.operators)
    standings = Counter(lookup.standings(answer).entry for answer in answers if answer.runs)
    assert standings["measured"] > 0.8 * standings.total()


@pytest.mark.parametrize("name", ["litert-cpu", "litert-xnnpack", "tflite-micro", "tract"])
def test_a_seeded_sample_agrees_with_the_runtime(name):
    environment = os.environ.get("OPMATRIX_RUNTIMES")
    if not environment:
        pytest.skip("OPMATRIX_RUNTIMES does not name an environment that has the other runtimes")
    runtime = find_runtime(TARGETS[name].runtime, None, environment)
    found = accuracy_of(load_backend(name), runtime, seed=7, count=2, seconds=30)
    assert found.probes > 200
    assert found.agreed >= 0.97 * found.probes
    assert found.false_runs <= 0.015 * found.probes


@pytest.mark.parametrize(
    ("spec", "inputs", "body", "stored"),
    [
        ("openvino-cpu", "float[n,m,64] x", "y = QuantizeLinear(x, w)", numpy.float32(0.5)),
        ("tract", "uint8[1,8,64] x", "y = MatMulInteger(x, w)", numpy.ones((64, 64), "int8")),
    ],
)
def test_a_coincidence_among_the_probes_is_no_limit(tmp_path, spec, inputs, body, stored):
    """Each runtime runs quantised transformers that have these nodes."""
    path = write(tmp_path / "m.onnx", onnx_model(inputs, body, stored={"w": stored}))
    assert check_model(path, spec)[0].verdict == "runs"


GELU = "d = Div(x, root) e = Erf(d) a = Add(e, one) "
GROUPS = "c = Conv(x, w{}) y = GroupNormalization<num_groups=2>(c, gain, gain)"
BETWEEN = """q = QuantizeLinear(x, half) d = DequantizeLinear(q, half) r = {}
    k = QuantizeLinear(r, half) y = DequantizeLinear(k, half)"""


@pytest.mark.parametrize(
    ("spec", "inputs", "body", "outcome"),
    [
        ("opencv-dnn", "float[2,8] x", GELU + "m = Mul(half, a) y = Mul(x, m)", "fails"),
        ("opencv-dnn", "float[2,8] x", GELU + "m = Mul(x, a) y = Mul(m, half)", "whole"),
        ("opencv-dnn", "float[1,8,6] x", GROUPS.format(1), "fails"),
        ("opencv-dnn", "float[1,8,6,6] x", GROUPS.format(2), "whole"),
        ("tract", "float[2,8] x", BETWEEN.format("Softmax(d)"), "fails"),
        ("tract", "float[2,8] x", "y = Softmax(x)", "whole"),
    ],
)
def test_nodes_that_go_wrong_only_when_fused(tmp_path, spec, inputs, body, outcome):
    """The outcomes are those seen on OpenCV 5.1 and tract 0.23.9."""
    stored = {"root": numpy.float32(2**0.5), "one": numpy.float32(1), "half": numpy.float32(0.5)}
    stored |= {"w1": ones(8, 8, 3), "w2": ones(8, 8, 3, 3), "gain": ones(8)}
    path = write(tmp_path / "m.onnx", onnx_model(inputs, body, 21, stored, ir=10))
    assert check_model(path, spec)[0].outcome == outcome


@pytest.mark.parametrize(("scale", "outcome"), [(1.4e-8, "fails"), (1.6e-8, "whole")])
def test_tflite_micro_aborts_on_a_softmax_with_a_tiny_scale(tmp_path, scale, outcome):
    """The runtime needs beta * scale * 2 ** 26 to be above 1."""
    tensors = [
        {"shape": [1, 8], "type": "INT8", "scale": [scale], "zero_point": [0]},
        {"shape": [1, 8], "type": "INT8", "scale": [1 / 256], "zero_point": [-128]},
    ]
    model = tflite_model((tensors, [("SOFTMAX", [0], [1], ("SoftmaxOptions", {"Beta": 1.0}))]))
    assert check_model(write(tmp_path / "m.tflite", model), "tflite-micro")[0].outcome == outcome


def test_litert_cpu_agrees_with_the_interpreter_on_whole_models(shared):
    # The interpreter refuses these: two for their custom operators, and one for a quantised axis.
    refused = {"tflm_audio_preproc_int8", "tflm_person_detect_vela", "tflm_person_detect"}
    backend = load_backend("litert-cpu")
    paths = sorted((shared / "models").glob("*.tflite"))
    outcomes = {path.stem: check_model(path, backend)[0].outcome for path in paths}
    assert outcomes == {name: "fails" if name in refused else "whole" for name in outcomes}


def test_the_webgpu_plugin_keeps_the_operators_that_it_was_seen_to_keep(shared):
    backend = load_backend("ort-webgpu-native")
    with (shared / "models/onnx.tsv").open() as file:
        rows = list(csv.reader(file, delimiter="\t"))[1:]
    for name, _, left, *_ in (row for row in rows if ":" in row[2] or row[2] == "none"):
        result = check_model(shared / "models" / name, backend)[0]
        seen = {part.partition(":")[0] for part in left.split()} - {"none"}
        ours = {node.operator for node in result.nodes if node.verdict != "runs"}
        # The runtime also moves a Gather of sizes to the CPU by choice.
        assert seen - {"Gather"} <= ours, name
        assert (result.outcome == "whole") == (not seen), name
