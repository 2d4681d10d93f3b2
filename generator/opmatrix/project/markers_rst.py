"""Region markers in reStructuredText, and the headings around them."""

from __future__ import annotations

import re
import string
from collections.abc import Iterator

from opmatrix.core.words import unique
from opmatrix.render.adornments import ADORNMENTS, Adornment
from opmatrix.render.style import Style

MARKER = re.compile(r"^[ \t]*\.\.[ \t]+opmatrix:[ \t]*(\w*)(.*?)\s*$", re.IGNORECASE | re.MULTILINE)
FORM = "write `.. opmatrix:begin SPEC TEMPLATE` and `.. opmatrix:end` on lines of their own"
_DIRECTIVE = re.compile(r"\.\.\s+([\w:+.-]+?) ?::(\s|$)")
_VERBATIM = ("code", "code-block", "sourcecode", "parsed-literal", "raw")


def markers(lines: list[str]) -> Iterator[tuple[int, re.Match[str]]]:
    """The markers, by the index of their line. One in a literal block is an example."""
    verbatim_beyond: int | None = None
    for number, line in enumerate(lines):
        text = line.strip()
        if not text:
            continue
        indent = len(line.expandtabs()) - len(line.expandtabs().lstrip())
        if verbatim_beyond is not None and indent > verbatim_beyond:
            continue
        verbatim_beyond = None
        if match := MARKER.match(line):
            yield number, match
        elif _opens_verbatim(text):
            verbatim_beyond = indent


def placed(style: Style, lines: list[str], begin: int, is_indented: bool) -> Style:
    """The style whose headings come just below that of the section which holds this line."""
    if is_indented:
        return style._replace(level=1, adornments=())
    headings = list(_headings(lines))
    # RST gives levels to adornments in the order in which a file first uses them.
    levels = unique([*(adornment for _, adornment in headings), *ADORNMENTS])
    above = [adornment for number, adornment in headings if number < begin]
    depth = levels.index(above[-1]) + 1 if above else 0
    return style._replace(level=1, adornments=levels[depth:])


def _opens_verbatim(text: str) -> bool:
    if directive := _DIRECTIVE.match(text):
        return directive[1].lower() in _VERBATIM
    is_comment = text == ".." or text.startswith(".. ")
    return is_comment or text.endswith("::")


def _headings(lines: list[str]) -> Iterator[tuple[int, Adornment]]:
    texts = ["", "", *(line.rstrip() for line in lines)]
    underlined = -2
    for number in range(len(lines)):
        over, title, under = texts[number : number + 3]
        if not _is_rule(under) or not title or _is_rule(title):
            continue
        has_overline = over == under and underlined != number - 2
        if (has_overline or title == title.lstrip()) and len(under) >= min(len(title), 4):
            underlined = number
            yield number, Adornment(under[0], has_overline)


def _is_rule(text: str) -> bool:
    return len(set(text)) == 1 and text[0] in string.punctuation
