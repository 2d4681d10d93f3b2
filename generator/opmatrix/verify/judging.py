"""A runtime's outcomes held against what `check` says, and the evidence that they add up to."""

from __future__ import annotations

from datetime import date

from opmatrix.check.model import check_on
from opmatrix.check.results import CheckResult
from opmatrix.core.words import unique
from opmatrix.formats.probe import Family
from opmatrix.graph.model import Model
from opmatrix.runtimes.adapter import Outcome
from opmatrix.spec.evidence import Evidence
from opmatrix.spec.model import Backend
from opmatrix.verify.recorder import EvidenceRecorder
from opmatrix.verify.results import ProbeResult, Unprobed


class Judge:
    """For one spec on one device."""

    def __init__(self, backend: Backend, device: str | None) -> None:
        self._backend, self._device = backend, device
        self._recorder = EvidenceRecorder(backend, device)
        self._probes = 0

    def record(
        self,
        model: Model,
        outcome: Outcome,
        set_id: str,
        operator: str,
        family: Family = "random",
        label: str = "",
    ) -> ProbeResult:
        """Notes which statements one probe bears out or contradicts."""
        checked = check_on(model, label, self._backend, self._device)
        bearing = self._recorder.bearing(model)
        claim = (checked.verdict, _first_reason(checked))
        result = ProbeResult(
            set_id, operator, family, label, *claim, *outcome, bearing.only_wrong_result
        )
        self._recorder.record(bearing, result)
        self._probes += 1
        return result

    def evidence(self, runtime: str, version: str, command: str) -> Evidence:
        """The statements that the probes so far have settled."""
        by_standing: dict[str, dict[str, list[str]]] = {"confirmed": {}, "contradicted": {}}
        for (subject, fingerprint), standing, _ in self._recorder.standings(is_sample=False):
            if standing and fingerprint not in by_standing[standing].setdefault(subject, []):
                by_standing[standing][subject].append(fingerprint)
        confirmed, contradicted = by_standing.values()
        today = date.today().isoformat()
        return Evidence(
            runtime, version, self._device, confirmed, contradicted, today, self._probes, command
        )

    def unsettled(self, is_sample: bool) -> list[Unprobed]:
        """The others, each with what it lacks."""
        standings = unique(self._recorder.standings(is_sample))
        return [unprobed for _, standing, unprobed in standings if not standing]


def _first_reason(checked: CheckResult) -> str:
    reasons = (*checked.reasons, *(reason for node in checked.nodes for reason in node.reasons))
    return next((str(r) for r in reasons if r.verdict == checked.verdict != "runs"), "")
