"""What changed for one operator, opset by opset and device by device."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from opmatrix.core.datatypes import type_order
from opmatrix.core.definitions import Definition
from opmatrix.core.versions import VersionRange, Versions
from opmatrix.core.words import code, listing, unique
from opmatrix.diff.changes import Change, Difference
from opmatrix.diff.limits import limit_differences
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.sentences import describe_versions
from opmatrix.spec.support import Coverage, Entry
from opmatrix.spec.timeline import opset_ranges

DevicePair = tuple[str | None, str | None]
"""A device as the old and the new spec know it; None in a spec that has no devices."""
_Cell = tuple[VersionRange, DevicePair]
_STATES = {
    "unsupported": "not supported",
    "planned": "planned",
    "unknown": "not listed",
    "uncovered": "not covered",
}


@dataclass(frozen=True)
class _Support:
    state: str
    entry: Entry | None = None
    limits: tuple[Limit, ...] = ()


def operator_changes(
    name: str, old: Coverage, new: Coverage, devices: list[DevicePair]
) -> Iterator[Change]:
    cells = [(part, pair) for part in opset_ranges(name, [old, new]) for pair in devices]
    supports = {
        (part, (was_on, is_on)): (
            _support(old, name, part.first, was_on),
            _support(new, name, part.first, is_on),
        )
        for part, (was_on, is_on) in cells
    }
    ran = any(before.entry for before, _ in supports.values())
    runs = any(after.entry for _, after in supports.values())
    in_both = [cell for cell, (before, after) in supports.items() if before.entry and after.entry]
    is_listed_in_both = name in old.operators and name in new.operators
    found: dict[Difference, list[_Cell]] = {}
    for cell, (before, after) in supports.items():
        # That a spec covers more or fewer opsets is said once, of the operator set.
        if is_listed_in_both and "uncovered" in (before.state, after.state):
            continue
        definition = new.operator_set.definition(name, cell[0].first)
        for difference in _differences(before, after, definition):
            found.setdefault(difference, []).append(cell)
    for difference, where in found.items():
        if difference.kind in ("gained", "lost"):
            difference = _gain_or_loss(difference, where, cells, devices, is_partial=ran and runs)
        elif difference.kind == "status" and (ran or runs):
            # Between two ways of not running, which matters only if it runs nowhere.
            continue
        else:
            difference = difference._replace(
                lead=difference.lead + _scope(where, in_both or cells, devices)
            )
        yield difference.as_change(new.id, str(name))


def _gain_or_loss(
    difference: Difference,
    where: list[_Cell],
    cells: list[_Cell],
    devices: list[DevicePair],
    is_partial: bool,
) -> Difference:
    """Says whether it is the operator that came or went, or some of its devices or versions."""
    if {pair for _, pair in where} != set(devices):
        noun, scope = "devices", _scope(where, cells, devices)
    else:
        noun, scope = "versions", _scope(where, [] if is_partial else where, devices)
    kind = f"{noun if is_partial else 'operator'}-{difference.kind}"
    return difference._replace(kind=kind, lead=difference.lead + scope)


def _support(coverage: Coverage, name: str, opset: int, device: str | None) -> _Support:
    is_too_new = coverage.through is not None and opset > coverage.through
    is_refused = coverage.accepts is not None and not coverage.accepts.holds(opset)
    if is_too_new or is_refused:
        return _Support("uncovered")
    entry = coverage.entry(name, opset, device)
    if entry is None or entry.status != "supported":
        return _Support(entry.status if entry else coverage.unlisted)
    version = coverage.version_of(name, opset)
    return _Support("runs", entry, tuple(x for x in entry.limits if x.reaches(version, device)))


def _differences(
    old: _Support, new: _Support, definition: Definition | None
) -> Iterator[Difference]:
    if old.entry and new.entry:
        was_fused, is_fused = old.entry.how == "fused", new.entry.how == "fused"
        if is_fused and not was_fused:
            yield Difference("how-changed", "Now runs only inside a pattern", "", True)
        elif was_fused and not is_fused:
            yield Difference("how-changed", "Now also runs outside a pattern", "", False)
        yield from _type_differences(old.entry.types, new.entry.types, definition)
        yield from limit_differences(old.limits, new.limits, definition)
    elif new.entry:
        lead = "Now supported with limits" if new.limits else "Now supported"
        yield Difference("gained", lead, "", False)
    elif old.entry:
        lead = "No longer listed" if new.state == "unknown" else "No longer supported"
        yield Difference("lost", lead, "", True)
    elif old.state != new.state and "uncovered" not in (old.state, new.state):
        yield Difference(
            "status", f"Was {_STATES[old.state]}, is now {_STATES[new.state]}", "", False
        )


def _type_differences(
    old: Mapping[str, tuple[str, ...]],
    new: Mapping[str, tuple[str, ...]],
    definition: Definition | None,
) -> Iterator[Difference]:
    principal = (definition and definition.principal_variable) or "T"
    before, after = (
        {variable or principal: names for variable, names in side.items()} for side in (old, new)
    )
    for variable in unique((*before, *after)):
        admitted = definition.types.get(variable) if definition else None
        had, has = (side.get(variable, admitted) for side in (before, after))
        of = "" if variable == principal else f" for {code(variable)}"
        if had is None and has is not None:
            yield Difference("types-lost", f"Types{of} now confined", _types(has), True)
        elif had is not None and has is None:
            yield Difference("types-gained", f"Types{of} no longer confined", "", False)
        elif had is not None and has is not None:
            # A type that this version of the operator does not admit was never usable.
            usable = set(admitted or (*had, *has))
            if lost := usable.intersection(had).difference(has):
                yield Difference("types-lost", f"Types lost{of}", _types(lost), True)
            if gained := usable.intersection(has).difference(had):
                yield Difference("types-gained", f"Types gained{of}", _types(gained), False)


def _types(names: Iterable[str]) -> str:
    return f"{listing(map(code, sorted(names, key=type_order)))}."


def _scope(where: list[_Cell], whole: list[_Cell], devices: list[DevicePair]) -> str:
    """Names the opsets and the devices, unless the change holds for all of them."""
    parts, pairs = unique(part for part, _ in where), unique(pair for _, pair in where)
    scope = ""
    if set(parts) != {part for part, _ in whole}:
        scope += f" {describe_versions(Versions.of(parts).joined(), 'opset')}"
    if set(pairs) != set(devices):
        scope += f" on {listing(new or old for old, new in pairs)}"
    return scope
