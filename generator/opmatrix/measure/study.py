"""One operator, from its first probe to rules that fresh probes no longer refute."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from opmatrix.measure.initial import InitialProbes
from opmatrix.measure.kernels import Kernel, has_kernel, kernels_of
from opmatrix.measure.observations import Observation, Observer
from opmatrix.measure.refute import Refuter
from opmatrix.measure.rules import Rule, learn_rules
from opmatrix.measure.table import Table

_ROUNDS, _LAST_ROUNDS = 3, 4


class Study(NamedTuple):
    """All that was learned of one operator."""

    name: str
    observations: list[Observation]
    kernels: dict[int, Kernel]
    rules: list[Rule]


def study(
    observer: Observer,
    seed: int,
    effort: float,
    is_predicted: Callable[[Observation], bool] | None = None,
) -> Study:
    """`is_predicted` says which refusals a spec explains already, its list of types included."""
    random, table = Random(f"{seed}/{observer.name}"), Table()
    initial = InitialProbes(observer, random, effort)
    initial.run()
    refuter = Refuter(observer, initial, table, random)

    def learn() -> Study:
        kernels = kernels_of(observer.observations)
        if is_predicted:
            relevant = [one for one in observer.observations if one.runs or not is_predicted(one)]
        else:
            relevant = [one for one in observer.observations if has_kernel(one, kernels)]
        rules = learn_rules(relevant, [one for one in relevant if not one.runs], table)
        return Study(observer.name, observer.observations, kernels, rules)

    found = learn()
    for _ in range(round(_ROUNDS * effort) if initial.starts else 0):
        refuter.challenge(found.rules)
        observer.observe(initial.at_random() for _ in range(initial.batch_size // 2))
        before, found = found, learn()
        if _statements(found) == _statements(before) and all(rule.is_firm for rule in found.rules):
            break
    # A rule that the last round has made has not been tried yet.
    for _ in range(_LAST_ROUNDS):
        if not refuter.test_causes(found.rules):
            break
        found = learn()
    return found


def _statements(found: Study) -> object:
    rules = {(frozenset(rule.predicates), rule.effect) for rule in found.rules}
    return rules, {version: kernel.ran for version, kernel in found.kernels.items()}
