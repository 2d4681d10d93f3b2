"""Limits as nested lists."""

from __future__ import annotations

from collections.abc import Iterable

from opmatrix.core.definitions import Definition
from opmatrix.core.outline import Outline
from opmatrix.core.versions import Matching
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.sentences import describe


def outline(
    limit: Limit, definition: Definition | None = None, matching: Matching = "opset"
) -> Outline:
    """One limit as a list item."""
    return Outline(describe(limit, definition, matching))


def outlines(
    limits: Iterable[Limit], definition: Definition | None = None, matching: Matching = "opset"
) -> list[Outline]:
    """The limits of one operator as list items."""
    return [outline(limit, definition, matching) for limit in limits]
