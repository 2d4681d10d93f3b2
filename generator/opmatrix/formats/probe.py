"""Probes, and what passes between `verify` and a format's probe builder."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal, Protocol

from opmatrix.core.definitions import OperatorSet
from opmatrix.core.versions import VersionRange
from opmatrix.formats.variation import Chooser
from opmatrix.graph.model import Model
from opmatrix.limits.limit import Limit

Family = Literal["type", "limit", "case", "random"]
"""A `case` is a test model that the framework publishes."""


@dataclass(frozen=True)
class Probe:
    """A small model to put to a runtime."""

    data: bytes
    """The model file."""
    model: Model
    inputs: Mapping[str, object] | None = None
    """Values to run it on, for a runtime that can."""
    expected: Sequence[object] | None = None
    """What a reference computes from them, if one is to be trusted for this node."""


@dataclass(frozen=True)
class Plan:
    """A probe that is yet to be built, so that a sample pays only for what it takes."""

    operator_set: str
    operator: str
    family: Family
    label: str
    build: Callable[[], Probe | None]
    """Gives None if no valid model fits."""


@dataclass(frozen=True)
class PublishedCase:
    """One of a framework's own test models."""

    plan: Plan
    operators: Sequence[tuple[str, str]]
    """The operator set and operator of each node."""
    opsets: Mapping[str, int]


@dataclass(frozen=True)
class ListedTypes:
    """The types that a spec lists for an operator."""

    principal: tuple[str, ...] = ()
    """Those of a list that names no type variable."""
    by_variable: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


class Claims(Protocol):
    """What a planner needs to know of a spec, for one operator set on one device."""

    @property
    def operator_set(self) -> OperatorSet:
        """The set that is probed."""

    def opset_ranges(self, name: str) -> list[VersionRange]:
        """The covered ranges within which neither the operator nor the spec changes."""

    def listed_types(self, name: str, opset: int) -> ListedTypes:
        """The types that the spec lists for the operator in a model of this opset."""


class Planner(Protocol):
    """Plans the probes of one operator set."""

    def opsets(self, name: str) -> list[int]:
        """The opsets in which to probe the operator; none if it cannot be built."""

    def plain(self, name: str, opset: int) -> Plan:
        """The operator at its most ordinary."""

    def by_type(self, name: str, opset: int) -> Iterator[Plan]:
        """The operator in each data type."""

    def by_limit(self, name: str, opset: int, limit: Limit) -> Iterator[Plan]:
        """The operator just inside and just outside a limit."""

    def at_random(self, names: Sequence[str], random: Random) -> Plan:
        """One of these operators, whatever the spec says of it."""


class Sampler(Protocol):
    """Makes valid single nodes of one operator set, whatever any spec says."""

    @property
    def tried_types(self) -> tuple[str, ...]:
        """The data types that its nodes may have."""

    def versions(self, name: str) -> list[int]:
        """An opset for each version of the operator; none if it cannot be built."""

    def draw(self, name: str, version: int, choose: Chooser) -> Probe | None:
        """The node that has these choices; None if it would not be valid."""


@dataclass(frozen=True)
class ProbeBuilder:
    """How probes are made in one format."""

    planner: Callable[[Claims], Planner]
    published_cases: Callable[[], Iterator[PublishedCase]] | None = None
    sampler: Callable[[OperatorSet], Sampler] | None = None
    """What `measure` needs."""
