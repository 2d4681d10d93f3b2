"""The sentences that every report of a check has, whatever its format."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import assert_never

from opmatrix.check.groups import CauseGroup
from opmatrix.check.reasons import Verdict
from opmatrix.check.results import CheckResult
from opmatrix.core.spans import RichText, joined, parse_text, rich
from opmatrix.core.words import counted, first_few, listing, unique
from opmatrix.spec.model import HOST

SECTION_TITLES: dict[Verdict, str] = {
    "blocked": "Blocked",
    "unknown": "Could not be checked",
    "runs": "Advice",
}
_OPERATORS_SHOWN = 12


def by_alike_devices(results: Sequence[CheckResult]) -> Iterator[tuple[CheckResult, str]]:
    """Devices on which all goes alike are told once."""
    outcomes = [(result.model, result.backend, result.release, result.nodes) for result in results]
    firsts = list(map(outcomes.index, outcomes))
    for first in unique(firsts):
        result = results[first]
        devices = [other.device for other, n in zip(results, firsts, strict=True) if n == first]
        noun = "devices" if len(devices) > 1 else "device"
        on = f", {noun} {listing(devices)}" if result.device else ""
        yield result, f"{result.name} {result.release} ({result.backend}){on}"


def coverage_sentence(result: CheckResult) -> str:
    """How many nodes run, and in how many pieces."""
    running, free = result.count("runs"), len(result.nodes) - result.total
    share = f" ({100 * running // result.total}%)" if result.total else ""
    parts = f", in {counted(result.partitions, 'partition')}" if running else ""
    rest = f" Not counted: {counted(free, 'node')} with no work at run time." if free else ""
    return f"{running:,} of {counted(result.total, 'node')} covered{share}{parts}.{rest}"


def percent(share: float) -> str:
    """Rounded down, so that 100% is all of it."""
    return f"{int(share * 100 + 1e-9)}%"


def outcome_sentence(result: CheckResult) -> str:
    """What would happen, and where the compute lies."""
    match result.outcome:
        case "whole":
            return "Outcome: whole. All of it runs on the backend."
        case "fails":
            return "Outcome: fails. It does not run."
        case "split":
            rest = "the host" if result.fallback == HOST else result.fallback
            how_many = "some" if result.count("blocked") < result.total else "all its"
            said = f"Outcome: split. It runs, with {how_many} nodes on {rest}."
        case "unknown":
            said = "Outcome: unknown."
        case _:
            assert_never(result.outcome)
    is_least = result.count("unknown") and result.compute != 1
    if result.compute is None or (is_least and result.compute < 0.01):
        return said
    share = f"At least {percent(result.compute)}" if is_least else percent(result.compute)
    return f"{said} {share} of the compute is on the backend."


def cause_title(
    group: CauseGroup, everything: bool = False, show: Callable[[str], str] = str
) -> str:
    """The operators that a cause hits, the most frequent first."""
    parts = [
        f"{show(name)}×{count:,}" if count > 1 else f"{show(name)}"
        for name, count in group.operators.most_common()
    ]
    return first_few(parts, len(parts) if everything else _OPERATORS_SHOWN) or "The model"


def values_found(group: CauseGroup, everything: bool = False) -> RichText:
    """What the nodes have that breaks it."""
    first, *others = group.found or [""]
    if everything or not others:
        return joined(map(parse_text, group.found), "; or ")
    return rich(parse_text(first), f" (and {counted(len(others), 'other case')})")


def cost_of(group: CauseGroup, result: CheckResult) -> str:
    """What a cause takes off the backend beside its own nodes; empty if nothing is known."""
    parts = []
    if share := result.share_of(group.nodes):
        parts.append(f"{percent(share) if share >= 0.01 else 'under 1%'} of the compute")
    if group.followers:
        parts.append(f"it holds back {counted(group.followers, 'other node')}")
    return "; ".join(parts) if group.reason.verdict != "runs" else ""
