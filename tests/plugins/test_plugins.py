"""A format is one folder and a runtime one module, each with one line in a registry."""

from pathlib import Path

import pytest
import yaml

from opmatrix import verify_spec
from opmatrix.formats.registry import FORMATS
from opmatrix.runtimes.registry import ADAPTERS
from plugins import toy_runtime
from plugins.toy.format import TOY
from support import write_spec


@pytest.fixture(autouse=True)
def project(cli, monkeypatch):
    """The two lines, and a project with the format's operator set."""
    monkeypatch.setitem(FORMATS, TOY.id, TOY)
    monkeypatch.setitem(ADAPTERS, toy_runtime.ADAPTER.name, toy_runtime.ADAPTER)
    Path("opmatrix.yaml").write_text("format: 1\nkind: project\n")
    cli("extract", "toy")


def spec(most):
    body = f"""
    opsets:
      toy: {{unlisted: unsupported}}
    operators:
      toy:
        Flip: {{types: [int8]}}
        Shift: {{types: [int8], limits: [{{require: {{attr.by: {{max: {most}}}}}}}]}}
    """
    return write_spec("specs/backends/acme.yaml", body)


def model(text, name="model.toy"):
    Path(name).write_text(f"#toy\n{text}")
    return name


def findings(report):
    return {(p.operator, p.label): (p.finding, p.outcome) for p in report.probes}


def test_a_spec_is_linted_against_the_extracted_set(cli):
    cli("lint", spec(7))
    wrong = write_spec("wrong.yaml", "opsets: {toy: {}}\noperators: {toy: {Flop: supported}}")
    assert 'did you mean "Flip"' in cli("lint", wrong, status=1).output


def test_a_spec_is_rendered(cli):
    assert "`by` must be at most 7" in cli("render", spec(7)).stdout


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        ("{type: int8, nodes: [[Flip, {}], [Shift, {by: 7}], [Shift, {}]]}", 0, "3 of 3 nodes"),
        ("{type: int8, nodes: [[Flip, {}], [Shift, {by: 8}]]}", 1, "at most 7"),
        ("{type: float32, nodes: [[Flip, {}]]}", 1, "float32"),
    ],
)
def test_check_reads_a_model_by_its_content(cli, text, status, words):
    assert words in cli("check", model(text, "model.bin"), "-b", spec(7), status=status).stdout


def test_a_damaged_model_is_named_as_one_of_its_format(cli, monkeypatch):
    monkeypatch.delenv("OPMATRIX_DEBUG")
    said = cli("check", model(""), "-b", spec(7), status=2).output
    assert "model.toy is not a valid Toy model: it has no nodes" in said


def test_verify_confirms_a_true_spec():
    report = verify_spec(spec(7), runtime="toyrt")
    assert findings(report) == {
        ("Flip", "int8"): ("agrees", "runs"),
        ("Flip", "float32"): ("agrees", "rejected"),
        ("Shift", "int8"): ("agrees", "runs"),
        ("Shift", "float32"): ("agrees", "rejected"),
        ("Shift", "attr.by=7"): ("agrees", "runs"),
        ("Shift", "attr.by=8"): ("agrees", "rejected"),
    }
    assert (report.runtime, report.version) == ("toyrt", yaml.__version__)


def test_verify_finds_a_false_claim_and_keeps_its_model(cli):
    report = cli.json("verify", spec(15), "--runtime", "toyrt", status=1)
    (claim,) = report["false_claims"]
    assert (claim["probe"], claim["detail"]) == ("attr.by=15", "too far")
    (kept,) = Path("build/verify").rglob("*.toy")
    assert yaml.safe_load(kept.read_text())["nodes"] == [["Shift", {"by": 15}]]


def test_the_target_reaches_the_adapter():
    report = verify_spec(spec(15), runtime="toyrt", target="wide")
    assert findings(report)["Shift", "attr.by=15"] == ("agrees", "runs")


@pytest.mark.parametrize("target", ["exits", "raises"])
def test_an_adapter_may_crash(target):
    report = verify_spec(spec(7), runtime="toyrt", target=target)
    assert {outcome for _, outcome in findings(report).values()} == {"crash"}


def test_a_command_is_a_runtime_for_the_new_format_too():
    report = verify_spec(spec(7), runtime="grep -q int8")
    assert findings(report)["Shift", "attr.by=8"] == ("missed-support", "runs")
