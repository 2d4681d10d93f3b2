"""The vendors' own documents, with the counts that their folder's README gives."""

import pytest
import yaml

import opmatrix
from opmatrix.core.errors import OpmatrixError

RUNS = ("supported", "limited")
DLA = {
    "columns": {"Orin DLA support through TensorRT": "status"},
    "legend": {
        "Native": "supported",
        "Reconstruction": "decomposed",
        "See RFE": "unsupported",
        "Can be inferred at build time": "folded",
    },
}


@pytest.fixture
def imported(shared):
    def run(file, opset="ai.onnx", **options):
        path = shared / "vendor-tables" / file
        return opmatrix.import_table(path, opset=opset, id="acme", release="1", **options)

    return run


def operators(result):
    return yaml.safe_load(result.yaml)["operators"]


@pytest.mark.parametrize(
    ("file", "options", "running", "not_running"),
    [
        ("onnx-tensorrt.md", {}, 150, 46),
        ("onnx-mlir-cpu.md", {}, 152, 58),
        ("migraphx.rst", {}, 161, 36),
        ("ort-coreml-mlprogram.md", {}, 59, 0),
        ("esp-dl.md", {}, 64, 0),
        ("executorch-xnnpack.csv", {"opset": "aten"}, 40, 0),
    ],
)
def test_statuses(imported, file, options, running, not_running):
    statuses = imported(file, **options).statuses
    assert (sum(statuses[s] for s in RUNS), statuses["unsupported"]) == (running, not_running)


@pytest.mark.parametrize(
    ("file", "rows"),
    [("ort-webgpu-2023.md", 65), ("ort-webgpu-2026.md", 106), ("ort-webnn.md", 111)],
)
def test_rows(imported, file, rows):
    assert imported(file).rows == {"header": 1, "operator": rows}


@pytest.mark.parametrize(
    ("file", "option", "settled", "operator"),
    [
        ("ort-OperatorKernels.md", "--table", {"tables": ["Dml"], "matching": "kernel"}, "Conv"),
        ("rknn-toolkit2-1.6.0.md", "--blank", {"blank": "supported"}, "Conv"),
        ("nvidia-dla.md", "--column", DLA, "Abs"),
    ],
)
def test_ambiguous_files_stop_until_settled(imported, file, option, settled, operator):
    with pytest.raises(OpmatrixError, match=option):
        imported(file)
    assert "unsupported" not in str(operators(imported(file, **settled))["ai.onnx"][operator])


def test_limitation_section(imported):
    result = imported("openvino-nvidia-cuda_opset.md", "openvino")
    assert result.statuses == {"supported": 65, "limited": 12, "unsupported": 70}
    assert "does not say how" not in result.yaml


def test_column_per_opset_with_a_legend(imported):
    listed = operators(imported("onnx-tensorflow.md"))["ai.onnx"]
    assert listed["Acos"] == {"versions": "7-16"}
    assert listed["Upsample"][0] == {"versions": "1-6", "status": "unsupported"}
    assert "deprecated" in str(listed["Upsample"][-1])
    assert not listed["Resize"]["limits"][0]["text"].startswith("Resize:")


def test_names_are_corrected_or_flagged(imported):
    assert 'corrected "Argmax" to "ArgMax"' in imported("ort-coreml-mlprogram.md").flagged
    flagged = [text for text in imported("onnx-tensorrt.md").flagged if "no operator" in text]
    assert len(flagged) == 3
    assert not any("did you mean" in text for text in flagged)
