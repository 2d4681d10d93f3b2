"""What a lint rule finds."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from opmatrix.core.diagnostics import Suppression
from opmatrix.spec.support import OperatorSupport

Hint = str | Callable[[], str]
"""A search for a near name is put off, since the finding may turn out to be suppressed."""


class Finding(NamedTuple):
    """One mistake, before its rule gives it a code and a severity."""

    where: object
    """A place, or a value that knows its place."""
    message: str
    hint: Hint = ""
    suppressions: tuple[Suppression, ...] = ()
    """Those written on the operator, limit or pattern concerned."""


def on_operator(operator: OperatorSupport, where: object, message: str, hint: Hint = "") -> Finding:
    """A finding that the operator's own suppressions can silence."""
    return Finding(where, message, hint, operator.remarks.suppressions)
