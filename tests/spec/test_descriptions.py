"""Categories, summaries, links to definitions, and the author's own fields."""

import json
from collections import Counter

import pytest

from opmatrix import load_spec
from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import as_list
from opmatrix.lint.catalogue import linting_catalogue
from opmatrix.render.resolved import resolved
from opmatrix.spec.documents import read_document
from opmatrix.spec.operator_sets import builtin_set_paths, load_builtin_set
from support import ROOT, backend, diagnostics, write_spec

OWN_SET = """
format: 1
kind: opset
id: acme.ops
name: Acme
release: 1
newest: 3
url: https://example.com/{lower}-{version}
operators:
  Warp: [{version: 1, category: Old, summary: Bends an image.}, {version: 3, category: Image}]
  Blur: [{version: 2, url: "https://example.com/filters#blur"}]
"""


def operator(body, name="Relu"):
    return resolved(backend(f"operators: {{ai.onnx: {{{name}: {body}}}}}"))["operators"]["ai.onnx"][
        name
    ]


def test_an_entry_overrides_each_part_alone():
    default, own = operator("supported"), operator("{category: 激活}")
    assert (default["category"], own["category"]) == ("Activation", "激活")
    assert own["summary"] == default["summary"]
    own = operator("{summary: Clips at zero., definition: 'https://example.com/relu'}")
    assert (own["summary"], own["definition_url"]) == ("Clips at zero.", "https://example.com/relu")


def test_a_set_of_ones_own_gives_all_three(tmp_path):
    (tmp_path / "opsets").mkdir()
    (tmp_path / "opsets" / "acme.yaml").write_text(OWN_SET)
    known = linting_catalogue(tmp_path).loader.operator_set("acme.ops")
    assert (known.category_of("Warp"), known.summary_of("Warp")) == ("Image", "Bends an image.")
    assert known.definition_url("Warp", 2) == "https://example.com/warp-1"
    assert known.definition_url("Warp", None) == "https://example.com/warp-3"
    assert known.definition_url("Blur", 1) == "https://example.com/filters#blur"
    assert known.category_of("Blur") is known.definition_url("Other", 1) is None


def test_extra_reaches_the_json_untouched():
    extra = "{since: 2024-05-01, 7: [no, null, 1.5, {true: remove}], status: OK, action: remove}"
    meant = {
        "since": "2024-05-01",
        "7": ["no", None, 1.5, {"true": "remove"}],
        "status": "OK",
        "action": "remove",
    }
    spec = backend(f"extra: {extra}\noperators: {{ai.onnx: {{Relu: {{extra: {extra}}}}}}}")
    data = json.loads(json.dumps(resolved(spec)))
    assert data["extra"] == data["operators"]["ai.onnx"]["Relu"]["extra"] == meant


def test_each_entry_keeps_its_own_extra():
    found = operator("[{versions: 6-12, extra: {a: 1}}, {versions: 13+, extra: {a: 2, b: 3}}]")
    assert found["extra"] == {"a": 1, "b": 3}
    assert found["entries"][1]["extra"] == {"a": 2, "b": 3}


def test_extra_is_inherited_by_key(tmp_path):
    write_spec(tmp_path / "one.yaml", "extra: {a: 1, b: 2, c: 3}")
    body = "extends: acme@1.0\nextra: {b: remove, c: null, d: 4}"
    assert load_spec(write_spec(tmp_path / "two.yaml", body, release="2")).extra == {
        "a": 1,
        "c": None,
        "d": 4,
    }


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("extra: {a: [.inf]}", "schema"),
        ("extra: [a]", "schema"),
        (f"extra: {{a: {[0] * 10_001}}}", "too-large"),
        ('operators: {ai.onnx: {Relu: {summary: "a\\nb"}}}', "schema"),
        ("operators: {ai.onnx: {Relu: {definition: 'javascript:1'}}}", "schema"),
    ],
    ids=range(5),
)
def test_what_cannot_be_carried_is_refused(body, code):
    assert [(found.code, found.line) for found in diagnostics(body)] == [(code, 6)]


@pytest.mark.parametrize(
    "set_id", [one for one in builtin_set_paths() if not load_builtin_set(one).is_extension]
)
def test_every_standard_operator_is_described(set_id):
    known = load_builtin_set(set_id)
    assert [name for name in known.operators if not known.category_of(name)] == []
    assert all(len(known.summary_of(name)) < 100 for name in known.operators)


def test_each_description_names_a_real_operator_once():
    problems = Problems()
    categories = read_document(ROOT / "specs" / "descriptions.yaml", problems)
    named = Counter(
        (set_id, name)
        for summaries in categories.values()
        for operators in summaries.values()
        for set_id, names in operators.items()
        for name in as_list(names)
    )
    assert not problems
    assert [key for key, count in named.items() if count > 1] == []
    assert [key for key in named if key[1] not in load_builtin_set(key[0]).operators] == []


OPENVINO = "https://docs.openvino.ai/2025/documentation/openvino-ir-format/operation-sets/"


@pytest.mark.parametrize(
    ("set_id", "name", "opset", "url"),
    [
        ("openvino", "Gather", 5, OPENVINO + "operation-specs/movement/gather-1.html"),
        ("openvino", "Gather", 12, OPENVINO + "operation-specs/movement/gather-8.html"),
        ("openvino", "Acosh", 5, OPENVINO + "operation-specs/arithmetic/acosh-3.html"),
        ("ai.onnx", "Conv", 13, "https://onnx.ai/onnx/operators/onnx__Conv.html#conv-11"),
        ("tflite", "ADD", None, "https://www.tensorflow.org/mlir/tfl_ops#:~:text=tfl.add"),
        ("tflite", "STABLEHLO_IOTA", None, "https://openxla.org/stablehlo/spec#iota"),
        ("tflite", "L2_POOL_2D", None, None),
    ],
)
def test_a_link_leads_to_the_version_in_the_opset(set_id, name, opset, url):
    assert load_builtin_set(set_id).definition_url(name, opset) == url


def test_every_member_of_openvino_opset5_has_a_page_of_its_own():
    known = load_builtin_set("openvino")
    urls = {known.definition_url(name, 5) for name in known.members(5)}
    assert len([url for url in urls if url.startswith(OPENVINO)]) == 145
