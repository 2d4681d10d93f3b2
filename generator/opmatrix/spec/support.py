"""What a backend says about the operators of one operator set."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from opmatrix.core.definitions import Definition, Description, OperatorSet
from opmatrix.core.diagnostics import Suppression
from opmatrix.core.located import NOWHERE, Place
from opmatrix.core.versions import Matching, VersionRange, Versions
from opmatrix.core.words import unique
from opmatrix.limits.limit import Limit, Link
from opmatrix.spec.extra import Extra

Status = Literal["supported", "limited", "planned", "unsupported"]
How = Literal["native", "folded", "decomposed", "fused"]
Unlisted = Literal["unknown", "unsupported"]
Functions = Literal["keep", "expand", "expand-unchanged"]
PRINCIPAL = ""
"""The key in `Entry.types` of a list that names no type variable."""


class Remarks(NamedTuple):
    """What a spec says beside its claims."""

    notes: tuple[str, ...] = ()
    errata: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()
    suppressions: tuple[Suppression, ...] = ()

    @classmethod
    def joined(cls, parts: Iterable[Remarks]) -> Remarks:
        present = [part for part in parts if part is not NO_REMARKS]
        if len(present) < 2:
            return present[0] if present else NO_REMARKS
        return cls(
            unique(note for part in present for note in part.notes),
            unique(erratum for part in present for erratum in part.errata),
            unique(link for part in present for link in part.links),
            unique(suppression for part in present for suppression in part.suppressions),
        )


NO_REMARKS = Remarks()


@dataclass(frozen=True, slots=True)
class Entry:
    """One statement about an operator. None in `versions` or `devices` means all."""

    status: Literal["supported", "unsupported", "planned"] = "supported"
    how: How = "native"
    versions: Versions | None = None
    devices: tuple[str, ...] | None = None
    types: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    layers: tuple[str, ...] = ()
    limits: tuple[Limit, ...] = ()
    remarks: Remarks = NO_REMARKS
    place: Place = field(default=NOWHERE, compare=False)
    versions_place: Place = field(default=NOWHERE, compare=False)
    description: Description = field(default=Description(), compare=False)
    """What the entry says in place of the operator set."""
    extra: Extra = field(default_factory=dict, compare=False)
    workaround: str = field(default="", compare=False)
    """What its author advises for a node that does not run."""

    def reaches(self, device: str | None) -> bool:
        return self.devices is None or device in self.devices


class OperatorSupport(NamedTuple):
    name: str
    """The registered name."""
    written: str
    """The key in the spec, which may be an alias."""
    entries: tuple[Entry, ...]
    limits: tuple[Limit, ...]
    """The limits of all entries, each narrowed to the entries that have it."""
    remarks: Remarks

    @property
    def running(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.status == "supported"]

    @property
    def description(self) -> Description:
        """What the entries say in place of the operator set."""
        return Description.first_of(entry.description for entry in self.entries)

    @property
    def extra(self) -> Extra:
        """The author's own fields, each from the first entry that has it."""
        fields: dict[str, object] = {}
        for entry in self.entries:
            for key, value in entry.extra.items():
                fields.setdefault(key, value)
        return fields

    @property
    def versions(self) -> Versions | None:
        """The ranges that run, as written; None for all."""
        ranges = [entry.versions for entry in self.running]
        if not ranges or None in ranges:
            return None
        return Versions.of(unique(part for item in ranges if item for part in item.ranges))


@dataclass(frozen=True, eq=False)
class Coverage:
    """How a backend covers one operator set."""

    operator_set: OperatorSet
    operators: Mapping[str, OperatorSupport]
    through: int | None = None
    matching: Matching = "opset"
    unlisted: Unlisted = "unknown"
    accepts: Versions | None = None
    functions: Functions = "keep"
    group: str = ""
    ir_versions: Versions | None = None
    tried_types: tuple[str, ...] | None = None
    """The only types that the statements speak of; None for all."""

    @property
    def id(self) -> str:
        return self.operator_set.id

    @cached_property
    def last_opset(self) -> int | None:
        """The newest opset that is both covered and known."""
        return min(filter(None, (self.through, self.operator_set.newest)), default=None)

    @cached_property
    def covered(self) -> Versions:
        """The opsets that the statements speak of, and that the runtime does not refuse."""
        spoken = Versions((VersionRange(1, self.last_opset),))
        return spoken.common(self.accepts) if self.accepts else spoken

    def refuses(self, opset: int | None) -> bool:
        """Whether the runtime does not load models of this opset."""
        return self.accepts is not None and opset is not None and not self.accepts.holds(opset)

    def is_too_new(self, opset: int | None) -> bool:
        """Whether the opset is newer than the statements cover."""
        return self.last_opset is not None and opset is not None and opset > self.last_opset

    def not_listed(self) -> list[str]:
        members = self.operator_set.members(self.last_opset)
        return [name for name in members if name not in self.operators]

    def description_of(self, name: str) -> Description:
        """An operator's category, summary and definition: the spec's, else the operator set's."""
        known = self.operator_set
        url = known.definition_url(name, self.last_opset)
        default = known.description_of(name)._replace(url=url)
        if name not in self.operators:
            return default
        return Description.first_of((self.operators[name].description, default))

    def version_of(self, name: str, opset: int | None) -> int | None:
        """The number that `versions` ranges over, for a model of this opset."""
        if self.matching == "kernel" and self.operator_set.newest is not None:
            definition = self.operator_set.definition(name, opset)
            return definition.version if definition else opset
        return opset

    def definitions(self, name: str, *scopes: Versions | None) -> list[Definition]:
        """An operator's covered versions that lie in every scope, where `N+` is N and above."""
        history = self.operator_set.operators.get(name, ())
        if self.operator_set.newest is None:
            return list(history)
        covered = self.covered
        for scope in filter(None, scopes):
            if self.matching == "kernel":
                history = tuple(d for d in history if scope.holds(d.version))
            else:
                covered = covered.common(scope)
        return [definition for definition in history if definition.opsets.overlaps(covered)]

    def scope(self, entry: Entry) -> Versions | None:
        """An entry's versions with `N+` meaning N and above, whatever the matching."""
        return entry.versions.closed(self.matching) if entry.versions else None


def merged_limits(
    entries: Iterable[Entry], matching: Matching, devices: tuple[str, ...]
) -> tuple[Limit, ...]:
    """An operator's limits over all the entries that run."""
    running = [entry for entry in entries if entry.status == "supported"]
    if len(running) == 1:
        limits = running[0].limits
        return unique(limits) if len(limits) > 1 else limits
    holders_of: dict[Limit, list[Entry]] = {}
    for entry in running:
        for limit in unique(entry.limits):
            holders_of.setdefault(limit, []).append(entry)
    all_devices = set(devices)
    merged: list[Limit] = []
    for limit, holders in holders_of.items():
        if len(holders) == len(running):
            merged.append(limit)
            continue
        ranges_on: dict[tuple[str, ...] | None, list[Versions | None]] = {}
        for entry in holders:
            ranges_on.setdefault(entry.devices, []).append(entry.versions)
        for scope, ranges in ranges_on.items():
            parts = (part for item in ranges if item for part in item.closed(matching).ranges)
            versions = None if None in ranges else Versions.of(parts).joined()
            some = None if scope is None or set(scope) == all_devices else scope
            merged.append(limit.narrowed(some, versions))
    return tuple(limit for limit in merged if not limit.applies_nowhere)


def own_types_in(coverages: Iterable[Coverage]) -> frozenset[str]:
    """The data types that any of these operator sets declares."""
    return frozenset(name for coverage in coverages for name in coverage.operator_set.own_types)
