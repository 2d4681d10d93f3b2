"""A project's choices of how its documents look."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from opmatrix.render.adornments import ADORNMENTS, Adornment
from opmatrix.render.markup import Markup
from opmatrix.render.words import OUR_WORDS, Words


class Show(NamedTuple):
    """The optional parts of a document. With None, the spec and the table's size decide."""

    categories: bool | None = None
    summaries: bool | None = None
    definitions: bool | None = None
    says: bool = True
    """Whether the author's sentence for a limit replaces ours."""
    operators: Literal["first", "all"] = "all"
    """Whose operators a comparison has rows for."""


class Style(NamedTuple):
    """How one document is written."""

    markup: Markup = "markdown"
    words: Words = OUR_WORDS
    show: Show = Show()
    level: int = 2
    """That of its highest headings, the title apart."""
    adornments: Sequence[Adornment] = ADORNMENTS
    anchors_hold_release: bool = False
    """Only where a file shows several releases, since a link should outlive a release."""


PLAIN_STYLE = Style()
