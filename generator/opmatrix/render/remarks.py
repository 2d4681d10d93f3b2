"""Sentences for what confines a backend or an operator, other than its limits."""

from __future__ import annotations

from opmatrix.core.words import capitalised, code, listing
from opmatrix.limits.prose.sentences import describe_versions
from opmatrix.spec.model import Backend
from opmatrix.spec.support import Coverage, Entry, OperatorSupport

_HOW = {"folded": "removed at import", "decomposed": "rewritten as other operators"}
_STATUS = {"unsupported": "not supported", "planned": "planned"}


def backend_remarks(backend: Backend) -> list[str]:
    remarks = []
    for coverage in backend.opsets.values():
        name = coverage.operator_set.name
        if coverage.accepts:
            loads = describe_versions(coverage.accepts, "opset")
            remarks.append(f"{name} models are loaded only {loads}.")
        if coverage.functions != "keep":
            remarks.append(f"An {name} function without a kernel runs if its body does.")
    remarks += [
        f"Where there is no {code(given)} kernel, {code(given)} is computed as {code(used)}."
        for given, used in backend.computes_as.items()
    ]
    return remarks


def operator_remarks(backend: Backend, coverage: Coverage, operator: OperatorSupport) -> list[str]:
    remarks = []
    if operator.devices:
        remarks.append(f"Runs only on {listing(operator.devices)}.")
    for entry in operator.entries:
        words = _HOW.get(entry.how) if entry.status == "supported" else _STATUS[entry.status]
        if entry.status == "supported" and entry.how == "fused":
            words = f"runs only inside {_patterns(backend, coverage, operator.name)}"
        # The sentence on devices has said so already, and a bare status needs no sentence.
        told = entry.status == "unsupported" and operator.devices and not entry.versions
        if words and not told and (entry.status == "supported" or operator.running):
            remarks.append(
                f"{capitalised(words)}{_scope(coverage, entry, len(operator.entries) > 1)}."
            )
    return list(dict.fromkeys(remarks))


def _scope(coverage: Coverage, entry: Entry, is_one_of_many: bool) -> str:
    versions = coverage.scope(entry)
    parts = [
        f" {describe_versions(versions, coverage.matching)}" if versions and is_one_of_many else "",
        f" on {listing(entry.devices)}" if entry.devices else "",
    ]
    return "".join(parts)


def _patterns(backend: Backend, coverage: Coverage, operator: str) -> str:
    names = [code(pattern.name) for pattern in backend.patterns_with(coverage.id, operator)]
    return f"the {listing(names, 'or')} pattern" if names else "a fused pattern"
