"""Device names."""

from __future__ import annotations

from collections.abc import Iterator

from opmatrix.core.diagnostics import Suppression
from opmatrix.core.words import suggestion
from opmatrix.lint.rule import Finding, rule
from opmatrix.lint.survey import Survey


@rule("unknown-device", "error")
def unknown_device(survey: Survey) -> Iterator[Finding]:
    """An entry, limit or feature names a device that is not under `devices`."""
    for names, suppressions in _mentions(survey):
        for name in names or ():
            if name not in survey.backend.devices:
                hint = suggestion(name, survey.backend.devices) or "declare it under `devices`"
                yield Finding(name, f'"{name}" is not among the devices', hint, suppressions)


def _mentions(survey: Survey) -> Iterator[tuple[tuple[str, ...] | None, tuple[Suppression, ...]]]:
    for _, operator in survey.operators:
        for entry in operator.entries:
            yield entry.devices, operator.remarks.suppressions
    for use in survey.limits:
        yield use.limit.devices, use.suppressions + use.limit.suppressions
    for feature in survey.backend.features:
        yield feature.devices, ()
