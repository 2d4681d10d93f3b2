"""Several statements on one operator, cut so that no two speak of the same version and device."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, pairwise
from typing import Any

from opmatrix.core.datatypes import type_order
from opmatrix.core.versions import Matching, VersionRange, Versions
from opmatrix.core.words import unique
from opmatrix.importing.interpret.statements import Statement

_ALL = Versions((VersionRange(1, None),))


def contradictions(
    statements: list[Statement], matching: Matching
) -> Iterator[tuple[Statement, Statement]]:
    """Pairs that give one case two statuses. A "no" for only a variant of the operator is none."""
    running = [statement for statement in statements if statement.status == "supported"]
    for denial in statements:
        for other in running if denial.status != "supported" else ():
            if _overlap(denial, other, matching) and not _is_variant(denial, other):
                yield (denial, other) if denial.spot < other.spot else (other, denial)


def without_overlaps(
    statements: list[Statement], matching: Matching, devices: tuple[str, ...]
) -> list[Statement]:
    """The statements themselves, if no two overlap."""
    if any(_overlap(*pair, matching) for pair in combinations(statements, 2)):
        return list(_disjoint(statements, matching, devices))
    return statements


def _is_variant(denial: Statement, running: Statement) -> bool:
    if denial.types and running.types and denial.types != running.types:
        return True
    return bool(set(denial.variant) - set(running.variant)) or (
        running.is_qualified and not denial.is_qualified
    )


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
    """If some variants run and others do not, the operator runs within limits."""
    running = [one for one in statements if one.status == "supported"] or statements
    types: dict[str, set[str]] = {}
    for statement in running:
        for variable, names in statement.types.items():
            types.setdefault(variable, set()).update(names)
    lists: dict[str, Any] = {}
    for key in ("layers", "remarks", "footnotes", "notes", "links"):
        lists[key] = list(unique(item for one in running for item in getattr(one, key)))
    for denial in statements:
        if denial.status != running[0].status and denial.variant:
            lists["remarks"].append(f"Not supported: {', '.join(denial.variant)}.")
    meaning = next(
        (one.meaning for one in running if one.meaning != one.status), running[0].meaning
    )
    pooled_types = {variable: sorted(names, key=type_order) for variable, names in types.items()}
    return replace(running[0], meaning=meaning, types=pooled_types, **lists)
