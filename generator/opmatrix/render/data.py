"""The shape of a resolved spec. `resolved.schema.json` describes each key."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict, final

from opmatrix.core.versions import Matching
from opmatrix.limits.limit import Effect
from opmatrix.spec.model import Waiver
from opmatrix.spec.support import Functions, How, Status, Unlisted


class LinkData(TypedDict):
    """A link."""

    url: str
    title: str


# Written as a call, since `except` is a keyword.
LimitData = TypedDict(
    "LimitData",
    {
        "sentence": str,
        "says": NotRequired[str],
        "generated": NotRequired[str],
        "effect": Effect,
        "at_load": NotRequired[bool],
        "require": NotRequired[Mapping[str, object]],
        "forbid": NotRequired[Mapping[str, object]],
        "text": NotRequired[str],
        "when": NotRequired[Mapping[str, object]],
        "devices": NotRequired[list[str]],
        "versions": NotRequired[str],
        "except": NotRequired[list[str]],
        "name": NotRequired[str],
        "named_values": NotRequired[str],
        "inherited_from": NotRequired[str],
        "links": list[LinkData],
        "errata": list[str],
    },
)


class RemarksData(TypedDict):
    """What is said beside the claims."""

    notes: list[str]
    errata: list[str]
    links: list[LinkData]


@final
class LayerData(RemarksData):
    """A native layer."""


class EntryData(TypedDict):
    """One entry, as written."""

    status: Literal["supported", "unsupported", "planned"]
    how: How
    versions: str | None
    devices: list[str] | None
    types: dict[str, list[str]]
    workaround: NotRequired[str]
    extra: Mapping[str, object]


@final
class OperatorData(RemarksData):
    """A listed operator."""

    status: Status
    how: list[How]
    aliases: list[str]
    versions: str | None
    devices: list[str] | None
    layers: list[str]
    limits: list[LimitData]
    remarks: list[str]
    entries: list[EntryData]
    category: str | None
    summary: str | None
    definition_url: str | None
    extra: Mapping[str, object]


class WaiverData(TypedDict):
    """What a pattern sets aside for one of its nodes."""

    sentence: str
    position: int
    waives: list[Waiver]


@final
class PatternData(RemarksData):
    """A fused pattern."""

    opset: str
    layer: str | None
    operators: list[str]
    conditions: list[str]
    waivers: list[WaiverData]
    limits: list[LimitData]


class CoverageData(TypedDict):
    """How the spec covers one operator set."""

    name: str
    custom: bool
    through: int | None
    counted_at: int | None
    accepts: str | None
    ir_versions: str | None
    tried_types: list[str] | None
    matching: Matching
    unlisted: Unlisted
    functions: Functions
    group: str
    not_listed: list[str]
    expanded: list[str]
    partly_expanded: dict[str, str]
    exempt: list[str]
    in_patterns: list[str]
    totals: dict[str, int]


class SourceData(TypedDict):
    """Where the facts come from."""

    title: str | None
    url: str | None
    date: str | None
    states: str


class FeatureData(TypedDict):
    """A row of the device feature table."""

    name: str
    devices: list[str]
    footnote: str | None


class ToolData(TypedDict):
    """A validated tool version."""

    name: str
    version: str
    note: str | None


@final
class SpecData(RemarksData):
    """One backend release."""

    generated: str
    format: int
    kind: Literal["resolved"]
    id: str
    name: str
    release: str
    description: str
    vendor: str | None
    hardware: str | None
    source: SourceData
    devices: list[str]
    computes_as: Mapping[str, str]
    fallback: str | None
    folds_constants: bool
    lowering: Mapping[str, object]
    model_types: Mapping[str, list[str] | None]
    values: dict[str, object]
    derived: dict[str, object]
    limits: list[LimitData]
    remarks: list[str]
    opsets: dict[str, CoverageData]
    operators: dict[str, dict[str, OperatorData]]
    layers: dict[str, LayerData]
    patterns: dict[str, PatternData]
    features: list[FeatureData]
    validated: list[ToolData]
    extra: Mapping[str, object]


Described = SpecData | OperatorData | PatternData | LayerData
"""Anything that has comments."""
