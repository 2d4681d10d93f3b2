"""The review page, and that no row goes unaccounted for."""

import re
import shlex
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from lxml import html

import opmatrix
from importing.test_shapes import cases

NAMING = ("--opset", "ai.onnx", "--id", "acme", "--release", "1")
PAGE = """\
Operator,Supported,Notes
Abs,Yes,<script>alert(1)</script>
Conv,Yes,`group` must be 1
Argmax,Yes,
N/A,Yes,Internal
"""


@pytest.fixture
def reviewed(cli):
    Path("ops.csv").write_text(PAGE)
    result = cli("import", "ops.csv", *NAMING, "--review", "review.html")
    return yaml.safe_load(result.stdout), html.parse("review.html").getroot()


def test_each_row_stands_beside_what_it_became_with_the_doubts_first(reviewed):
    rows = [
        [" ".join(cell.text_content().split()) for cell in row]
        for row in reviewed[1].xpath("//tbody/tr")
    ]
    assert [row[0] for row in rows] == ["4", "5", "2", "3"]
    assert rows[0][2] == 'corrected "Argmax" to "ArgMax" ArgMax supported'
    assert rows[1][2] == "Left out, since it names no operator."
    assert "<script>alert(1)</script>" in rows[2][1]


def test_it_is_one_file_that_runs_nothing(reviewed):
    assert reviewed[1].xpath("//script | //link | //*[@src or @href]") == []


def test_a_structured_limit_is_offered_and_not_applied(cli, reviewed):
    spec, page = reviewed
    limits = spec["operators"]["ai.onnx"]["Conv"]["limits"]
    assert limits == [{"text": "`group` must be 1"}]
    [offered] = page.xpath("//pre/text()")
    limits[:] = yaml.safe_load(offered)
    assert limits == [{"require": {"attr.group": 1}, "says": "`group` must be 1"}]
    Path("acme.yaml").write_text(yaml.safe_dump(spec))
    cli("lint", "--strict", "acme.yaml")


def test_it_replaces_an_earlier_review_but_no_other_file(cli, reviewed):
    cli("import", "ops.csv", *NAMING, "--name", "Other", "--review", "review.html")
    assert "Other 1" in Path("review.html").read_text()
    command = ("import", "ops.csv", *NAMING, "-o", "acme.yaml", "--review", "ops.csv")
    assert "ops.csv exists" in cli(*command, status=2).stderr
    assert Path("ops.csv").read_text() == PAGE
    assert not Path("acme.yaml").exists()


def test_a_spec_does_not_replace_a_review(cli, reviewed):
    assert "exists" in cli("import", "ops.csv", *NAMING, "-o", "review.html", status=2).stderr


NAMES = [
    "Abs",
    "Add, Mul",
    "Conv (2D)",
    "NA",
    "None",
    "",
    "Conv + Relu",
    "**Maths**",
    "Own",
    "a b c",
]
REMARKS = ["", "4D only", "Not supported", "N/A"]


@settings(
    derandomize=True, max_examples=120, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(st.lists(st.tuples(st.sampled_from(NAMES), st.sampled_from(REMARKS)), max_size=8))
def test_each_row_is_in_the_spec_or_in_the_summary(cli, rows):
    lines = ["| Op | Notes |", "|--|--|", "| Relu | |", *(f"| {a} | {b} |" for a, b in rows)]
    Path("a.md").write_text("\n".join(lines))
    try:
        result = opmatrix.import_table(
            "a.md", opset="ai.onnx", id="a", release="1", blank="supported"
        )
    except opmatrix.OpmatrixError as error:
        assert "--line" in str(error)
        return
    listed = yaml.safe_load(result.yaml)["operators"]["ai.onnx"]
    assert set(listed) <= {"Relu", "Abs", "Add", "Mul", "Conv", "Own", "Maths"}
    left_out = {line for lines in result.left_out.values() for line in lines}
    assert result.rows.total() == len(rows) + 2
    for line, (name, remark) in enumerate(rows, 4):
        is_listed = name and re.search(r"\w+", name)[0] in listed and "+" not in name
        continues = not name and (remark != "4D only" or remark in result.yaml)
        assert is_listed or continues or line in left_out


STOPS = [case for case in cases() if "stops" in case.values[2]]


@pytest.mark.parametrize(("arguments", "page", "_"), STOPS)
def test_each_option_that_is_offered_settles_its_question(cli, arguments, page, _):
    Path(arguments[0]).write_text(page + "\n", encoding="utf-8")
    command = ["import", *NAMING, *arguments]
    for question in cli(*command, status=2).stderr.split("error: ")[1:]:
        for options in re.findall(r"(?m)^ +(?:hint|or): (--.+?)  +\(", question):
            answer = shlex.split(options.replace("RANGES", "7+"))
            again = cli(*command, *answer, status=None)
            assert question.split("\n")[0] not in again.stderr, options
            assert again.exit_code == 0 or "hint: --" in again.stderr, again.stderr
