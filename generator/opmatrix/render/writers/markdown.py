"""Spans as inline Markdown.

It must read the same to GitHub's parser and to MkDocs', which is not CommonMark.
"""

from __future__ import annotations

import re
from functools import lru_cache
from urllib.parse import quote

from opmatrix.core.spans import RichText, Span, spans_of
from opmatrix.render.writers.html import Rebase, entity, escape_html

# The look-ahead changes nothing, but lets the search pass over ordinary text quickly.
_SPECIAL = re.compile(
    r"(?![A-Za-z0-9 .,])(?:[\\`*\[\]{}|<>~$]|&(?=[#\w])|(?<![^\W_])_|_(?![^\W_])|!$|#(?= *$)"
    r"|[\x00-\x1f\x7f-\x9f\u2028\u2029])"
)
_BLOCK_START = re.compile(r"^(\d+(?=[.)](\s|$))|[-+#=:!?])")
_WEB_ADDRESS = re.compile(r"(?<=www)\.|:(?=//)", re.IGNORECASE)
# GitHub takes no domain that ends in a digit, so `npu@2.1` can stay as it is.
_AT_SIGN = re.compile(r"(?<=[\w.+;-])(@|&#64;)(?=[^\s.@]*\.[^\s@]*[A-Za-z])")
_BACKSLASHED = "`*[]{}_|!#"
# The two parsers disagree on an escaped backslash before a pipe, so it goes as an entity.
_NAMED = {"<": "&lt;", ">": "&gt;", "&": "&amp;", "\n": "<br>", "\\": "&#92;"}


def to_markdown(text: RichText | str, rebase: Rebase | None = None) -> str:
    """Markdown that is safe in a paragraph, list item, heading or table cell.

    With `rebase`, links are written as HTML, which MkDocs neither rewrites nor warns about.
    """
    return _written(spans_of(text), rebase)


def markdown_literal(text: object) -> str:
    """A name, in which not even code or links count."""
    name = str(text)
    if name.isalpha():
        return name
    return _guard_start(_unlinked(_escape(name.strip())))


def markdown_code(text: object) -> str:
    """Any text as code."""
    content = str(text)
    if re.fullmatch(r"[^\s`|\\]([^`|\n\t]*[^\s`|\\])?", content) and content.isprintable():
        return f"`{content}`"
    # The two parsers disagree on pipes and backticks in a code span, but not on entities.
    entities = re.sub(r"[^\w .,:;=/()'\"+-]|_", entity, content)
    return f"<code>{_unlinked(entities)}</code>"


def markdown_url(url: str) -> str:
    """An address that can stand between the parentheses of a link."""
    return quote(url, safe="%/:?#@!$&+,;=-._~")


@lru_cache(maxsize=8192)
def _written(spans: tuple[Span, ...], rebase: Rebase | None) -> str:
    parts = []
    for span in spans:
        content = markdown_code(span.text) if span.is_code else _escape(span.text)
        if span.is_plain:
            content = _unlinked(content)
        elif span.url and rebase:
            content = f'<a href="{escape_html(markdown_url(rebase(span.url)))}">{content}</a>'
        elif span.url:
            content = f"[{content}]({markdown_url(span.url)})"
        parts.append(content)
    return _guard_start("".join(parts))


def _escape(text: str) -> str:
    return _SPECIAL.sub(_escaped, text)


def _unlinked(text: str) -> str:
    """GitHub links whatever looks like an address. It finds an e-mail address even in entities."""
    return _AT_SIGN.sub(r"<!---->\g<0>", _WEB_ADDRESS.sub(entity, text))


def _escaped(match: re.Match[str]) -> str:
    if match[0] in _BACKSLASHED:
        return f"\\{match[0]}"
    return _NAMED.get(match[0]) or entity(match)


def _guard_start(text: str) -> str:
    """Keeps text at the start of a line from becoming a list, heading or admonition."""
    return _BLOCK_START.sub(lambda match: f"&#{ord(match[0][0])};{match[0][1:]}", text)
