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


# The options that each needs, and how many of its operators run and do not.
PAGES = {
    "axera-ax650-zh.md": ({}, 94, 0),
    "esp-dl.md": ({}, 64, 0),
    "ethos-u-vela.md": ({"opset": "tflite"}, 43, 0),
    "executorch-xnnpack.csv": ({"opset": "aten"}, 40, 0),
    "migraphx.rst": ({}, 161, 36),
    "nvidia-dla.md": (DLA, None, None),
    "onnx-mlir-cpu.md": ({}, 152, 58),
    "onnx-tensorflow.md": ({}, None, None),
    "onnx-tensorrt.md": ({}, 150, 46),
    "openvino-nvidia-cuda_opset.md": ({"opset": "openvino"}, 77, 70),
    "ort-OperatorKernels.md": ({"tables": ["Dml"]}, None, 0),
    "ort-coreml-mlprogram.md": ({}, 59, 0),
    "ort-webgl.md": ({"blank": "unsupported"}, 70, 132),
    "ort-webgpu-2023.md": ({}, None, 0),
    "ort-webgpu-2026.md": ({}, None, 0),
    "ort-webnn.md": ({}, None, 0),
    "qnn-ep.md": ({}, 80, 0),
    "rknn-toolkit2-1.6.0.md": ({"blank": "supported"}, 79, 106),
    # Of its 105 rows, two are for Upsample.
    "ryzenai.rst": ({"blank": "unsupported"}, 104, 0),
    "tfjs.md": ({"opset": "tensorflow"}, 230, 0),
    "tidl-2025.md": ({}, 73, 0),
}


def test_three_in_four_pages_need_no_option(shared):
    assert {path.name for path in (shared / "vendor-tables").iterdir()} == {*PAGES, "README.md"}
    plain = [file for file, (options, *_) in PAGES.items() if options.keys() <= {"opset"}]
    assert len(plain) >= 0.75 * len(PAGES)


@pytest.mark.parametrize("file", PAGES)
def test_statuses(imported, file):
    options, running, not_running = PAGES[file]
    result = imported(file, **options)
    assert running in (None, sum(result.statuses[status] for status in RUNS))
    assert not_running in (None, result.statuses["unsupported"])
    assert ("limits" in yaml.safe_load(result.yaml)) == (file == "ethos-u-vela.md")


def test_a_section_for_each_operator(imported):
    spec = yaml.safe_load(imported("ethos-u-vela.md", "tflite").yaml)
    limited = [entry for entry in spec["operators"]["tflite"].values() if "limits" in entry]
    counts = len(spec["limits"]), len(limited), sum(len(entry["limits"]) for entry in limited)
    assert counts == (17, 33, 157)


def test_a_page_of_two_frameworks(imported):
    assert len(operators(imported("tidl-2025.md", "tflite"))["tflite"]) == 34
    assert "GELU" in str(operators(imported("tidl-2025.md"))["ai.onnx"]["Erf"])


def test_rows_that_map_nothing(imported):
    assert len(imported("tfjs.md", "tensorflow").left_out["it names no operator"]) == 32


def test_quantisation_modes(imported):
    result = imported("ryzenai.rst", blank="unsupported")
    assert result.rows["operator"] == 105
    assert yaml.safe_load(result.yaml)["devices"] == ["BF16", "A16W8", "A8W8", "XINT8"]


def test_a_guide_adds_no_limit(imported):
    assert operators(imported("qnn-ep.md"))["ai.onnx"]["Add"] == "supported"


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
