"""Region markers in MyST: Markdown's, and MyST's own `%` comments."""

from __future__ import annotations

import re
from collections.abc import Iterator

from opmatrix.project import markers_markdown

_COMMENT = re.compile(r"^[ \t]*%[ \t]*opmatrix:[ \t]*(\w*)(.*?)\s*$", re.IGNORECASE | re.MULTILINE)
MARKER = re.compile(f"{markers_markdown.MARKER.pattern}|{_COMMENT.pattern}", _COMMENT.flags)
FORM = "write `% opmatrix:begin SPEC TEMPLATE` and `% opmatrix:end` on lines of their own"


def markers(lines: list[str]) -> Iterator[tuple[int, re.Match[str]]]:
    """The markers of both forms, by the index of their line."""
    found = [*markers_markdown.markers(lines), *_comments(lines)]
    return iter(sorted(found, key=lambda marker: marker[0]))


def _comments(lines: list[str]) -> Iterator[tuple[int, re.Match[str]]]:
    """To a Markdown parser such a line is in a paragraph, unless it is an example in code."""
    if not any(map(_COMMENT.match, lines)):
        return
    from markdown_it import MarkdownIt

    for token in MarkdownIt().disable("inline").parse("".join(lines)):
        if token.type != "inline" or not token.map:
            continue
        for number in range(*token.map):
            if match := _COMMENT.match(lines[number]):
                yield number, match
