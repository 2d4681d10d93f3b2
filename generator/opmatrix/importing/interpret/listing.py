"""A table, a list or a run of headings that may list operators, all in one form."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal

from opmatrix.core.versions import Versions
from opmatrix.core.words import counted
from opmatrix.importing.interpret.polarity import is_label
from opmatrix.importing.questions import abridged
from opmatrix.importing.read.document import Block, ItemList, Paragraph, Row, Section, Spot

SAMPLED_ROWS = 400


@dataclass(eq=False)
class Listing:
    """Rows with an operator's name in one column."""

    kind: Literal["table", "list"]
    section: Section
    header: list[str]
    body: list[Row]
    name_column: int = 0
    top: list[Row] = field(default_factory=list)
    """The rows above the body."""
    labels: tuple[str, ...] = ()
    """Its caption, and lines that serve as headings."""
    introduction: Paragraph | None = None
    sources: list[Block] = field(default_factory=list)
    """What it was made from."""
    number: int = 0
    names: set[str] = field(default_factory=set)
    """Those that it lists, in lower case and as registered."""
    known: float = 0
    """The share of its rows that name an operator of the set."""
    meaning: str = "supported"
    """What being listed in it means."""
    evidence: str = ""
    remark: str = ""
    """A limit that its heading or introduction puts on each of its operators."""
    versions: Versions | None = None
    """The opsets that its heading names, where other listings are for other opsets."""
    only_adds: bool = False
    """It gives limits to operators that are listed elsewhere."""

    @property
    def spot(self) -> Spot:
        """That of its first row."""
        return (self.top or self.body)[0].spot

    @property
    def name_header(self) -> str:
        """That of its column of names."""
        return self.header[self.name_column]

    @property
    def headings(self) -> tuple[str, ...]:
        """From the page's title down to its own label."""
        return (*self.section.headings, *self.labels)

    @property
    def heading(self) -> str:
        """The nearest one."""
        return self.headings[-1] if self.headings else ""

    def spots(self) -> list[Spot]:
        """Its header and its first rows, to show with a question."""
        return [row.spot for row in (*self.top[-1:], *self.body[:2])]

    def introduce(self, above: Block | None) -> None:
        """Takes the block directly above it as its label or its introduction."""
        if isinstance(above, ItemList) and len(above.items) == 1 and not above.items[0].children:
            # A lone bullet above a table serves as its heading, or introduces it.
            above = replace(above.items[0], text=replace(above.items[0].text, is_bold=True))
        if not isinstance(above, Paragraph) or above.is_code:
            return
        last_line = above.text.plain.split("\n")[-1]
        if is_label(last_line, above.text.is_bold):
            self.labels = (last_line.rstrip(":： "), *self.labels)
        self.introduction = above

    def __str__(self) -> str:
        under = f', "{abridged(self.heading, 60)}"' if self.heading else ""
        rows = counted(len(self.body), "row")
        return f"{self.kind} {self.number} (line {self.spot.line}{under}, {rows})"
