"""A document as reStructuredText. It uses nothing that docutils alone does not know."""

from __future__ import annotations

import re
import textwrap
import unicodedata
from collections.abc import Sequence
from typing import assert_never

from opmatrix.render.adornments import Adornment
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
from opmatrix.render.writers.layout import hanging, list_of, list_table
from opmatrix.render.writers.markdown import markdown_url

# Inline markup; what would be linked as an address; and what Sphinx would set as a dash.
_SPECIAL = re.compile(r"[\\*`|<@]|_(?![^\W_])|:(?=\S)|(?<=-)-|(?<=\.)\.")
# The start of a line that cannot be that of a list, a field, a comment or an underline.
_PLAIN_START = re.compile(r"(?!\w+[.)]( |$))[^\W_]|(``|\*\*|`)[^\W_]")
_NOTHING = "\\ "
"""An escaped space. It shows as nothing, and lets markup touch a word."""


def to_rst(document: Document, adornments: Sequence[Adornment]) -> str:
    """`adornments` has one for each level of heading. With none, headings become rubrics."""
    return _Writer(document).blocks(document.blocks, adornments) + "\n"


class _Writer:
    def __init__(self, document: Document) -> None:
        self._document = document

    def blocks(self, blocks: list[Block], adornments: Sequence[Adornment] = ()) -> str:
        return "\n\n".join(self._block(block, adornments) for block in blocks)

    def _block(self, block: Block, adornments: Sequence[Adornment]) -> str:
        match block:
            case Heading(level, line) if adornments:
                return _heading(self._line(line), adornments[level - 1])
            case Heading(_, line):
                return f".. rubric:: {self._line(line)}"
            case Paragraph([line]):
                return self._line(line)
            case Paragraph():
                return "\n".join(f"| {self._line(line)}" for line in block.lines)
            case Items(items, is_numbered):
                return list_of(list(map(self.blocks, items)), "#. " if is_numbered else "- ")
            case Table(rows):
                return self._table(rows)
            case Quote(blocks):
                # The empty comment keeps it from continuing the block before.
                return "..\n\n" + _indented(self.blocks(blocks))
            case Listing(text, language):
                return f".. code:: {language or 'text'}\n\n{_indented(text)}"
            case Comment(text):
                return f"..\n{_indented(text)}"
            case Anchor(name):
                # Next to a heading, Sphinx would take it for a label of the whole project, and
                # warn when two pages show one spec.
                return f".. _{name}:\n\n.."
            case _:
                assert_never(block)

    def _table(self, rows: list[list[list[Block]]]) -> str:
        # docutils refuses a table that is all header.
        options = "   :header-rows: 1\n" if len(rows) > 1 else ""
        body = list_table([list(map(self.blocks, row)) for row in rows])
        return f".. list-table::\n{options}\n{hanging('   ', body)}"

    def _line(self, line: Line) -> str:
        written = ""
        for before, run, after in zip([Run(), *line], line, [*line[1:], Run()], strict=False):
            if run == Run(run.text) or run.text.isspace():
                written += _escaped(run.text)
                continue
            core = run.text.strip()
            lead, _, trail = run.text.partition(core)
            if not lead and not _may_touch(before, before.text[-1:], " "):
                lead = _NOTHING
            if not trail and not _may_touch(after, after.text[:1], " ).,;:"):
                trail = _NOTHING
            written += lead + self._marked(core, run) + trail
        written = written.strip()
        return written if _PLAIN_START.match(written) else _NOTHING + written

    def _marked(self, text: str, run: Run) -> str:
        """RST cannot nest inline markup, so the style that says most is kept."""
        if run.url:
            anchor = self._document.anchor_of(run.url)
            target = f"{anchor}_" if anchor else re.sub(r"_$", r"\\_", markdown_url(run.url))
            return f"`{_escaped(text)} <{target}>`__"
        if run.is_code and "`" not in text:
            return f"``{text}``"
        if run.is_code:
            return f":literal:`{_escaped(text)}`"
        if run.is_superscript:
            return f":sup:`{_escaped(text)}`"
        if run.is_strong:
            return f"**{_escaped(text)}**"
        return f"*{_escaped(text)}*"


def _may_touch(neighbour: Run, character: str, allowed: str) -> bool:
    """Whether markup is still recognised beside this character of the neighbouring run."""
    if not neighbour.text:
        return True
    return neighbour == Run(neighbour.text) and character in allowed


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def _indented(text: str) -> str:
    return textwrap.indent(text, "   ")


def _heading(title: str, adornment: Adornment) -> str:
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in title)
    # A shorter rule may be read as text.
    rule = adornment.character * max(len(title) + wide, 4)
    if adornment.has_overline:
        return f"{rule}\n{title}\n{rule}"
    return f"{title}\n{rule}"
