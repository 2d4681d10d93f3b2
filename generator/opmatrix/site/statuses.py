"""A backend's status for an operator, in the few words that fit a table cell."""

from __future__ import annotations

from typing import NamedTuple

from opmatrix.core.datatypes import type_order
from opmatrix.core.versions import VersionRange
from opmatrix.spec.model import Backend
from opmatrix.spec.support import PRINCIPAL, Coverage, Entry
from opmatrix.spec.timeline import opset_ranges

# Shape and word, so that colour is never the only sign.
LABELS = {
    "supported": "✓ Supported",
    "limited": "◐ Limited",
    "fused": "◐ In pattern",
    "expanded": "≈ Expanded",
    "planned": "◇ Planned",
    "unsupported": "✕ Unsupported",
    "unlisted": "? Not listed",
    "uncovered": "– Not covered",
}
MEANINGS = {
    "supported": "Runs, for the versions and types listed.",
    "limited": "Runs within limits, or on some devices only.",
    "fused": "Runs only inside a fused pattern.",
    "expanded": "No kernel. The runtime expands the function, which runs if its body does.",
    "planned": "Announced, but does not run yet.",
    "unsupported": "Does not run.",
    "unlisted": "The vendor does not say.",
    "uncovered": "Newer than the opsets that the backend's statements cover.",
}
RUNS = ("supported", "limited", "fused")


class Stretch(NamedTuple):
    opsets: VersionRange
    status: str
    types: tuple[str, ...] | None = None
    """Of the principal type variable; None if the spec does not confine it."""


def overall(coverage: Coverage, name: str) -> str:
    operator = coverage.operators.get(name)
    if operator is None:
        last, history = coverage.last_opset, coverage.operator_set.operators.get(name)
        is_newer = history and last and history[0].version > last
        return "uncovered" if is_newer else _unlisted(coverage, name, last)
    if {entry.how for entry in operator.running} == {"fused"}:
        return "fused"
    return operator.status


def timeline(backend: Backend, coverage: Coverage, name: str) -> list[Stretch]:
    """The operator's status in each opset that holds it."""
    found: list[Stretch] = []
    for opsets in opset_ranges(name, [coverage]):
        status, types = _at(backend, coverage, name, opsets.first)
        is_alike = found and (found[-1].status, found[-1].types) == (status, types)
        if is_alike and found[-1].opsets.last == opsets.first - 1:
            opsets = VersionRange(found.pop().opsets.first, opsets.last)
        found.append(Stretch(opsets, status, types))
    return found


def _unlisted(coverage: Coverage, name: str, opset: int | None) -> str:
    if coverage.expands(name, opset):
        return "expanded"
    return "unsupported" if coverage.unlisted == "unsupported" else "unlisted"


def _at(
    backend: Backend, coverage: Coverage, name: str, opset: int
) -> tuple[str, tuple[str, ...] | None]:
    if coverage.accepts and not coverage.accepts.holds(opset):
        return "unsupported", None
    if coverage.through and opset > coverage.through:
        return "uncovered", None
    entries = [coverage.entry(name, opset, device) for device in backend.devices or (None,)]
    running = [entry for entry in entries if entry and entry.status == "supported"]
    if not running:
        statuses = {
            entry.status if entry else _unlisted(coverage, name, opset) for entry in entries
        }
        return min(statuses, key=("planned", "expanded", "unlisted", "unsupported").index), None
    version = coverage.version_of(name, opset)
    limits = (limit for entry in running for limit in entry.limits)
    is_limited = any(not limit.versions or limit.versions.holds(version or 0) for limit in limits)
    status = "limited" if is_limited or len(running) < len(entries) else "supported"
    if all(entry.how == "fused" for entry in running):
        status = "fused"
    return status, _principal_types(backend, coverage, name, opset, running)


def _principal_types(
    backend: Backend, coverage: Coverage, name: str, opset: int, running: list[Entry]
) -> tuple[str, ...] | None:
    definition = coverage.operator_set.definition(name, opset)
    variable = definition.principal_variable if definition else "T"
    names: set[str] = set()
    for entry in running:
        listed = entry.types.get(PRINCIPAL) or entry.types.get(variable or PRINCIPAL)
        if listed is None:
            return None
        names.update(listed)
    names.update(given for given, used in backend.computes_as.items() if used in names)
    return tuple(sorted(names, key=type_order))
