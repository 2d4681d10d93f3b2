"""Which of a release's statements were measured, and which are only the vendor's word."""

from __future__ import annotations

from typing import NamedTuple

from opmatrix.limits.limit import Limit
from opmatrix.spec.evidence import EVERY_OPERATOR, Evidence, Fingerprints
from opmatrix.spec.model import Backend
from opmatrix.spec.support import Coverage, OperatorSupport

VENDORS_WORD = "stated"
STANDINGS = {
    "measured": "✓ Measured",
    "partly": "◐ Partly measured",
    "contradicted": "✕ Contradicted",
    VENDORS_WORD: "○ Vendor's word",
}


class OperatorStanding(NamedTuple):
    """The standing of one operator's entries as a whole, and of each of its limits in order."""

    support: str
    limits: tuple[str, ...]


class Measured:
    def __init__(self, backend: Backend, evidence: Evidence) -> None:
        self._evidence = evidence
        self._fingerprints = Fingerprints(backend)
        self.limits = [self._of_limits(EVERY_OPERATOR, [limit]) for limit in backend.limits]
        self.operators = {
            (coverage.id, operator.name): self._of_operator(coverage, operator)
            for coverage, operator in backend.operators()
        }

    def by_standing(self) -> dict[str, list[tuple[str, str]]]:
        """Every listed operator, as its set and name, under the standing of its entries."""
        found: dict[str, list[tuple[str, str]]] = {standing: [] for standing in STANDINGS}
        for operator, standing in self.operators.items():
            found[standing.support].append(operator)
        return {standing: operators for standing, operators in found.items() if operators}

    def _of_operator(self, coverage: Coverage, operator: OperatorSupport) -> OperatorStanding:
        subject = f"{coverage.id}/{operator.name}"
        prints = [self._fingerprints.of_entry(coverage, entry) for entry in operator.entries]
        # The limits shown are merged over the entries, so they are traced back by where they stand.
        written = [limit for entry in operator.entries for limit in entry.limits]
        sources = ([x for x in written if x.place == limit.place] for limit in operator.limits)
        limits = tuple(self._of_limits(subject, some) for some in sources)
        return OperatorStanding(self._standing(subject, prints), limits)

    def _of_limits(self, subject: str, limits: list[Limit]) -> str:
        return self._standing(subject, list(map(self._fingerprints.of_limit, limits)))

    def _standing(self, subject: str, fingerprints: list[str]) -> str:
        found = {self._evidence.standing(subject, fingerprint) for fingerprint in fingerprints}
        if "contradicted" in found:
            return "contradicted"
        if "measured" not in found:
            return VENDORS_WORD
        return "partly" if None in found else "measured"
