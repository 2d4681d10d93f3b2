"""An operator set's own data types."""

import pytest

from opmatrix.diff.run import compare
from opmatrix.graph.model import Node, Tensor
from opmatrix.limits.evaluate import clause_holds
from opmatrix.limits.facts import Facts
from opmatrix.lint.catalogue import linting_catalogue
from opmatrix.spec.lookup import lookup_of
from opmatrix.spec.type_marks import marks_by_type
from support import backend, diagnostics, write_spec

CUSTOM = "opsets: {mine: {custom: true, own_types: [int48, shape_t]}, tflite: {}}\n"
DEFINED = """
format: 1
kind: opset
id: mine
name: Mine
release: "1"
own_types: [int48]
operators:
  RESCALE:
    - attributes: {acc_type: {type: type}}
      inputs: [{name: x, type: T}]
      outputs: [{name: y, type: T}]
      types: {T: [int8, int32, INT48]}
"""


def custom(entry):
    return f"{CUSTOM}operators: {{mine: {{RESCALE: {entry}}}}}"


def limited(limit):
    return custom(f"{{limits: [{limit}]}}")


def holds(spec, tensor_type, **attributes):
    [limit] = spec.distinct_limits()
    node = Node("n", "mine", "RESCALE", None, (Tensor("x", tensor_type),), (), attributes)
    definition = spec.opsets["mine"].operator_set.definition("RESCALE", None)
    return clause_holds(limit.condition[0], Facts(node, definition), True)


@pytest.fixture
def defined(tmp_path):
    (tmp_path / "opsets").mkdir()
    (tmp_path / "opsets/mine.yaml").write_text(DEFINED)

    def load(entry):
        path = write_spec(tmp_path / "a.yaml", f"operators: {{mine: {{RESCALE: {entry}}}}}")
        catalogue = linting_catalogue(tmp_path)
        assert catalogue.lint([path, tmp_path / "opsets/mine.yaml"]) == []
        return catalogue.backend(path)

    return load


@pytest.mark.parametrize(
    "body",
    [
        custom("{types: [INT48, shape_t]}"),
        custom("{types: $WIDE}") + "\nvalues: {WIDE: [int48]}",
        custom("supported") + "\ncomputes_as: {int48: int64}",
        custom("supported") + "\nlimits: [forbid: {input.0.type: int48}]",
        limited("require: {input.0.type: [int8, Int48]}"),
    ],
)
def test_a_declared_type_is_one_wherever_types_are_named(body):
    assert diagnostics(body) == []


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (custom("{types: [shape_tt]}"), '"shape_t"?'),
        (limited("forbid: {input.0.type: int40}"), "`own_types`"),
        (CUSTOM + "operators: {tflite: {ADD: {types: [int48]}}}", "not a data type"),
        (CUSTOM + "operators: {tflite: {ADD: {limits: [forbid: {input.0.type: int48}]}}}", "not a"),
        ("opsets: {ai.onnx: {own_types: [int48]}}", "not a custom set"),
        ("opsets: {mine: {custom: true, own_types: [<b>]}}", "small letters"),
    ],
)
def test_it_is_no_type_elsewhere(body, said):
    [found] = diagnostics(body)
    assert found.severity == "error"
    assert said in f"{found.message} {found.hint}"


def test_a_limit_tells_it_from_other_types():
    spec = backend(limited("require: {input.0.type: {not: INT48}}"))
    assert [holds(spec, name) for name in ("int48", "shape_t", "int8")] == [False, True, True]
    answer = lookup_of(spec).answer("mine", "RESCALE", None, None)
    assert marks_by_type(answer, ["int48", "int8"]) == {"int48": "excluded", "int8": "untyped"}


def test_a_defined_set_declares_it_in_its_own_file(defined):
    spec = defined("{types: [int48], limits: [require: {attr.acc_type: int48}]}")
    definition = spec.opsets["mine"].operator_set.definition("RESCALE", None)
    assert definition.types == {"T": ("int8", "int32", "int48")}
    found = [holds(spec, "int8", acc_type=word) for word in ("INT48", "i32", "int40")]
    assert found == [True, False, None]


@pytest.mark.parametrize(
    ("wide", "narrow"),
    [
        (custom("{types: [int8, int48]}"), custom("{types: [int8]}")),
        (
            limited("require: {input.0.type: [int48, shape_t]}"),
            limited("require: {input.0.type: shape_t}"),
        ),
    ],
)
def test_losing_it_is_a_loss(wide, narrow):
    wide, narrow = backend(wide), backend(narrow)
    assert {change.loss for change in compare(wide, narrow).changes} == {True}
    assert {change.loss for change in compare(narrow, wide).changes} == {False}


@pytest.mark.parametrize("template", ["support-table", "version-table", "json", "constants"])
def test_it_reaches_every_output(cli, tmp_path, template):
    path = write_spec(tmp_path / "a.yaml", custom("{types: [INT48]}"))
    assert "int48" in cli("render", path, "--template", template).stdout
