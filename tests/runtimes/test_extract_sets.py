import importlib.util
import re
from pathlib import Path

import pytest

from opmatrix import load_spec
from support import ROOT

SHIPPED = ROOT / "specs" / "opsets"


def need(package):
    if importlib.util.find_spec(package) is None:
        pytest.skip(f"{package} is not installed")


def without_patch_version(path):
    return re.sub(r'("release": "\d+\.\d+)[^"]*', r"\1", path.read_text("utf-8"), count=1)


@pytest.mark.parametrize(
    ("source", "patterns"),
    [
        ("onnx", ["ai.onnx*"]),
        ("tflite", ["tflite*"]),
        ("openvino", ["openvino*"]),
        ("onnxruntime-operators", ["com.microsoft*", "onnxruntime-*"]),
    ],
)
def test_extraction_reproduces_the_shipped_sets(cli, source, patterns):
    need(source.partition("-")[0])
    cli("extract", source, "-o", "out")
    names = sorted(path.name for pattern in patterns for path in SHIPPED.glob(pattern))
    assert sorted(path.name for path in Path("out").iterdir()) == names
    for name in names:
        extracted, shipped = (without_patch_version(d / name) for d in (Path("out"), SHIPPED))
        assert extracted.splitlines() == shipped.splitlines()


def test_the_onnx_sets_hold_every_schema_and_none_of_its_prose():
    schemas = pytest.importorskip("onnx").defs.get_all_schemas_with_history()
    domains = {schema.domain for schema in schemas}
    sets = {domain: load_spec(domain or "ai.onnx").operator_set for domain in domains}
    assert sum(len(d) for s in sets.values() for d in s.operators.values()) == len(schemas)
    for schema in schemas:
        found = sets[schema.domain].definition(schema.name, schema.since_version)
        assert found.version == schema.since_version
        assert found.attributes.keys() == schema.attributes.keys()
        assert [item.name for item in found.inputs] == [item.name for item in schema.inputs]
        assert found.types.keys() == {item.type_param_str for item in schema.type_constraints}
    for path in SHIPPED.glob("ai.onnx*.json"):
        operators = path.read_text("utf-8").partition('"operators": {')[2]
        assert [text for text in operators.split('"')[1::2] if text.count(" ") > 2] == []


def test_the_tflite_set_holds_every_builtin_with_its_options():
    tflite = pytest.importorskip("tflite")
    found = load_spec("tflite").operator_set
    names = {name for name in vars(tflite.BuiltinOperator) if name.isupper()}
    # Two members of the enum only say where a model keeps the operator's real code.
    assert set(found.operators) == names - {"CUSTOM", "PLACEHOLDER_FOR_GREATER_OP_CODES"}
    assert found.definition("CONV_2D", None).attributes["padding"].values == ("SAME", "VALID")
    assert found.definition("MAXIMUM", None).attributes == {}


def test_the_openvino_set_holds_each_opsets_own_versions():
    found = load_spec("openvino").operator_set
    assert found.newest == 16
    assert (len(found.members(5)), len(found.members(12))) == (145, 178)
    assert [found.definition("Gather", n).label for n in (1, 7, 8)] == ["v1", "v7", "v8"]


def test_in_a_project_the_extracted_sets_take_over(cli):
    need("tflite")
    cli("init")
    cli("extract", "tflite")
    path = Path("specs/opsets/tflite.json")
    path.write_text(path.read_text("utf-8").replace('"ABS"', '"BRAND_NEW"'), "utf-8")
    assert "BRAND_NEW" in cli("render", "tflite").stdout


def test_a_foreign_file_is_not_overwritten(cli):
    need("tflite")
    Path("mine.json").write_text("{}")
    assert "not generated" in cli("extract", "tflite", "-o", "mine.json", status=2).stderr
    assert Path("mine.json").read_text() == "{}"


def test_a_missing_package_gets_the_install_command(cli, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    assert "pip install 'opmatrix[extract]" in cli("extract", "onnx", status=2).stderr
