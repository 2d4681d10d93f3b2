"""Spans as inline HTML."""

from __future__ import annotations

import html
import re
from collections.abc import Callable

from opmatrix.core.spans import RichText, spans_of

Rebase = Callable[[str], str]
"""Adapts a link to the page that shows it."""


def to_html(text: RichText | str, rebase: Rebase = str) -> str:
    """HTML on one line, with no elements but `code`, `a` and `br`."""
    parts = []
    for span in spans_of(text):
        content = escape_html(span.text).replace("&#10;", "<br>")
        if span.is_code:
            content = f"<code>{content}</code>"
        if span.url and (address := rebase(span.url)):
            content = f'<a href="{escape_html(address)}">{content}</a>'
        parts.append(content)
    return "".join(parts)


def escape_html(text: object) -> str:
    """Any text as HTML. It is one line, so that it cannot end the HTML block of a Markdown page."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029`]", entity, html.escape(str(text)))


def entity(match: re.Match[str]) -> str:
    """The numeric reference for a matched character."""
    return f"&#{ord(match[0])};"
