"""What would happen to a model, with the fallback counted, and where its work lies."""

from pathlib import Path

import onnx
import pytest

from opmatrix import check_model
from opmatrix.formats.read import read_model
from opmatrix.formats.registry import FORMATS
from support import write_spec

# The Conv has 1*2*4*4 results of 3*3*3 products each, and the MatMul 1*2*4*8 of 4: 864 and 256.
MODEL = """
<ir_version: 8, opset_import: ["": 17]>
g (float[BATCH,3,6,6] x, float[2,3,3,3] w, float[4,8] m) => (float[BATCH,2,4,8] y) {
  c = Conv(x, w)
  r = Relu(c)
  y = MatMul(r, m)
}
"""
CRASHES = "{limits: [{require: {input.0.rank: 2}, effect: crash}]}"
UNSURE = "{limits: [{text: Small ones only.}]}"


@pytest.fixture
def project(cli):
    Path("opmatrix.yaml").write_text("format: 1")
    onnx.save(onnx.parser.parse_model(MODEL.replace("BATCH", "1")), "m.onnx")
    onnx.save(onnx.parser.parse_model(MODEL), "dynamic.onnx")

    def spec(id, fallback=None, **entries):
        listed = {"Conv": "supported", "Relu": "supported", "MatMul": "supported", **entries}
        body = f"operators: {{ai.onnx: {{{', '.join(map(': '.join, listed.items()))}}}}}\n"
        write_spec(
            f"specs/backends/{id}.yaml", body + (f"fallback: {fallback}" if fallback else ""), id=id
        )

    return spec


@pytest.mark.parametrize(
    ("here", "fallback", "there", "outcome"),
    [
        ("supported", None, None, "whole"),
        ("unsupported", None, None, "fails"),
        (UNSURE, None, None, "unknown"),
        ("unsupported", "host", None, "split"),
        (CRASHES, "host", None, "fails"),
        (CRASHES.replace("{limits", "{types: [float16], limits"), "host", None, "split"),
        (UNSURE, "host", None, "unknown"),
        ("unsupported", "cpu", "supported", "split"),
        ("unsupported", "cpu", "unsupported", "fails"),
        ("unsupported", "cpu", UNSURE, "unknown"),
        (UNSURE, "cpu", "unsupported", "unknown"),
        ("unsupported", "npu", None, "fails"),
    ],
)
def test_the_outcome_counts_the_fallback(project, here, fallback, there, outcome):
    project("npu", fallback, MatMul=here)
    project("cpu", MatMul=there or "supported", Conv="unsupported")
    assert check_model("m.onnx", "npu")[0].outcome == outcome


def test_a_fallback_may_have_its_own(project):
    project("npu", "dsp", MatMul="unsupported", Relu=UNSURE)
    project("dsp", "host", MatMul="unsupported")
    assert check_model("m.onnx", "npu")[0].outcome == "split"


def test_a_fallback_that_does_not_exist_is_named(cli, project):
    project("npu", "ort-cpuu", MatMul="unsupported")
    assert "the fallback of npu@1.0" in cli("check", "m.onnx", "-b", "npu", status=2).stderr


@pytest.mark.parametrize(
    ("model", "refused", "share"),
    [
        ("m.onnx", "MatMul", 864 / 1120),
        ("m.onnx", "Conv", 256 / 1120),
        ("m.onnx", "Relu", 1),
        ("dynamic.onnx", "MatMul", None),
        ("dynamic.onnx", "Relu", 1),
    ],
)
def test_the_share_of_compute(cli, project, model, refused, share):
    project("npu", "host", **{refused: "unsupported"})
    [result] = cli.json("check", model, "-b", "npu", status=1)["results"]
    assert (result["outcome"], result["compute"], result["basis"]) == ("split", share, "vendor")


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("m.onnx -b npu", 1),
        ("m.onnx -b npu --allow-fallback", 0),
        ("m.onnx -b npu --allow-fallback --min-compute 77", 0),
        ("m.onnx -b npu --allow-fallback --min-compute 78", 1),
        ("dynamic.onnx -b npu --allow-fallback --min-compute 50", 3),
        ("m.onnx -b alone --allow-fallback", 1),
        ("m.onnx --allow-fallback", 2),
    ],
)
def test_gates(cli, project, arguments, status):
    project("npu", "host", MatMul="unsupported")
    project("alone", MatMul="unsupported")
    assert cli("check", *arguments.split(), status=None).exit_code == status


def test_the_ranking_is_by_outcome_and_then_compute(project):
    project("a", MatMul="unsupported")
    project("b", "host", Conv="unsupported")
    project("c", "host", MatMul="unsupported")
    project("d")
    ranked = [result.backend for result in check_model("m.onnx")]
    assert [name for name in ranked if len(name) == 1] == ["d", "c", "b", "a"]


def test_the_basis_is_measured_where_probes_confirmed_the_entries(project):
    assert [one.basis for one in check_model("m.onnx", "ort-cpu", "tensorrt")] == [
        "measured",
        "vendor",
    ]


# ResNet-18's figure at 224x224 is well known. The speech model has two layers.
@pytest.mark.parametrize(
    ("file", "millions"),
    [
        ("resnet18_legacy17.onnx", 1814),
        ("ov_resnet18.xml", 1814),
        ("tflm_micro_speech.tflite", (25 * 20 * 8 * 10 * 8 + 4000 * 4) / 1e6),
    ],
)
def test_multiply_accumulates_of_real_models(shared, file, millions):
    model = read_model(shared / "models" / file)
    count = FORMATS[model.framework].multiply_accumulates
    assert sum(map(count, model.graphs[0].nodes)) / 1e6 == pytest.approx(millions, rel=0.01)


def test_missing_weights_do_not_make_a_model_fail(shared):
    [result] = check_model(shared / "models/resnet18_legacy17.onnx", "ort-cpu")
    assert result.reasons
    assert result.outcome == "whole"
