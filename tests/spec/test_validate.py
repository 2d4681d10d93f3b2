"""The quick pass may say no too often, but must never pass what jsonschema refuses."""

import copy
import json
import re
from random import Random

import jsonschema_rs
import pytest
from jsonschema import Draft202012Validator

from opmatrix.core.diagnostics import Problems
from opmatrix.spec.documents import documents_in, parse_document, read_document
from opmatrix.spec.validate import fits, load_schema, salvage, validate
from support import DEMO, ROOT, spec_text

ODD_VALUES = parse_document(
    f"""values: [null, true, 0, -1, 1, 1.0, 2.5, .inf, -.inf, 1e999, {10**39}, -{10**39},
    "", remove, a b, [], [[]], [a, a], {{}}, {{x: 1}}]""",
    "odd.yaml",
    Problems(),
)["values"]
SAMPLES = [
    ("backend", DEMO),
    ("backend", ROOT / "specs/backends/ti-tidl-09.02.07.yaml"),
    ("project", ROOT / "opmatrix.yaml"),
    ("opset", ROOT / "specs/opsets/ai.onnx.preview.json"),
]
SCHEMAS = "".join(path.read_text("utf-8") for path in (ROOT / "specs/schema").iterdir())


def parsed(body):
    return parse_document(spec_text(body), "acme.yaml", Problems())


def slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


@pytest.mark.parametrize(("name", "path"), SAMPLES, ids=lambda value: getattr(value, "stem", value))
def test_it_agrees_with_jsonschema_on_damaged_documents(name, path):
    validator, random, answers = Draft202012Validator(load_schema(name)), Random(0), set()
    for _ in range(100):
        document = read_document(path, Problems())
        holder, key = random.choice(list(slots(document)))
        if random.random() < 0.2:
            del holder[key]
        else:
            holder[key] = random.choice(ODD_VALUES)
        answer = fits(document, name)
        assert answer == validator.is_valid(document), (key, holder)
        answers.add(answer)
    assert answers == {True, False}


@pytest.mark.parametrize(
    ("body", "valid"),
    [
        ("limits: [{require: {attr.alpha: {max: .inf}}}]", True),
        (f"limits: [{{require: {{attr.alpha: {{max: {10**39}}}}}}}]", True),
        ("opsets: {ai.onnx: null}", True),
        ("opsets: {ai.onnx: .inf}", False),
        ("opsets: {ai.onnx: {through: .inf}}", False),
        ("limits: [{require: {attr.alpha: {multiple_of: -.inf}}}]", False),
    ],
)
def test_infinity_and_huge_integers_are_numbers(body, valid):
    assert fits(parsed(body), "backend") == valid


def test_no_pattern_lets_through_a_character_that_jsonschema_refuses():
    written = set(re.findall(r'"pattern": ("(?:[^"\\]|\\.)*")', SCHEMAS))
    assert written
    characters = [chr(code) for code in (*range(0x100), *range(0x2000, 0x2070), 0x3000, 0xFEFF)]
    for pattern in map(json.loads, written):
        quick = jsonschema_rs.Draft202012Validator({"pattern": pattern}, offline=True)
        for text in (start + end for start in ("a", "https://a", "2024-0") for end in characters):
            assert re.search(pattern, text) or not quick.is_valid(text), (pattern, text)


def test_the_schemas_refer_only_to_themselves():
    assert set(re.findall(r'"\$(?:ref|dynamicRef)": "(.)', SCHEMAS)) == {"#"}


def test_every_shipped_spec_takes_the_quick_pass():
    for path in documents_in(ROOT / "specs/backends"):
        assert fits(read_document(path, Problems()), "backend"), path


def test_salvage_cuts_a_copy_even_through_an_alias():
    document = parsed("operators: {ai.onnx: {Abs: &a {notes: [{}, A., {}]}, Cos: *a}}")
    before = copy.deepcopy(document)
    rest, _ = salvage(document, "backend", validate(document, "backend", Problems()))
    assert rest["operators"]["ai.onnx"] == {"Abs": {"notes": ["A."]}, "Cos": {"notes": ["A."]}}
    assert document == before
