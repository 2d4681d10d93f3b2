"""Which statements of a spec each probe speaks to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from opmatrix.check.judge import judge
from opmatrix.graph.model import Model
from opmatrix.limits.evaluate import limit_holds, triggers
from opmatrix.limits.facts import Facts
from opmatrix.limits.limit import Limit
from opmatrix.lower.pipeline import DeviceLowering, lower_model
from opmatrix.render.resolved import limit_sentence
from opmatrix.render.writers.plain import to_plain
from opmatrix.spec.evidence import EVERY_OPERATOR, Fingerprints
from opmatrix.spec.lookup import lookup_of
from opmatrix.spec.model import Backend
from opmatrix.spec.support import Coverage, Entry
from opmatrix.verify.plans import probed_limits
from opmatrix.verify.results import ProbeResult, Unprobed

StatementKey = tuple[str, str]
"""What it is said of, and its fingerprint."""
Standing = tuple[StatementKey, str | None, Unprobed]


@dataclass
class Bearing:
    """The statements that one probe bears on."""

    entry: StatementKey | None = None
    inside: list[StatementKey] = field(default_factory=list)
    outside: list[StatementKey] = field(default_factory=list)
    only_wrong_result: bool = False


class EvidenceRecorder:
    def __init__(self, backend: Backend, device: str | None) -> None:
        self._backend = backend
        self._device = device
        self._lookup = lookup_of(backend)
        self._lowering = DeviceLowering(self._lookup, device)
        self._fingerprints = Fingerprints(backend)
        self._seen: dict[StatementKey, set[str]] = defaultdict(set)

    def bearing(self, model: Model) -> Bearing:
        """Only a model of one node speaks to particular statements."""
        units = lower_model(model, self._lookup)[0].units
        if len(units) != 1:
            return Bearing()
        unit, answer = self._lowering.alone(units[0])
        if answer.coverage is None or answer.entry is None:
            return Bearing()
        subject = f"{answer.operator_set}/{answer.operator}"
        bearing = Bearing((subject, self._fingerprints.of_entry(answer.coverage, answer.entry)))
        facts = Facts(unit.node, answer.definition)
        broken = []
        for limit in probed_limits(answer):
            if limit.effect == "slow":
                continue
            holds = limit_holds(limit, facts)
            if holds is False:
                broken.append(limit)
            elif holds and triggers(limit.when, facts):
                bearing.inside.append(self._of(limit, subject))
        if not broken:
            return bearing
        # A refusal proves a limit only if nothing else stands against the node.
        blocking = [cause for cause in judge(unit, answer) if cause.verdict == "blocked"]
        if len(broken) == len(blocking) == 1:
            bearing.outside = [self._of(broken[0], subject)]
        bearing.only_wrong_result = all(limit.effect == "wrong-result" for limit in broken)
        bearing.entry = None
        return bearing

    def record(self, bearing: Bearing, result: ProbeResult) -> None:
        marks: list[tuple[StatementKey | None, str]] = []
        if result.finding == "false-claim":
            marks = [(bearing.entry, "contradicted")]
        elif result.finding == "missed-support":
            marks = [(bearing.outside[0] if bearing.outside else bearing.entry, "contradicted")]
        elif result.finding == "agrees" and result.outcome == "runs":
            marks = [(bearing.entry, "ran"), *((statement, "ran") for statement in bearing.inside)]
        elif result.finding == "agrees":
            marks = [(statement, "failed") for statement in (bearing.entry, *bearing.outside)]
        for statement, mark in marks:
            if statement:
                self._seen[statement].add(mark)

    def standings(self, is_sample: bool) -> Iterator[Standing]:
        """Every statement: `confirmed`, `contradicted`, or None with what it lacks."""
        for limit in self._backend.limits:
            yield self._limit_standing(limit, None, EVERY_OPERATOR)
        for coverage, operator in self._backend.operators():
            for entry in (entry for entry in operator.entries if entry.reaches(self._device)):
                yield self._entry_standing(entry, coverage, operator.name, is_sample)
                for limit in entry.limits:
                    yield self._limit_standing(limit, coverage, operator.name)

    def _entry_standing(
        self, entry: Entry, coverage: Coverage, name: str, is_sample: bool
    ) -> Standing:
        statement = (f"{coverage.id}/{name}", self._fingerprints.of_entry(coverage, entry))
        needed = {"ran" if entry.status == "supported" else "failed"}
        said = entry.status + (f" in versions {entry.versions}" if entry.versions else "")
        why = "the sample held no probe that settles it" if is_sample else "no probe settled it"
        if coverage.operator_set.is_extension or name not in coverage.operator_set.held_in:
            why = "there is no definition to build a probe from"
        return statement, self._standing(statement, needed), Unprobed(coverage.id, name, said, why)

    def _of(self, limit: Limit, subject: str) -> StatementKey:
        owner = EVERY_OPERATOR if limit in self._backend.limits else subject
        return owner, self._fingerprints.of_limit(limit)

    def _standing(self, statement: StatementKey, needed: set[str]) -> str | None:
        seen = self._seen.get(statement, set())
        return "contradicted" if "contradicted" in seen else "confirmed" if needed <= seen else None

    def _limit_standing(self, limit: Limit, coverage: Coverage | None, name: str) -> Standing:
        set_id = coverage.id if coverage else ""
        statement = self._of(limit, f"{set_id}/{name}")
        seen = self._seen.get(statement, set())
        sides = [
            side for side, mark in (("inside", "ran"), ("outside", "failed")) if mark not in seen
        ]
        why = f"no probe settled it from {' or '.join(sides)}"
        if limit.kind == "text" or limit.effect == "slow":
            why = "it is about speed" if limit.effect == "slow" else "it is prose"
        sentence = to_plain(limit_sentence(limit, coverage, name))
        return (
            statement,
            self._standing(statement, {"ran", "failed"}),
            Unprobed(set_id, name, sentence, why),
        )
