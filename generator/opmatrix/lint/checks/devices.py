"""Device names."""

from __future__ import annotations

from collections.abc import Iterator

from opmatrix.core.diagnostics import Suppression
from opmatrix.core.words import suggestion
from opmatrix.lint.rule import Finding, limit_uses, rule
from opmatrix.spec.model import Backend


@rule("unknown-device", "error")
def unknown_device(backend: Backend) -> Iterator[Finding]:
    """An entry, limit or feature names a device that is not under `devices`."""
    for names, suppressions in _mentions(backend):
        for name in names or ():
            if name not in backend.devices:
                hint = suggestion(name, backend.devices) or "declare it under `devices`"
                yield Finding(name, f'"{name}" is not among the devices', hint, suppressions)


def _mentions(backend: Backend) -> Iterator[tuple[tuple[str, ...] | None, tuple[Suppression, ...]]]:
    for _, operator in backend.operators():
        for entry in operator.entries:
            yield entry.devices, operator.remarks.suppressions
    for use in limit_uses(backend):
        yield use.limit.devices, use.suppressions + use.limit.suppressions
    for feature in backend.features:
        yield feature.devices, ()
