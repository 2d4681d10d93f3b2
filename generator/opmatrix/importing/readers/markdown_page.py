"""Markdown to a document, by way of HTML that carries the source's line numbers."""

from __future__ import annotations

import re
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from opmatrix.importing.document import Document
from opmatrix.importing.readers.html_page import read_html

_RULE_ROW = re.compile(r"[\s|:+-]*-[\s|:+-]*")
_PIPED_ROW = re.compile(r"[\s>]*\|.*\|")
_FOOTNOTE_DEFINITION = re.compile(r"(?m)^\[\^(\w+)\]:")
_FRONT_MATTER = re.compile(r"---\n(\w[\w-]*:.*\n)(.*\n)*?---\n")


def read_markdown(text: str, file: str) -> Document:
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    # A footnote's definition would otherwise pass for a link's, or join the paragraph before it.
    text = _FOOTNOTE_DEFINITION.sub(r"<br>\\[^\1]", text)
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    env: dict[str, Any] = {}
    tokens, lines = parser.parse(text, env), text.split("\n")
    html, skip_to = [], ""
    for token in tokens:
        if skip_to:
            skip_to = "" if token.type == skip_to else skip_to
            continue
        source = lines[slice(*token.map)] if token.map else []
        if token.type == "table_open" or (token.type == "paragraph_open" and _is_piped(source)):
            assert token.map
            html.append(_table(parser, env, source, token.map[0]))
            skip_to = token.type.replace("open", "close")
        elif token.type == "inline":
            html.append(_inline(parser, env, token.children or [], breaks=True))
        elif token.type in ("fence", "code_block") and token.map:
            html += _listing(token)
        else:
            html.append(_block(parser, env, token))
    return read_html("".join(html), file, keep_unknown_tags=True)


def _is_piped(lines: list[str]) -> bool:
    """Rows that a blank line or a miscounted rule cut off from their table are still rows."""
    return all(map(_PIPED_ROW.match, lines))


def _table(parser: MarkdownIt, env: dict[str, Any], lines: list[str], start: int) -> str:
    """Splits the rows again, because the parser drops the cells that a header has no place for."""
    rows = []
    has_header = len(lines) > 1 and _RULE_ROW.fullmatch(lines[1].lstrip(" >"))
    for number, line in enumerate(lines):
        if number == 1 and has_header:
            continue
        cells = _cells(line)
        tag = "th" if number == 0 and has_header else "td"
        parsed = (parser.parseInline(cell.strip(), env)[0].children or [] for cell in cells)
        inner = "".join(f"<{tag}>{_inline(parser, env, cell)}</{tag}>" for cell in parsed)
        rows.append(f'<tr data-om-line="{start + number + 1}">{inner}</tr>')
    return f"<table>{''.join(rows)}</table>"


def _cells(line: str) -> list[str]:
    cells = escapedSplit(line.lstrip(" \t>").strip())
    cells = cells if cells[0] else cells[1:]
    return cells[:-1] if cells and not cells[-1] else cells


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
