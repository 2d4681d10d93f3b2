"""How often a spec is right on random nodes that nothing was learned from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from opmatrix.check.model import check_on
from opmatrix.formats.variation import Variation
from opmatrix.measure.initial import RATES
from opmatrix.measure.observations import Observation, Observer, Trial
from opmatrix.spec.model import Backend


@dataclass
class Accuracy:
    """`unknown` does not agree, and a wrong result counts as a refusal."""

    probes: int = 0
    agreed: int = 0
    refused: int = 0
    false_runs: int = 0
    """The spec says `runs`, and the runtime refuses."""
    by_name_alone: int = 0
    """How many the best single answer for each operator would have got right."""
    misses: Counter[str] = field(default_factory=Counter)
    """By operator."""

    def add(
        self, name: str, observations: list[Observation], backend: Backend, device: str | None
    ) -> None:
        """Counts the observations of one operator."""
        running = sum(one.runs for one in observations)
        self.probes += len(observations)
        self.refused += len(observations) - running
        self.by_name_alone += max(running, len(observations) - running)
        for observation in observations:
            verdict = check_on(observation.model, name, backend, device).nodes[0].verdict
            is_right = verdict == ("runs" if observation.runs else "blocked")
            self.agreed += is_right
            self.false_runs += verdict == "runs" and not is_right
            self.misses.update(() if is_right else (name,))


def fresh_observations(observer: Observer, seed: int, count: int) -> list[Observation]:
    """Drawn with no regard to what runs: any version, and now and then any type."""
    random = Random(f"fresh/{seed}/{observer.name}")

    def trials() -> Iterator[Trial]:
        for _ in range(count):
            variation = Variation({}, str(random.random()), random.choice(RATES))
            yield Trial(random.choice(observer.versions), variation)

    return list(filter(None, observer.observe(trials())))
