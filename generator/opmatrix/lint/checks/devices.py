"""Device names."""

from __future__ import annotations

from collections.abc import Iterator

from opmatrix.core.diagnostics import Suppression
from opmatrix.core.words import suggestion
from opmatrix.lint.context import LintContext
from opmatrix.lint.finding import Finding
from opmatrix.lint.rule import rule


@rule("unknown-device", "error")
def unknown_device(context: LintContext) -> Iterator[Finding]:
    """An entry, limit or feature names a device that is not under `devices`."""
    declared = set(context.backend.devices)
    for names, suppressions in _mentions(context):
        for name in names or ():
            if name not in declared:
                hint = suggestion(name, context.backend.devices) or "declare it under `devices`"
                yield Finding(name, f'"{name}" is not among the devices', hint, suppressions)


def _mentions(
    context: LintContext,
) -> Iterator[tuple[tuple[str, ...] | None, tuple[Suppression, ...]]]:
    for _, operator in context.operators:
        for entry in operator.entries:
            yield entry.devices, operator.remarks.suppressions
    for use in context.limits:
        yield use.limit.devices, use.suppressions + use.limit.suppressions
    for feature in context.backend.features:
        yield feature.devices, ()
