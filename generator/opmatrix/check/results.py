"""What a check finds."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from opmatrix.render.writers.plain import to_plain

Verdict = Literal["runs", "unknown", "blocked"]
VERDICTS: tuple[Verdict, ...] = ("runs", "unknown", "blocked")
Outcome = Literal["whole", "split", "unknown", "fails"]
OUTCOMES: tuple[Outcome, ...] = ("whole", "split", "unknown", "fails")
Basis = Literal["measured", "vendor"]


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

    def __str__(self) -> str:
        found = f"Here {self.found}." if self.found else ""
        return to_plain(" ".join(filter(None, (self.cause, found, self.way_out))))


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

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.reasons) if self.reasons else "runs"


@dataclass(frozen=True)
class CheckResult:
    """One model on one backend release and device."""

    model: str
    backend: str
    name: str
    release: str
    device: str | None
    nodes: tuple[NodeResult, ...] = field(repr=False)
    partitions: int
    """The fewest pieces in which the nodes that run can be handed to the backend."""
    reasons: tuple[Reason, ...] = ()
    """What stands against the model as a whole."""
    outcome: Outcome = "unknown"
    """What would happen, with the backend's fallback taken into account."""
    compute: float | None = None
    """The share of multiply-accumulates on the backend; None where shapes do not tell."""
    fallback: str | None = None
    # The evidence is read only for someone who asks.
    _find_basis: Callable[[], Basis] = field(default=lambda: "vendor", repr=False, compare=False)

    @cached_property
    def basis(self) -> Basis:
        """`measured` if every statement that decided it was measured."""
        return self._find_basis()

    @cached_property
    def verdict(self) -> Verdict:
        return worst((verdict_of(self.reasons), *(node.verdict for node in self.nodes)))

    @cached_property
    def total(self) -> int:
        return sum(node.counted for node in self.nodes)

    def count(self, verdict: Verdict) -> int:
        return sum(node.counted and node.verdict == verdict for node in self.nodes)

    def as_json(self) -> dict[str, Any]:
        return {
            "model": self.model,
            "backend": self.backend,
            "release": self.release,
            "device": self.device,
            "verdict": self.verdict,
            "outcome": self.outcome,
            "compute": self.compute,
            "basis": self.basis,
            "fallback": self.fallback,
            "covered": self.count("runs"),
            "total": self.total,
            "partitions": self.partitions,
            "reasons": [str(r) for r in self.reasons if r.verdict != "runs"],
            "advice": [str(r) for r in self.reasons if r.verdict == "runs"],
            "nodes": [
                {
                    "name": node.name,
                    "operator": node.operator,
                    "opset": node.operator_set,
                    "verdict": node.verdict,
                    "reasons": [str(r) for r in node.reasons if r.verdict != "runs"],
                    "advice": [str(r) for r in node.reasons if r.verdict == "runs"],
                    "pattern": node.pattern,
                }
                for node in self.nodes
            ],
        }
