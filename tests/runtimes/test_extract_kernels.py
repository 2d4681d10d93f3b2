"""`opmatrix extract onnxruntime`, and what survives extracting again."""

from copy import deepcopy
from pathlib import Path

import pytest
import yaml

import opmatrix
from support import ROOT

onnxruntime = pytest.importorskip("onnxruntime")

FILE = Path("ort.yaml")
WRITTEN = """\
format: 1
kind: backend
id: ort-cpu
name: ONNX Runtime CPU
release: "1.0"
matching: kernel
opsets:
  ai.onnx: {through: 20}
operators:
  ai.onnx:
    # Split by hand.
    Add:
      - {versions: 7-12, types: [float32], limits: [{text: Old broadcasting.}]}  # see the tracker
      - {versions: 13, types: [float32]}
    Constant: supported
    Abs: {versions: 6-13, types: [float32]}
    Relu:
      versions: 6-13
      types: [float32]
      limits:
        - require: {input.0.rank: {max: 4}}  # measured
    Shape: {how: folded}
"""
KERNELS = {
    "Abs": [{"versions": "6-13", "types": ["float32"]}],
    "Add": [{"versions": "7-13", "types": ["float32"]}],
    "Relu": [{"versions": "6-13", "types": ["float32"]}],
    "Shape": [{"versions": "1-19"}],
}
RANK = [{"require": {"input.0.rank": {"max": 4}}}]


@pytest.fixture
def extract(cli, monkeypatch):
    """Extracts twice from a made-up registry, over the hand-edited spec."""
    from opmatrix.extracting.onnxruntime import kernels, spec

    def run(written=WRITTEN, **changed):
        listed = {name: entries for name, entries in {**KERNELS, **changed}.items() if entries}
        registry = kernels.Registry("1.0", {"ai.onnx": {"through": 20}}, {"ai.onnx": listed})
        monkeypatch.setattr(spec, "read_registry", lambda loader: deepcopy(registry))
        FILE.write_text(written)
        cli("extract", "onnxruntime", "-o", FILE)
        text = FILE.read_text()
        cli("extract", "onnxruntime", "-o", FILE)
        assert FILE.read_text() == text
        assert all(
            words in text for words in ("# Split by hand.", "# see the tracker", "# measured")
        )
        return yaml.safe_load(text)["operators"]["ai.onnx"]

    return run


def test_the_same_registry_changes_nothing(extract):
    extract()
    assert FILE.read_text() == WRITTEN


def test_a_limit_stays_on_its_versions_when_types_change(extract):
    assert extract(Add=[{"versions": "7-14", "types": ["int32"]}])["Add"] == [
        {"versions": "7-12", "types": ["int32"], "limits": [{"text": "Old broadcasting."}]},
        {"versions": "13-14", "types": ["int32"]},
    ]


def test_a_new_version_inherits_the_limits_of_the_last(extract):
    listed = extract(Relu=[*KERNELS["Relu"], {"versions": 14, "types": ["int8"]}])
    assert listed["Relu"][1] == {"versions": 14, "types": ["int8"], "limits": RANK}


def test_kernels_that_come_and_go(extract):
    listed = extract(Abs=None, Relu=None, Cos=[{"versions": 7}])
    assert "Abs" not in listed
    assert listed["Cos"] == {"versions": 7}
    assert (listed["Relu"]["status"], listed["Relu"]["limits"]) == ("unsupported", RANK)
    assert (listed["Constant"], listed["Shape"]) == ("supported", {"how": "folded"})


def test_a_type_list_keeps_its_name_and_meaning_when_no_kernel_has_it(extract):
    released = ["int64", "int32", "int16", "int8", "uint64", "uint32"]
    newer = [*released[:-1], "uint8"]
    values = f"values:\n  TYPES_6_INT: [{', '.join(released)}]\noperators:"
    written = WRITTEN.replace("operators:", values)
    extract(written.replace("6-13, types: [float32]", "6-13, types: $TYPES_6_INT"))
    assert yaml.safe_load(FILE.read_text())["values"] == {"TYPES_6_INT": released}

    # A later release has another list of six integer types, which would get the same name.
    changed = {name: [{"versions": 13, "types": list(newer)}] for name in ("Abs", "Add", "Relu")}
    listed = extract(FILE.read_text(), **changed)
    assert listed["Abs"]["types"] == "$TYPES_6_INT_V2"
    found = yaml.safe_load(FILE.read_text())["values"]
    assert found == {"TYPES_6_INT": released, "TYPES_6_INT_V2": newer}


def test_a_later_release_keeps_the_shipped_type_constants(cli, monkeypatch):
    from opmatrix.constants import ort_cpu
    from opmatrix.extracting.onnxruntime import kernels, spec

    # Six numeric types that would be called TYPES_6_FLOAT_INT, and no use for any shipped list.
    types = ["float64", "float32", "float16", "int16", "int8", "uint16"]
    listed = {name: [{"versions": 13, "types": list(types)}] for name in ("Abs", "Neg", "Sign")}
    registry = kernels.Registry("99.0", {"ai.onnx": {"through": 20}}, {"ai.onnx": listed})
    monkeypatch.setattr(spec, "read_registry", lambda loader: registry)
    cli("extract", "onnxruntime", "-o", FILE)
    generated = {}
    exec(cli("render", FILE, "-t", "constants").stdout, generated)
    shipped = {name: value for name, value in vars(ort_cpu).items() if name.startswith("TYPES_")}
    assert "TYPES_6_FLOAT_INT" in shipped
    assert {name: generated.get(name) for name in shipped} == shipped
    assert generated["TYPES_6_FLOAT_INT_V3"] == types


@pytest.mark.parametrize("text", ["name: mine\n", WRITTEN.replace("6-13", "six")])
def test_a_foreign_or_broken_file_is_left_alone(cli, text):
    FILE.write_text(text)
    assert cli("extract", "onnxruntime", "-o", FILE, status=None).exit_code
    assert FILE.read_text() == text


def test_the_installed_registry(cli):
    from onnxruntime.capi.onnxruntime_pybind11_state import get_all_opkernel_def

    FILE.write_text(WRITTEN)
    cli("extract", "onnxruntime", "-o", FILE)
    text, spec = FILE.read_text(), opmatrix.load_spec(FILE)
    assert spec.release == onnxruntime.__version__
    kernels = (k for k in get_all_opkernel_def() if k.provider == "CPUExecutionProvider")
    registered = {(kernel.domain or "ai.onnx", kernel.op_name) for kernel in kernels}
    assert registered <= {(coverage.id, operator.name) for coverage, operator in spec.operators()}
    cli("extract", "onnxruntime", "-o", FILE)
    assert FILE.read_text() == text


def test_the_catalogue_is_current(cli):
    shipped = opmatrix.load_spec("ort-cpu")
    if shipped.release != onnxruntime.__version__:
        pytest.skip("another release of onnxruntime is installed")
    cli("extract", "onnxruntime", "-o", FILE)
    assert FILE.read_bytes() == shipped.path.read_bytes()


def test_a_release_older_than_the_catalogues_is_written_as_its_differences(cli):
    later = (ROOT / "specs/backends/ort-cpu-1.32.0.yaml").read_text()
    later = later.replace("release: 1.32.0", "release: 99.0.0").replace(
        "    Abs: {", "    Log1p: {versions: 29, types: [float32]}\n    Abs: {"
    )
    Path("specs/backends").mkdir(parents=True)
    Path("specs/backends/later.yaml").write_text(later.replace("through: 28", "through: 29"))
    Path("opmatrix.yaml").write_text("format: 1\n")
    cli("extract", "onnxruntime")
    (path,) = Path("specs/backends").glob("ort-cpu-*.yaml")
    written = yaml.safe_load(path.read_text())
    assert written["extends"] == "ort-cpu@99.0.0"
    assert written["opsets"] == {"ai.onnx": {"through": 28}}
    assert written["operators"] == {"ai.onnx": {"Log1p": "remove"}}
