"""The values of `--dim` and `--shape`."""

from __future__ import annotations

import re
from collections.abc import Iterator

import click

_SIZE = "[0-9]{1,10}"


def parse_dims(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, int]:
    """From `NAME=N`."""
    return {name: int(size) for name, size in _pairs(given, _SIZE, "NAME=N, as in batch=1")}


def parse_shapes(
    _: click.Context, __: click.Parameter, given: tuple[str, ...]
) -> dict[str, tuple[int, ...]]:
    """From `INPUT=1x3x224x224`. Commas do too, and brackets may stand around it."""
    pattern = rf"[\[(]?{_SIZE}( *[xX×,] *{_SIZE})*[\])]?"
    pairs = _pairs(given, pattern, "INPUT=SIZES, as in image=1x3x224x224")
    return {name: tuple(map(int, re.findall("[0-9]+", sizes))) for name, sizes in pairs}


def _pairs(given: tuple[str, ...], pattern: str, form: str) -> Iterator[tuple[str, str]]:
    seen: dict[str, str] = {}
    for text in given:
        # A name may hold any character, so it is the last sign that counts.
        name, _, value = (part.strip() for part in text.rpartition("="))
        if not name or not re.fullmatch(pattern, value):
            raise click.BadParameter(f'"{text}" is not {form}')
        if re.search("=[0-9]+ *,", name):
            raise click.BadParameter(f'"{text}" holds several; give the option once for each')
        if seen.setdefault(name, value) != value:
            raise click.BadParameter(f'"{name}" is given as both {seen[name]} and {value}')
        yield name, value
