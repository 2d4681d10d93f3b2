"""Values that remember where in a file they were written."""

from __future__ import annotations

from typing import Any, NamedTuple


class Place(NamedTuple):
    """A position in a file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


NOWHERE = Place("<unknown>")


class Text(str):
    __slots__ = ("place",)
    place: Place


class Integer(int):
    place: Place
    typed: str


class Real(float):
    place: Place
    typed: str


class Map(dict[str, Any]):
    __slots__ = ("place",)
    place: Place


class Sequence(list[Any]):
    __slots__ = ("place",)
    place: Place


def place_of(*values: object) -> Place:
    """The place of the first value that has one. Booleans and nulls have none."""
    for value in values:
        place = getattr(value, "place", value)
        if isinstance(place, Place):
            return place
    return NOWHERE


def text_at(text: str, *sources: object) -> Text:
    located = Text(text)
    located.place = place_of(*sources)
    return located


def as_typed(value: object) -> str:
    """A scalar as its author typed it, so that `22.10` does not become `22.1`."""
    if isinstance(value, str):
        return value
    return text_at(getattr(value, "typed", str(value)), value)


def key_of(mapping: dict[str, Any], name: str) -> str:
    """The mapping's own key object, which knows its place."""
    return next((key for key in mapping if key == name), name)


def as_list(value: Any) -> list[Any]:
    """One item, a list or nothing, as a list."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def plain(value: Any) -> Any:
    """A copy made of built-in types only."""
    if value is None or type(value) is str:
        return value
    if isinstance(value, str):
        return str(value)
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    for kind in (bool, int, float):
        if isinstance(value, kind):
            return kind(value)
    return value
