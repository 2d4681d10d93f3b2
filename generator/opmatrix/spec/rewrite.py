"""Updating a YAML file so that what did not change keeps its text, comments and all."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from opmatrix.core.located import Map, place_of, plain
from opmatrix.spec.write import key_lines, to_yaml


def rewrite(text: str, old: Map, new: Mapping[str, Any]) -> str:
    """`old` is the tree that was read from `text`."""
    lines = text.rstrip("\n").split("\n")
    if not _is_block(old, lines, 0):
        return to_yaml(new)
    return "\n".join(_mapping(lines, 0, len(lines), old, new)) + "\n"


def _is_block(value: Any, lines: list[str], start: int) -> bool:
    """Whether it is a mapping written here, with each key at the start of its own line."""
    places = [place_of(key) for key in value] if isinstance(value, dict) else []
    return (
        bool(places)
        and all(
            place.line > start and not lines[place.line - 1][: place.column - 1].strip()
            for place in places
        )
        and places == sorted(places)
    )


def _mapping(lines: list[str], start: int, end: int, old: Map, new: Mapping[str, Any]) -> list[str]:
    rows = [place_of(key).line - 1 for key in old]
    indent = place_of(next(iter(old))).column - 1
    # The comments and blank lines above a key go with it.
    starts = [start, *(_lead_start(lines, row) for row in rows[1:])]
    spans = dict(zip(old, zip(starts, rows, [*starts[1:], end], strict=True), strict=True))
    written: list[str] = []
    for key, value in new.items():
        if key not in spans:
            written += [""] * (indent == 0) + key_lines(key, value, indent)
            continue
        first, row, last = spans[key]
        if plain(old[key]) == plain(value):
            written += lines[first:last]
        elif isinstance(value, dict) and value and _is_block(old[key], lines, row + 1):
            written += lines[first : row + 1] + _mapping(lines, row + 1, last, old[key], value)
        else:
            comments = [line for line in lines[row:last] if line.lstrip().startswith("#")]
            written += [*lines[first:row], *comments, *key_lines(key, value, indent)]
    return written


def _lead_start(lines: list[str], row: int) -> int:
    while row and (not lines[row - 1].strip() or lines[row - 1].lstrip().startswith("#")):
        row -= 1
    return row
