"""One table in every format, and files as spreadsheets save them."""

import csv
import io
import subprocess
import sys
import zipfile
from datetime import date
from html import escape
from pathlib import Path

import openpyxl
import pytest
import yaml
from openpyxl.comments import Comment
from openpyxl.styles import Font
from openpyxl.worksheet.cell_range import CellRange

NAMING = ("--opset", "ai.onnx", "--id", "acme", "--release", "1")
TITLE = "Supported operators"
ROWS = [
    ["Operator", "Supported", "Opset", "Types", "Remarks"],
    ["Abs", "Yes", "6-12, 13+", "FP32, INT8", ""],
    ["Conv", "Yes", "11+", "FP32", "Größe höchstens 7; für Bilder"],
    ["Det", "No", "", "", "Später"],
    ["Relu", "Partial", "14+", "FP16", 'Only "plain" ones, a < b'],
]
OPERATORS = {
    "Abs": {"versions": "6-12, 13+", "types": ["float32", "int8"]},
    "Conv": {"versions": "11+", "types": ["float32"], "limits": [{"text": ROWS[2][4]}]},
    "Det": {"status": "unsupported", "notes": ["Später"]},
    "Relu": {"versions": "14+", "types": ["float16"], "limits": [{"text": ROWS[4][4]}]},
}


def markdown(rows):
    lines = [f"| {' | '.join(row)} |" for row in (rows[0], ["---"] * len(rows[0]), *rows[1:])]
    return "\n".join([f"# {TITLE}", "", *lines])


def rst(rows):
    lines = [f"   {'*' if n == 0 else ' '} - {cell}" for row in rows for n, cell in enumerate(row)]
    return "\n".join([f".. list-table:: {TITLE}", "   :header-rows: 1", "", *lines])


def html(rows, head=""):
    lines = ["<tr>" + "".join(f"<td>{escape(cell)}" for cell in row) for row in rows]
    return f"{head}<h1>{TITLE}</h1><table>{''.join(lines)}</table>"


def delimited(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def workbook(rows, edit=lambda sheet: None):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append([cell or None for cell in row])
    edit(book.active)
    book.save(saved)
    return saved.getvalue()


def operators(cli, name, content, *options):
    Path(name).write_bytes(content)
    return yaml.safe_load(cli("import", name, *NAMING, *options).stdout)["operators"]["ai.onnx"]


EMPTY = [""] * 5
UNTIDY = [[TITLE, *EMPTY[1:]], EMPTY, *ROWS[:3], EMPTY, *ROWS[3:], EMPTY]
FILES = {
    "a.md": markdown(ROWS).encode(),
    "a.rst": rst(ROWS).encode(),
    "a.html": html(ROWS).encode(),
    "legacy.html": html(ROWS, '<meta charset="iso-8859-1">').encode("windows-1252"),
    "a.csv": delimited(ROWS).encode(),
    "semicolons.csv": delimited(UNTIDY, ";").encode("windows-1252"),
    "marked.csv": delimited(UNTIDY).encode("utf-8-sig"),
    "tabs.txt": delimited(UNTIDY, "\t").encode("utf-16"),
    "pipes.csv": delimited(ROWS, "|").encode(),
    "a.xlsx": workbook(ROWS),
    "untidy.xlsx": workbook(
        [["", *row] for row in UNTIDY], lambda sheet: sheet.merge_cells("B1:F1")
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_spec(cli, name):
    assert operators(cli, name, FILES[name]) == OPERATORS


@pytest.mark.parametrize(
    ("codec", "remark"),
    [("gbk", "只支持四维输入，卷积核必须是常量"), ("shift_jis", "四次元の入力のみ対応しています")],
)
def test_a_legacy_code_page_is_read_and_named(cli, codec, remark):
    content = delimited([["Operator", "Notes"], ["Conv", remark]]).encode(codec)
    assert operators(cli, "a.csv", content) == {"Conv": {"limits": [{"text": remark}]}}
    assert "if any letter looks wrong, pass --encoding" in cli("import", "a.csv", *NAMING).stderr


def test_the_encoding_may_be_given(cli):
    content = delimited([["Operator", "Notes"], ["Conv", "±½"]]).encode("cp437")
    assert operators(cli, "a.csv", content, "--encoding", "cp437")["Conv"]["limits"] == [
        {"text": "±½"}
    ]
    assert (
        "is not utf-8 text"
        in cli("import", "a.csv", *NAMING, "--encoding", "utf-8", status=2).stderr
    )
    assert (
        'no encoding "klingon"'
        in cli("import", "a.csv", *NAMING, "--encoding", "klingon", status=2).stderr
    )


def test_merged_cells_flags_and_numbers_in_a_workbook(cli):
    rows = [
        ["Operator", "Supported", "Since opset"],
        ["Abs", True, 6.0],
        ["Add", "", 7],
        ["Det", "FALSE"],
    ]
    content = workbook(rows, lambda sheet: sheet.merge_cells("B2:B3"))
    expected = {"Abs": {"versions": "6+"}, "Add": {"versions": "7+"}, "Det": "unsupported"}
    assert operators(cli, "a.xlsx", content) == expected


@pytest.mark.parametrize(
    ("cell", "told"),
    [(date(2026, 7, 12), "turned one into a date"), ("=A1&B1", '"=A1&B1" is not a version range')],
)
def test_a_workbook_cell_that_lost_its_value_is_asked_about(cli, cell, told):
    Path("a.xlsx").write_bytes(workbook([["Operator", "Opset"], ["Abs", "6+"], ["Add", cell]]))
    assert told in cli("import", "a.xlsx", *NAMING, status=2).stderr


def test_a_name_struck_out_in_a_workbook_is_asked_about(cli):
    def strike(sheet):
        sheet["A3"].font = Font(strike=True)

    Path("a.xlsx").write_bytes(workbook([["Operator"], ["Abs"], ["Add"]], strike))
    assert (
        'xlsx:3: unknown mark "strikethrough"' in cli("import", "a.xlsx", *NAMING, status=2).stderr
    )


def test_a_workbook_past_the_limits_is_refused(cli):
    Path("a.xlsx").write_bytes(workbook(ROWS, lambda sheet: sheet.cell(1_000_000, 9, "x")))
    assert "spans over 1,000,000 cells" in cli("import", "a.xlsx", *NAMING, status=2).stderr
    with zipfile.ZipFile("b.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * (33 << 20))
    assert "unpacks to more than 32 MiB" in cli("import", "b.xlsx", *NAMING, status=2).stderr


def doubling_substitutions():
    lines = (f".. |s{n}| replace:: |s{n + 1}| |s{n + 1}|\n" for n in range(30))
    return "".join(lines).encode()


def merging_all(sheet):
    sheet.merged_cells.ranges.add(CellRange("G1:XFD1048576"))


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.xlsx", lambda: workbook(ROWS, merging_all), "merges over 1,000,000 cells"),
        ("a.rst", doubling_substitutions, "a.rst:25: the substitution |s24| holds more than 100"),
        ("a.rst", lambda: b".. |a| replace:: |b|\n.. |b| replace:: |a|\n", "holds itself"),
        ("a.csv", lambda: b"Abs,Y\n" * 200_000, "more than 100,000 lines"),
        ("a.html", lambda: b"<table>" + b"<tr><td>Abs" * 200_000, "more than 100,000 lines"),
        (
            "a.html",
            lambda: b"<table>" + b"<tr><td rowspan=0 colspan=64>Abs" * 3000,
            "a.html:1: the table spans over 1,000,000 cells",
        ),
    ],
)
def test_input_past_a_limit_is_refused_within_a_gigabyte(tmp_path, name, content, said):
    (tmp_path / name).write_bytes(content())
    capped = ["sh", "-c", 'ulimit -v 1000000; ulimit -t 60; exec "$@"', "sh", sys.executable]
    command = [*capped, "-m", "opmatrix", "import", name, *NAMING]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr


def test_html_that_nests_too_deeply_is_refused_and_not_cut_short(cli):
    Path("a.html").write_text(html(ROWS[:2]) + "<div>" * 5000 + html(ROWS))
    assert "a.html:1: the page cannot be read" in cli("import", "a.html", *NAMING, status=2).stderr


def test_a_comment_in_a_workbook_is_a_remark(cli):
    def annotate(sheet):
        sheet["A2"].comment = Comment("Author:\ngroup must be 1", "Author")

    content = workbook([["Operator", "Supported"], ["Conv", "Y"], ["Abs", "Y"]], annotate)
    expected = {"Conv": {"limits": [{"text": "group must be 1"}]}, "Abs": "supported"}
    assert operators(cli, "a.xlsx", content) == expected
