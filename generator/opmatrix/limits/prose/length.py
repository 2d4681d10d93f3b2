"""How long a sentence may be."""

from __future__ import annotations

from collections.abc import Iterable

from opmatrix.core.spans import RichText

MOST_WORDS = 36
"""This leaves room, within 40, for a label such as an operator's name."""


def word_count(text: RichText) -> int:
    """The words in a text, those of its code included."""
    return len("".join(span.text for span in text.spans).split())


def fits(text: RichText) -> bool:
    """Whether a text is short enough to be one sentence."""
    return word_count(text) <= MOST_WORDS


def in_rows(items: Iterable[RichText], most_words: int) -> list[list[RichText]]:
    """The items in order, cut into rows of so many words."""
    rows: list[list[RichText]] = []
    room = 0
    for item in items:
        if word_count(item) > room:
            rows.append([])
            room = most_words
        rows[-1].append(item)
        room -= word_count(item)
    return rows
