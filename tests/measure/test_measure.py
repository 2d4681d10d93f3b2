"""`measure` gets back the limits that a compiler hides."""

import json
import sys
from pathlib import Path

import pytest
import yaml

from hidden_compiler import ADAPTER
from models import check, onnx_model
from opmatrix import lint_specs, load_spec, measure_runtime, render_spec
from opmatrix.runtimes.registry import ADAPTERS
from support import write_spec
from verifying import compiler

NAMES = (
    "Abs",
    "ArgMax",
    "Conv",
    "Elu",
    "Erf",
    "MaxPool",
    "Pad",
    "Sigmoid",
    "Sin",
    "Tanh",
    "Transpose",
)
WHO = {"opset": "ai.onnx", "id": "acme", "release": "1.0"}
FLAGS = ("--opset", "ai.onnx", "--id", "acme", "--release", "1.0")


@pytest.fixture(autouse=True, scope="module")
def _hidden():
    ADAPTERS["hidden"] = ADAPTER
    yield
    del ADAPTERS["hidden"]


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    folder = tmp_path_factory.mktemp("measured")
    files = {"output": folder / "acme.yaml", "journal": folder / "journal"}
    return measure_runtime("hidden", operators=NAMES, **WHO, **files)


def written(found, name):
    return yaml.safe_load(found.yaml)["operators"]["ai.onnx"][name]


@pytest.mark.parametrize(
    ("name", "limit"),
    [
        ("Conv", {"require": {"attr.strides": {"max": 5}}}),
        ("Pad", {"require": {"attr.mode": {"not": "reflect"}}}),
        ("Transpose", {"require": {"input.data.rank": {"max": 4}}}),
        ("ArgMax", {"require": {"attr.axis": -1}}),
        ("Sigmoid", {"require": {"input.X.rank": {"not": 1}}, "effect": "crash"}),
        ("Elu", {"require": {"attr.alpha": 1.0}, "effect": "wrong-result"}),
        (
            "MaxPool",
            {
                "when": {"attr.ceil_mode": 1},
                "require": {"attr.kernel_shape": {"max": 3}},
                "versions": "10+",
            },
        ),
    ],
)
def test_a_hidden_limit_comes_back_as_a_person_would_write_it(found, name, limit):
    limits = written(found, name)["limits"]
    assert [one for one in limits if "not tried" not in one.get("text", "")] == [limit]


def verdict(found, operator, shape, opset=17):
    return check(onnx_model(f"{shape} x", f"y = {operator}(x)", opset), found.backend).verdict


def test_a_bound_is_found_exactly(found):
    assert [verdict(found, "Tanh", f"float[2,{n}]") for n in (777, 778)] == ["runs", "blocked"]


def test_a_type_an_operator_and_an_opset_that_are_refused(found):
    assert [verdict(found, "Abs", f"{kind}[2]") for kind in ("int32", "int64")] == [
        "runs",
        "blocked",
    ]
    assert verdict(found, "Erf", "float[2]") == "blocked"
    assert [verdict(found, "Abs", "float[2]", opset) for opset in (25, 26)] == ["runs", "blocked"]


def test_what_was_not_tried_is_not_claimed(found):
    assert verdict(found, "Abs", "bfloat16[2]") == "unknown"
    assert verdict(found, "Abs", "float[2]", opset=6) == "unknown"
    assert verdict(found, "Cos", "float[2]") == "unknown"


def test_refusals_that_no_limit_explains_are_said_to_be_so(found):
    assert found.unexplained == ["Sin"]
    assert "no rule was found" in render_spec(found.backend)


def test_the_spec_is_clean_and_has_its_evidence(found):
    assert lint_specs(found.backend.path) == []
    evidence = json.loads(found.backend.path.with_suffix(".evidence.json").read_text())
    assert (evidence["probes"], evidence["contradicted"]) == (found.probes, {})
    assert len(evidence["confirmed"]["ai.onnx/Transpose"]) == 2
    assert set(found.accuracy.misses) <= {"Sin", "Tanh"}


def test_the_same_seed_gives_the_same_spec_however_many_jobs_run(cli):
    runs = [measure_runtime("hidden", operators=["ArgMax"], jobs=n, **WHO).yaml for n in (1, 3)]
    assert runs[0] == runs[1]
    assert not Path("build").exists()


def test_an_interrupted_run_goes_on_where_it_stopped(cli):
    # It counts its calls, and is interrupted once, as by Ctrl-C.
    script = "echo >> calls; if [ $(wc -l < calls) = 30 ]; then kill -INT $PPID; sleep 1; fi"
    arguments = ("measure", "--runtime", compiler(script), *FLAGS, "--operator", "Neg", "-j", "1")
    assert "interrupted" in cli(*arguments, "-o", "a.yaml", status=2).stderr
    assert not Path("a.yaml").exists()
    cli(*arguments, "-o", "a.yaml")
    resumed = len(Path("calls").read_text())
    cli(*arguments, "-o", "b.yaml")
    whole = len(Path("calls").read_text()) - resumed
    assert resumed < whole + 10
    assert Path("a.yaml").read_text() == Path("b.yaml").read_text()


def test_a_renewal_keeps_all_but_the_operators_that_it_measures(cli):
    arguments = ("measure", "--runtime", "hidden", *FLAGS, "-o", "a.yaml")
    cli(*arguments, "--operator", "Abs")
    Path("a.yaml").write_text(
        Path("a.yaml").read_text().replace("name: acme", "name: Acme  # ours")
    )
    cli(*arguments, "--operator", "Neg")
    assert "name: Acme  # ours" in Path("a.yaml").read_text()
    assert list(load_spec("a.yaml").opsets["ai.onnx"].operators) == ["Abs", "Neg"]
    assert len(json.loads(Path("a.evidence.json").read_text())["confirmed"]) == 2


VENDOR = """
operators:
  ai.onnx:
    # From the data sheet.
    Transpose:
      notes: [It is free.]
    Neg: {limits: [{require: {input.X.rank: {max: 4}}, says: Up to 4D.}]}
    Cos: {status: unsupported, notes: [Use a table.]}
    Relu: supported  # fused
"""


def test_a_vendors_spec_keeps_its_words_and_shows_where_the_runtime_disagrees(cli):
    write_spec("vendor.yaml", VENDOR)
    operators = [
        word for name in ("Transpose", "Neg", "Cos", "Relu") for word in ("--operator", name)
    ]
    done = cli("measure", "--runtime", "hidden", *FLAGS, *operators, "--from", "vendor.yaml")
    for kept in (
        "# From the data sheet.",
        "It is free.",
        "says: Up to 4D.",
        "Use a table.",
        "# fused",
    ):
        assert kept in done.stdout
    entries = yaml.safe_load(done.stdout)["operators"]["ai.onnx"]
    assert entries["Transpose"]["limits"][0]["require"] == {"input.data.rank": {"max": 4}}
    assert entries["Neg"]["errata"][0].endswith("of which the source says: Up to 4D.")
    assert "status" not in entries["Cos"]
    assert [line.split(":")[0] for line in done.stderr.splitlines() if "the source" in line] == [
        *("Cos", "Neg", "Transpose")
    ]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--operator", "Conb"], 'did you mean "Conv"'),
        (["--opset", "tflite"], "hidden takes ONNX models, not TFLite ones"),
        (["--opset", "openvino"], "probes cannot be built"),
        (["--id", "Not An Id"], "id"),
        (["-o", "mine.yaml"], "mine.yaml exists"),
        (["--python", "nowhere"], "neither a Python interpreter"),
    ],
)
def test_what_would_stop_a_run_stops_it_before_the_first_probe(cli, arguments, said):
    Path("mine.yaml").write_text("mine")
    stderr = cli("measure", "--runtime", "hidden", *FLAGS, *arguments, status=2).stderr
    assert said in stderr and "Measuring" not in stderr
    assert Path("mine.yaml").read_text() == "mine"


def test_an_adapter_runs_in_another_environment(cli):
    pytest.importorskip("onnxruntime")
    found = measure_runtime("onnxruntime", operators=["Neg"], python=sys.prefix, **WHO)
    assert (found.version, found.accuracy.false_runs) == (load_spec("ort-cpu").release, 0)
    assert verdict(found, "Neg", "float[2]") == "runs"
