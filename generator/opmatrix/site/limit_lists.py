"""An operator's limits as the nested list of its page."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from opmatrix.core.outline import Outline
from opmatrix.core.spans import RichText
from opmatrix.limits.prose.outlines import Heading, Placed, arranged, outline
from opmatrix.limits.prose.own_words import as_generated
from opmatrix.render.naming import naming_definition
from opmatrix.spec.support import Coverage


class LimitItem(NamedTuple):
    """A limit, a part of one, or a condition that several share."""

    text: RichText
    items: Sequence[LimitItem] = ()
    position: int | None = None
    """Among the operator's limits, if it is a whole one."""
    checked_as: LimitItem | None = None
    """Our words, where the text is the author's."""


def limit_list(coverage: Coverage, operator: str) -> list[LimitItem]:
    """The limits of a listed operator."""
    limits = coverage.operators[operator].limits
    named = [(limit, naming_definition(limit, coverage, operator)) for limit in limits]

    def item(part: Heading | Placed) -> LimitItem:
        if isinstance(part, Heading):
            return LimitItem(part.text, [item(one) for one in part.items])
        limit, definition = named[part.position]
        whole = _item(part.outline)._replace(position=part.position)
        if not limit.says:
            return whole
        ours = outline(as_generated(limit), definition, coverage.matching)
        return whole._replace(checked_as=_item(ours))

    return [item(part) for part in arranged(named, coverage.matching)]


def _item(part: Outline) -> LimitItem:
    return LimitItem(part.text, [_item(child) for child in part.children])
