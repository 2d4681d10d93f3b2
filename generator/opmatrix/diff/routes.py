"""The ways in which an answer runs a node: by a kernel, by its function body, or by a cast.

A node's types choose the route, and each route has its own limits. So a change of types can move
a node to a route that asks more of it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from opmatrix.diff.proof.formulas import (
    FALSE,
    TRUE,
    Formula,
    conjunction,
    conjuncts,
    disjunction,
    negation,
)
from opmatrix.diff.proof.search import Premises
from opmatrix.diff.proof.tensor_types import Casts
from opmatrix.diff.proof.translate import limit_formula
from opmatrix.diff.proof.variables import Variables
from opmatrix.limits.limit import Limit
from opmatrix.spec.answers import Answer, TypeBasis


@dataclass(frozen=True)
class Route:
    """One way to run a node."""

    basis: TypeBasis
    taken: Formula
    """Holds of the nodes that go this way."""
    demands: dict[Limit, Formula]
    """Each limit that can block them."""

    @cached_property
    def premises(self) -> Premises:
        """What is known of a node that runs this way."""
        return Premises((self.taken, *self.demands.values()))


class Hazard(NamedTuple):
    """Nodes that ran by one route, and are not proved to run now."""

    was: TypeBasis
    now: TypeBasis | None
    """None if they have no route."""
    limit: Limit | None = None
    """None if it is not a limit that stands in their way."""


class Routes:
    """All the routes of one answer that is supported."""

    def __init__(self, answer: Answer, variables: Variables) -> None:
        self.answer = answer
        self.variables = variables

    @cached_property
    def kernel(self) -> Route:
        """No node takes it if the operator is not listed."""
        return Route("listed", self._has_kernel({}), self._demands(self.answer.limits, {}))

    @cached_property
    def detour(self) -> Route | None:
        """The route of a node that has no kernel. A runtime that has a body does not cast."""
        answer = self.answer
        if answer.body is None and not answer.casts:
            return None
        no_kernel = negation(self._has_kernel({}))
        if answer.body is not None:
            return Route("function", no_kernel, self._demands(answer.body_limits, {}))
        is_cast = self.variables.types.calls_for(answer.casts)
        taken = conjunction((no_kernel, is_cast, self._has_kernel(answer.casts)))
        return Route("cast", taken, self._demands(answer.limits, answer.casts))

    def each(self) -> list[Route]:
        """The kernel, then the detour if there is one."""
        return [self.kernel, self.detour] if self.detour else [self.kernel]

    def _has_kernel(self, casts: Casts) -> Formula:
        if self.answer.basis == "function":
            return FALSE
        types = self.variables.types
        listed = [types.within(name, names, casts) for name, names in self.answer.types.items()]
        return conjunction((*listed, *self._demands(self.answer.kernel_limits, casts).values()))

    def _demands(self, limits: Sequence[Limit], casts: Casts) -> dict[Limit, Formula]:
        blocking = (limit for limit in limits if limit.effect != "slow")
        return {limit: limit_formula(limit, self.variables, casts) for limit in blocking}


def hazards(
    old: Routes, new: Routes, body_runs: Formula, among: Formula = TRUE
) -> Iterator[Hazard]:
    """What may stop nodes that ran, other than a limit on those that keep their kernel.

    `body_runs` holds of the nodes for which the new body is proved to run. A body that ran before
    still does, unless one of its operators has a loss of its own.
    """
    has_no_route = negation(disjunction(route.taken for route in new.each()))
    for was in old.each():
        if was.premises.allow(conjunction((among, was.taken, has_no_route))):
            yield Hazard(was.basis, None)
        for now in new.each():
            moved = conjunction((among, was.taken, now.taken))
            if was.basis == now.basis == "listed" or not was.premises.allow(moved):
                continue
            is_newly_expanded = now.basis == "function" and was.basis != "function"
            if is_newly_expanded and was.premises.prove(body_runs, moved) != "proved":
                yield Hazard(was.basis, now.basis)
            for limit, formula in now.demands.items():
                if any(was.premises.prove(part, moved) != "proved" for part in conjuncts(formula)):
                    yield Hazard(was.basis, now.basis, limit)
