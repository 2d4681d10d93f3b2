"""Markdown to a document, by way of HTML that carries the source's line numbers."""

from __future__ import annotations

from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from opmatrix.importing.document import Document
from opmatrix.importing.readers.html_page import read_html
from opmatrix.importing.readers.markdown_rules import ROWS, cells_of, has_header, vendor_parser


def read_markdown(text: str, file: str) -> Document:
    """The tables and passages of a Markdown page, those written in HTML included."""
    parser = vendor_parser()
    env: dict[str, Any] = {}
    html = []
    for token in parser.parse(text, env):
        if token.type == ROWS:
            html.append(_table(parser, env, token))
        elif token.type == "inline":
            html.append(_inline(parser, env, token.children or [], breaks=True))
        elif token.type in ("fence", "code_block") and token.map:
            html += _listing(token)
        else:
            html.append(_block(parser, env, token))
    return read_html("".join(html), file, keep_unknown_tags=True)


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
        rows.append(f'<tr data-om-line="{token.map[0] + number + 1}">{"".join(cells)}</tr>')
    return f"<table>{''.join(rows)}</table>"


def _inline(
    parser: MarkdownIt, env: dict[str, Any], tokens: list[Token], breaks: bool = False
) -> str:
    _keep_literal_stars(tokens)
    for token in tokens:
        if token.type == "softbreak" and breaks:
            token.type = "hardbreak"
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


def _listing(token: Token) -> list[str]:
    """A code block may hold a plain list of names."""
    first = (token.map or [0])[0] + (2 if token.type == "fence" else 1)
    lines = enumerate(token.content.split("\n"), first)
    return [f'<p data-om-line="{number}">{escape(line)}</p>' for number, line in lines]


def _block(parser: MarkdownIt, env: dict[str, Any], token: Token) -> str:
    line = f"{token.map[0] + 1}" if token.map else ""
    if token.type == "html_block":
        return f'<wbr data-om-line="{line}">{token.content}'
    if line:
        token.attrSet("data-om-line", line)
        token.attrSet("data-om-marker", token.markup)
    token.hidden = False
    return str(parser.renderer.render([token], parser.options, env))
