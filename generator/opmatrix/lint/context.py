"""A backend, walked once for all the rules."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from opmatrix.core.definitions import Definition
from opmatrix.core.diagnostics import Suppression
from opmatrix.core.located import Place
from opmatrix.core.words import unique
from opmatrix.limits.conditions import (
    Clause,
    OneOf,
    Scalar,
    WholeOneOf,
    clauses_in,
    simple_tests_in,
    subjects_in,
)
from opmatrix.limits.kinds import Kind, exists_in, kind_of
from opmatrix.limits.limit import Limit
from opmatrix.limits.subject import Subject
from opmatrix.lint.finding import Finding, Hint
from opmatrix.spec.model import Backend
from opmatrix.spec.support import Coverage


class LimitUse(NamedTuple):
    """A limit together with the operator versions that it is applied to."""

    limit: Limit
    coverage: Coverage | None
    """None for a backend-wide limit."""
    operator: str
    definitions: list[Definition]
    suppressions: tuple[Suppression, ...]

    def place(self, subject: Subject) -> Place:
        """A borrowed limit may be right where it is written, and wrong only where it is used."""
        return self.limit.used_at or subject.place

    def finding(self, where: object, message: str, hint: Hint = "") -> Finding:
        return Finding(where, message, hint, self.suppressions + self.limit.suppressions)


class ClauseUse(NamedTuple):
    use: LimitUse
    clause: Clause
    is_required: bool
    """False in `when` and `forbid`."""
    definitions: list[Definition | None]
    """Those that say what the subject holds; `[None]` if none does."""


class Literals(NamedTuple):
    """The values that one clause compares its subject with, and what that subject may hold."""

    use: LimitUse
    subject: Subject
    kinds: tuple[Kind, ...]
    values: list[Scalar]


class Naming(NamedTuple):
    """An attribute, input or output that a limit names, and the versions that have it."""

    use: LimitUse
    subject: Subject
    having: list[Definition]


class LintContext:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.operators = list(backend.operators())
        self.limits = list(_limit_uses(backend))
        self.clauses = [clause for use in self.limits for clause in _clause_uses(use)]
        self.literals = list(filter(None, map(_literals, self.clauses)))
        self.namings = [
            Naming(use, leaf, [d for d in use.definitions if exists_in(leaf, d)])
            for use, clause, _, _ in self.clauses
            for subject in subjects_in(clause)
            for leaf in subject.leaves()
            if not leaf.is_group
        ]


def _limit_uses(backend: Backend) -> Iterator[LimitUse]:
    for coverage, operator in backend.operators():
        for entry in operator.entries:
            for limit in entry.limits:
                found = coverage.definitions(operator.name, coverage.scope(entry), limit.versions)
                suppressions = operator.remarks.suppressions
                yield LimitUse(limit, coverage, operator.name, found, suppressions)
    for pattern in backend.patterns:
        coverage = backend.opsets[pattern.operator_set]
        for node in pattern.nodes:
            for limit in (Limit("require", node.when), *node.limits):
                found = coverage.definitions(node.operator, limit.versions)
                suppressions = pattern.remarks.suppressions
                yield LimitUse(limit, coverage, node.operator, found, suppressions)
    if backend.limits:
        listed = [d for c, operator in backend.operators() for d in c.definitions(operator.name)]
        for limit in backend.limits:
            yield LimitUse(limit, None, "", listed, ())


def _clause_uses(use: LimitUse) -> Iterator[ClauseUse]:
    limit = use.limit
    for condition, is_required in ((limit.when, False), (limit.condition, limit.kind == "require")):
        for clause in clauses_in(condition):
            yield ClauseUse(use, clause, is_required, _defining(use, clause.subject))


def _defining(use: LimitUse, subject: Subject) -> list[Definition | None]:
    if not use.coverage and not (subject.root == "attr" or subject.name[:1].isalpha()):
        return [None]
    return [d for d in use.definitions if exists_in(subject, d)] or [None]


def _literals(found: ClauseUse) -> Literals | None:
    use, clause, _, definitions = found
    values: list[Scalar] = []
    for test in simple_tests_in(clause.test):
        if isinstance(test, OneOf):
            values += test.options
        elif isinstance(test, WholeOneOf):
            values += (value for row in test.options for value in row)
    if not values:
        return None
    subject = clause.subject
    if use.coverage and definitions != [None] and subject.root in ("attr", "param"):
        # Naming a value that only a newer version has is harmless.
        history = use.coverage.operator_set.operators[use.operator]
        definitions = [d for d in history if exists_in(subject, d)]
    return Literals(use, subject, unique(kind_of(subject, d) for d in definitions), values)
