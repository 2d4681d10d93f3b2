"""What a page says of an operator."""

from __future__ import annotations

from dataclasses import dataclass, field

from opmatrix.core.versions import Versions


@dataclass
class Statement:
    line: int
    operator_set: str
    name: str
    meaning: str = "supported"
    versions: Versions | None = None
    devices: tuple[str, ...] | None = None
    types: dict[str, list[str]] = field(default_factory=dict)
    layers: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    footnotes: list[str] = field(default_factory=list)
    """What the footnotes and the legend say of its marks; they follow its own remarks."""
    notes: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    is_one_opset: bool = False
    """From a column per opset, so that neighbouring versions may be joined."""

    @property
    def status(self) -> str:
        return self.meaning if self.meaning in ("unsupported", "planned") else "supported"
