"""A document as MyST, Sphinx's Markdown. It needs none of MyST's optional extensions."""

from __future__ import annotations

import html
import re
from typing import assert_never

from opmatrix.render.document import (
    Anchor,
    Block,
    Comment,
    Document,
    Heading,
    Items,
    Line,
    Listing,
    Paragraph,
    Quote,
    Run,
    Table,
)
from opmatrix.render.writers.layout import list_of, list_table, wrapped
from opmatrix.render.writers.markdown import markdown_url

# CommonMark's markup, and that of the extensions that a project may have turned on.
_SPECIAL = re.compile(
    r"[\\`*\[\]{}|<>~$&#@]|(?<![^\W_])_|_(?![^\W_])|!$|(?<=www)\.|:(?=//)", re.IGNORECASE
)
_BLOCK_START = re.compile(r"^(?:\d+(?=[.)]( |$))|(?=[-+=:%(]))")


def to_myst(document: Document) -> str:
    """The whole document."""
    return _Writer(document).blocks(document.blocks) + "\n"


class _Writer:
    def __init__(self, document: Document) -> None:
        self._document = document

    def blocks(self, blocks: list[Block]) -> str:
        return "\n\n".join(map(self._block, blocks))

    def _item(self, blocks: list[Block]) -> str:
        """A blank line before a nested list would space out the whole list."""
        match blocks:
            case [Paragraph(), Items()]:
                return "\n".join(map(self._block, blocks))
        return self.blocks(blocks)

    def _block(self, block: Block) -> str:
        match block:
            case Heading(level, line):
                return f"{'#' * level} {self._line(line)}"
            case Paragraph(lines):
                return "\\\n".join(map(self._line, lines))
            case Items(items, is_numbered):
                return list_of(list(map(self._item, items)), "1. " if is_numbered else "- ")
            case Table(rows):
                return self._table([list(map(self.blocks, row)) for row in rows], rows)
            case Quote(blocks):
                return "\n".join(f"> {line}".rstrip() for line in self.blocks(blocks).split("\n"))
            case Listing(text, language):
                return _fenced(language, text)
            case Comment(text):
                return f"% {text}"
            case Anchor(name):
                # Next to a heading, Sphinx would take it for a label of the whole project, and
                # warn when two pages show one spec.
                return f"({name})=\n%"
            case _:
                assert_never(block)

    def _table(self, written: list[list[str]], rows: list[list[list[Block]]]) -> str:
        is_simple = all(_fits_a_pipe_table(cell) for row in rows for cell in row)
        if not is_simple:
            options = ":header-rows: 1\n\n" if len(rows) > 1 else "\n"
            return _fenced("{list-table}", options + list_table(written))
        header, *body = (f"| {' | '.join(cells)} |" for cells in written)
        return "\n".join((header, "|" + "---|" * len(written[0]), *body))

    def _line(self, line: Line) -> str:
        written = ""
        for run in line:
            piece = self._run(run)
            # Two code spans, or two marks, that touch would be read as one.
            if piece[0] in "`*{" and written.endswith(("`", "*")):
                written += "<!---->"
            written += piece
        return _BLOCK_START.sub(r"\g<0>\\", written.strip())

    def _run(self, run: Run) -> str:
        if run.is_superscript:
            return "{sup}" + _code(run.text)
        text = _code(run.text) if run.is_code else _SPECIAL.sub(r"\\\g<0>", run.text)
        if run.url:
            text = self._link(text, run.url)
        if run.is_strong:
            return wrapped(text, "**", "**")
        if run.is_emphasis:
            return wrapped(text, "*", "*")
        return text

    def _link(self, title: str, url: str) -> str:
        if self._document.anchor_of(url) or re.match("https?:|mailto:", url):
            return f"[{title}]({markdown_url(url).replace('&', '&amp;')})"
        # MyST would look for a page of the Sphinx project, and warn if there is none.
        return f'<a href="{html.escape(markdown_url(url))}">{title}</a>'


def _fits_a_pipe_table(cell: list[Block]) -> bool:
    match cell:
        case []:
            return True
        case [Paragraph([line])]:
            return not any("|" in run.text for run in line)
    return False


def _backticks(text: str, least: int) -> str:
    """A fence that is longer than any in the text."""
    longest = max(map(len, re.findall("`+", text)), default=0)
    return "`" * max(longest + 1, least)


def _code(text: str) -> str:
    fence = _backticks(text, 1)
    if text.strip(" ") and text != text.strip("` "):
        text = f" {text} "
    return fence + text + fence


def _fenced(name: str, body: str) -> str:
    fence = _backticks(body, 3)
    return f"{fence}{name}\n{body}\n{fence}"
