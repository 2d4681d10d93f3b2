"""Putting varied nodes to a runtime, and what came of each."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from opmatrix.core.definitions import OperatorSet
from opmatrix.formats.probe import Probe, Sampler
from opmatrix.formats.variation import TYPE, Choice, Chooser, Variation
from opmatrix.graph.model import Model
from opmatrix.limits.facts import Facts
from opmatrix.measure.journal import Journal, digest_of
from opmatrix.runtimes.adapter import Outcome
from opmatrix.runtimes.pool import RunnerPool


class Trial(NamedTuple):
    """One node to try."""

    version: int
    variation: Variation


@dataclass(frozen=True, eq=False)
class Observation:
    """What the runtime did with one valid node."""

    version: int
    choices: Mapping[str, Choice]
    model: Model
    facts: Facts
    outcome: Outcome
    is_compared: bool
    """Whether there was a reference for its result."""

    @property
    def runs(self) -> bool:
        """Whether it ran, and gave no result that is known to be wrong."""
        return self.outcome.kind == "runs"

    @property
    def is_accepted(self) -> bool:
        """Whether it ran, whatever its result."""
        return self.outcome.kind in ("runs", "wrong-result")

    @property
    def timed_out(self) -> bool:
        """Whether it ran out of time."""
        return self.outcome.kind == "timeout"

    @cached_property
    def changed_choices(self) -> dict[str, Any]:
        """The choices in which it is not plain. They alone make the same node again."""
        return {
            name: choice.value
            for name, choice in self.choices.items()
            if choice.value != choice.options[0]
        }

    @property
    def types(self) -> dict[str, Any]:
        """Those of its changed choices that choose a data type."""
        return {
            name: value for name, value in self.changed_choices.items() if name.startswith(TYPE)
        }


class Observer:
    """Observes one operator. No node is put to the runtime twice."""

    def __init__(
        self,
        operator_set: OperatorSet,
        name: str,
        sampler: Sampler,
        pool: RunnerPool,
        journal: Journal,
    ) -> None:
        self.name = name
        self.versions = sampler.versions(name)
        """The opsets to probe it in: one for each of its versions."""
        self.observations: list[Observation] = []
        self.machine_fault = ""
        """Why a probe could say nothing, if the machine was at fault for one."""
        self._set, self._sampler, self._pool, self._journal = operator_set, sampler, pool, journal
        self._by_digest: dict[str, Observation | None] = {}

    def observe(self, trials: Iterable[Trial]) -> list[Observation | None]:
        """One for each trial; None if its node is not valid, or the machine was at fault."""
        digests: list[str] = []
        drawn: dict[str, tuple[int, Mapping[str, Choice], Probe]] = {}

        def unanswered() -> Iterator[tuple[str, Probe]]:
            for version, variation in trials:
                chooser = Chooser(variation)
                probe = self._sampler.draw(self.name, version, chooser)
                digest = digest_of(probe) if probe else ""
                digests.append(digest)
                if probe and digest not in self._by_digest and digest not in drawn:
                    drawn[digest] = (version, chooser.made, probe)
                    if digest not in self._journal.outcomes:
                        yield digest, probe

        for digest, _, answer in self._pool.answers(unanswered()):
            self._journal.record(digest, answer.outcome)
        # In the order drawn, so that a run that was resumed learns the same as one that was not.
        for digest, (version, choices, probe) in drawn.items():
            self._by_digest[digest] = self._noted(
                version, choices, probe, self._journal.outcomes[digest]
            )
        return [self._by_digest.get(digest) for digest in digests]

    def facts_of(self, trial: Trial) -> Facts | None:
        """What a node would be like, without asking the runtime. None if it is not valid."""
        probe = self._sampler.draw(self.name, trial.version, Chooser(trial.variation))
        return self._facts(probe, trial.version) if probe else None

    def _facts(self, probe: Probe, version: int) -> Facts:
        return Facts(probe.model.graphs[0].nodes[0], self._set.definition(self.name, version))

    def _noted(
        self, version: int, choices: Mapping[str, Choice], probe: Probe, outcome: Outcome
    ) -> Observation | None:
        if outcome.kind == "machine":
            self.machine_fault = outcome.detail
            return None
        facts = self._facts(probe, version)
        is_compared = probe.expected is not None
        self.observations.append(
            Observation(version, choices, probe.model, facts, outcome, is_compared)
        )
        return self.observations[-1]
