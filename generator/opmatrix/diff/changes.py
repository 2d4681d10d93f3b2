"""One change between two specs or opsets."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from opmatrix.render.writers.plain import to_plain


@dataclass(frozen=True)
class Change:
    opset: str | None
    operator: str | None
    """None for a change to the backend or the operator set as a whole."""
    kind: str
    """Such as `operator-lost`, `types-gained` or `limit-tightened`."""
    message: str
    """A sentence in inline Markdown."""
    loss: bool
    """Whether a model that ran before may no longer run."""

    def as_json(self) -> dict[str, Any]:
        return {**vars(self), "message": to_plain(self.message)}


class Difference(NamedTuple):
    """A change that does not yet know which operator, opsets and devices it concerns."""

    kind: str
    lead: str
    detail: str
    loss: bool

    def as_change(self, opset: str | None, operator: str | None) -> Change:
        message = f"{self.lead}: {self.detail}" if self.detail else f"{self.lead}."
        return Change(opset, operator, self.kind, message, self.loss)


@dataclass(frozen=True)
class Diff:
    old: str
    new: str
    changes: tuple[Change, ...]

    @property
    def has_loss(self) -> bool:
        return any(change.loss for change in self.changes)
