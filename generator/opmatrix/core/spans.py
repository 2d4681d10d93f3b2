"""Text as spans of plain words, code and links, until a writer gives it a markup."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from opmatrix.core.words import capitalised, code

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_BARE_URL = re.compile(r"\bhttps?://[^\s<>`\"]*[^\s<>`\".,;:!?')\]]")
# Words with no link among them, and code in single backticks with no space at its ends.
_ONLY_SIMPLE_CODE = re.compile(r"(?:[^`\[<\r\0]|`[^`\s\0]+(?: [^`\s\0]+)*`(?!`))*")
# The last marks of a sentence in several scripts, and the brackets and quotes that may follow.
_SENTENCE_END = re.compile(
    "[.!?:;\u2026\u3002\uff01\uff1f\uff0e\u061f\u0964][)\"'\u201c\u201d\u00bb\u300d\uff09]*$"
)


class Span(NamedTuple):
    """A run of plain text or code, which may be the title of a link."""

    text: str
    is_code: bool = False
    url: str | None = None

    @property
    def is_plain(self) -> bool:
        """Neither code nor a link."""
        return not self.is_code and self.url is None


@dataclass(frozen=True, slots=True)
class RichText:
    """A sentence or a part of one. Make it with `rich`, `code_span`, `link` or `parse_text`."""

    spans: tuple[Span, ...] = ()
    _source: str = field(default="", compare=False, repr=False)

    @property
    def source(self) -> str:
        """The inline Markdown that the API hands out, with an author's text as it was typed."""
        source = _Source(self._source)
        source._text = self
        return source

    def capitalised(self) -> RichText:
        """With a capital first letter, unless it begins with code or a link."""
        if not self.spans or not self.spans[0].is_plain:
            return self
        first = Span(capitalised(self.spans[0].text))
        return RichText((first, *self.spans[1:]), capitalised(self._source))

    def startswith(self, prefix: str | tuple[str, ...]) -> bool:
        """Whether it begins with these plain words, or with any of several."""
        return bool(self.spans) and self.spans[0].is_plain and self.spans[0].text.startswith(prefix)

    def removeprefix(self, prefix: str) -> RichText:
        """Without these plain words at its start."""
        if not self.startswith(prefix):
            return self
        first = Span(self.spans[0].text.removeprefix(prefix))
        return RichText(_merged((first, *self.spans[1:])), self._source.removeprefix(prefix))

    def endswith(self, suffix: str | tuple[str, ...]) -> bool:
        """Whether it ends with these plain words, or with any of several."""
        return bool(self.spans) and self.spans[-1].is_plain and self.spans[-1].text.endswith(suffix)

    def removesuffix(self, suffix: str) -> RichText:
        """Without these plain words at its end."""
        if not self.endswith(suffix):
            return self
        last = Span(self.spans[-1].text.removesuffix(suffix))
        return RichText(_merged((*self.spans[:-1], last)), self._source.removesuffix(suffix))

    def __contains__(self, words: str) -> bool:
        return any(words in span.text for span in self.spans)

    def __bool__(self) -> bool:
        return bool(self.spans)

    def __add__(self, other: RichText | str) -> RichText:
        return rich(self, other)

    def __radd__(self, other: str) -> RichText:
        return rich(other, self)

    def __str__(self) -> NoReturn:
        raise TypeError("RichText is not a string: give it to a writer, or take its .source")

    def __format__(self, specification: str) -> NoReturn:
        self.__str__()


class _Source(str):
    """Inline Markdown that remembers its spans, so that a name in it is never read as markup."""

    _text: RichText


def rich(*parts: str | RichText) -> RichText:
    """The parts one after another. A str is plain text, never markup."""
    if len(parts) == 1 and isinstance(parts[0], RichText):
        return parts[0]
    spans: list[Span] = []
    sources = []
    for part in parts:
        if isinstance(part, RichText):
            spans += part.spans
            sources.append(part._source)
        else:
            spans.append(Span(str(part)))
            sources.append(part)
    return RichText(_merged(spans), "".join(sources))


def code_span(text: object) -> RichText:
    """Any text as code."""
    content = str(text)
    return RichText((Span(content or '""', is_code=True),), code(content))


def link(title: str | RichText, url: str) -> RichText:
    """A link. One to an unsafe address is spelled out as plain text."""
    words = rich(title)
    label = words._source.replace("[", "(").replace("]", ")")
    address = url.replace("<", "%3C").replace(">", "%3E")
    source = f"[{label}](<{address}>)"
    if not _is_safe(address):
        return rich(source)
    return RichText(tuple(span._replace(url=address) for span in words.spans), source)


def joined(parts: Iterable[str | RichText], separator: str = " ") -> RichText:
    """The parts that are not empty, with a separator between them."""
    pieces: list[str | RichText] = []
    for part in parts:
        if part:
            pieces += (separator, part)
    return rich(*pieces[1:])


def in_sequence(first: RichText, second: RichText) -> RichText:
    """Two sentences, with a full stop between them if the first has none."""
    if first and second and not _is_closed(first):
        is_wide = unicodedata.east_asian_width(first.spans[-1].text[-1]) in "WF"
        first += "。" if is_wide else "."
    return joined([first, second])


def _is_closed(text: RichText) -> bool:
    last = text.spans[-1]
    return not last.is_code and _SENTENCE_END.search(last.text) is not None


def rich_listing(items: Iterable[str | RichText], conjunction: str = "and") -> RichText:
    """`a`, `a and b`, `a, b and c`."""
    words = list(items)
    if len(words) < 2:
        return rich(*words)
    return rich(joined(words[:-1], ", "), f" {conjunction} ", words[-1])


def parse_text(text: str) -> RichText:
    """An author's text, in which only code spans and safe links count."""
    if isinstance(text, _Source):
        return text._text
    return _parse(str(text))


def spans_of(text: RichText | str) -> tuple[Span, ...]:
    """What a writer writes. A str is an author's text."""
    if isinstance(text, RichText):
        return text.spans
    return parse_text(text).spans


def _merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    """Joins neighbouring plain spans, so that equal text has equal spans however it was built."""
    merged: list[Span] = []
    follows_plain = False
    for span in spans:
        is_plain = span.is_plain
        if is_plain and follows_plain:
            merged[-1] = Span(merged[-1].text + span.text)
        elif span.text:
            merged.append(span)
            follows_plain = is_plain
    return tuple(merged)


@lru_cache(maxsize=8192)
def _parse(text: str) -> RichText:
    spans: list[Span] = []
    for span in _marked_spans(text.strip()):
        if span.is_plain:
            spans += _with_bare_links(span.text)
        else:
            spans.append(span)
    return RichText(_merged(spans), text)


def _marked_spans(text: str) -> Iterator[Span]:
    # Most text needs no parser, and importing one costs a tenth of a render.
    if not any(mark in text for mark in "`[<"):
        yield Span(text)
    elif _ONLY_SIMPLE_CODE.fullmatch(text):
        for position, piece in enumerate(text.split("`")):
            yield Span(piece, is_code=position % 2 == 1)
    else:
        yield from _parsed_spans(text)


def _parsed_spans(text: str) -> Iterator[Span]:
    url = None
    for token in _parser().parseInline(text)[0].children or ():
        if token.type == "link_open":
            url = str(token.attrs["href"]) or None
        elif token.type == "link_close":
            url = None
        else:
            yield Span(token.content, token.type == "code_inline", url)


def _with_bare_links(text: str) -> Iterator[Span]:
    start = 0
    for match in _BARE_URL.finditer(text):
        yield Span(text[start : match.start()])
        yield Span(match[0], url=match[0])
        start = match.end()
    yield Span(text[start:])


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
    return bool(url) and not re.match(r"[^/?#]*:|\s*(/|\\|%5c){2}", url, re.IGNORECASE)
