"""What a check finds of one node."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from opmatrix.render.writers.plain import to_plain

Verdict = Literal["runs", "unknown", "blocked"]
VERDICTS: tuple[Verdict, ...] = ("runs", "unknown", "blocked")
Place = Literal["backend", "fallback", "either", "nowhere", "unknown"]
"""`either`: it runs, but on which of the two is not known. `unknown`: it may not run at all."""


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=VERDICTS.index, default="runs")


@dataclass(frozen=True, slots=True)
class Reason:
    """One thing that stands against a node. With the verdict `runs`, it is only advice."""

    verdict: Verdict
    cause: str
    """A sentence in inline Markdown, the same for every node that it hits."""
    found: str = ""
    way_out: str = ""
    workaround: str = ""
    """What the spec's author advises."""
    erratum: str = ""
    """Where the spec's source is known to be wrong about this limit."""
    follows_from: str = ""
    """Another operator that does not run, if this reason stands only because of that."""

    def __str__(self) -> str:
        found = f"Here {self.found}." if self.found else ""
        workaround = self.workaround and f"Workaround: {self.workaround}"
        return to_plain(" ".join(filter(None, (self.cause, found, self.way_out, workaround))))


def verdict_of(reasons: Iterable[Reason]) -> Verdict:
    return worst({reason.verdict for reason in reasons})


@dataclass(frozen=True, slots=True)
class NodeResult:
    name: str
    operator: str
    operator_set: str
    reasons: tuple[Reason, ...] = ()
    counted: bool = True
    """False for constants, and for nodes that do their work before the model runs."""
    pattern: str | None = None
    place: Place = "unknown"
    partition: int | None = None
    """The piece that it is handed to the backend in, from 1."""
    work: int | None = None
    """Its multiply-accumulates; None where its shapes do not tell."""
    least_work: int = 0
    """The same with every open dimension as 1, which still tells heavy nodes from light."""

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.reasons) if self.reasons else "runs"
