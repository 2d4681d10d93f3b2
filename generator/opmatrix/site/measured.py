"""Which of a release's statements were measured, and which are only the vendor's word."""

from __future__ import annotations

from collections import defaultdict
from typing import Literal, NamedTuple

from opmatrix.core.located import Place
from opmatrix.spec.evidence import Standing
from opmatrix.spec.lookup import Lookup, lookup_of
from opmatrix.spec.model import Backend
from opmatrix.spec.summary import OperatorSummary, listed_summaries

JointStanding = Standing | Literal["partly"]
"""The standing of several statements."""
STANDINGS: dict[JointStanding, str] = {
    "measured": "✓ Measured",
    "partly": "◐ Partly measured",
    "contradicted": "✕ Contradicted",
    "stated": "○ Vendor's word",
}


class OperatorStanding(NamedTuple):
    """The standing of one operator's entries as a whole, and of each of its limits in order."""

    support: JointStanding
    limits: tuple[JointStanding, ...]


class Measured:
    """The standings of a release's general limits and listed operators."""

    def __init__(self, backend: Backend) -> None:
        lookup = lookup_of(backend)
        self.limits = [lookup.general_standing(limit) for limit in backend.limits]
        self.operators = {
            (summary.coverage.id, summary.name): _of_operator(lookup, summary)
            for summary in listed_summaries(backend)
        }

    def by_standing(self) -> dict[JointStanding, list[tuple[str, str]]]:
        """Every listed operator, as its set and name, under the standing of its entries."""
        found: dict[JointStanding, list[tuple[str, str]]] = {key: [] for key in STANDINGS}
        for operator, standing in self.operators.items():
            found[standing.support].append(operator)
        return {standing: operators for standing, operators in found.items() if operators}


def _of_operator(lookup: Lookup, summary: OperatorSummary) -> OperatorStanding:
    of_entries: set[Standing] = set()
    # The limits shown are merged over the entries, so they are traced back by where they stand.
    of_limits: dict[Place, set[Standing]] = defaultdict(set)
    for cell in summary.covered:
        if cell.answer.entry is None:
            continue
        standings = lookup.standings(cell.answer)
        of_entries.add(standings.entry)
        of_own = standings.limits[len(cell.answer.general_limits) :]
        for limit, standing in zip(cell.answer.own_limits, of_own, strict=True):
            of_limits[limit.place].add(standing)
    shown = summary.coverage.operators[summary.name].limits
    limits = tuple(_joint(of_limits[limit.place]) for limit in shown)
    return OperatorStanding(_joint(of_entries), limits)


def _joint(standings: set[Standing]) -> JointStanding:
    if "contradicted" in standings:
        return "contradicted"
    if "measured" not in standings:
        return "stated"
    return "partly" if "stated" in standings else "measured"
