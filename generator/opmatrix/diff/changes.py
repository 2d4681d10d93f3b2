"""One change between two specs or opsets."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from opmatrix.render.writers.plain import to_plain


@dataclass(frozen=True)
class Change:
    """One thing that differs between two specs or opsets."""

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
        """As `--format json` gives it."""
        return {**vars(self), "message": to_plain(self.message)}


class Difference(NamedTuple):
    """A change that does not yet know which operator, opsets and devices it concerns."""

    kind: str
    lead: str
    detail: str
    loss: bool
    is_unproved: bool = False
    """It counts as a loss only because the opposite could not be proved."""
    is_general: bool = False
    """It is of a limit on every operator."""

    def within(self, scope: str) -> Difference:
        """With the words that say where it holds."""
        return self._replace(lead=self.lead + scope)

    def as_change(self, opset: str | None, operator: str | None) -> Change:
        """The change, once its scope is said."""
        lead = f"{self.lead}, a possible loss" if self.is_unproved else self.lead
        message = f"{lead}: {self.detail}" if self.detail else f"{lead}."
        return Change(opset, operator, self.kind, message, self.loss)


@dataclass(frozen=True)
class Diff:
    """The changes between two specs or opsets, with the title of each."""

    old: str
    new: str
    changes: tuple[Change, ...]

    @property
    def has_loss(self) -> bool:
        """Whether a model that ran before may no longer run."""
        return any(change.loss for change in self.changes)
