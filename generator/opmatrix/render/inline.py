"""Spec text as inline Markdown or HTML in which only code and safe links have any effect.

The Markdown must read the same to GitHub's parser and to MkDocs', which is not CommonMark.
"""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_BARE_URL = re.compile(r"\bhttps?://[^\s<>`\"]*[^\s<>`\".,;:!?')\]]")
_CODE_ONLY = re.compile(r"[^`\[<]*(`[^`\s]([^`\n]*[^`\s])?`(?!`)[^`\[<]*)*")
_CLOSING_LINK = re.compile(r"\[([\w .,-]+)\]\((<)?(https?://[A-Za-z0-9./_-]+)(?(2)>)\)\.$")
# The look-ahead changes nothing, but lets the search pass over ordinary text quickly.
_SPECIAL = re.compile(
    r"(?![A-Za-z0-9 .,])(?:[\\`*\[\]{}|<>~$]|&(?=[#\w])|(?<![^\W_])_|_(?![^\W_])|!$|#(?= *$)"
    r"|[\x00-\x1f\x7f-\x9f\u2028\u2029])"
)
_BLOCK_START = re.compile(r"^(\d+(?=[.)](\s|$))|[-+#=:!?])")
_BACKSLASHED = "\\`*[]{}_|!#"
_NAMED = {"<": "&lt;", ">": "&gt;", "&": "&amp;", "\n": "<br>"}


Rebase = Callable[[str], str]
"""Adapts a link to the page that shows it."""


class Span(NamedTuple):
    text: str
    is_code: bool = False
    url: str | None = None


def markdown(text: object, rebase: Rebase | None = None) -> str:
    """Safe in a paragraph, list item, heading or table cell.

    With `rebase`, links are written as HTML, which MkDocs neither rewrites nor warns about.
    """
    return _markdown(str(text), rebase)


def markdown_literal(text: object) -> str:
    """For names: not even code or links count."""
    name = str(text)
    return name if name.isalpha() else _guard_start(_escape(name.strip()))


def markdown_code(text: object) -> str:
    content = str(text)
    if re.fullmatch(r"[^\s`|\\]([^`|\n\t]*[^\s`|\\])?", content) and content.isprintable():
        return f"`{content}`"
    # The two parsers disagree on pipes and backticks in a code span, but not on entities.
    return f"<code>{_as_entities(content)}</code>"


def markdown_url(url: str) -> str:
    return quote(url, safe="%/:?#@!$&+,;=-._~")


def to_html(text: object, rebase: Rebase = str) -> str:
    parts = []
    for span in spans(str(text)):
        content = escape_html(span.text).replace("&#10;", "<br>")
        content = f"<code>{content}</code>" if span.is_code else content
        link = span.url and escape_html(rebase(span.url))
        parts.append(f'<a href="{link}">{content}</a>' if link else content)
    return "".join(parts)


def escape_html(text: object) -> str:
    """On one line, so that it cannot end the HTML block of a Markdown page."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029`]", _entity, html.escape(str(text)))


def to_plain(text: str) -> str:
    """For terminals and spreadsheets: code keeps its backticks, a link shows its address."""
    return "".join(
        (f"`{span.text}`" if span.is_code else span.text)
        + (f" ({span.url})" if span.url and span.url != span.text else "")
        for span in spans(text)
    )


@lru_cache(maxsize=8192)
def spans(text: str) -> tuple[Span, ...]:
    text = text.strip()
    # Most text needs no parser, and importing one costs a tenth of a render.
    link = _CLOSING_LINK.search(text)
    before = text[: link.start()] if link else text
    if _CODE_ONLY.fullmatch(before):
        found = [Span(part, n % 2 == 1) for n, part in enumerate(before.split("`")) if part]
        found += [Span(link[1], url=link[3]), Span(".")] if link else []
    else:
        found = list(_parsed(text))
    return tuple(part for span in found for part in _with_bare_links(span))


@lru_cache(maxsize=8192)
def _markdown(text: str, rebase: Rebase | None) -> str:
    parts = []
    for span in spans(text):
        content = markdown_code(span.text) if span.is_code else _escape(span.text)
        if span.url and rebase:
            content = f'<a href="{escape_html(markdown_url(rebase(span.url)))}">{content}</a>'
        elif span.url:
            content = f"[{content}]({markdown_url(span.url)})"
        parts.append(content)
    return _guard_start("".join(parts))


def _escape(text: str) -> str:
    return _SPECIAL.sub(_escaped, text)


def _escaped(match: re.Match[str]) -> str:
    if match[0] in _BACKSLASHED:
        # The two parsers disagree on an escaped backslash before a pipe.
        return "&#92;" if match[0] == "\\" else f"\\{match[0]}"
    return _NAMED.get(match[0]) or _entity(match)


def _guard_start(text: str) -> str:
    """Keeps text at the start of a line from becoming a list, heading or admonition."""
    return _BLOCK_START.sub(lambda match: f"&#{ord(match[0][0])};{match[0][1:]}", text)


def _as_entities(text: str) -> str:
    return re.sub(r"[^\w .,:;=/()'\"+-]|_", _entity, text)


def _entity(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero").enable(["backticks", "link", "autolink"])
    setattr(parser, "validateLink", _is_safe)  # noqa: B010
    return parser


def _is_safe(url: str) -> bool:
    """http(s) or relative. `//host` is neither."""
    if re.match(r"https?://", url, re.IGNORECASE):
        return True
    return bool(url) and not re.match(r"[^/?#]*:|(/|%5c){2}", url, re.IGNORECASE)


def _parsed(text: str) -> Iterator[Span]:
    url = None
    for token in _parser().parseInline(text)[0].children or ():
        if token.type in ("link_open", "link_close"):
            url = str(token.attrs["href"]) if token.attrs else None
        elif token.content:
            yield Span(token.content, token.type == "code_inline", url)


def _with_bare_links(span: Span) -> Iterator[Span]:
    start = 0
    for match in () if span.is_code or span.url else _BARE_URL.finditer(span.text):
        if match.start() > start:
            yield Span(span.text[start : match.start()])
        yield Span(match[0], url=match[0])
        start = match.end()
    if start < len(span.text):
        yield span._replace(text=span.text[start:])
