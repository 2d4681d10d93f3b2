"""Which of a release's statements were measured, which are the vendor's word, and which neither."""

from __future__ import annotations

from collections import defaultdict
from typing import Literal, NamedTuple

from opmatrix.core.located import Place
from opmatrix.limits.limit import Limit
from opmatrix.spec.evidence import Standing
from opmatrix.spec.lookup import lookup_of
from opmatrix.spec.model import Backend
from opmatrix.spec.summary import OperatorSummary

Basis = Standing | Literal["partly", "unconfirmed"]
"""What one statement, or several together, rest on."""
STANDINGS: dict[Basis, str] = {
    "measured": "● Measured",
    "partly": "◒ Partly measured",
    "contradicted": "✕ Contradicted",
    "stated": "❝ Vendor's word",
    "unconfirmed": "○ Unconfirmed",
}
STANDING_MEANINGS: dict[Basis, str] = {
    "measured": "Probes on the real runtime behaved as stated.",
    "partly": "Probes bore out some of what is said, and did not settle the rest.",
    "contradicted": "Probes on the real runtime did not behave as stated.",
    "stated": "The vendor's source says so. It was not measured.",
    "unconfirmed": "Neither the vendor's source nor a probe bears it out.",
}


class OperatorStanding(NamedTuple):
    """What is said of one operator rests on."""

    whole: Basis
    support: Basis
    """That of its status, versions and types."""
    limits: tuple[Basis, ...]
    """That of each of its own limits, in order."""
    general: tuple[tuple[int, Basis], ...]
    """The limits on every operator that apply to it, by their position in the spec."""


class Standings:
    """Those of one release."""

    def __init__(self, backend: Backend) -> None:
        self._backend, self._lookup = backend, lookup_of(backend)
        self.general = [
            self._of_limit(limit, {self._lookup.general_standing(limit)})
            for limit in backend.limits
        ]
        self._positions = {id(limit): number for number, limit in enumerate(backend.limits)}

    @property
    def of_source(self) -> Basis:
        """That of a status which no probe settled."""
        return "unconfirmed" if self._backend.source.states == "nothing" else "stated"

    def of_listed(self, summary: OperatorSummary) -> OperatorStanding:
        """For an operator that has an entry."""
        of_entries: set[Basis] = set()
        # The limits shown are merged over the entries, so they are traced back by where they stand.
        of_limits: dict[Place, set[Basis]] = defaultdict(set)
        positions: set[int] = set()
        for cell in summary.covered:
            answer = cell.answer
            if answer.entry is None:
                continue
            standings = self._lookup.standings(answer)
            of_entries.add(self.of_source if standings.entry == "stated" else standings.entry)
            of_own = standings.limits[len(answer.general_limits) :]
            for limit, standing in zip(answer.own_limits, of_own, strict=True):
                of_limits[limit.place].add(standing)
            if cell.how:
                positions.update(self._positions[id(limit)] for limit in answer.general_limits)
        shown = summary.coverage.operators[summary.name].limits
        limits = tuple(self._of_limit(limit, of_limits[limit.place]) for limit in shown)
        general = tuple((position, self.general[position]) for position in sorted(positions))
        support = _joint(of_entries or {self.of_source})
        whole = _joint({support, *limits, *(basis for _, basis in general)})
        if whole == "unconfirmed" and support == "stated":
            whole = support
        return OperatorStanding(whole, support, limits, general)

    def _of_limit(self, limit: Limit, standings: set[Basis]) -> Basis:
        """A limit with an erratum is no longer simply what its source says."""
        joint = _joint(standings)
        is_theirs = self._backend.source.states == "everything" and not limit.errata
        return "unconfirmed" if joint == "stated" and not is_theirs else joint


def _joint(standings: set[Basis]) -> Basis:
    if "contradicted" in standings:
        return "contradicted"
    if standings & {"measured", "partly"}:
        return "measured" if standings == {"measured"} else "partly"
    return "unconfirmed" if "unconfirmed" in standings else "stated"
