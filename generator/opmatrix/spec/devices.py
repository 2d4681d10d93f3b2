"""A spec's statements by device, so that many devices cost no more than their statements."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from opmatrix.limits.limit import Limit
from opmatrix.spec.model import Backend
from opmatrix.spec.support import Entry

Statement = TypeVar("Statement", Entry, Limit)
DeviceScope = tuple[str, ...] | None
"""The devices that a statement speaks of; None for all."""
DeviceGroups = list[tuple[str | None, ...]]


class DeviceIndex(Generic[Statement]):
    """Entries or limits, by the devices that they speak of."""

    def __init__(self, statements: Sequence[Statement]) -> None:
        self._statements: Sequence[Statement] = statements
        self._on_all: list[int] = []
        self._on_one: dict[str | None, set[int]] = defaultdict(set)
        for position, statement in enumerate(statements):
            if statement.devices is None:
                self._on_all.append(position)
            for device in statement.devices or ():
                self._on_one[device].add(position)

    def on(self, device: str | None) -> list[Statement]:
        """Those that reach the device, in the order of the spec."""
        positions = sorted([*self._on_all, *self._on_one.get(device, ())])
        return [self._statements[position] for position in positions]


def alike_groups(devices: Sequence[str | None], scopes: Iterable[DeviceScope]) -> DeviceGroups:
    """The devices in their order, with those together that no scope tells apart."""
    named_in: dict[str | None, list[int]] = defaultdict(list)
    for number, scope in enumerate(scopes):
        for name in scope or ():
            named_in[name].append(number)
    groups: dict[tuple[int, ...], list[str | None]] = defaultdict(list)
    for device in devices:
        groups[tuple(named_in[device])].append(device)
    return [tuple(group) for group in groups.values()]


def first_alike(backend: Backend) -> dict[str | None, str | None]:
    """For each device, the first one that no entry or limit tells apart from it."""
    if len(backend.devices) < 2:
        return {}
    scopes = {limit.devices for limit in backend.limits}
    for _, operator in backend.operators():
        scopes.update(entry_scopes(operator.entries))
    for pattern in backend.patterns:
        for node in pattern.nodes:
            scopes.update(limit.devices for limit in node.limits)
    firsts: dict[str | None, str | None] = {}
    for group in alike_groups(backend.devices, scopes):
        firsts.update(dict.fromkeys(group, group[0]))
    return firsts


def entry_scopes(entries: Iterable[Entry]) -> Iterator[DeviceScope]:
    """The devices of each entry, and of each of its limits."""
    for entry in entries:
        yield entry.devices
        for limit in entry.limits:
            yield limit.devices
