"""What changed for a backend as a whole: devices, type conversions, features and folding."""

from __future__ import annotations

from collections.abc import Iterator

from opmatrix.core.words import code
from opmatrix.diff.cells import DevicePair
from opmatrix.diff.changes import Difference
from opmatrix.diff.folding import folding_differences
from opmatrix.diff.whole_model import whole_model_differences
from opmatrix.spec.model import Backend


def backend_wide_differences(
    old: Backend, new: Backend, devices: list[DevicePair]
) -> Iterator[Difference]:
    """Features are compared on the devices that both specs have."""
    before, after = _possessions(old, set(devices)), _possessions(new, set(devices))
    for noun in before:
        kind = noun.lower().replace(" ", "-")
        for name in sorted(before[noun] - after[noun]):
            yield Difference(f"{kind}-lost", f"{noun} lost", f"{name}.", True)
        for name in sorted(after[noun] - before[noun]):
            yield Difference(f"{kind}-gained", f"{noun} gained", f"{name}.", False)
    yield from folding_differences(old, new)
    yield from whole_model_differences(old, new)


def _possessions(backend: Backend, devices: set[DevicePair]) -> dict[str, set[str]]:
    return {
        "Device": set(backend.devices),
        "Type conversion": {f"{code(a)} as {code(b)}" for a, b in backend.computes_as.items()},
        "Feature": {
            f"{feature.name} on {device}"
            for feature in backend.features
            for device in feature.devices
            if (device, device) in devices
        },
    }
