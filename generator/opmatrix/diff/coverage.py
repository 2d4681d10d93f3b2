"""What changed for an operator set as a whole, and so for every operator that is not listed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from opmatrix.core.versions import VersionRange, Versions
from opmatrix.diff.changes import Difference
from opmatrix.spec.support import Coverage

_FEWEST_EXPANDED_FIRST = ("keep", "expand-unchanged", "expand")
_ALL = Versions((VersionRange(1, None),))


def coverage_differences(old: Coverage | None, new: Coverage) -> Iterator[Difference]:
    """`old` is None if the old spec does not speak of the set."""
    # A runtime refuses a model that imports such an opset, even if no node is in it.
    refused = _without((old and old.accepts) or _ALL, new.accepts or _ALL)
    if old is not None:
        refused = _without(refused, old.covered)
        yield from _cover_changes(old, new)
    if refused.ranges:
        yield Difference("opsets-lost", f"{_opsets_are(refused)} now refused", "", True, True)
    yield from _setting_changes(old or replace(new, ir_versions=None), new)


def _cover_changes(old: Coverage, new: Coverage) -> Iterator[Difference]:
    lost, gained = _without(old.covered, new.covered), _without(new.covered, old.covered)
    if lost.ranges:
        yield Difference("opsets-lost", f"{_opsets_are(lost)} no longer covered", "", True)
    if gained.ranges:
        yield Difference("opsets-gained", f"{_opsets_are(gained)} now covered", "", False)


def _setting_changes(old: Coverage, new: Coverage) -> Iterator[Difference]:
    if old.unlisted != new.unlisted and old.operators and new.operators:
        lead = f"Operators that are not listed are now {new.unlisted}"
        yield Difference("unlisted-changed", lead, "", False)
    before, after = old.ir_versions or _ALL, new.ir_versions or _ALL
    if (lost := _without(before, after)).ranges:
        yield Difference("ir-versions-lost", "IR versions now refused", f"{lost}.", True)
    if (gained := _without(after, before)).ranges:
        yield Difference("ir-versions-gained", "IR versions now loaded", f"{gained}.", False)
    if old.tried_types != new.tried_types:
        is_kept = new.tried_types is None or set(old.tried_types or [""]) <= set(new.tried_types)
        lead = f"{'More' if is_kept else 'Fewer'} data types were tried"
        yield Difference("tried-types-changed", lead, "", not is_kept)
    if old.functions != new.functions:
        rank = _FEWEST_EXPANDED_FIRST.index
        loss = rank(new.functions) < rank(old.functions)
        lead = f"{'Fewer' if loss else 'More'} functions are expanded"
        yield Difference("functions-changed", lead, "", loss)


def _without(opsets: Versions, others: Versions) -> Versions:
    gaps = []
    first: int | None = 1
    for part in others.joined().ranges:
        if first is not None and first < part.first:
            gaps.append(VersionRange(first, part.first - 1))
        first = None if part.last is None else part.last + 1
    if first is not None:
        gaps.append(VersionRange(first, None))
    return opsets.common(Versions.of(gaps)).joined()


def _opsets_are(opsets: Versions) -> str:
    first = opsets.ranges[0]
    is_one = len(opsets.ranges) == 1 and first.first == first.last
    return f"Opset {opsets} is" if is_one else f"Opsets {opsets} are"
