"""What a lint rule is, and the walks over a spec that several rules share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from opmatrix.core.definitions import Definition
from opmatrix.core.diagnostics import Severity, Suppression
from opmatrix.core.located import Place
from opmatrix.rules.limit import Limit
from opmatrix.rules.subject import Subject
from opmatrix.spec.model import Backend
from opmatrix.spec.support import Coverage, OperatorSupport

Hint = str | Callable[[], str]
"""A search for a near name is put off, since the finding may turn out to be suppressed."""


@dataclass(frozen=True)
class Finding:
    where: object
    """A place, or a value that knows its place."""
    message: str
    hint: Hint = ""
    suppressions: tuple[Suppression, ...] = ()
    """Those written on the operator, limit or pattern concerned."""


@dataclass(frozen=True)
class Rule:
    code: str
    severity: Severity
    description: str
    check: Callable[[Backend], Iterable[Finding]]


def rule(code: str, severity: Severity) -> Callable[[Callable[[Backend], Iterable[Finding]]], Rule]:
    """The function's docstring describes the rule in the manual."""
    return lambda check: Rule(code, severity, " ".join((check.__doc__ or "").split()), check)


def on_operator(operator: OperatorSupport, where: object, message: str, hint: Hint = "") -> Finding:
    return Finding(where, message, hint, operator.remarks.suppressions)


@dataclass(frozen=True)
class LimitUse:
    """A limit together with the operator versions that it is applied to."""

    limit: Limit
    coverage: Coverage | None
    """None for a backend-wide limit."""
    operator: str
    definitions: tuple[Definition, ...]
    suppressions: tuple[Suppression, ...]

    def place(self, subject: Subject) -> Place:
        """A borrowed limit may be right where it is written, and wrong only where it is used."""
        return self.limit.used_at or subject.place

    def finding(self, where: object, message: str, hint: Hint = "") -> Finding:
        return Finding(where, message, hint, self.suppressions + self.limit.suppressions)


@lru_cache(maxsize=1)
def limit_uses(backend: Backend) -> tuple[LimitUse, ...]:
    return tuple(_limit_uses(backend))


def _limit_uses(backend: Backend) -> Iterator[LimitUse]:
    for coverage, operator in backend.operators():
        for entry in operator.entries:
            for limit in entry.limits:
                found = coverage.definitions(operator.name, coverage.scope(entry), limit.versions)
                suppressions = operator.remarks.suppressions
                yield LimitUse(limit, coverage, operator.name, tuple(found), suppressions)
    for pattern in backend.patterns:
        coverage = backend.opsets[pattern.operator_set]
        for node in pattern.nodes:
            for limit in (Limit("require", node.when), *node.limits):
                found = coverage.definitions(node.operator, limit.versions)
                suppressions = pattern.remarks.suppressions
                yield LimitUse(limit, coverage, node.operator, tuple(found), suppressions)
    if backend.limits:
        listed = [d for c, operator in backend.operators() for d in c.definitions(operator.name)]
        for limit in backend.limits:
            yield LimitUse(limit, None, "", tuple(listed), ())
