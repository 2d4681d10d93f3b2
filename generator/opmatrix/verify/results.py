"""What a run of probes finds."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from opmatrix.formats.probe import Family
from opmatrix.runtimes.adapter import OutcomeKind
from opmatrix.spec.evidence import Evidence

Finding = Literal["agrees", "false-claim", "missed-support", "undecided", "machine"]


@dataclass(frozen=True)
class ProbeResult:
    """What the spec and the runtime each said of one probe."""

    operator_set: str
    operator: str
    """Empty for a node case of several operators."""
    family: Family
    label: str
    claim: str
    """The verdict of `check`."""
    reason: str
    outcome: OutcomeKind
    detail: str
    only_wrong_result: bool = False
    reproducer: Path | None = None
    seconds: float = field(default=0.0, compare=False)
    """How long the runtime took."""

    @property
    def finding(self) -> Finding:
        """How the spec's claim stands to the runtime's outcome."""
        if self.outcome == "machine":
            return "machine"
        if self.claim == "runs":
            return "agrees" if self.outcome == "runs" else "false-claim"
        # That a model runs says nothing against a limit whose effect is a wrong result.
        if self.claim == "unknown" or (self.only_wrong_result and self.outcome == "runs"):
            return "undecided"
        return "missed-support" if self.outcome == "runs" else "agrees"

    @property
    def broke_down(self) -> bool:
        return self.outcome in ("crash", "timeout")

    @property
    def name(self) -> str:
        return self.label if self.family == "case" else f"{self.operator} ({self.label})"

    def as_json(self) -> dict[str, Any]:
        return {
            "opset": self.operator_set,
            "operator": self.operator,
            "family": self.family,
            "probe": self.label,
            "claim": self.claim,
            "reason": self.reason,
            "outcome": self.outcome,
            "detail": self.detail,
            "reproducer": self.reproducer and str(self.reproducer),
        }


@dataclass(frozen=True)
class Unprobed:
    """A statement of the spec that no probe settled."""

    operator_set: str
    operator: str
    statement: str
    why: str


@dataclass
class Verification:
    """All that one run of `verify` found."""

    spec: str
    runtime: str
    version: str
    device: str | None
    probes: list[ProbeResult] = field(default_factory=list)
    not_probed: list[Unprobed] = field(default_factory=list)
    evidence: Evidence | None = None

    def found(self, finding: str) -> list[ProbeResult]:
        return [probe for probe in self.probes if probe.finding == finding]

    @property
    def false_claims(self) -> list[ProbeResult]:
        return self.found("false-claim")

    @property
    def missed_support(self) -> list[ProbeResult]:
        return self.found("missed-support")

    def totals(self) -> dict[str, int]:
        findings = Counter(probe.finding for probe in self.probes)
        outcomes = Counter(probe.outcome for probe in self.probes)
        return {
            "probes": len(self.probes),
            "agreed": findings["agrees"],
            "false_claims": findings["false-claim"],
            "missed_support": findings["missed-support"],
            "undecided": findings["undecided"],
            "machine": findings["machine"],
            "crashes": outcomes["crash"],
            "timeouts": outcomes["timeout"],
            "not_probed": len(self.not_probed),
        }

    def agreement(self) -> dict[str, dict[str, int]]:
        """For each family, how many probes there were, and on how many `check` was right."""
        agreed = Counter(probe.family for probe in self.found("agrees"))
        total = Counter(probe.family for probe in self.probes)
        return {name: {"probes": count, "agreed": agreed[name]} for name, count in total.items()}

    def as_json(self) -> dict[str, Any]:
        failures = (probe for probe in self.probes if probe.broke_down)
        return {
            "spec": self.spec,
            "runtime": self.runtime,
            "version": self.version,
            "device": self.device,
            "totals": self.totals(),
            "families": self.agreement(),
            "false_claims": [probe.as_json() for probe in self.false_claims],
            "missed_support": [probe.as_json() for probe in self.missed_support],
            "undecided": [probe.as_json() for probe in self.found("undecided")],
            "crashes_and_timeouts": [probe.as_json() for probe in failures],
            "machine": [probe.as_json() for probe in self.found("machine")],
            "not_probed": [vars(item) for item in self.not_probed],
        }
