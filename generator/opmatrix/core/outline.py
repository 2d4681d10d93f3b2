"""Text with a nested list under it, until a writer gives it a markup."""

from __future__ import annotations

from dataclasses import dataclass

from opmatrix.core.spans import RichText


@dataclass(frozen=True, slots=True)
class Outline:
    """A list item, and the items nested under it."""

    text: RichText
    children: tuple[Outline, ...] = ()
