"""One operator, from its first probe to rules that fresh probes no longer refute."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from opmatrix.measure.kernels import Kernel, has_kernel, kernels_of
from opmatrix.measure.observations import Observation, Observer
from opmatrix.measure.refute import Refuter
from opmatrix.measure.rules import Rule, learn_rules
from opmatrix.measure.survey import Survey
from opmatrix.measure.table import Table

_ROUNDS = 3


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
    is_foreseen: Callable[[Observation], bool] | None = None,
) -> Study:
    """`is_foreseen` says which refusals a spec explains already, its list of types included."""
    random, table = Random(f"{seed}/{observer.name}"), Table()
    survey = Survey(observer, random, effort)
    survey.run()
    refuter = Refuter(observer, survey, table, random)

    def learn() -> Study:
        kernels = kernels_of(observer.observations)
        if is_foreseen:
            relevant = [one for one in observer.observations if one.runs or not is_foreseen(one)]
        else:
            relevant = [one for one in observer.observations if has_kernel(one, kernels)]
        rules = learn_rules(relevant, [one for one in relevant if not one.runs], table)
        return Study(observer.name, observer.observations, kernels, rules)

    found = learn()
    for _ in range(round(_ROUNDS * effort) if survey.starts else 0):
        refuter.challenge(found.rules)
        observer.observe(survey.at_random() for _ in range(survey.batch_size // 2))
        before, found = found, learn()
        if _statements(found) == _statements(before) and all(rule.is_firm for rule in found.rules):
            break
    return found


def _statements(found: Study) -> object:
    rules = {(frozenset(rule.predicates), rule.effect) for rule in found.rules}
    return rules, {version: kernel.ran for version, kernel in found.kernels.items()}
