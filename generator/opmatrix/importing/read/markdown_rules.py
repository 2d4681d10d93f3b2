"""A Markdown parser with block rules for what vendors write beyond CommonMark."""

from __future__ import annotations

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph, table
from markdown_it.rules_block.table import escapedSplit

ROWS = "rows"
"""The type of the one token that stands for a table. Its content is the lines, not yet split."""


def vendor_parser() -> MarkdownIt:
    """A parser that passes over front matter, keeps footnotes, and gives tables as `ROWS`."""
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    rules = parser.block.ruler
    rules.before("table", "front_matter", _front_matter)
    # `alt` names the blocks that a rule may cut short. A table ends where a block quote would.
    rules.before("table", "footnote", _footnote, {"alt": ["paragraph", "reference", "blockquote"]})
    rules.at("table", _table, {"alt": ["paragraph", "reference"]})
    rules.at("paragraph", _paragraph)
    return parser


def cells_of(row: str) -> list[str]:
    """Every cell of a row, whether or not the header has a place for it."""
    cells = escapedSplit(row.strip())
    if not cells[0]:
        del cells[0]
    if cells and not cells[-1]:
        del cells[-1]
    return cells


def has_header(rows: list[str]) -> bool:
    """Whether the second row is a rule, of however many columns."""
    if len(rows) < 2:
        return False
    marks = set("".join(rows[1].split()))
    return "-" in marks and marks <= set("|:+-")


def _line(state: StateBlock, number: int) -> str:
    """A line without its indent, or the marks of the quotes and lists that it lies in."""
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _front_matter(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if start > 0 or state.level > 0 or _line(state, 0) != "---":
        return False
    # A page may also open with a horizontal rule.
    key, colon, _ = _line(state, 1).partition(":")
    if not colon or not key.replace("-", "_").isidentifier():
        return False
    for number in range(2, end):
        if _line(state, number) == "---" and not state.tShift[number]:
            state.line = number + 1
            return True
    return False


def _footnote(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Starts a paragraph at `[^1]:`, which would otherwise pass for the definition of a link."""
    label, found, _ = _line(state, start).partition("]:")
    if not found or not label.startswith("[^") or "]" in label or state.is_code_block(start):
        return False
    return silent or paragraph(state, start, end, silent)


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Leaves the rows whole, since the usual rule drops the cells beyond the header's last."""
    first_token = len(state.tokens)
    if not table(state, start, end, silent):
        return False
    if not silent:
        _replace_with_rows(state, first_token, start)
    return True


def _paragraph(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Rows that a blank line or a miscounted rule cut off from their table are still rows."""
    first_token = len(state.tokens)
    paragraph(state, start, end, silent)
    lines = (_line(state, number) for number in range(start, state.line))
    if all(line.startswith("|") and "|" in line[1:] for line in lines):
        _replace_with_rows(state, first_token, start)
    return True


def _replace_with_rows(state: StateBlock, first_token: int, start: int) -> None:
    del state.tokens[first_token:]
    token = state.push(ROWS, "table", 0)
    token.map = [start, state.line]
    token.content = "\n".join(_line(state, number) for number in range(start, state.line))
