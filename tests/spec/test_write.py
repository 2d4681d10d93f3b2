"""Written YAML reads back the same everywhere, and rewritten YAML keeps its comments."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import plain
from opmatrix.spec.documents import parse_document
from opmatrix.spec.rewrite import rewrite
from opmatrix.spec.write import name_type_lists, to_yaml

LOOKALIKES = ["no", "22.10", "1e5", "0o7", "1:30", "2024-01-02", "a: b", "a #b", "- a", "~", "<<"]
TEXTS = st.text() | st.text("01.e-+_:# ,xn\n") | st.sampled_from(LOOKALIKES)
SCALARS = TEXTS | st.booleans() | st.integers(-(2**63), 2**63) | st.floats(allow_nan=False)


def read(text):
    problems = Problems()
    tree = parse_document(text, "a.yaml", problems)
    assert not problems
    return tree


@settings(derandomize=True, max_examples=300, deadline=None)
@given(TEXTS, SCALARS)
def test_round_trip(key, value):
    data = {"a": value, "b": [value], "limits": [{"text": value}], "c": {"d": {key: {key: value}}}}
    text = to_yaml(data)
    assert yaml.safe_load(text) == plain(read(text)) == data


def test_recurring_type_lists_get_a_name_that_is_free():
    six = ["int64", "int32", "int16", "int8", "uint16", "uint8"]
    listed = {name: {"types": list(six)} for name in "ABC"} | {"D": {"types": ["int8"]}}
    values = name_type_lists({"set": listed}, {"TYPES_6_INT": ["int4"]})
    assert values == {"TYPES_6_INT": ["int4"], "TYPES_6_INT_V2": six}
    assert [entry["types"] for entry in listed.values()] == [*["$TYPES_6_INT_V2"] * 3, ["int8"]]


TEXT = """\
# top
a:   1  # beside é
b:
  # above
  c: [ "x # y" ]  # inline
  d: |-
    # text
  e: 2
# end
"""


@pytest.mark.parametrize(
    "change",
    [
        {},
        {"a": 2},
        {"new": [1]},
        {"b": {"c": ["z"], "d": "# text", "e": 3}},
        {"b": {"e": 2}},
        {"b": 0},
    ],
)
def test_rewriting_keeps_every_comment_and_invents_none(change):
    new = {**plain(read(TEXT)), **change}
    text = rewrite(TEXT, read(TEXT), new)
    assert yaml.safe_load(text) == new
    for comment in ("# top", "# beside é", "# above", "# inline", "# end"):
        assert text.count(comment) == 1
    assert text.count("#") == 5 + str(new).count("#")
    assert ("a:   1  # beside" in text) == ("a" not in change)
