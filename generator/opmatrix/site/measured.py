"""Which of a release's statements were measured, and which are only the vendor's word."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from opmatrix.spec.evidence import Evidence, entry_fingerprint, limit_fingerprint
from opmatrix.spec.model import Backend

VENDORS_WORD = "stated"
STANDINGS = {
    "measured": "✓ Measured",
    "partly": "◐ Partly measured",
    "contradicted": "✕ Contradicted",
    VENDORS_WORD: "○ Vendor's word",
}
_EVERY_OPERATOR = "*"


@dataclass(frozen=True)
class Measured:
    """The standing of one operator's entries as a whole, and of each of its limits in order."""

    support: str
    limits: list[str]


def operator_standing(backend: Backend, evidence: Evidence, set_id: str, name: str) -> Measured:
    coverage = backend.opsets[set_id]
    operator, subject = coverage.operators[name], f"{set_id}/{name}"
    prints = [entry_fingerprint(backend, coverage, entry) for entry in operator.entries]
    # The limits shown are merged over the entries, so they are traced back by where they stand.
    written = [limit for entry in operator.entries for limit in entry.limits]
    limits = [
        [limit_fingerprint(other) for other in written if other.place == limit.place]
        for limit in operator.limits
    ]
    return Measured(
        _standing(evidence, subject, prints),
        [_standing(evidence, subject, some) for some in limits],
    )


def backend_wide_standings(backend: Backend, evidence: Evidence) -> list[str]:
    return [_standing(evidence, _EVERY_OPERATOR, [limit_fingerprint(x)]) for x in backend.limits]


def by_standing(backend: Backend, evidence: Evidence) -> dict[str, list[tuple[str, str]]]:
    """Every listed operator, as its set and name, under the standing of its entries."""
    found: dict[str, list[tuple[str, str]]] = {standing: [] for standing in STANDINGS}
    for coverage, operator in backend.operators():
        standing = operator_standing(backend, evidence, coverage.id, operator.name).support
        found[standing].append((coverage.id, operator.name))
    return {standing: operators for standing, operators in found.items() if operators}


def _standing(evidence: Evidence, subject: str, fingerprints: list[str]) -> str:
    counts = Counter(evidence.standing(subject, fingerprint) for fingerprint in fingerprints)
    if counts["contradicted"]:
        return "contradicted"
    if not counts["measured"]:
        return VENDORS_WORD
    return "partly" if counts[None] else "measured"
