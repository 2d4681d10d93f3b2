"""What became of each row and list item, and what is in doubt."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from opmatrix.importing.read.document import Spot

Kind = Literal[
    "operator", "continuation", "header", "heading", "footnote", "total", "empty", "left out",
    "limit", "note", "prose",
]  # fmt: skip
Operator = tuple[str, str]
"""An operator set's id, and a name in it."""


@dataclass
class Outcome:
    """One row, list item or paragraph of the page."""

    spot: Spot
    source: Sequence[str]
    """Its cells, as the page shows them."""
    kind: Kind
    header: Sequence[str] | None = None
    """That of its table or list of operators; None in the prose around them."""
    reason: str = ""
    operators: list[Operator] = field(default_factory=list)


@dataclass
class Ledger:
    """The summary and the review page are both written from it."""

    outcomes: dict[Spot, Outcome] = field(default_factory=dict)
    doubts: dict[str, list[Spot]] = field(default_factory=dict)
    """What was corrected or looks wrong."""
    parts: dict[int, str] = field(default_factory=dict)
    """By number, how each table or list was read, or why it was not."""

    def enter(self, outcome: Outcome) -> None:
        """A source row that holds several rows of operators has one outcome for them all."""
        earlier = self.outcomes.setdefault(outcome.spot, outcome)
        if earlier is outcome or outcome.kind == "empty":
            return
        if outcome.source != earlier.source:
            earlier.source = [*earlier.source, *outcome.source]
        earlier.operators += outcome.operators
        earlier.reason = earlier.reason or outcome.reason
        if outcome.kind == "operator" or earlier.kind == "empty":
            earlier.kind = outcome.kind

    def doubt(self, spot: Spot, message: str) -> None:
        """Notes something that a maintainer should look at."""
        spots = self.doubts.setdefault(message, [])
        if spot not in spots[-1:]:
            spots.append(spot)
