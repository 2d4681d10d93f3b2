"""What a lint rule is, and what it finds."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from opmatrix.core.diagnostics import Severity, Suppression
from opmatrix.spec.support import OperatorSupport

if TYPE_CHECKING:
    from opmatrix.lint.context import LintContext

Hint = str | Callable[[], str]
"""A search for a near name is put off, since the finding may turn out to be suppressed."""


class Finding(NamedTuple):
    where: object
    """A place, or a value that knows its place."""
    message: str
    hint: Hint = ""
    suppressions: tuple[Suppression, ...] = ()
    """Those written on the operator, limit or pattern concerned."""


Check = Callable[["LintContext"], Iterable[Finding]]


class Rule(NamedTuple):
    code: str
    severity: Severity
    description: str
    check: Check


def rule(code: str, severity: Severity) -> Callable[[Check], Rule]:
    """The function's docstring describes the rule in the manual."""
    return lambda check: Rule(code, severity, " ".join((check.__doc__ or "").split()), check)


def on_operator(operator: OperatorSupport, where: object, message: str, hint: Hint = "") -> Finding:
    return Finding(where, message, hint, operator.remarks.suppressions)
