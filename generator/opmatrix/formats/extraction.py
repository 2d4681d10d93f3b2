"""What a format extracts from its installed package. The keys are those of opset.schema.json."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Required, TypedDict

Default = bool | int | float | str | list["Default"]
Supplement = Mapping[str, object]
"""The hand-kept facts in specs/supplements/FORMAT.yaml. A format may add keys of its own."""


class AttributeData(TypedDict, total=False):
    """An attribute or option."""

    type: Required[str]
    default: Default
    implied: str
    required: bool
    values: list[str]
    axis_of: str
    layout: str | list[str]


class ParameterData(TypedDict, total=False):
    """An input or output."""

    name: str
    type: str
    optional: bool
    variadic: bool
    scalar: bool
    role: str
    replaces: str
    default: Default
    axis_of: str
    layout: str | list[str]


class BodyData(TypedDict, total=False):
    """A function's body."""

    since: Required[int]
    operators: list[str]


class DefinitionData(TypedDict, total=False):
    """One version of an operator."""

    version: Required[int]
    opsets: str
    label: str
    url: str
    deprecated: bool
    function: bool
    bodies: list[BodyData]
    commutative: bool
    attributes: dict[str, AttributeData]
    inputs: list[ParameterData]
    outputs: list[ParameterData]
    types: dict[str, list[str]]


Operators = dict[str, list[DefinitionData]]
"""Each operator's versions, oldest first."""


@dataclass(frozen=True)
class ExtractedSet:
    """One operator set, as the package alone describes it."""

    id: str
    release: str
    operators: Operators
    newest: int | None = None
    custom: bool = False


@dataclass(frozen=True)
class Extractor:
    """How a format's operator sets are got from an installed package."""

    packages: tuple[str, ...]
    extract: Callable[[Supplement], list[ExtractedSet]]
    """Gives the main set first."""
