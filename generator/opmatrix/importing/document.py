"""A vendor's page, reduced to its tables and the prose around them."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Cell:
    text: str = ""
    """Inline Markdown with code and links. A superscript is written `[^1]`."""
    plain: str = ""
    """The same without backticks or addresses."""
    is_copy: bool = False
    """Covered by a merged cell that starts above or to the left."""
    is_bold: bool = False
    is_struck: bool = False
    link_labels: tuple[str, ...] = ()

    @classmethod
    def of(cls, text: str) -> Cell:
        return cls(text, text)


EMPTY = Cell()


@dataclass
class Row:
    line: int
    cells: list[Cell] = field(default_factory=list)
    is_header: bool = False

    def __getitem__(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else EMPTY

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.plain]


@dataclass
class Table:
    rows: list[Row]
    headings: tuple[str, ...] = ()
    """From the page's title down to the table's own heading or caption."""
    introduction: str = ""
    """The paragraph directly above it."""
    is_list: bool = False

    @property
    def line(self) -> int:
        return self.rows[0].line

    @property
    def width(self) -> int:
        return max(len(row.cells) for row in self.rows)


@dataclass(frozen=True)
class Passage:
    """A paragraph or list item."""

    line: int
    cell: Cell
    headings: tuple[str, ...] = ()
    depth: int = 0
    """0 for a paragraph; 1 and up for list items."""
    marker: str = ""
    """An item's number or bullet."""


@dataclass
class Document:
    file: str
    tables: list[Table] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    headings: list[Passage] = field(default_factory=list)
    """Each with the headings above it."""

    def at(self, line: int) -> str:
        return f"{self.file}:{line}"
