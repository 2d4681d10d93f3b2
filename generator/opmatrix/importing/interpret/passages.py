"""The prose of a section, cut into remarks that can each stand alone."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field

from opmatrix.importing.interpret import vocabulary as words
from opmatrix.importing.interpret.polarity import is_label
from opmatrix.importing.read.document import Block, ItemList, Paragraph, Row, Section, Spot, Table


@dataclass
class Passage:
    """A paragraph, an item, or a row of a table that lists no operators."""

    spot: Spot
    text: str
    is_item: bool = False
    label: str = ""
    """The last line above it that serves as a heading, such as "Limitations:"."""
    nested: list[Passage] = field(default_factory=list)
    is_aside: bool = False
    """It only announces the list after it, or links to another part of the page."""

    def remarks(self, text: str | None = None) -> list[str]:
        """What it and its nested items say. `text` stands in for its own."""
        own = (self.text if text is None else text).rstrip(";；")
        nested = [remark for one in self.nested for remark in one.remarks()]
        if nested and own.endswith((":", "：")):
            return [f"{own} {'; '.join(remark.rstrip('.') for remark in nested)}"]
        return [own, *nested] if own else nested

    def with_nested(self) -> Iterator[Passage]:
        """Itself, then all that is under it."""
        yield self
        for one in self.nested:
            yield from one.with_nested()


def passages(section: Section, taken: Container[Block]) -> Iterator[Passage]:
    """A list that finishes the sentence above it is one passage with that."""
    label = ""
    blocks = [
        block for block in section.blocks if not (isinstance(block, Paragraph) and block.is_code)
    ]
    joined = None
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if block in taken or block is joined:
            continue
        if isinstance(block, Table):
            yield from () if block.is_nested else _rows(block, label)
        elif isinstance(block, ItemList):
            yield from (
                _passage(item, label, is_item=True) for item in block.items if item not in taken
            )
        elif _is_a_label(block):
            label = block.text.plain.rstrip(":： ")
        elif not isinstance(following, ItemList) or following in taken:
            yield _passage(block, label, is_item=False)
        elif words.is_about_remarks(_last_sentence(block)):
            yield Passage(block.spot, _on_one_line(block), is_aside=True)
            label = _last_sentence(block) if _goes_on(block) else label
        elif _goes_on(block):
            joined = following
            nested = [_passage(item, label, is_item=True) for item in following.items]
            yield Passage(block.spot, _on_one_line(block), True, label, nested)
        else:
            yield _passage(block, label, is_item=False)


def _is_a_label(paragraph: Paragraph) -> bool:
    text = paragraph.text
    if not is_label(text.plain, text.is_bold) or "\n" in text.plain:
        return False
    is_known = words.is_about_remarks(text.plain) or words.DESCRIPTION.search(text.plain)
    return bool(is_known) or not _goes_on(paragraph)


def _last_sentence(paragraph: Paragraph) -> str:
    return re.split(r"(?<=[.!?。])\s*(?=\w)", paragraph.text.plain)[-1]


def _goes_on(paragraph: Paragraph) -> bool:
    return paragraph.text.plain.endswith((":", "："))


def _on_one_line(paragraph: Paragraph) -> str:
    return " ".join(paragraph.text.markdown.split())


def _passage(paragraph: Paragraph, label: str, is_item: bool) -> Passage:
    nested = [_passage(child, label, is_item) for child in paragraph.children]
    links = [link for link in paragraph.text.links if link.address.startswith("#")]
    is_aside = any(link.label == paragraph.text.plain for link in links) and not nested
    return Passage(paragraph.spot, _on_one_line(paragraph), is_item, label, nested, is_aside)


def _rows(table: Table, label: str) -> Iterator[Passage]:
    has_header = table.rows[0].is_header and len(table.rows) > 1
    header = table.rows[0] if has_header else Row(table.rows[0].spot)
    for row in table.rows[1:] if has_header else table.rows:
        parts = []
        for number, cell in enumerate(row.cells):
            if cell.plain not in words.BLANKS:
                parts.append(": ".join(filter(None, (header[number].plain, cell.markdown))))
        if parts:
            yield Passage(row.spot, " ".join("; ".join(parts).split()), True, label)
