"""Files as people save them, the output file, and our own tables read back."""

from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import opmatrix
from opmatrix.spec.summary import listed_summaries
from support import backend

NAMING = ("--opset", "ai.onnx", "--id", "acme", "--release", "1.10")
TABLE = "Operator,Supported,Notes\nAbs,Yes,Café only\nAdd,No,\n"
EXPECTED = """\
format: 1
kind: backend
id: acme
name: acme
release: "1.10"

source:
  title: ops.csv

opsets:
  ai.onnx: {}

operators:
  ai.onnx:
    Abs:
      limits:
        - text: Café only
    Add: unsupported
"""


@pytest.mark.parametrize(
    "content",
    [
        TABLE.encode(),
        TABLE.replace("\n", "\r\n").encode("utf-8-sig"),
        TABLE.replace(",", "\t").encode("utf-16"),
        TABLE.encode("windows-1252"),
        f"sep=;\n{TABLE.replace(',', ';')};;\n".encode(),
        TABLE.replace(",", " , ").encode(),
    ],
)
def test_spreadsheets_give_the_same_tidy_spec(cli, content):
    Path("ops.csv").write_bytes(content)
    assert cli("import", "ops.csv", *NAMING).stdout == EXPECTED


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "is empty"), (b"PK\x03\x04", "not a workbook"), (b"%PDF-1.7", "a PDF")],
)
def test_unreadable_files(cli, content, cause):
    Path("ops.csv").write_bytes(content)
    assert cause in cli("import", "ops.csv", *NAMING, status=2).stderr


def test_an_edited_output_is_replaced_only_by_force(cli):
    Path("ops.csv").write_text(TABLE, encoding="utf-8")
    command, output = ("import", "ops.csv", *NAMING, "-o", "acme.yaml"), Path("acme.yaml")
    assert not cli(*command).stdout
    cli("lint", output)
    output.write_text("# mine\n")
    assert "--force" in cli(*command, status=2).stderr
    assert output.read_text() == "# mine\n"
    cli(*command, "--force")
    assert output.read_text(encoding="utf-8") == EXPECTED


ENTRIES = [
    ("supported", "supported"),
    ("unsupported", "unsupported"),
    ("planned", "planned"),
    ({"how": "folded"}, "supported"),
    ({"versions": "13+", "types": ["float32"]}, "supported"),
    ({"status": "planned", "notes": ["Next year."]}, "planned"),
    ({"limits": [{"text": "Not supported on Sundays."}]}, "limited"),
    ({"limits": [{"require": {"input.0.rank": 4}}]}, "limited"),
]
NAMES = st.sampled_from(["Abs", "Add", "Conv", "Erf", "Max", "Relu", "Softmax"])


@settings(
    derandomize=True,
    max_examples=30,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.dictionaries(NAMES, st.sampled_from(ENTRIES), min_size=1))
def test_a_generated_table_gives_back_its_statuses(cli, chosen):
    listed = {name: entry for name, (entry, _) in chosen.items()}
    body = yaml.safe_dump({"opsets": {"ai.onnx": {}}, "operators": {"ai.onnx": listed}})
    table = opmatrix.render_spec(backend(body), "support-table")
    Path("table.md").write_text(table, encoding="utf-8")
    cli("import", "table.md", *NAMING, "-o", "back.yaml", "--force")
    read = {op.name: op.status for op in listed_summaries(opmatrix.load_spec("back.yaml"))}
    assert read == {name: status for name, (_, status) in chosen.items()}
