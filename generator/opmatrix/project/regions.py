"""Marked regions in hand-written Markdown."""

from __future__ import annotations

import codecs
import json
import re
import shlex
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from opmatrix.core.errors import SpecError
from opmatrix.core.located import Place

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MARKER = re.compile(r"<!--\s*opmatrix:\s*(\w*)(.*?)-->", re.IGNORECASE)
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_FORM = (
    "write <!-- opmatrix:begin SPEC TEMPLATE --> and <!-- opmatrix:end --> on lines of their own"
)


@dataclass(frozen=True)
class Region:
    """The lines between two markers, and what is to be rendered there."""

    spec: str
    template: str | None
    place: Place
    begin: int
    end: int
    """The indexes of the two marker lines."""


def refresh_regions(content: bytes, file: str, render: Callable[[Region], str]) -> bytes:
    """The file with each region rendered anew. Every byte outside them stays as it is."""
    codec: str = json.detect_encoding(content)
    if codec in ("utf-16", "utf-32"):
        # These two would write the machine's byte order, not the file's.
        codec += "-le" if content.startswith(codecs.BOM_UTF16_LE) else "-be"
    # Bytes of a legacy code page pass through unread.
    errors = "surrogateescape" if codec.startswith("utf-8") else "surrogatepass"
    try:
        text = content.decode(codec, errors)
    except UnicodeDecodeError as error:
        raise SpecError.at(Place(file), "encoding", f"the file is not valid {codec}") from error
    mark = "\ufeff" if text.startswith("\ufeff") else ""
    lines = _LINE.findall(text.removeprefix(mark))
    for region in reversed(list(find_regions(lines, file))):
        begin = lines[region.begin]
        ending = begin[len(begin.rstrip("\r\n")) :]
        indent = begin[: len(begin) - len(begin.lstrip(" \t"))]
        body = render(region).strip("\n")
        if _MARKER.search(body):
            raise SpecError.at(
                region.place, "region", "this template writes a region marker itself"
            )
        inner = ["", *body.split("\n"), ""]
        lines[region.begin + 1 : region.end] = [(row and indent + row) + ending for row in inner]
    return (mark + "".join(lines)).encode(codec, errors)


def find_regions(lines: list[str], file: str) -> Iterator[Region]:
    """The regions of a file, in order. A marker that is malformed or unpaired is an error."""
    opened: tuple[int, Place, list[str]] | None = None
    for number, match in _markers(lines):
        place = Place(file, number + 1, match.start() + 1)
        word = match[1].lower()
        if word not in ("begin", "end") or lines[number].strip() != match[0]:
            raise SpecError.at(place, "region", "this is not a region marker", _FORM)
        if word == "begin" and opened is None:
            opened = (number, place, _arguments(match[2], place))
        elif word == "end" and opened is not None:
            begin, begin_place, (spec, *template) = opened
            yield Region(spec, template[0] if template else None, begin_place, begin, number)
            opened = None
        elif opened is None:
            raise SpecError.at(place, "region", "this region ends, but never began", _FORM)
        else:
            break
    if opened:
        raise SpecError.at(opened[1], "region", "this region has no end marker", _FORM)


def _markers(lines: list[str]) -> Iterator[tuple[int, re.Match[str]]]:
    """The markers that Markdown reads as comments. One in code is an example."""
    text = "".join(lines)
    if "opmatrix:" not in text.lower():
        return
    from markdown_it import MarkdownIt

    parser = MarkdownIt()
    # Only the few passages that hold a comment are worth parsing inline.
    for token in MarkdownIt().disable("inline").parse(text):
        if token.type not in ("html_block", "inline") or "<!--" not in token.content:
            continue
        assert token.map
        # A code span can run over the lines of a paragraph, but not over those of raw HTML.
        in_paragraph = _comments(parser, token.content) if token.type == "inline" else None
        for number in range(*token.map):
            for match in _MARKER.finditer(lines[number]):
                if in_paragraph is not None:
                    is_comment = match[0] in in_paragraph
                else:
                    is_alone = match[0] == lines[number].strip()
                    is_comment = is_alone or match[0] in _comments(parser, lines[number])
                if is_comment:
                    yield number, match


def _comments(parser: MarkdownIt, passage: str) -> set[str]:
    tokens = parser.parseInline(passage)[0].children or []
    return {token.content for token in tokens if token.type == "html_inline"}


def _arguments(text: str, place: Place) -> list[str]:
    try:
        arguments = shlex.split(text.replace("\\", "/"))
    except ValueError:
        arguments = []
    if len(arguments) not in (1, 2):
        raise SpecError.at(place, "region", "a region names a spec and a template", _FORM)
    return arguments
