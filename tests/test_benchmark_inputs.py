"""A benchmark that timed a refusal of its own input would show nothing."""

import json
import sys

import onnx
import pytest
from benchmarks import growth
from benchmarks.measure import Bounds, FailedRun, run_once

import opmatrix
from support import DEMO, ROOT


@pytest.mark.parametrize("row", growth.ROWS, ids=lambda row: row.label)
def test_each_growth_row_gets_a_real_answer_at_a_small_size(cli, tmp_path, row):
    result = cli(*row.prepare(tmp_path, 3), status=None)
    assert result.exit_code == row.statuses[0], result.output
    for model in tmp_path.glob("*.onnx"):
        onnx.checker.check_model(model, full_check=True)
    for spec in tmp_path.glob("*.yaml"):
        if spec.name != "opmatrix.yaml":
            assert opmatrix.lint_specs(spec) == []


@pytest.mark.parametrize(
    "row", [row for row in growth.ROWS if row.label.startswith("lint")], ids=lambda row: row.label
)
def test_the_largest_specs_are_not_refused_for_their_size(cli, tmp_path, row):
    cli(*row.prepare(tmp_path, row.large))


def test_a_command_that_does_not_end_is_stopped():
    with pytest.raises(FailedRun, match="no answer in"):
        run_once((sys.executable, "-c", "while True: pass"), bounds=Bounds(0.1, 1000))


def test_a_second_run_imports_what_the_first_noted(tmp_path):
    record = tmp_path / "record.json"
    command = (sys.executable, "-m", "benchmarks.after_imports", record)
    run_once((*command, "lint", DEMO), ROOT)
    run_once((*command, "--help"), ROOT)
    assert "yaml" in json.loads(record.read_text())["modules"]
