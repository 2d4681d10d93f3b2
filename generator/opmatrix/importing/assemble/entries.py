"""One operator's statements, written as briefly as the spec format allows."""

from __future__ import annotations

from typing import Any

from opmatrix.core.versions import Versions
from opmatrix.core.words import unique
from opmatrix.importing.interpret.statements import Statement
from opmatrix.spec.support import PRINCIPAL

WrittenEntry = dict[str, Any]

_UNEXPLAINED = "Support is limited, but the source does not say how."
# How our own tables word it, so that importing one gives back what it was made from.
_HOW = {"Removed at import.": "folded", "Rewritten as other operators.": "decomposed"}


def as_written(
    statements: list[Statement], devices: tuple[str, ...]
) -> str | WrittenEntry | list[WrittenEntry]:
    """A status word, an entry or a list of entries. The statements do not overlap."""
    alike: dict[str, list[Statement]] = {}
    for statement in statements:
        alike.setdefault(repr(_entry(statement)), []).append(statement)
    scoped = [
        (versions, on, _entry(group[0]))
        for group in alike.values()
        for versions, on in _scopes(group, devices).items()
    ]
    scoped.sort(key=lambda item: item[0].ranges[0].first if item[0] else 0)
    entries = [{**_scope(versions, on, devices), **entry} for versions, on, entry in scoped]
    if len(entries) > 1:
        return entries
    return entries[0] if entries[0].keys() - {"status"} else entries[0].get("status", "supported")


def _entry(statement: Statement) -> WrittenEntry:
    said = unique((*statement.remarks, *statement.footnotes))
    remarks = [remark for remark in said if remark not in _HOW]
    if statement.meaning == "limited" and not remarks:
        remarks = [_UNEXPLAINED]
    runs, layers = statement.status == "supported", statement.layers
    entry = {
        "status": None if runs else statement.status,
        "how": _how(statement, said),
        "category": statement.category,
        "layer": layers[0] if len(layers) == 1 else layers,
        "types": _types(statement.types),
        "limits": [{"text": remark} for remark in remarks if runs],
        "notes": list(unique(statement.notes if runs else remarks + statement.notes)),
        "links": list(unique(statement.links)),
    }
    return _filled(entry)


def _how(statement: Statement, said: tuple[str, ...]) -> str | None:
    for sentence, how in _HOW.items():
        if sentence in said or statement.meaning == how:
            return how
    return "decomposed" if statement.is_decomposed else None


def _types(types: dict[str, list[str]]) -> list[str] | dict[str, list[str]]:
    if list(types) == [PRINCIPAL]:
        return types[PRINCIPAL]
    return {variable: names for variable, names in types.items() if variable != PRINCIPAL}


def _scopes(alike: list[Statement], devices: tuple[str, ...]) -> dict[Versions | None, list[str]]:
    """Joins statements that differ only in their versions, and then only in their devices."""
    scopes: dict[Versions | None, list[str]] = {}
    for some in unique(statement.devices for statement in alike):
        written = (s.versions for s in alike if s.devices == some and s.versions)
        ranges = [part for versions in written for part in versions.ranges]
        versions = Versions.of(ranges) if ranges else None
        if versions and alike[0].is_one_opset:
            versions = versions.joined()
        scopes.setdefault(versions, []).extend(some or devices)
    return scopes


def _scope(versions: Versions | None, on: list[str], devices: tuple[str, ...]) -> WrittenEntry:
    text = str(versions or "")
    return _filled(
        {
            "versions": int(text) if text.isdecimal() else text,
            "devices": on if set(on) != set(devices) else None,
        }
    )


def _filled(entry: WrittenEntry) -> WrittenEntry:
    return {key: value for key, value in entry.items() if value}
