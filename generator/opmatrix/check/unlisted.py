"""Why a spec has no running entry for a node, and where it would have one."""

from __future__ import annotations

from opmatrix.check.results import Reason, Verdict
from opmatrix.core.versions import VersionRange, Versions
from opmatrix.core.words import code, listing
from opmatrix.graph.model import Node
from opmatrix.limits.prose.sentences import describe_versions
from opmatrix.spec.model import Backend
from opmatrix.spec.support import Coverage, Entry
from opmatrix.spec.timeline import opset_ranges

_NOT_LISTED: dict[str, tuple[Verdict, str]] = {
    "unsupported": ("blocked", "Not listed, so not supported."),
    "unknown": ("unknown", "Not listed, so it is not known to run."),
}


def unspoken_set(backend: Backend, node: Node) -> Reason:
    cause = f"The backend lists no operator of the set {code(node.operator_set)}."
    return Reason(_NOT_LISTED[backend.unlisted][0], cause)


def refused_opset(coverage: Coverage, opset: int | None) -> Reason | None:
    if not coverage.accepts or opset is None or coverage.accepts.holds(opset):
        return None
    loads = describe_versions(coverage.accepts, "opset")
    cause = f"The runtime refuses {coverage.operator_set.name} opset {opset}."
    return Reason("blocked", cause, way_out=f"It loads models {loads}.")


def uncovered_opset(coverage: Coverage, opset: int | None) -> Reason | None:
    last = coverage.last_opset
    if last is None or opset is None or opset <= last:
        return None
    cause = f"{coverage.operator_set.name} opset {opset} is newer than the spec covers."
    return Reason("unknown", cause, way_out=f"It covers opsets through {last}.")


def no_entry(coverage: Coverage, name: str, opset: int | None, device: str | None) -> Reason:
    verdict, cause = _NOT_LISTED[coverage.unlisted]
    operator = coverage.operators.get(name)
    if operator and not any(entry.reaches(device) for entry in operator.entries):
        cause = f"Not listed for {device}."
    elif operator and coverage.matching == "kernel":
        cause = f"{name}-{coverage.version_of(name, opset)} has no kernel."
    elif operator:
        cause = f"Not listed for opset {opset}."
    return Reason(verdict, cause, way_out=other_opsets(coverage, name, device))


def not_running(coverage: Coverage, name: str, status: str, device: str | None) -> Reason:
    cause = "Planned, but not supported yet." if status == "planned" else "Not supported."
    return Reason("blocked", cause, way_out=other_opsets(coverage, name, device))


def only_fused(backend: Backend, coverage: Coverage, name: str) -> Reason:
    holders = [
        f"{code(pattern.name)} ({' → '.join(node.operator for node in pattern.nodes)})"
        for pattern in backend.patterns_with(coverage.id, name)
    ]
    where = f"the pattern {listing(holders, 'or')}" if holders else "a fused pattern"
    return Reason("blocked", f"Runs only inside {where}.")


def running_opsets(
    coverage: Coverage, name: str, device: str | None
) -> list[tuple[VersionRange, Entry]]:
    """The covered opsets in which the operator has an entry that runs."""
    found = []
    for part in opset_ranges(name, [coverage]) if name in coverage.operators else ():
        entry = coverage.entry(name, part.first, device)
        is_out = refused_opset(coverage, part.first) or uncovered_opset(coverage, part.first)
        if entry and entry.status == "supported" and not is_out:
            found.append((part, entry))
    return found


def other_opsets(coverage: Coverage, name: str, device: str | None) -> str:
    ranges = [part for part, _ in running_opsets(coverage, name, device)]
    return f"It runs {describe_versions(Versions.of(ranges), 'opset')}." if ranges else ""
