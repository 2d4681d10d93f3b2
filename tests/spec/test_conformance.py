"""The quick check may say no too often, but must never pass what jsonschema refuses."""

import copy
from random import Random

import pytest
from jsonschema import Draft202012Validator

from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import plain
from opmatrix.spec.conformance import QuickCheck
from opmatrix.spec.documents import read_document
from opmatrix.spec.validate import load_schema
from support import DEMO, ROOT

ODD_VALUES = (None, True, 0, -1, 1, 2.5, "", "remove", "a b", [], [[]], ["a", "a"], {}, {"x": 1})
SAMPLES = [
    ("backend", DEMO),
    ("backend", ROOT / "specs/backends/ti-tidl-09.02.07.yaml"),
    ("project", ROOT / "opmatrix.yaml"),
    ("opset", ROOT / "specs/opsets/ai.onnx.preview.json"),
]


def slots(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from slots(value[key])


@pytest.mark.parametrize(("name", "path"), SAMPLES, ids=lambda value: getattr(value, "stem", value))
def test_it_agrees_with_jsonschema_on_damaged_documents(name, path):
    schema, sound = load_schema(name), plain(read_document(path, Problems()))
    validator, random, answers = Draft202012Validator(schema), Random(0), set()
    for _ in range(150):
        document = copy.deepcopy(sound)
        holder, key = random.choice(list(slots(document)))
        if random.random() < 0.2:
            del holder[key]
        else:
            holder[key] = random.choice(ODD_VALUES)
        answer = bool(QuickCheck(schema).passes(document))
        assert answer == validator.is_valid(document), (key, holder)
        answers.add(answer)
    assert answers == {True, False}


def test_a_keyword_that_it_does_not_know_is_left_to_jsonschema():
    assert not QuickCheck({"maxLength": 5}).passes("abc")
