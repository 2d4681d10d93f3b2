"""Marked regions in a hand-written page."""

from __future__ import annotations

import codecs
import json
import re
import shlex
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from opmatrix.core.errors import SpecError
from opmatrix.core.located import Place
from opmatrix.project import markers_markdown, markers_myst, markers_rst
from opmatrix.render.markup import Markup
from opmatrix.render.style import Style
from opmatrix.spec.loader import is_path

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_SINCE = "since="
# A path may hold an equals sign too, but it ends with a suffix.
_SETTING = re.compile(r"\w+=(?!.*\.(ya?ml|json|j2|jinja2?)$)", re.IGNORECASE)


class Syntax(NamedTuple):
    """How one markup marks a region."""

    marker: re.Pattern[str]
    form: str
    """The hint that shows it."""
    markers: Callable[[list[str]], Iterator[tuple[int, re.Match[str]]]]
    placed: Callable[[Style, list[str], int, bool], Style]


@dataclass(frozen=True)
class Region:
    """The lines between two markers, and what is to be rendered there."""

    specs: list[str]
    template: str | None
    since: str | None
    place: Place
    begin: int
    end: int
    """The indexes of the two marker lines."""


def syntax_of(markup: Markup) -> Syntax:
    """How this markup marks a region."""
    if markup == "rst":
        return Syntax(markers_rst.MARKER, markers_rst.FORM, markers_rst.markers, markers_rst.placed)
    markdown = markers_markdown
    if markup == "myst":
        return Syntax(markers_myst.MARKER, markers_myst.FORM, markers_myst.markers, markdown.placed)
    return Syntax(markdown.MARKER, markdown.FORM, markdown.markers, markdown.placed)


def has_marker(content: bytes, markup: Markup) -> bool:
    """Whether a file has a region marker, sound or not."""
    text = content.decode(json.detect_encoding(content), "replace")
    return any(syntax_of(markup).markers(_LINE.findall(text)))


def refresh_regions(
    content: bytes, file: str, style: Style, render: Callable[[Region, Style], str]
) -> bytes | None:
    """The file with each region rendered anew, or None if it has none. Other bytes are kept."""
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
    syntax = syntax_of(style.markup)
    regions = list(_regions(lines, file, syntax))
    if not regions:
        return None
    hand_written = list(lines)
    for region in regions:
        hand_written[region.begin + 1 : region.end] = ["\n"] * (region.end - region.begin - 1)
    for region in reversed(regions):
        begin = lines[region.begin]
        ending = begin[len(begin.rstrip("\r\n")) :]
        indent = begin[: len(begin) - len(begin.lstrip(" \t"))]
        placed = syntax.placed(style, hand_written, region.begin, bool(indent))
        is_one_of_several = _is_beside_another_release(region, regions)
        body = render(region, placed._replace(anchors_hold_release=is_one_of_several))
        if syntax.marker.search(body):
            message = "this template writes a region marker itself"
            raise SpecError.at(region.place, "region", message)
        inner = ["", *body.strip("\n").split("\n"), ""]
        lines[region.begin + 1 : region.end] = [(row and indent + row) + ending for row in inner]
    return (mark + "".join(lines)).encode(codec, errors)


def _is_beside_another_release(region: Region, regions: list[Region]) -> bool:
    """A bare id never counts as such, so that links into the newest release stay as they are."""
    name = region.specs[0]
    if "@" not in name and not is_path(name):
        return False
    # Changes and comparisons have no anchors.
    anchored = [one for one in regions if not one.since and len(one.specs) == 1]
    for other in {one.specs[0] for one in anchored if one.template != "changes"} - {name}:
        if is_path(name) or is_path(other) or name.partition("@")[0] == other.partition("@")[0]:
            return True
    return False


def _regions(lines: list[str], file: str, syntax: Syntax) -> Iterator[Region]:
    """The regions of a file, in order. A marker that is malformed or unpaired is an error."""
    opened: tuple[int, Place, str] | None = None
    for number, match in syntax.markers(lines):
        place = Place(file, number + 1, lines[number].index(match[0].strip()) + 1)
        word = match[1].lower()
        if word not in ("begin", "end") or lines[number].strip() != match[0].strip():
            raise SpecError.at(place, "region", "this is not a region marker", syntax.form)
        if word == "begin" and opened is None:
            opened = (number, place, match[2])
        elif word == "end" and opened is not None:
            begin, begin_place, arguments = opened
            yield Region(*_arguments(arguments, begin_place, syntax), begin_place, begin, number)
            opened = None
        elif opened is None:
            raise SpecError.at(place, "region", "this region ends, but never began", syntax.form)
        else:
            break
    if opened:
        raise SpecError.at(opened[1], "region", "this region has no end marker", syntax.form)


def _arguments(text: str, place: Place, syntax: Syntax) -> tuple[list[str], str | None, str | None]:
    """The specs, the template, and what the changes are counted from."""
    try:
        words = shlex.split(text.replace("\\", "/"))
    except ValueError:
        words = []
    since = None
    if words and words[-1].startswith(_SINCE):
        since = words.pop().removeprefix(_SINCE)
    if not words or words[0].startswith(":"):
        raise SpecError.at(place, "region", "a region names a spec and a template", syntax.form)
    unknown = [word for word in words if _SETTING.match(word)]
    if words[-1] != "comparison":
        unknown += words[2:]
    if unknown:
        message = f'unknown word "{unknown[0]}": a region names a spec and a template'
        hint = "only since=SPEC may follow them, and only `comparison` takes several specs"
        raise SpecError.at(place, "region", message, hint)
    if len(words) == 1:
        return words, None, since
    return words[:-1], words[-1], since
