"""The version of an operator whose names a limit's sentence uses."""

from __future__ import annotations

from opmatrix.core.definitions import Definition
from opmatrix.limits.conditions import subjects_in
from opmatrix.limits.kinds import exists_in
from opmatrix.limits.limit import Limit
from opmatrix.spec.support import Coverage


def naming_definition(limit: Limit, coverage: Coverage, operator: str) -> Definition | None:
    """The newest covered version that has all that the limit names."""
    if not (limit.when or limit.condition):
        return None
    definitions = coverage.definitions(operator, limit.versions)[::-1]
    if not definitions:
        return None
    subjects = [x for c in limit.clauses() for s in subjects_in(c) for x in s.leaves()]
    if all(exists_in(subject, definitions[0]) for subject in subjects):
        return definitions[0]
    return max(definitions, key=lambda d: sum(exists_in(s, d) for s in subjects))
