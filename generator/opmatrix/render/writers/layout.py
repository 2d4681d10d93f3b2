"""What the writers of whole documents share."""

from __future__ import annotations

import re


def hanging(marker: str, text: str) -> str:
    """Text after a list's marker, with its further lines indented to match."""
    first, *rest = text.split("\n")
    indent = " " * len(marker)
    lines = [(marker + first).rstrip(" "), *(line and indent + line for line in rest)]
    return "\n".join(lines)


def list_of(items: list[str], marker: str) -> str:
    """A list, with blank lines only if some item has several blocks."""
    between = "\n\n" if any("\n\n" in item for item in items) else "\n"
    return between.join(hanging(marker, item) for item in items)


def list_table(rows: list[list[str]]) -> str:
    """The body of a `list-table` directive."""
    return list_of([list_of(cells, "- ") for cells in rows], "* ")


def wrapped(text: str, opening: str, closing: str) -> str:
    """Text between two marks. Spaces at its ends go outside, where they cannot void the marks."""
    if not text.strip():
        return text
    return re.sub(r"\S(.*\S)?", lambda match: opening + match[0] + closing, text, count=1)
