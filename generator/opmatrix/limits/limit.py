"""One limit of a backend."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from opmatrix.core.diagnostics import Suppression
from opmatrix.core.located import NOWHERE, Place
from opmatrix.core.versions import Versions
from opmatrix.limits.conditions import Clause, Condition, clauses_in
from opmatrix.limits.subject import Subject

LimitKind = Literal["require", "forbid", "text"]
Effect = Literal["rejected", "crash", "wrong-result", "slow"]


class Link(NamedTuple):
    url: str
    title: str


@dataclass(frozen=True, slots=True)
class Limit:
    """Two limits are equal when they say the same, wherever and however they were written."""

    kind: LimitKind
    condition: Condition = ()
    text: str = ""
    when: Condition = ()
    devices: tuple[str, ...] | None = None
    versions: Versions | None = None
    excepted: tuple[str, ...] = ()
    effect: Effect = "rejected"
    says: str = field(default="", compare=False, kw_only=True)
    """The author's own sentence, shown in place of the generated one."""
    said_of: Limit | None = field(default=None, compare=False, repr=False, kw_only=True)
    """The limit as `says` was written for it, before anything narrowed it."""
    says_in_all_versions: bool = field(default=False, compare=False, kw_only=True)
    """Whether its operator's other limits with the same `says` cover the other versions."""
    layouts: tuple[tuple[Subject, str], ...] = field(default=(), compare=False, kw_only=True)
    """What its entry says of the layouts of tensors and attributes."""
    at_load: bool = field(default=False, compare=False, kw_only=True)
    """The runtime tests it on every node as it reads the model, even on those that it declines."""
    note: str = field(default="", compare=False)
    links: tuple[Link, ...] = field(default=(), compare=False)
    errata: tuple[str, ...] = field(default=(), compare=False)
    suppressions: tuple[Suppression, ...] = field(default=(), compare=False)
    name: str | None = field(default=None, compare=False)
    """Its name under `shared_limits`."""
    inherited_from: str | None = field(default=None, compare=False)
    place: Place = field(default=NOWHERE, compare=False)
    used_at: Place | None = field(default=None, compare=False)
    """The `use` or `limits_of` that brought it to an operator."""

    def clauses(self) -> Iterator[Clause]:
        return clauses_in(self.when + self.condition)

    def excepts(self, operator_set: str, operator: str) -> bool:
        return operator in self.excepted or f"{operator_set}/{operator}" in self.excepted

    def covers(self, version: int | None) -> bool:
        """Whether the limit speaks of this version."""
        return self.versions is None or version is None or self.versions.holds(version)

    def narrowed(self, devices: tuple[str, ...] | None, versions: Versions | None) -> Limit:
        if devices is None and versions is None:
            return self
        if devices is not None and self.devices is not None:
            devices = tuple(device for device in self.devices if device in devices)
        if versions is not None and self.versions is not None:
            versions = self.versions.common(versions)
        return replace(
            self,
            devices=self.devices if devices is None else devices,
            versions=versions or self.versions,
            says_in_all_versions=False,
        )

    @property
    def applies_nowhere(self) -> bool:
        return self.devices == () or (self.versions is not None and not self.versions.ranges)
