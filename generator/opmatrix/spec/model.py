"""A backend spec once inheritance and references are resolved."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from opmatrix.core.diagnostics import Suppression
from opmatrix.core.located import NOWHERE, Place
from opmatrix.limits.conditions import Condition
from opmatrix.limits.limit import Limit
from opmatrix.limits.subject import Formula
from opmatrix.spec.extra import Extra
from opmatrix.spec.replacements import Replacement
from opmatrix.spec.support import Coverage, OperatorSupport, Remarks, Unlisted

HOST = "host"
"""As a fallback: a CPU that has no spec, and is taken to run anything."""

ANY_INPUT = "_"
"""In a pattern node's `inputs`, a tensor that need not be the same as any other."""
Waiver = Literal["status", "types", "limits"]
"""What a pattern may set aside of the statements about one of its operators."""
WAIVERS: tuple[Waiver, ...] = ("status", "types", "limits")


@dataclass(frozen=True)
class Source:
    title: str | None = None
    url: str | None = None
    date: str | None = None
    states: Literal["everything", "operators", "nothing"] = "everything"
    """How much of the spec is the vendor's word."""


class PatternNode(NamedTuple):
    """One operator of a fused pattern."""

    operator: str
    id: str | None = None
    inputs: tuple[str, ...] | None = None
    when: Condition = ()
    limits: tuple[Limit, ...] = ()
    waives: frozenset[Waiver] = frozenset()


@dataclass(frozen=True, eq=False)
class Pattern:
    """Operators that run as one when they appear together."""

    name: str
    operator_set: str
    nodes: tuple[PatternNode, ...]
    layer: str | None = None
    remarks: Remarks = field(default_factory=Remarks)


class Lowering(NamedTuple):
    """What the runtime does to a model before it chooses kernels."""

    shapes: Literal["keep", "fold", "fold-any", "drop"] = "keep"
    qdq: Literal["fold", "keep", "fuse"] = "fold"
    dynamic_batch: int | None = None
    """The size that it takes a dynamic first dimension to have."""
    compiled: tuple[str, ...] = ()
    """The operators, as `SET/NAME`, that hold what the backend's own compiler has made."""


class ModelTypes(NamedTuple):
    """Limits on the types of a model's own inputs and outputs. None allows any."""

    inputs: tuple[str, ...] | None = None
    outputs: tuple[str, ...] | None = None
    boundary_only: tuple[str, ...] = ()
    """The types that no tensor between two nodes may have."""
    inner_only: tuple[str, ...] = ()
    """The types that no input or output may have."""


class Feature(NamedTuple):
    name: str
    devices: tuple[str, ...]
    footnote: str | None = None


class ValidatedTool(NamedTuple):
    name: str
    version: str
    note: str | None = None


@dataclass(frozen=True, eq=False)
class Backend:
    """One release of a backend."""

    id: str
    name: str
    release: str
    opsets: Mapping[str, Coverage]
    description: str = ""
    source: Source = Source()
    template: str = "support-table"
    devices: tuple[str, ...] = ()
    unlisted: Unlisted = "unknown"
    """What holds for an operator set that the spec does not speak of."""
    computes_as: Mapping[str, str] = field(default_factory=dict)
    target: str | None = None
    fallback: str | None = None
    """What takes the nodes that it does not: a catalogue name, or `HOST`."""
    folds_constants: bool = True
    values: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    derived: Mapping[str, Formula] = field(default_factory=dict)
    limits: tuple[Limit, ...] = ()
    layers: Mapping[str, Remarks] = field(default_factory=dict)
    patterns: tuple[Pattern, ...] = ()
    features: tuple[Feature, ...] = ()
    validated: tuple[ValidatedTool, ...] = ()
    remarks: Remarks = field(default_factory=Remarks)
    suppressions: tuple[Suppression, ...] = ()
    """Every one in the spec, at any depth."""
    path: Path | None = None
    place: Place = NOWHERE
    extra: Extra = field(default_factory=dict)
    replacements: tuple[Replacement, ...] = ()
    """Its own entries that leave out part of an inherited one, for lint."""
    lowering: Lowering = field(default_factory=Lowering)
    model_types: ModelTypes = field(default_factory=ModelTypes)
    vendor: str | None = None
    hardware: str | None = None

    @property
    def reference(self) -> str:
        """Its catalogue name: `id@release`."""
        return f"{self.id}@{self.release}"

    @property
    def title(self) -> str:
        return f"{self.name} {self.release}"

    def operators(self) -> Iterator[tuple[Coverage, OperatorSupport]]:
        for coverage in self.opsets.values():
            for operator in coverage.operators.values():
                yield coverage, operator

    def distinct_limits(self) -> set[Limit]:
        """Each limit once, however many operators share it."""
        written = (limit for _, op in self.operators() for e in op.entries for limit in e.limits)
        fused = (limit for p in self.patterns for node in p.nodes for limit in node.limits)
        return {*self.limits, *written, *fused}
