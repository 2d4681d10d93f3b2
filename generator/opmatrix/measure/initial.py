"""The first probes of an operator: each choice by itself, then in pairs, then at random."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from opmatrix.formats.variation import TYPE, Variation
from opmatrix.measure.observations import Observation, Observer, Trial

RATES = (0.12, 0.25, 0.4)
"""How often a random node departs from the plain one in each choice."""
_MOST_PAIRS, _FEWEST_RANDOM, _MOST_RANDOM = 40, 16, 100
# How far to look for any node that runs, before the operator is taken to be unsupported.
_MOST_RESCUES = 30


class InitialProbes:
    """Starts each version from the plainest node that runs in it."""

    def __init__(self, observer: Observer, random: Random, effort: float) -> None:
        self.batch_size = 0
        """How many random nodes suit an operator with so many choices."""
        self._observer, self._random, self._effort = observer, random, effort

    def try_each_type(self) -> list[Observation]:
        """Gives the plain node of each version, which it has also tried in the other types."""
        observer = self._observer
        versions = observer.versions
        plain = list(filter(None, observer.observe(Trial(one, Variation()) for one in versions)))
        observer.observe(trial for one in plain for trial in _in_each_type(one))
        return plain

    def run(self) -> None:
        """Makes the first observations."""
        observer = self._observer
        plain = self.try_each_type()
        if plain and not self.starts:
            self._look_for_any(plain)
        if not self.starts:
            return
        self._carry_start_to_other_versions()
        observer.observe(trial for one in self.starts.values() for trial in _in_each_type(one))
        newest = self.starts[max(self.starts)]
        singles = list(single_changes(newest))
        observer.observe(changed(newest, one) for one in singles)
        observer.observe(self._in_older_words(newest))
        pairs = range(round(min(len(singles) // 2, _MOST_PAIRS) * self._effort))
        observer.observe(changed(newest, self._pair(singles)) for _ in pairs)
        modes = _modes_with_flags(singles)
        chosen = self._random.sample(modes, min(len(modes), round(_MOST_PAIRS * self._effort)))
        observer.observe(changed(newest, one) for one in chosen)
        self.batch_size = round(min(max(len(singles), _FEWEST_RANDOM), _MOST_RANDOM) * self._effort)
        observer.observe(self.at_random() for _ in range(self.batch_size))
        self._vary_later_types()

    @property
    def starts(self) -> dict[int, Observation]:
        """For each version, the first node that the runtime took."""
        starts: dict[int, Observation] = {}
        for observation in self._observer.observations:
            if observation.is_accepted:
                starts.setdefault(observation.version, observation)
        return starts

    def at_random(
        self, fixed: Mapping[str, Any] | None = None, version: int | None = None
    ) -> Trial:
        """Mostly in a version and a type that run, since a refusal of those hides all else."""
        random, starts = self._random, self.starts
        start = starts[version if version in starts else random.choice(sorted(starts))]
        if random.random() < 0.4:
            accepted = [one for one in self._observer.observations if one.is_accepted]
            by_types = {repr(one.types): one for one in accepted if one.version == start.version}
            start = random.choice(list(by_types.values()))
        types = {name: one.value for name, one in start.choices.items() if name.startswith(TYPE)}
        if random.random() < 0.06:
            types = {}
        variation = Variation(
            {**types, **(fixed or {})}, str(random.random()), random.choice(RATES)
        )
        return Trial(start.version, variation)

    def _vary_later_types(self) -> None:
        """Some type variables belong to an input that the plain node does not have."""
        varied = {(version, name) for version, one in self.starts.items() for name in one.choices}
        trials: list[Trial] = []
        versions = sorted(self.starts)
        for seen in self._observer.observations:
            for name, choice in seen.choices.items() if seen.is_accepted else ():
                if not name.startswith(TYPE):
                    continue
                for version in versions:
                    if (version, name) not in varied:
                        varied.add((version, name))
                        nodes = (changed(seen, {name: option}) for option in choice.options)
                        trials += (node._replace(version=version) for node in nodes)
        self._observer.observe(trials)

    def _in_older_words(self, newest: Observation) -> Iterator[Trial]:
        """An older version may have words for an attribute that the newest has dropped."""
        for start in self.starts.values():
            for change in single_changes(start):
                ((name, option),) = change.items()
                known = newest.choices[name].options if name in newest.choices else ()
                if isinstance(option, str) and option not in known:
                    yield changed(start, change)

    def _pair(self, singles: list[dict[str, Any]]) -> dict[str, Any]:
        return {**self._random.choice(singles), **self._random.choice(singles)}

    def _look_for_any(self, plain: list[Observation]) -> None:
        """The plain node may be the one thing that is refused, in each of the usual types."""
        for start in dict.fromkeys((plain[-1], plain[0])):
            singles = list(single_changes(start))
            chosen = self._random.sample(singles, min(len(singles), _MOST_RESCUES))
            self._observer.observe(changed(start, one) for one in chosen)
        newest = plain[-1]
        self._observer.observe(
            Trial(newest.version, Variation({}, str(self._random.random()), RATES[-1]))
            for _ in range(_MOST_RESCUES // 2)
        )

    def _carry_start_to_other_versions(self) -> None:
        starts = self.starts
        self._observer.observe(
            Trial(version, Variation(start.changed_choices))
            for version in self._observer.versions
            for start in starts.values()
            if version not in starts
        )


def changed(start: Observation, choices: Mapping[str, Any]) -> Trial:
    """The same node, but for these choices."""
    return Trial(start.version, Variation({**start.changed_choices, **choices}))


def single_changes(start: Observation) -> Iterator[dict[str, Any]]:
    """Each other option of each choice but the types."""
    for name, choice in start.choices.items():
        if not name.startswith(TYPE):
            yield from ({name: one} for one in dict.fromkeys(choice.options) if one != choice.value)


def _modes_with_flags(singles: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Each mode tends to have code of its own, and so limits of its own."""
    modes = [one for one in singles if any(isinstance(value, str) for value in one.values())]
    flags = [one for one in singles if any(isinstance(value, bool) for value in one.values())]
    return [{**mode, **flag} for mode in modes for flag in flags]


def _in_each_type(start: Observation) -> Iterator[Trial]:
    """In one variable at a time, and then in all at once, as most kernels want them alike."""
    variables = {name: one.options for name, one in start.choices.items() if name.startswith(TYPE)}
    for name, options in variables.items():
        yield from (changed(start, {name: option}) for option in options)
    for option in dict.fromkeys(one for options in variables.values() for one in options):
        alike = {name: option for name, options in variables.items() if option in options}
        yield changed(start, alike)
