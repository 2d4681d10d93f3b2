"""What a page says, before it is put into the form of a spec."""

from __future__ import annotations

from dataclasses import dataclass, field

from opmatrix.core.versions import Versions
from opmatrix.importing.read.document import Link, Spot


@dataclass
class Statement:
    """What one row says of one operator, for some or all versions and devices."""

    spot: Spot
    operator_set: str
    name: str
    meaning: str = "supported"
    versions: Versions | None = None
    devices: tuple[str, ...] | None = None
    types: dict[str, list[str]] = field(default_factory=dict)
    layers: list[str] = field(default_factory=list)
    category: str = ""
    remarks: list[str] = field(default_factory=list)
    footnotes: list[str] = field(default_factory=list)
    """What the footnotes and the legend say of its marks; they follow its own remarks."""
    notes: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    variant: list[str] = field(default_factory=list)
    """What tells this row's case from other rows for the same operator, as "3D" does."""
    pointers: dict[str, str] = field(default_factory=dict)
    """Its marks that may only point to limits elsewhere, each with its footnote if it has one."""
    anchors: list[Link] = field(default_factory=list)
    """Its row's links to sections of the page."""
    also_from: list[Spot] = field(default_factory=list)
    """The other rows and paragraphs that went into it."""
    is_one_opset: bool = False
    """From a column per opset, so that neighbouring versions may be joined."""
    is_decomposed: bool = False
    is_settled: bool = False
    """A mark on its name denies it, whatever the other cells say."""
    is_qualified: bool = False
    """Its name has a remark in brackets, so the row may speak of only a part of it."""

    @property
    def status(self) -> str:
        """As the spec has it."""
        return self.meaning if self.meaning in ("unsupported", "planned") else "supported"


@dataclass
class Findings:
    """All that the page says."""

    statements: list[Statement] = field(default_factory=list)
    devices: list[str] = field(default_factory=list)
    limits: list[str] = field(default_factory=list)
    """Those on every operator."""
    notes: list[str] = field(default_factory=list)
    last_opset: int | None = None
    """That of the last column, in a table with one for each."""
    is_titled_supported: bool = False
    has_rivals: bool = False
    """The tables repeat each other, and the user has yet to choose."""
