"""What a check finds of one model on one backend."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import InitVar, dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from opmatrix.check.groups import CauseGroup, grouped_by_cause
from opmatrix.check.reasons import NodeResult, Reason, Verdict, verdict_of, worst
from opmatrix.render.writers.plain import to_plain

Outcome = Literal["whole", "split", "unknown", "fails"]
OUTCOMES: tuple[Outcome, ...] = ("whole", "split", "unknown", "fails")
Basis = Literal["measured", "vendor"]
_NAMES_IN_JSON = 10


@dataclass(frozen=True)
class Suggestion:
    """A change to the model or the backend, and what came of judging the model with it."""

    changes: Mapping[str, Any]
    """Any of `dims`, `as_quantized`, `float_type`, `opset` and `release`."""
    text: str
    """A sentence in inline Markdown."""
    outcome: Outcome
    compute: float | None
    covered: int
    total: int


class Details(NamedTuple):
    """Finds the parts of a result that take time, for someone who asks."""

    basis: Callable[[], Basis] = lambda: "vendor"
    suggestions: Callable[[], tuple[Suggestion, ...]] = tuple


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
    assumptions: tuple[str, ...] = ()
    """Sentences that say what the model was taken to be, beside what its file says."""
    details: InitVar[Details | None] = None

    def __post_init__(self, details: Details | None) -> None:
        # No field holds them, so that a result stays plain data to compare, copy and pickle.
        vars(self)["_details"] = details

    def __getstate__(self) -> dict[str, Any]:
        found = {"basis": self.basis, "suggestions": self.suggestions}
        return {**vars(self), **found, "_details": None}

    @cached_property
    def basis(self) -> Basis:
        """`measured` if every statement that decided it was measured."""
        details: Details = vars(self)["_details"] or Details()
        return details.basis()

    @cached_property
    def suggestions(self) -> tuple[Suggestion, ...]:
        """The changes that would make it fare better, best first. Each was judged."""
        details: Details = vars(self)["_details"] or Details()
        return details.suggestions()

    @cached_property
    def causes(self) -> list[CauseGroup]:
        """The findings by cause, the costliest first."""
        return grouped_by_cause(self.reasons, self.nodes)

    def share_of(self, nodes: Iterable[NodeResult]) -> float | None:
        """The part of all multiply-accumulates that these nodes do; None if shapes do not tell."""
        if not self._all_work:
            return None
        return sum(node.work or 0 for node in nodes if node.counted) / self._all_work

    @cached_property
    def _all_work(self) -> int | None:
        works = [node.work for node in self.nodes if node.counted]
        return None if None in works else sum(filter(None, works))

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
            "advice": [
                *(str(r) for r in self.reasons if r.verdict == "runs"),
                *(to_plain(one.text) for one in self.suggestions),
            ],
            "assumptions": list(map(to_plain, self.assumptions)),
            "suggestions": [{**vars(one), "text": to_plain(one.text)} for one in self.suggestions],
            "causes": list(map(self._cause_as_json, self.causes)),
            "nodes": [
                {
                    "name": node.name,
                    "operator": node.operator,
                    "opset": node.operator_set,
                    "verdict": node.verdict,
                    "reasons": [str(r) for r in node.reasons if r.verdict != "runs"],
                    "advice": [str(r) for r in node.reasons if r.verdict == "runs"],
                    "pattern": node.pattern,
                    "counted": node.counted,
                    "place": node.place,
                    "partition": node.partition,
                    "macs": node.work,
                }
                for node in self.nodes
            ],
        }

    def _cause_as_json(self, group: CauseGroup) -> dict[str, Any]:
        reason = group.reason
        return {
            "verdict": reason.verdict,
            "cause": to_plain(reason.cause),
            "found": [to_plain(one) for one in group.found][:_NAMES_IN_JSON],
            "way_out": to_plain(reason.way_out),
            "workaround": to_plain(reason.workaround),
            "erratum": to_plain(reason.erratum),
            "operators": dict(group.operators.most_common()),
            "count": len(group.nodes),
            "first_nodes": [node.name for node in group.nodes[:_NAMES_IN_JSON]],
            "followers": group.followers,
            "compute": self.share_of(group.nodes) if group.nodes else None,
        }
