"""What a page says of an operator, and those statements merged into spec entries."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations, pairwise
from typing import Any

from opmatrix.core.datatypes import type_order
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.versions import Matching, VersionRange, Versions
from opmatrix.core.words import unique
from opmatrix.spec.support import PRINCIPAL

_ALL = Versions((VersionRange(1, None),))
_UNEXPLAINED = "Support is limited, but the source does not say how."
# How our own tables word it, so that importing one gives back what it was made from.
_HOW = {"Removed at import.": "folded", "Rewritten as other operators.": "decomposed"}


@dataclass
class Statement:
    line: int
    operator_set: str
    name: str
    meaning: str = "supported"
    versions: Versions | None = None
    devices: tuple[str, ...] | None = None
    types: dict[str, list[str]] = field(default_factory=dict)
    layers: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    fallback_remarks: list[str] = field(default_factory=list)
    """What an asterisk's general footnote says; used only if no section says more."""
    notes: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    is_one_opset: bool = False

    @property
    def status(self) -> str:
        return self.meaning if self.meaning in ("unsupported", "planned") else "supported"


def merge(
    statements: list[Statement], matching: Matching, devices: tuple[str, ...], file: str
) -> Any:
    """One operator's statements as a status word, an entry or a list of entries."""
    overlapping = [pair for pair in combinations(statements, 2) if _overlap(*pair, matching)]
    for first, second in overlapping:
        if first.status != second.status:
            raise OpmatrixError(
                f"{file}:{second.line}: {second.name} is {second.status} here, "
                f"but {first.status} on line {first.line}",
                "mend one of the rows, or choose one table with --table",
            )
    pieces = list(_disjoint(statements, matching, devices)) if overlapping else statements
    entries = _grouped([(piece, _entry(piece)) for piece in pieces], devices)
    if len(entries) > 1:
        return entries
    return entries[0] if entries[0].keys() - {"status"} else entries[0].get("status", "supported")


def _scope(statement: Statement, matching: Matching) -> Versions:
    return statement.versions.closed(matching) if statement.versions else _ALL


def _overlap(first: Statement, second: Statement, matching: Matching) -> bool:
    if first.devices and second.devices and set(first.devices).isdisjoint(second.devices):
        return False
    return bool(_scope(first, matching).common(_scope(second, matching)).ranges)


def _disjoint(
    statements: list[Statement], matching: Matching, devices: tuple[str, ...]
) -> Iterator[Statement]:
    """Cuts overlapping statements at every boundary, and pools those that share a piece."""
    ranges = [part for statement in statements for part in _scope(statement, matching).ranges]
    starts = sorted({*(r.first for r in ranges), *(r.last + 1 for r in ranges if r.last)})
    has_versions = any(statement.versions for statement in statements)
    for device in devices if any(s.devices for s in statements) else (None,):
        for first, end in pairwise([*starts, 0]):
            here = [s for s in statements if _scope(s, matching).holds(first)]
            here = [s for s in here if not s.devices or device in s.devices]
            # Of two open ranges, `6+` and `13+`, the later takes over from the earlier.
            opens = [s.versions.ranges[-1].first for s in here if _is_open(s, first)]
            here = [
                s
                for s in here
                if not (s.versions and _is_open(s, first))
                or s.versions.ranges[-1].first == max(opens)
            ]
            if here:
                versions = Versions((VersionRange(first, end - 1 if end else None),))
                yield replace(
                    _pooled(here),
                    versions=versions if has_versions else None,
                    devices=(device and (device,)) or None,
                )


def _is_open(statement: Statement, number: int) -> bool:
    last = statement.versions.ranges[-1] if statement.versions else None
    return last is not None and last.last is None and last.first <= number


def _pooled(statements: list[Statement]) -> Statement:
    types: dict[str, set[str]] = {}
    for variable, names in (item for statement in statements for item in statement.types.items()):
        types.setdefault(variable, set()).update(names)
    lists: dict[str, Any] = {
        key: list(unique(item for statement in statements for item in getattr(statement, key)))
        for key in ("layers", "remarks", "fallback_remarks", "notes", "links")
    }
    meaning = next((s.meaning for s in statements if s.meaning != s.status), statements[0].meaning)
    pooled_types = {variable: sorted(names, key=type_order) for variable, names in types.items()}
    return replace(statements[0], meaning=meaning, types=pooled_types, **lists)


def _entry(statement: Statement) -> dict[str, Any]:
    remarks = list(unique((*statement.remarks, *statement.fallback_remarks)))
    how = statement.meaning if statement.meaning in _HOW.values() else None
    how = next((_HOW[remark] for remark in remarks if remark in _HOW), how)
    remarks = [remark for remark in remarks if remark not in _HOW]
    if statement.meaning == "limited" and not remarks:
        remarks = [_UNEXPLAINED]
    runs, types, layers = statement.status == "supported", statement.types, statement.layers
    entry = {
        "status": None if runs else statement.status,
        "how": how or ("decomposed" if len(layers) > 1 else None),
        "layer": layers[0] if len(layers) == 1 else layers,
        "types": types.get(PRINCIPAL)
        if len(types) == 1 and PRINCIPAL in types
        else {k: v for k, v in types.items() if k},
        "limits": [{"text": remark} for remark in remarks if runs],
        "notes": list(unique((*([] if runs else remarks), *statement.notes))),
        "links": list(unique(statement.links)),
    }
    return {key: value for key, value in entry.items() if value}


def _grouped(
    pieces: list[tuple[Statement, dict[str, Any]]], devices: tuple[str, ...]
) -> list[dict[str, Any]]:
    """Joins entries that differ only in their versions, and then only in their devices."""
    by_devices: dict[
        tuple[str, tuple[str, ...] | None], list[tuple[Statement, dict[str, Any]]]
    ] = {}
    for statement, entry in pieces:
        by_devices.setdefault((repr(entry), statement.devices), []).append((statement, entry))
    by_versions: dict[tuple[str, Versions | None], tuple[dict[str, Any], list[str]]] = {}
    for (key, some), group in by_devices.items():
        ranges = [
            part
            for statement, _ in group
            if statement.versions
            for part in statement.versions.ranges
        ]
        versions = Versions.of(ranges) if ranges else None
        if versions and group[0][0].is_one_opset:
            versions = versions.joined()
        by_versions.setdefault((key, versions), (group[0][1], []))[1].extend(some or devices)
    order = sorted(by_versions, key=lambda key: key[1].ranges[0].first if key[1] else 0)
    entries = []
    for key in order:
        entry, on = by_versions[key]
        text = str(key[1] or "")
        scope = {
            "versions": int(text) if text.isdecimal() else text,
            "devices": on if set(on) != set(devices) else None,
        }
        entries.append({**{name: value for name, value in scope.items() if value}, **entry})
    return entries
