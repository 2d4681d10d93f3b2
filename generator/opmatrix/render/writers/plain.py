"""Spans as text for terminals and spreadsheets."""

from __future__ import annotations

from opmatrix.core.spans import RichText, spans_of


def to_plain(text: RichText | str) -> str:
    """Text without markup, except that code keeps its backticks. A link shows its address."""
    parts = []
    for span in spans_of(text):
        parts.append(f"`{span.text}`" if span.is_code else span.text)
        if span.url and span.url != span.text:
            parts.append(f" ({span.url})")
    return "".join(parts)
