"""The fields of each command's JSON with their types, the kinds of change, the schemas' keys."""

import json
import re
import shlex
from pathlib import Path

import pytest

SCHEMAS = Path(__file__).parents[2] / "specs" / "schema"
# The fields of a command are those of all these runs together.
RUNS = {
    "lint": ["lint error.yaml warning.yaml"],
    "list": ["list"],
    "check": [
        "check mixed.onnx unknown.onnx -b acme.yaml -b warning.yaml",
        "check runs.onnx",
        "check blocked.onnx -b split.yaml",
        "check blocked.onnx -b split.yaml --as-quantized int8",
    ],
    "diff": ["diff old.yaml new.yaml", "diff ai.onnx@17 ai.onnx@18"],
    # A shell ends with 134 when its program has crashed.
    "verify": [f"verify claims.yaml --runtime 'sh runtime.sh {status}'" for status in (0, 1, 134)],
    "render-backend": ["render frozen@1.9", "render acme.yaml", "render warning.yaml"],
    "render-opset": ["render openvino@5", "render ai.onnx@18", "render com.frozen@2"],
}
# The keys of these mappings are names from the spec.
NAMED = re.compile(r"\.(operators(\.\*)?|opsets|layers|patterns)")
TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", type(None): "null"}


def fields(value, path=""):
    yield f"{path or '.'} {TYPES.get(type(value), type(value).__name__)}"
    if isinstance(value, dict):
        for key, item in value.items():
            yield from fields(item, f"{path}.{'*' if NAMED.fullmatch(path) else key}")
    elif isinstance(value, list):
        for item in value:
            yield from fields(item, f"{path}[]")


def schema_keys(schema, path):
    """Keys and words, at any depth, however the alternatives are ordered."""
    yield from (f"{path} = {word}" for word in schema.get("enum", ()))
    for key, about in schema.get("properties", {}).items():
        yield f"{path} {key}"
        yield from schema_keys(about, f"{path} {key}")
    inner = [schema.get(key) for key in ("items", "additionalProperties", "then", "else")]
    inner += [part for key in ("anyOf", "oneOf", "allOf") for part in schema.get(key, ())]
    for part in inner:
        if isinstance(part, dict):
            yield from schema_keys(part, path)


@pytest.mark.parametrize("name", RUNS)
def test_no_field_is_gone_or_of_another_type(cli, project, released, name):
    option = "-t" if name.startswith("render") else "--format"
    outputs = (cli(*shlex.split(run), option, "json", status=None).stdout for run in RUNS[name])
    released.hold(f"json-{name}", (fact for text in outputs for fact in fields(json.loads(text))))


def test_changes_keep_their_kinds(cli, project, released):
    pairs = [("old.yaml", "new.yaml"), ("new.yaml", "old.yaml"), ("ai.onnx@17", "ai.onnx@18")]
    released.hold(
        "change-kinds",
        (
            f"{old} {new} {change['operator'] or '-'} {change['kind']}"
            for old, new in pairs
            for change in cli.json("diff", old, new)["changes"]
        ),
    )


def test_no_schema_key_is_gone(released):
    facts = []
    for path in SCHEMAS.glob("*.schema.json"):
        schema = json.loads(path.read_text(encoding="utf-8"))
        for part, definition in {"": schema, **schema.get("$defs", {})}.items():
            facts += schema_keys(definition, f"{path.name.partition('.')[0]}.{part}")
    released.hold("schemas", facts)
