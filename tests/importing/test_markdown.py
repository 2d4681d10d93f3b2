"""The structure of a Markdown page, as its parser finds it."""

import pytest

from opmatrix.importing.read.markdown import has_markdown_table, read_markdown

TABLE = "| Op | Note |\n|---|---|\n| Abs | a |\n"


def rows(text):
    [(_, table)] = read_markdown(text, "page.md").tables()
    return [(row.spot.line, [cell.plain for cell in row.cells]) for row in table.rows]


def passages(text):
    found = read_markdown(text, "page.md").paragraphs()
    return [(passage.spot.line, passage.text.plain) for passage in found]


def test_front_matter_is_passed_over_and_its_lines_count():
    assert passages("---\ntitle: Ops\ntags:\n- npu\n---\nText\n") == [(6, "Text")]


@pytest.mark.parametrize("text", ["---\nSome text\n\n---\n", "---\nNote: never closed\n"])
def test_an_opening_rule_is_not_front_matter(text):
    assert passages(text) == [(2, text.split("\n")[1])]


def test_a_footnote_is_neither_a_link_nor_part_of_what_precedes_it():
    found = passages("Text\n[^1]: int8\n[^b]: 2D only\n")
    assert found == [(1, "Text"), (2, "[^1]: int8"), (3, "[^b]: 2D only")]


def test_a_footnote_ends_a_table():
    text = f"{TABLE}[^1]: a | b\n"
    assert rows(text) == [(1, ["Op", "Note"]), (3, ["Abs", "a"])]
    assert passages(text) == [(4, "[^1]: a | b")]


def test_a_fence_is_read_as_it_stands():
    assert passages("```\n[^1]: int8\n```\n") == [(2, "[^1]: int8")]


@pytest.mark.parametrize(("first", "rest"), [("", ""), ("> ", "> "), ("- ", "  "), ("1. ", "   ")])
@pytest.mark.parametrize("rule", ["|---|---|", "|---|"])
def test_a_table_keeps_every_cell_and_no_mark_of_its_container(first, rest, rule):
    text = f"{first}| Op | Note |\n{rest}{rule}\n{rest}| Abs | a \\| b | c |\n"
    assert rows(text) == [(1, ["Op", "Note"]), (3, ["Abs", "a | b", "c"])]


def test_a_row_may_open_with_a_comparison():
    assert rows("Rank | Op\n--- | ---\n\\> 4 | Abs\n")[1] == (3, ["> 4", "Abs"])


@pytest.mark.parametrize(
    ("text", "expected"),
    [(TABLE, True), ("Op | Note\n--- | ---\n", True), ("Op|Note\nAbs|a\nAdd|-\n", False)],
)
def test_telling_markdown_from_delimited_text(text, expected):
    assert has_markdown_table(text) is expected
