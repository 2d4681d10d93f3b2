"""Specs and project files as exporters and copy-and-paste leave them."""

from pathlib import Path

import pytest

from opmatrix.lint.catalogue import linting_catalogue
from support import backend, diagnostics, spec_text


@pytest.mark.parametrize("number", ['"19"', "19.0", "' 19'"])
def test_a_whole_number_may_be_text_or_have_a_point(number):
    spec = backend(
        f"opsets: {{ai.onnx: {{through: {number}}}}}\n"
        f"operators: {{ai.onnx: {{Abs: {{versions: {number}}}}}}}"
    )
    coverage = spec.opsets["ai.onnx"]
    assert (coverage.through, str(coverage.operators["Abs"].versions)) == (19, "19")


def test_a_fraction_is_not_taken_for_a_version():
    assert [d.code for d in diagnostics("operators: {ai.onnx: {Abs: {versions: 7.10}}}")] == [
        "schema"
    ]


@pytest.mark.parametrize(
    ("text", "file", "said"),
    [
        (f"```yaml\n{spec_text()}```\n", "a.yaml", "Markdown fence"),
        (spec_text().replace("kind: ", "kind:\u00a0"), "a.yaml", "no-break space"),
        ('// a\n{"format": 1}', "a.json", "no comments"),
        (spec_text().replace("format: 1", 'format: "2"'), "a.yaml", "upgrade"),
    ],
)
def test_a_refusal_names_its_cause(text, file, said):
    (found,) = linting_catalogue().inspect_text(text, file).diagnostics
    assert said in found.hint


@pytest.mark.parametrize("sets", ["ai.onnx: {}, tflite: {}", "tflite: {}, ai.onnx: {}"])
def test_the_order_of_the_operator_sets_does_not_move_a_pattern(sets):
    spec = backend(f"opsets: {{{sets}}}\npatterns: {{swish: {{nodes: [Sigmoid, Mul]}}}}")
    assert spec.patterns[0].operator_set == "ai.onnx"


def test_a_project_file_may_use_another_letter_case(cli):
    cli("init")
    file = Path("opmatrix.yaml")
    file.write_text(
        file.read_text()
        .replace("each: release", "each: Release")
        .replace("format: 1", "format: '1'")
    )
    assert "up to date" in cli("generate", "--check").stderr
