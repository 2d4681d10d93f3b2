"""Two backend specs, compared by meaning."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from opmatrix.core.versions import Versions
from opmatrix.core.words import unique
from opmatrix.diff.backend_wide import backend_wide_differences
from opmatrix.diff.changes import Change
from opmatrix.diff.operators import DevicePair, operator_changes
from opmatrix.spec.model import Backend
from opmatrix.spec.support import Coverage

_FEWEST_EXPANDED_FIRST = ("keep", "expand-unchanged", "expand")


def backend_changes(old: Backend, new: Backend) -> list[Change]:
    devices = _device_pairs(old, new)
    changes = [
        difference.as_change(None, None)
        for difference in backend_wide_differences(old, new, devices)
    ]
    for set_id in unique((*old.opsets, *new.opsets)):
        before, after = _coverage(old, new, set_id), _coverage(new, old, set_id)
        changes += _opset_changes(before, after)
        changes += _setting_changes(before, after)
        is_read_alike = (before.matching, before.unlisted) == (after.matching, after.unlisted)
        for name in sorted({*before.operators, *after.operators}, key=lambda n: (n.lower(), n)):
            if not is_read_alike or before.operators.get(name) != after.operators.get(name):
                changes += operator_changes(name, before, after, devices)
    return changes


def _coverage(backend: Backend, other: Backend, set_id: str) -> Coverage:
    """An operator set that only the other spec speaks of has no operator listed."""
    if set_id in backend.opsets:
        return backend.opsets[set_id]
    return replace(other.opsets[set_id], operators={}, unlisted="unknown")


def _device_pairs(old: Backend, new: Backend) -> list[DevicePair]:
    """The devices on which the two can be compared."""
    if not (old.devices and new.devices):
        return [(was, now) for was in old.devices or (None,) for now in new.devices or (None,)]
    shared: list[DevicePair] = [(name, name) for name in new.devices if name in old.devices]
    return shared or [(old.devices[0], new.devices[0])]


def _opset_changes(old: Coverage, new: Coverage) -> Iterator[Change]:
    # One past the last shows that a set without a bound reaches further.
    numbers = range(1, max(old.last_opset or 1, new.last_opset or 1) + 2)
    before, after = (set(filter(side.covered.holds, numbers)) for side in (old, new))
    if lost := before - after:
        yield Change(new.id, None, "opsets-lost", f"{_opsets_are(lost)} no longer covered.", True)
    if gained := after - before:
        yield Change(new.id, None, "opsets-gained", f"{_opsets_are(gained)} now covered.", False)


def _opsets_are(numbers: set[int]) -> str:
    ranges = Versions.covering(numbers)
    return f"Opsets {ranges} are" if len(numbers) > 1 else f"Opset {ranges} is"


def _setting_changes(old: Coverage, new: Coverage) -> Iterator[Change]:
    if old.unlisted != new.unlisted and old.operators and new.operators:
        message = f"Operators that are not listed are now {new.unlisted}."
        yield Change(new.id, None, "unlisted-changed", message, False)
    if old.functions != new.functions:
        rank = _FEWEST_EXPANDED_FIRST.index
        loss = rank(new.functions) < rank(old.functions)
        message = f"{'Fewer' if loss else 'More'} functions are expanded."
        yield Change(new.id, None, "functions-changed", message, loss)
