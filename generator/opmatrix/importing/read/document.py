"""A page as sections of paragraphs, lists and tables, each with its place in the source."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple


class Spot(NamedTuple):
    """Where a row, an item or a paragraph starts. No two have the same."""

    line: int
    nth: int = 1
    """Tells apart those on one line, as in compact HTML or the sheets of a workbook."""

    def __str__(self) -> str:
        return str(self.line) if self.nth == 1 else f"{self.line}.{self.nth}"


class Link(NamedTuple):
    """A link in a text."""

    label: str
    address: str


@dataclass(frozen=True)
class Text:
    """The content of a cell, a paragraph, an item or a heading."""

    markdown: str = ""
    """With code spans, and links that lead to other sites. A superscript is written `[^1]`."""
    plain: str = ""
    """The same without backticks or addresses."""
    is_copy: bool = False
    """Covered by a merged cell that starts above or to the left."""
    is_bold: bool = False
    is_struck: bool = False
    links: tuple[Link, ...] = ()

    @classmethod
    def of(cls, words: str) -> Text:
        """Words that have no markup."""
        return cls(words, words)


EMPTY = Text()


@dataclass(eq=False)
class Row:
    """A row of a table. Beyond its last cell, it is empty."""

    spot: Spot
    cells: list[Text] = field(default_factory=list)
    is_header: bool = False

    def __getitem__(self, column: int) -> Text:
        return self.cells[column] if column < len(self.cells) else EMPTY

    @property
    def filled(self) -> list[Text]:
        """The cells that hold something."""
        return [cell for cell in self.cells if cell.plain]


@dataclass(eq=False)
class Table:
    """Merged cells are copied to every place that they cover."""

    rows: list[Row]
    caption: str = ""
    is_nested: bool = False
    """It stands in a cell, and is also part of that cell's text."""

    @property
    def width(self) -> int:
        """That of its widest row."""
        return max(len(row.cells) for row in self.rows)


@dataclass(eq=False)
class Paragraph:
    """A paragraph, or one item of a list with the items nested under it."""

    spot: Spot
    text: Text
    marker: str = ""
    """An item's number or bullet."""
    children: list[Paragraph] = field(default_factory=list)
    is_code: bool = False

    def with_nested(self) -> Iterator[Paragraph]:
        """Itself, then all that is under it."""
        yield self
        for child in self.children:
            yield from child.with_nested()


@dataclass(eq=False)
class ItemList:
    """A list with bullets or numbers."""

    items: list[Paragraph]


Block = Paragraph | ItemList | Table


@dataclass(eq=False)
class Section:
    """A heading, and the blocks up to the next one. The first section has no heading."""

    spot: Spot
    title: Text = EMPTY
    level: int = 0
    parent: Section | None = None
    anchors: set[str] = field(default_factory=set)
    blocks: list[Block] = field(default_factory=list)

    @cached_property
    def path(self) -> list[Section]:
        """The sections that have headings, from the outermost down to this one."""
        return [*self.parent.path, self] if self.parent else []

    @cached_property
    def headings(self) -> tuple[str, ...]:
        """The titles along its path."""
        return tuple(section.title.plain for section in self.path)

    def paragraphs(self) -> Iterator[Paragraph]:
        """Its paragraphs and the outermost items of its lists."""
        for block in self.blocks:
            if isinstance(block, Paragraph):
                yield block
            elif isinstance(block, ItemList):
                yield from block.items


class Document:
    """A reader adds to it in the order of the page."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.sections = [Section(Spot(0))]
        self._on_line: Counter[int] = Counter()

    @cached_property
    def has_title(self) -> bool:
        """Whether one heading stands over all its tables and lists. Ask once it is read."""
        preamble, *sections = self.sections
        is_alone = sum(section.parent is preamble for section in sections) == 1
        return is_alone and all(isinstance(block, Paragraph) for block in preamble.blocks)

    def spot(self, line: int) -> Spot:
        """A new spot on this line."""
        self._on_line[line] += 1
        return Spot(line, self._on_line[line])

    def add(self, block: Block) -> None:
        """Adds a block to the last section."""
        self.sections[-1].blocks.append(block)

    def open_section(self, line: int, title: Text, level: int) -> Section:
        """Starts a section, below the last one that has a lower level."""
        parent = self.sections[-1]
        while parent.parent and parent.level >= level:
            parent = parent.parent
        self.sections.append(Section(self.spot(line), title, level, parent))
        return self.sections[-1]

    def tables(self) -> Iterator[tuple[Section, Table]]:
        """Each table, with the section that it is in."""
        for section in self.sections:
            for block in section.blocks:
                if isinstance(block, Table):
                    yield section, block

    def paragraphs(self) -> Iterator[Paragraph]:
        """Every paragraph and outermost item."""
        for section in self.sections:
            yield from section.paragraphs()
