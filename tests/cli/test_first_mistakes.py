"""What a new user gets wrong first, and what they are told."""

from pathlib import Path

import pytest

from support import diagnostics, write_spec


@pytest.mark.parametrize(
    ("limit", "code", "hint"),
    [
        ("require: {attr.kernel_shape: [3, 3]}", "repeated-value", "[[3, 3]]"),
        ("require: {attr.group: 1-4}", "wrong-literal", "{min: 1, max: 4}"),
        ("require: {group: 1}", "bad-subject", "attr.group"),
        ("Only 2D is supported.", "schema", "text: "),
    ],
)
def test_a_mistaken_limit_gets_its_mend(limit, code, hint):
    (found,) = diagnostics(f"operators:\n  ai.onnx:\n    Conv:\n      limits:\n        - {limit}")
    assert found.code == code
    assert hint in found.hint


@pytest.mark.parametrize(
    ("bounds", "codes"), [("min: 3, max: 1", ["bad-test"]), ("min: 1, max: -1", [])]
)
def test_bounds_on_an_axis_must_leave_room(bounds, codes):
    body = "operators: {ai.onnx: {Softmax: {limits: [{require: {attr.axis: {BOUNDS}}}]}}}"
    assert [found.code for found in diagnostics(body.replace("BOUNDS", bounds))] == codes


def test_a_release_must_name_the_release_that_it_extends(cli):
    write_spec("old.yaml")
    write_spec("new.yaml", "extends: acme", release="2")
    assert "acme@RELEASE" in cli("lint", "new.yaml", status=1).stdout


def test_lint_takes_a_folder(cli):
    write_spec("specs/backends/a.yaml", "operators: {ai.onnx: {Argmax: supported}}")
    assert "ArgMax" in cli("lint", "specs", status=1).stdout


def test_import_points_out_versions_that_may_be_the_operators_own(cli):
    Path("t.csv").write_text('Operator,Opset\nRelu,"6, 13, 14"\nSoftmax,13\n')
    command = ("import", "t.csv", "--opset", "ai.onnx", "--id", "a", "--release", "1")
    assert "--matching kernel" in cli(*command, status=2).stderr
    assert "--matching kernel" not in cli(*command, "--matching", "kernel").stderr
