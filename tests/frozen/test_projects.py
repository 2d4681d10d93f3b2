"""Projects and specs that were written for a release, or by it, still open."""

import json
import runpy
import shutil
from pathlib import Path

import onnx
import pytest

WRITTEN = Path(__file__).parent / "written"


def test_the_format_1_project_opens_whole(cli, project):
    assert cli.json("lint")["diagnostics"] == []
    spec = json.loads(cli("render", "frozen", "-t", "json").stdout)
    onnx = spec["operators"]["ai.onnx"]
    assert (spec["release"], spec["validated"][0]["version"]) == ("1.10", "1.10")
    assert {name: operator["status"] for name, operator in onnx.items()} == {
        **dict.fromkeys(("Erf", "Mul", "Relu6", "Shape", "Swish"), "supported"),
        # Add runs on one device only from opset 14, and Sigmoid only inside a pattern.
        **dict.fromkeys(("Add", "Sigmoid"), "limited"),
        **dict.fromkeys(("Conv", "ConvTranspose", "Gather", "Resize", "Softmax"), "limited"),
        "Loop": "unsupported",
    }
    assert len(onnx["Conv"]["limits"]) == len(onnx["ConvTranspose"]["limits"]) == 5
    assert onnx["Add"]["entries"][0]["types"] == {"T": ["float32", "float16"]}


def test_the_format_1_project_generates(cli, project):
    cli("generate")
    assert "| Conv |" in (project / "README.md").read_text()
    assert runpy.run_path(str(project / "constants/frozen.py"))["MODES"] == ["nearest", "linear"]
    names = (project / "names.txt").read_text().splitlines()
    assert "Conv limited 5 5" in names
    assert names[-2:] == [
        "nearest and linear; ai.onnx ai.onnx.ml com.frozen com.other tflite; None",
        r"a\|b a\_ `a` a%20b &lt; [1] None a-b 2 ops",
    ]


@pytest.fixture
def started(cli, tmp_path):
    shutil.copytree(WRITTEN / "init", tmp_path, dirs_exist_ok=True)
    return tmp_path


def test_a_project_from_init_lints_and_generates(cli, started):
    assert cli.json("lint", "--strict")["diagnostics"] == []
    # As if the wording had changed: an output of the release must be known as one to replace.
    table = started / "tables/my-backend-1.0.md"
    table.write_bytes(table.read_bytes() + b"Old words.\n")
    cli("generate")
    cli("generate", "--check")
    assert b"Old words." not in table.read_bytes()
    assert "Conv" in runpy.run_path("constants/my_backend.py")["OPERATOR_SUPPORT"]["ai.onnx"]


def test_written_specs_generate_and_the_old_outputs_are_removed(cli, started):
    (started / "specs/backends/my-backend.yaml").unlink()
    (started / "README.md").write_text("No regions.\n")
    for name in ("imported.yaml", "measured.yaml", "measured.evidence.json"):
        shutil.copy(WRITTEN / name, started / "specs/backends")
    assert cli.json("lint", "--strict")["diagnostics"] == []
    cli("generate")
    assert {path.name for path in started.glob("tables/*")} == {
        "imported-2.0.md",
        "measured-1.0.md",
    }
    support = runpy.run_path("constants/imported.py")["OPERATOR_SUPPORT"]["ai.onnx"]
    assert {name: operator["status"] for name, operator in support.items()} == {
        "Relu": "supported",
        "Relu6": "supported",
        "Conv": "limited",
        "Erf": "planned",
        "Loop": "unsupported",
    }


@pytest.fixture
def second(cli, tmp_path):
    shutil.copytree(WRITTEN / "1.1.0", tmp_path, dirs_exist_ok=True)


def test_a_project_of_1_1_opens_whole(cli, second):
    assert cli.json("lint", "--strict")["diagnostics"] == []
    cli("generate")
    spec = json.loads(cli("render", "my-backend", "-t", "json").stdout)
    assert (spec["fallback"], spec["extra"], spec["vendor"]) == ("host", {"chip": "A2"}, "Acme")
    assert (spec["lowering"]["qdq"], spec["model_types"]["inputs"]) == ("fuse", ["float32", "int8"])
    conv = spec["operators"]["ai.onnx"]["Conv"]
    assert conv["category"] == "Convolutions"
    assert [limit.get("says") for limit in conv["limits"]] == [
        None,
        None,
        "No grouped convolutions.",
    ]


def test_the_evidence_that_measure_wrote_still_fits(cli, second):
    head = '<ir_version: 8, opset_import: ["": 17]> g (float[4] x) => (y)'
    onnx.save(onnx.parser.parse_model(f"{head} {{ y = Relu(x) }}"), "relu.onnx")
    (result,) = cli.json("check", "relu.onnx", "-b", "probed")["results"]
    assert (result["outcome"], result["basis"]) == ("whole", "measured")
