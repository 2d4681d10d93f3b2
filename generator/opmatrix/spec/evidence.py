"""Evidence files: which of a spec's statements were measured, and on what."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Literal

from opmatrix.core.diagnostics import Problems
from opmatrix.core.errors import SpecError
from opmatrix.core.located import plain
from opmatrix.limits.conditions import subjects_in
from opmatrix.limits.dump import dump_condition
from opmatrix.limits.limit import Limit
from opmatrix.limits.subject import Subject
from opmatrix.spec.documents import EVIDENCE_SUFFIX, FORMAT, read_document
from opmatrix.spec.model import Backend
from opmatrix.spec.support import Coverage, Entry
from opmatrix.spec.validate import validate

EVERY_OPERATOR = "*"
"""What a backend-wide limit is said of."""
Standing = Literal["measured", "contradicted", "stated"]
"""Whether probes confirmed a statement or contradicted it, or it is only the vendor's word."""


@dataclass(frozen=True)
class Evidence:
    runtime: str
    version: str
    device: str | None
    confirmed: Mapping[str, list[str]]
    """Fingerprints of statements, by `SET/OPERATOR` or EVERY_OPERATOR."""
    contradicted: Mapping[str, list[str]]
    date: str | None = None
    probes: int | None = None
    command: str | None = None
    """What repeats the run."""

    def standing(self, subject: str, fingerprint: str) -> Standing:
        """What the probes made of a statement."""
        if fingerprint in self.contradicted.get(subject, ()):
            return "contradicted"
        return "measured" if fingerprint in self.confirmed.get(subject, ()) else "stated"


def evidence_path(backend: Backend) -> Path | None:
    return backend.path.with_name(backend.path.stem + EVIDENCE_SUFFIX) if backend.path else None


def load_evidence(backend: Backend) -> Evidence | None:
    path = evidence_path(backend)
    if path is None or not path.exists():
        return None
    problems = Problems()
    document = read_document(path, problems)
    validate(document, "evidence", problems)
    if problems:
        raise SpecError(problems)
    if document["spec"] != backend.reference:
        return None
    data = plain(document)
    return Evidence(
        **{item.name: data[item.name] for item in fields(Evidence) if item.name in data}
    )


def evidence_text(backend: Backend, evidence: Evidence, notice: str) -> str:
    """One line for each operator, so that a new run makes a readable diff."""
    head = {"generated": notice, "format": FORMAT, "kind": "evidence", "spec": backend.reference}
    lines = []
    for key, value in {**head, **vars(evidence)}.items():
        if value is None and key != "device":
            continue
        if isinstance(value, dict) and value:
            rows = (
                f"    {json.dumps(name)}: {json.dumps(sorted(value[name]))}"
                for name in sorted(value)
            )
            lines.append(f'  "{key}": {{\n' + ",\n".join(rows) + "\n  }")
        else:
            lines.append(f'  "{key}": {json.dumps(value)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


class Fingerprints:
    """Names for a backend's statements, which change when their meaning does."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        # Limits that are equal may be spelt differently, and their spelling is what is digested.
        self._by_identity: dict[int, tuple[Limit, str]] = {}

    def of_entry(self, coverage: Coverage, entry: Entry) -> str:
        """An entry claims that all within its limits runs, so those limits are part of it."""
        backend = self._backend
        limits = (*backend.limits, *entry.limits) if entry.status == "supported" else ()
        return _digest(
            [
                [entry.status, entry.how, str(entry.versions), entry.devices, entry.types],
                [coverage.matching, coverage.through, str(coverage.accepts), backend.computes_as],
                sorted(self.of_limit(limit) for limit in limits if limit.effect != "slow"),
            ]
        )

    def of_limit(self, limit: Limit) -> str:
        if id(limit) not in self._by_identity:
            self._by_identity[id(limit)] = (limit, _limit_fingerprint(limit))
        return self._by_identity[id(limit)][1]


def _limit_fingerprint(limit: Limit) -> str:
    derived = [_formula(subject) for clause in limit.clauses() for subject in subjects_in(clause)]
    conditions = [dump_condition(limit.when), dump_condition(limit.condition), limit.text, derived]
    scope = [limit.devices, str(limit.versions), limit.excepted]
    return _digest([limit.kind, limit.effect, conditions, scope])


def _formula(term: Subject | float) -> Any:
    if not isinstance(term, Subject) or term.formula is None:
        return str(term)
    return [term.formula.operation, *map(_formula, term.formula.terms)]


def _digest(data: Any) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]
