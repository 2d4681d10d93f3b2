"""A spec's statements by device, so that many devices cost no more than their statements."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from opmatrix.limits.limit import Limit
from opmatrix.spec.model import Backend
from opmatrix.spec.support import Entry

Statement = TypeVar("Statement", Entry, Limit)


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


def first_alike(backend: Backend) -> dict[str | None, str | None]:
    """For each device, the first one that no entry or limit tells apart from it."""
    if len(backend.devices) < 2:
        return {}
    named_in: dict[str, list[int]] = defaultdict(list)
    for number, scope in enumerate(set(_device_scopes(backend))):
        for device in scope or ():
            named_in[device].append(number)
    firsts: dict[tuple[int, ...], str] = {}
    return {
        device: firsts.setdefault(tuple(named_in[device]), device) for device in backend.devices
    }


def _device_scopes(backend: Backend) -> Iterator[tuple[str, ...] | None]:
    limits = list(backend.limits)
    for _, operator in backend.operators():
        for entry in operator.entries:
            yield entry.devices
            limits += entry.limits
    for pattern in backend.patterns:
        for node in pattern.nodes:
            limits += node.limits
    for limit in limits:
        yield limit.devices
