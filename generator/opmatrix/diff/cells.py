"""The opsets and devices within which neither of two specs changes its answer."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from opmatrix.core.versions import VersionRange, Versions
from opmatrix.core.words import listing
from opmatrix.diff.answers import Asked
from opmatrix.limits.prose.sentences import describe_versions
from opmatrix.spec.lookup import lookup_of
from opmatrix.spec.model import Backend

DevicePair = tuple[str | None, str | None]
"""A device as the old and the new spec know it; None in a spec that has no devices."""


class Cell(NamedTuple):
    """A range of opsets, and the first of some devices that neither spec tells apart."""

    opsets: VersionRange
    devices: DevicePair


class Grid:
    """Two specs side by side."""

    def __init__(self, old: Backend, new: Backend) -> None:
        self.old, self.new = lookup_of(old), lookup_of(new)
        self.devices = _device_pairs(old, new)
        firsts: dict[DevicePair, DevicePair] = {}
        self._alike: dict[DevicePair, list[int]] = defaultdict(list)
        for position, (was, now) in enumerate(self.devices):
            key = (self.old.first_alike(was), self.new.first_alike(now))
            self._alike[firsts.setdefault(key, (was, now))].append(position)

    def cells(self, set_id: str, operator: str) -> list[Cell]:
        """Together they hold every opset of the operator, on every device that both specs have."""
        # Whether a function body runs also changes where the answers for its operators do.
        starts: set[int] = set()
        for inner in self._body_operators(set_id, operator):
            starts.update(part.first for part in self.old.opset_ranges(set_id, inner, self.new))
        cells = []
        for whole in self.old.opset_ranges(set_id, operator, self.new):
            firsts = sorted({whole.first, *(start for start in starts if whole.holds(start))})
            lasts = [*(first - 1 for first in firsts[1:]), whole.last]
            for opsets in map(VersionRange, firsts, lasts):
                cells += [Cell(opsets, devices) for devices in self._alike]
        return cells

    def _body_operators(self, set_id: str, operator: str) -> set[str]:
        found: set[str] = set()
        for lookup in (self.old, self.new):
            coverage = lookup.backend.opsets.get(set_id)
            if coverage is None or coverage.functions == "keep":
                continue
            for definition in coverage.operator_set.operators.get(operator, ()):
                found.update(name for body in definition.bodies for name in body.operators or ())
        return found

    def ask(self, set_id: str, operator: str, cell: Cell) -> tuple[Asked, Asked]:
        """The old answer and the new."""
        was, now = cell.devices
        before = self.old.answer(set_id, operator, cell.opsets.first, was)
        after = self.new.answer(set_id, operator, cell.opsets.first, now)
        return Asked(before, self.old, was), Asked(after, self.new, now)

    def is_on_all_devices(self, cells: Iterable[Cell]) -> bool:
        """Whether each device has one of the cells."""
        return len({cell.devices for cell in cells}) == len(self._alike)

    def on_devices(self, cells: Iterable[Cell]) -> str:
        """Names the devices of the cells, unless that is all of them."""
        firsts = {cell.devices for cell in cells}
        if len(firsts) == len(self._alike):
            return ""
        positions = sorted(position for first in firsts for position in self._alike[first])
        pairs = (self.devices[position] for position in positions)
        return f" on {listing(now or was for was, now in pairs)}"


def opsets_of(cells: Iterable[Cell]) -> Versions:
    """The opsets of the cells, in the fewest ranges."""
    return Versions.of({cell.opsets for cell in cells}).joined()


def in_opsets(opsets: Versions, whole: Versions | None) -> str:
    """Names the opsets, unless they are the whole."""
    return "" if opsets == whole else f" {describe_versions(opsets, 'opset')}"


def _device_pairs(old: Backend, new: Backend) -> list[DevicePair]:
    """The devices on which the two can be compared."""
    if not (old.devices and new.devices):
        return [(was, now) for was in old.devices or (None,) for now in new.devices or (None,)]
    former = set(old.devices)
    shared: list[DevicePair] = [(name, name) for name in new.devices if name in former]
    return shared or [(old.devices[0], new.devices[0])]
