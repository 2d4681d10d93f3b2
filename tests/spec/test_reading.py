import json
import math

import pytest
import yaml

from opmatrix import SpecError, lint_specs, render_spec
from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import plain
from opmatrix.lint.catalogue import linting_catalogue
from opmatrix.spec import yamltree
from support import DEMO, spec_text

CLEAN = DEMO.read_text("utf-8")


def tree(text, file="f.yaml"):
    return plain(yamltree.parse_tree(text, file, Problems()))


def lint(text):
    return linting_catalogue().inspect_text(text, "f.yaml").diagnostics


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *((word, word) for word in ("NO", "OFF", "on", "yes", "N", "2024-07-03", "1:30", "1_000")),
        *[("1e-5", 1e-5), ("-.5", -0.5), (".inf", math.inf), ("-.inf", -math.inf)],
        *[("010", 10), ("0o10", 8), ("0x10", 16), ("true", True), ("FALSE", False), ("~", None)],
        *[("'1'", "1"), ("!!str 1", "1"), ('"true"', "true"), ("7-12", "7-12"), ("14+", "14+")],
    ],
)
def test_scalars_follow_yaml_1_2(typed, value):
    read = tree(f"key: {typed}")["key"]
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize("release", ["22.10", "09", "1e3", "2023-09", "1.0"])
def test_a_release_stays_as_typed(release):
    text = spec_text().replace('"1.0"', release)
    assert linting_catalogue().inspect_text(text, "f.yaml").spec.release == release


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("bom.yaml", CLEAN.encode("utf-8-sig")),
        ("crlf.yaml", CLEAN.replace("\n", "\r\n").encode()),
        ("notepad.YML", CLEAN.replace("\n", "\r\n").encode("utf-16")),
        ("unmarked.yaml", CLEAN.encode("utf-16-be")),
        ("dash.yaml", CLEAN.replace("9-18", "9–18").replace("7-13", "7–13").encode()),
        ("list.yaml", CLEAN.replace("9-18", "[9-18]").encode()),
        ("case.yaml", CLEAN.replace(": supported", ": Supported").encode()),
        ("upper.yaml", CLEAN.replace("unsupported", "UNSUPPORTED").encode()),
        ("status.yaml", CLEAN.replace("planned", "Planned").replace("crash", "Crash").encode()),
        ("types.yaml", CLEAN.replace("float32", "FP32").replace("int8", "tensor(int8)").encode()),
        ("spec.json", json.dumps(yaml.safe_load(CLEAN), indent="\t").encode()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_spec_reads_the_same_as_a_clean_one(tmp_path, name, content):
    (path := tmp_path / name).write_bytes(content)
    assert lint_specs(path) == []
    assert render_spec(path, "json") == render_spec(DEMO, "json")


@pytest.mark.parametrize("ensure_ascii", [True, False])
def test_json_strings_read_as_json_reads_them(ensure_ascii):
    data = {"key": "😀 \\ud83d \u2028 \x85 \x7f / \ufeff"}
    assert tree(json.dumps(data, ensure_ascii=ensure_ascii), "f.json") == data


def test_anchors_and_merge_keys():
    assert tree("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}")["b"] == {"x": 1, "y": 3}


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("", "schema", "empty"),
        ("- a", "schema", "not a mapping"),
        ("a: [1", "syntax", "expected"),
        ("a: 1\n---\nb: 2", "syntax", "second YAML document"),
        ("a: \x00", "syntax", "U+0000"),
        ('a: "\\ud800"', "syntax", "escape"),
        ("a: !!python/name:os.getcwd", "syntax", "unknown tag"),
        ("a: &a [*a]", "syntax", "anchor"),
        pytest.param("[" * 50_000, None, "nest", id="deeper than the stack"),
        ("[a]: 1", "syntax", "key"),
        ("format: 1", "missing-key", '"kind", "id", "name" and "release"'),
        ("format: 2\nsomething: new", "newer-format", "upgrade opmatrix"),
        (spec_text(id="../up"), "schema", "letters, digits"),
    ],
)
def test_a_broken_file_gets_one_message_with_the_cause(text, code, said):
    [found] = lint(text)
    assert code in (found.code, None)
    assert said in str(found)


def doubling(first, levels, wrap="[{0}, {0}]"):
    lines = (f"a{n + 1}: &a{n + 1} {wrap.format(f'*a{n}')}" for n in range(levels))
    return "\n".join([f"a0: &a0 {first}", *lines])


@pytest.mark.parametrize(
    "text",
    [
        "[" * 100 + "]" * 100,
        doubling("x", 40),
        doubling("x" * 100_000, 10),
        doubling("x", 100, "[{0}]"),
    ],
    ids=["nesting", "aliases", "aliased text", "nesting by alias"],
)
def test_limits_on_growth(text):
    assert [found.code for found in lint(text)] == ["too-large"]


def test_the_limit_on_values(monkeypatch):
    monkeypatch.setattr(yamltree, "MAX_VALUES", 10)
    assert tree(str([0] * 9)) == [0] * 9
    with pytest.raises(SpecError, match="more than 10 values"):
        tree(str([0] * 10))
