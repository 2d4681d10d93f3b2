"""What changed for one operator, opset by opset and device by device."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from opmatrix.core.datatypes import type_order
from opmatrix.core.definitions import Definition
from opmatrix.core.versions import VersionRange, Versions
from opmatrix.core.words import code, listing, unique
from opmatrix.diff.changes import Change
from opmatrix.diff.limits import Finding, limit_findings
from opmatrix.rules.limit import Limit
from opmatrix.rules.prose.sentences import describe_versions
from opmatrix.spec.support import Coverage, Entry
from opmatrix.spec.timeline import stretches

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
class _Standing:
    state: str
    entry: Entry | None = None
    limits: tuple[Limit, ...] = ()


def operator_changes(
    name: str, old: Coverage, new: Coverage, devices: list[DevicePair]
) -> Iterator[Change]:
    cells = [(part, pair) for part in stretches(name, [old, new]) for pair in devices]
    found: dict[Finding, list[_Cell]] = {}
    ran, runs, both = False, False, []
    for part, pair in cells:
        before, after = (
            _standing(c, name, part.first, d) for c, d in zip((old, new), pair, strict=True)
        )
        ran, runs = ran or bool(before.entry), runs or bool(after.entry)
        both += [(part, pair)] * bool(before.entry and after.entry)
        # That a spec covers more or fewer opsets is said once, of the operator set.
        if (
            "uncovered" in (before.state, after.state)
            and name in old.operators
            and name in new.operators
        ):
            continue
        definition = new.operator_set.definition(name, part.first)
        for finding in _findings(before, after, definition):
            found.setdefault(finding, []).append((part, pair))
    told = set()
    for finding, where in found.items():
        kind, lead, scope = finding.kind, finding.lead, _scope(where, both or cells, devices)
        if kind in ("gained", "lost"):
            is_whole = not (ran and runs)
            by_device = {pair for _, pair in where} != set(devices)
            kind = f"{'operator' if is_whole else 'devices' if by_device else 'versions'}-{kind}"
            scope = _scope(
                where,
                []
                if not is_whole and not by_device
                else where
                if is_whole and not by_device
                else cells,
                devices,
            )
        elif kind == "status" and (ran or runs):
            continue
        detail = f": {finding.detail}" if finding.detail else "."
        if (message := f"{lead}{scope}{detail}") not in told:
            told.add(message)
            yield Change(new.id, str(name), kind, message, finding.loss)


def _standing(coverage: Coverage, name: str, opset: int, device: str | None) -> _Standing:
    if (coverage.through and opset > coverage.through) or (
        coverage.accepts and not coverage.accepts.holds(opset)
    ):
        return _Standing("uncovered")
    entry = coverage.entry(name, opset, device)
    if entry is None or entry.status != "supported":
        return _Standing(entry.status if entry else coverage.unlisted)
    version = coverage.version_of(name, opset)
    return _Standing("runs", entry, tuple(x for x in entry.limits if x.reaches(version, device)))


def _findings(old: _Standing, new: _Standing, definition: Definition | None) -> Iterator[Finding]:
    if old.entry and new.entry:
        if (old.entry.how == "fused") != (new.entry.how == "fused"):
            is_fused = new.entry.how == "fused"
            lead = (
                "Now runs only inside a pattern" if is_fused else "Now also runs outside a pattern"
            )
            yield Finding("how-changed", lead, "", is_fused)
        yield from _type_findings(old.entry.types, new.entry.types, definition)
        yield from limit_findings(old.limits, new.limits, definition)
    elif new.entry:
        yield Finding("gained", "Now supported" + " with limits" * bool(new.limits), "", False)
    elif old.entry:
        yield Finding(
            "lost",
            "No longer listed" if new.state == "unknown" else "No longer supported",
            "",
            True,
        )
    elif old.state != new.state and "uncovered" not in (old.state, new.state):
        yield Finding("status", f"Was {_STATES[old.state]}, is now {_STATES[new.state]}", "", False)


def _type_findings(
    old: Mapping[str, tuple[str, ...]],
    new: Mapping[str, tuple[str, ...]],
    definition: Definition | None,
) -> Iterator[Finding]:
    principal = (definition and definition.principal_variable) or "T"
    before, after = (
        {variable or principal: names for variable, names in side.items()} for side in (old, new)
    )
    for variable in unique((*before, *after)):
        admitted = definition.types.get(variable) if definition else None
        had, has = (side.get(variable, admitted) for side in (before, after))
        of = "" if variable == principal else f" for {code(variable)}"
        if had is None or has is None:
            detail = f"{listing(map(code, has))}." if has else ""
            lead = f"Types{of} now confined" if has else f"Types{of} no longer confined"
            yield Finding("types-lost" if has else "types-gained", lead, detail, bool(has))
            continue
        for word, names in (("lost", set(had) - set(has)), ("gained", set(has) - set(had))):
            if names:
                detail = f"{listing(map(code, sorted(names, key=type_order)))}."
                yield Finding(f"types-{word}", f"Types {word}{of}", detail, word == "lost")


def _scope(where: list[_Cell], whole: list[_Cell], devices: list[DevicePair]) -> str:
    """Names the opsets and the devices, unless the change holds for all of them."""
    parts, pairs = unique(part for part, _ in where), unique(pair for _, pair in where)
    scope = ""
    if set(parts) != {part for part, _ in whole}:
        scope += f" {describe_versions(Versions.of(parts), 'opset')}"
    if set(pairs) != set(devices):
        scope += f" on {listing(new or old for old, new in pairs)}"
    return scope
