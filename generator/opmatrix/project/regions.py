"""Marked regions in hand-written Markdown."""

from __future__ import annotations

import codecs
import json
import re
import shlex
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from opmatrix.core.errors import SpecError
from opmatrix.core.located import Place

_MARKER = re.compile(r"<!--\s*opmatrix:\s*(\w*)(.*?)-->", re.IGNORECASE)
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_FORM = (
    "write <!-- opmatrix:begin SPEC TEMPLATE --> and <!-- opmatrix:end --> on lines of their own"
)


@dataclass(frozen=True)
class Region:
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
    """Markers in code blocks and code spans are examples, and do not count."""
    found = {n: m for n, line in enumerate(lines) if "<!--" in line and (m := _MARKER.search(line))}
    if not found:
        return
    from markdown_it import MarkdownIt

    for token in MarkdownIt().disable("inline").parse("".join(lines)):
        if token.type in ("fence", "code_block") and token.map:
            for number in range(*token.map):
                found.pop(number, None)
    for number, match in found.items():
        if "`" not in lines[number][: match.start()]:
            yield number, match


def _arguments(text: str, place: Place) -> list[str]:
    try:
        arguments = shlex.split(text.replace("\\", "/"))
    except ValueError:
        arguments = []
    if len(arguments) not in (1, 2):
        raise SpecError.at(place, "region", "a region names a spec and a template", _FORM)
    return arguments
