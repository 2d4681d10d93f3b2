"""The schemas as an editor uses them: through plain jsonschema, with none of our reading."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from opmatrix import render_spec
from support import DEMO, ROOT

SPECS = ROOT / "specs"
SCHEMAS = {
    path.name.partition(".")[0]: json.loads(path.read_bytes())
    for path in sorted((SPECS / "schema").glob("*.schema.json"))
}
BACKENDS = [DEMO, *sorted((SPECS / "backends").glob("*.yaml"))]
FILES = [
    *(("backend", path) for path in BACKENDS),
    ("backend", ROOT / "templates/init/specs/backends/my-backend.yaml"),
    *(("opset", path) for path in sorted((SPECS / "opsets").glob("*.json"))),
    ("project", ROOT / "opmatrix.yaml"),
    ("project", ROOT / "templates/init/opmatrix.yaml"),
    ("counterparts", SPECS / "counterparts.yaml"),
]


def errors(schema, data):
    found = Draft202012Validator(SCHEMAS[schema]).iter_errors(data)
    return [f"{error.json_path}: {error.message[:200]}" for error in found]


def read(path):
    if path.suffix == ".json":
        return json.loads(path.read_bytes())
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def undescribed(schema, node, path):
    children = node.items() if isinstance(node, dict) else enumerate(node)
    for key, child in children:
        if key == "properties" and not path.endswith(("/properties", "/if")):
            for name, value in child.items():
                target = schema.get("$defs", {}).get(value.get("$ref", "").rpartition("/")[2], {})
                if not (value.get("description") or target.get("description")):
                    yield f"{path}/{name}"
        if isinstance(child, dict | list):
            yield from undescribed(schema, child, f"{path}/{key}")


@pytest.mark.parametrize("name", SCHEMAS)
def test_a_schema_is_valid_and_describes_every_key(name):
    schema = SCHEMAS[name]
    Draft202012Validator.check_schema(schema)
    assert schema["$schema"] == "https://json-schema.org/draft/2020-12/schema"
    assert list(undescribed(schema, schema, "")) == []


@pytest.mark.parametrize(("schema", "path"), FILES, ids=[path.name for _, path in FILES])
def test_every_shipped_file_is_accepted(schema, path):
    assert errors(schema, read(path)) == []


def test_the_demo_spec_of_the_design_is_accepted(shared):
    assert errors("backend", read(shared / "demo-npu.yaml")) == []


@pytest.mark.parametrize("path", BACKENDS, ids=lambda path: path.name)
def test_the_resolved_spec_is_strict_json_that_fits_its_schema(path):
    data = json.loads(render_spec(path, "json"), parse_constant=pytest.fail)
    assert errors("resolved", data) == []


@pytest.mark.parametrize("key", ["format", "kind", "id", "name", "release"])
def test_the_required_keys(key):
    assert errors("backend", {k: v for k, v in read(DEMO).items() if k != key})


@pytest.mark.parametrize("schema", ["backend", "opset", "project"])
def test_unknown_keys_are_refused(schema):
    path = min((path for name, path in FILES if name == schema), key=lambda p: p.stat().st_size)
    assert errors(schema, {**read(path), "colour": "red"})
