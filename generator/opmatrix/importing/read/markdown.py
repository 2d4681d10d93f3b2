"""Markdown to a document, by way of HTML that carries the source's line numbers."""

from __future__ import annotations

import re
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from opmatrix.importing.read.document import Document
from opmatrix.importing.read.html import LINE, MARKER, read_html
from opmatrix.importing.read.markdown_rules import ROWS, cells_of, has_header, vendor_parser

_TAG = re.compile(r"</?([A-Za-z][\w-]*)")
# In `tensor<float>`, a tag that HTML does not have is text.
_HTML_TAGS = (
    "a abbr b big blockquote br caption center cite code col colgroup dd del details div dl dt em "
    "figure font g h1 h2 h3 h4 h5 h6 hr i img input ins kbd label li mark nobr ol p path pre s "
    "samp script small span strike strong style sub summary sup svg table tbody td tfoot th thead "
    "tr tt u ul use var wbr"
)


def read_markdown(text: str, file: str) -> Document:
    """The tables and prose of a Markdown page, those written in HTML included."""
    parser = vendor_parser()
    env: dict[str, Any] = {}
    html = []
    for token in parser.parse(text, env):
        if token.type == ROWS:
            html.append(_table(parser, env, token))
        elif token.type == "inline":
            html.append(_inline(parser, env, token.children or [], breaks=True))
        elif token.type in ("fence", "code_block") and token.map:
            html.append(_listing(token))
        else:
            html.append(_block(parser, env, token))
    return read_html("".join(html), file)


def has_markdown_table(text: str) -> bool:
    """Whether text of an unknown kind holds a table with a rule under its header."""
    if "|" not in text:
        return False
    for token in vendor_parser().disable("inline").parse(text):
        if token.type == ROWS and has_header(token.content.split("\n")):
            return True
    return False


def _table(parser: MarkdownIt, env: dict[str, Any], token: Token) -> str:
    assert token.map
    lines = token.content.split("\n")
    is_headed = has_header(lines)
    rows = []
    for number, line in enumerate(lines):
        if number == 1 and is_headed:
            continue
        tag = "th" if number == 0 and is_headed else "td"
        cells = []
        for cell in cells_of(line):
            parsed = parser.parseInline(cell.strip(), env)[0].children or []
            cells.append(f"<{tag}>{_inline(parser, env, parsed)}</{tag}>")
        rows.append(f'<tr {LINE}="{token.map[0] + number + 1}">{"".join(cells)}</tr>')
    return f"<table>{''.join(rows)}</table>"


def _inline(
    parser: MarkdownIt, env: dict[str, Any], tokens: list[Token], breaks: bool = False
) -> str:
    _keep_literal_stars(tokens)
    for token in tokens:
        if token.type == "softbreak" and breaks:
            token.type = "hardbreak"
        tag = _TAG.match(token.content) if token.type == "html_inline" else None
        if tag and tag[1].lower() not in _HTML_TAGS.split():
            token.type = "text"
    inline = Token("inline", "", 0, children=tokens)
    return str(parser.renderer.render([inline], parser.options, env))


def _keep_literal_stars(tokens: list[Token]) -> None:
    """The stars in `N*H*W` multiply; they do not emphasise."""
    open_is_literal: list[bool] = []
    for index, token in enumerate(tokens):
        if token.type in ("em_open", "strong_open"):
            before = tokens[index - 1].content[-2:] if index else ""
            is_literal = before[-1:].isalnum() or before == "::"
            open_is_literal.append(is_literal)
        else:
            is_literal = token.type in ("em_close", "strong_close") and open_is_literal.pop()
        if is_literal:
            token.type, token.content = "text", token.markup


def _listing(token: Token) -> str:
    first = (token.map or [0])[0] + (2 if token.type == "fence" else 1)
    return f'<pre {LINE}="{first}">{escape(token.content)}</pre>'


def _block(parser: MarkdownIt, env: dict[str, Any], token: Token) -> str:
    line = f"{token.map[0] + 1}" if token.map else ""
    if token.type == "html_block":
        return f'<wbr {LINE}="{line}">{token.content}'
    if line:
        token.attrSet(LINE, line)
        token.attrSet(MARKER, token.markup)
    token.hidden = False
    return str(parser.renderer.render([token], parser.options, env))
