"""Updating a YAML file so that what did not change keeps its text, comments and all."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import yaml

from opmatrix.core.located import Map, place_of, plain
from opmatrix.spec.write import key_lines, to_yaml

_COMMENT = re.compile(r"(?<!\S)#.*")


def rewrite(text: str, old: Map, new: Mapping[str, Any]) -> str:
    """`old` is the tree that was read from `text`.

    The comments inside a value that changed move above its key; those on a key that is gone stay.
    """
    if plain(old) == plain(new):
        return text
    source = _Source(text)
    everything = range(len(source.lines))
    if source.is_block(old, 0):
        return "\n".join(source.mapping(everything, old, new)) + "\n"
    return "\n".join([*source.comments_in(everything, 0), to_yaml(new)])


class _Source:
    """The old text. Rows count from 0."""

    def __init__(self, text: str) -> None:
        self.lines = text.rstrip("\n").split("\n")
        self._bare = _without_scalars(text).split("\n")

    def is_block(self, value: Any, start: int) -> bool:
        """Whether it is a mapping written here, with each key at the start of its own line."""
        places = [place_of(key) for key in value] if isinstance(value, dict) else []
        if not places or places != sorted(places) or places[0].line <= start:
            return False
        return not any(self.lines[line - 1][: column - 1].strip() for _, line, column in places)

    def mapping(self, span: range, old: Map, new: Mapping[str, Any]) -> list[str]:
        rows = {key: place_of(key).line - 1 for key in old}
        indent = place_of(next(iter(old))).column - 1
        # The comments and blank lines above a key go with it.
        starts = [span.start, *map(self._lead_start, list(rows.values())[1:])]
        spans = dict(zip(old, map(range, starts, [*starts[1:], span.stop]), strict=True))
        written: list[str] = []
        for key, value in new.items():
            if key in old:
                written += self.lines[spans[key].start : rows[key]]
                written += self._key(
                    range(rows[key], spans[key].stop), key, old[key], value, indent
                )
            elif indent:
                written += key_lines(key, value, indent)
            else:
                written += ["", *key_lines(key, value, indent)]
        gone = (spans[key] for key in old if key not in new)
        return written + [comment for span in gone for comment in self.comments_in(span, indent)]

    def comments_in(self, span: range, indent: int) -> list[str]:
        found = (_COMMENT.search(self._bare[row]) for row in span)
        return [" " * indent + match[0] for match in found if match]

    def _key(self, span: range, key: str, old: Any, new: Any, indent: int) -> list[str]:
        if plain(old) == plain(new):
            return self.lines[span.start : span.stop]
        if isinstance(new, dict) and new and self.is_block(old, span.start + 1):
            return [self.lines[span.start], *self.mapping(span[1:], old, new)]
        return self.comments_in(span, indent) + key_lines(key, new, indent)

    def _lead_start(self, row: int) -> int:
        while row and self._bare[row - 1].strip()[:1] in ("", "#"):
            row -= 1
        return row


def _without_scalars(text: str) -> str:
    """Every scalar overwritten, so that a `#` inside one does not pass for a comment."""
    characters = list(text)
    for token in yaml.scan(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        if isinstance(token, yaml.ScalarToken):
            for index in range(token.start_mark.index, token.end_mark.index):
                if characters[index] != "\n":
                    characters[index] = "x"
    return "".join(characters)
