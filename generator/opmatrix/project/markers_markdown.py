"""Region markers in Markdown, and the headings around them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from opmatrix.render.style import Style

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

MARKER = re.compile(r"<!--\s*opmatrix:\s*(\w*)(.*?)-->", re.IGNORECASE)
FORM = "write <!-- opmatrix:begin SPEC TEMPLATE --> and <!-- opmatrix:end --> on lines of their own"
# Markdown has six levels, and a document needs two.
_DEEPEST = 5


def markers(lines: list[str]) -> Iterator[tuple[int, re.Match[str]]]:
    """The markers that Markdown reads as comments. One in code is an example."""
    text = "".join(lines)
    if "opmatrix:" not in text.lower():
        return
    from markdown_it import MarkdownIt

    parser = MarkdownIt()
    # Only the few passages that hold a comment are worth parsing inline.
    for token in MarkdownIt().disable("inline").parse(text):
        if token.type not in ("html_block", "inline") or "<!--" not in token.content:
            continue
        assert token.map
        # A code span can run over the lines of a paragraph, but not over those of raw HTML.
        in_paragraph = _comments(parser, token.content) if token.type == "inline" else None
        for number in range(*token.map):
            for match in MARKER.finditer(lines[number]):
                if in_paragraph is not None:
                    is_comment = match[0] in in_paragraph
                else:
                    is_alone = match[0] == lines[number].strip()
                    is_comment = is_alone or match[0] in _comments(parser, lines[number])
                if is_comment:
                    yield number, match


def placed(style: Style, lines: list[str], begin: int, is_indented: bool) -> Style:
    """The style whose headings come just below that of the section which holds this line."""
    from markdown_it import MarkdownIt

    tokens = MarkdownIt().disable("inline").parse(_without_front_matter("".join(lines[:begin])))
    levels = [int(token.tag[1]) for token in tokens if token.type == "heading_open"]
    # With no heading above, the page takes its title from elsewhere.
    return style._replace(level=min(levels[-1] + 1, _DEEPEST) if levels else 2)


def _without_front_matter(text: str) -> str:
    """Its closing line would underline a heading."""
    return re.sub(r"\A---\s.*?^---\s", "", text, flags=re.DOTALL | re.MULTILINE)


def _comments(parser: MarkdownIt, passage: str) -> set[str]:
    tokens = parser.parseInline(passage)[0].children or []
    return {token.content for token in tokens if token.type == "html_inline"}
