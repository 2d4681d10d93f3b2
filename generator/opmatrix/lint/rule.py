"""What a lint rule is."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from opmatrix.core.diagnostics import Severity
from opmatrix.lint.context import LintContext
from opmatrix.lint.finding import Finding

Check = Callable[[LintContext], Iterable[Finding]]


class Rule(NamedTuple):
    """A check, with the code and severity that its findings get."""

    code: str
    severity: Severity
    description: str
    check: Check


def rule(code: str, severity: Severity) -> Callable[[Check], Rule]:
    """Makes a rule of a function, whose docstring describes it in the manual."""
    return lambda check: Rule(code, severity, " ".join((check.__doc__ or "").split()), check)
