"""Several statements on one operator, cut so that no two speak of the same version and device."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, pairwise
from typing import Any

from opmatrix.core.datatypes import type_order
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.versions import Matching, VersionRange, Versions
from opmatrix.core.words import unique
from opmatrix.importing.statements import Statement

_ALL = Versions((VersionRange(1, None),))


def without_overlaps(
    statements: list[Statement], matching: Matching, devices: tuple[str, ...], file: str
) -> list[Statement]:
    overlapping = [pair for pair in combinations(statements, 2) if _overlap(*pair, matching)]
    for first, second in overlapping:
        if first.status != second.status:
            raise OpmatrixError(
                f"{file}:{second.line}: {second.name} is {second.status} here, "
                f"but {first.status} on line {first.line}",
                "mend one of the rows, or choose one table with --table",
            )
    return list(_disjoint(statements, matching, devices)) if overlapping else statements


def _scope(statement: Statement, matching: Matching) -> Versions:
    return statement.versions.closed(matching) if statement.versions else _ALL


def _overlap(first: Statement, second: Statement, matching: Matching) -> bool:
    if first.devices and second.devices and set(first.devices).isdisjoint(second.devices):
        return False
    return _scope(first, matching).overlaps(_scope(second, matching))


def _disjoint(
    statements: list[Statement], matching: Matching, devices: tuple[str, ...]
) -> Iterator[Statement]:
    """Cuts overlapping statements at every boundary, and pools those that share a piece."""
    ranges = [part for statement in statements for part in _scope(statement, matching).ranges]
    starts = sorted({*(r.first for r in ranges), *(r.last + 1 for r in ranges if r.last)})
    has_versions = any(statement.versions for statement in statements)
    for device in devices if any(s.devices for s in statements) else (None,):
        on_device = [s for s in statements if not s.devices or device in s.devices]
        for first, end in pairwise([*starts, 0]):
            if here := _in_force(on_device, first, matching):
                versions = Versions((VersionRange(first, end - 1 if end else None),))
                yield replace(
                    _pooled(here),
                    versions=versions if has_versions else None,
                    devices=(device,) if device else None,
                )


def _in_force(statements: list[Statement], number: int, matching: Matching) -> list[Statement]:
    """Of two open ranges, `6+` and `13+`, the later takes over from the earlier."""
    here = [s for s in statements if _scope(s, matching).holds(number)]
    latest = max((_open_since(s, number) or 0 for s in here), default=0)
    return [s for s in here if _open_since(s, number) in (None, latest)]


def _open_since(statement: Statement, number: int) -> int | None:
    part = statement.versions.ranges[-1] if statement.versions else None
    return part.first if part and part.last is None and part.first <= number else None


def _pooled(statements: list[Statement]) -> Statement:
    types: dict[str, set[str]] = {}
    for statement in statements:
        for variable, names in statement.types.items():
            types.setdefault(variable, set()).update(names)
    lists: dict[str, Any] = {
        key: list(unique(item for statement in statements for item in getattr(statement, key)))
        for key in ("layers", "remarks", "footnotes", "notes", "links")
    }
    meaning = next((s.meaning for s in statements if s.meaning != s.status), statements[0].meaning)
    pooled_types = {variable: sorted(names, key=type_order) for variable, names in types.items()}
    return replace(statements[0], meaning=meaning, types=pooled_types, **lists)
