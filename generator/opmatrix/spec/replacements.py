"""Entries that replace an inherited one, and say nothing of what that one said."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from opmatrix.core.located import Map, as_list
from opmatrix.spec.amend import is_amendment

# Each narrows what runs, so losing it claims more than the inherited entry did.
_NARROWING = ("limits", "versions", "types", "devices", "how")


class Replacement(NamedTuple):
    """An operator whose new entry leaves out keys of the inherited one."""

    operator_set: str
    written: str
    left_out: tuple[str, ...]


def replacements(parent: Map, child: Map) -> Iterator[Replacement]:
    """Of two documents that have not been validated yet."""
    inherited_sets = _mapping(parent.get("operators"))
    for set_id, operators in _mapping(child.get("operators")).items():
        inherited = _mapping(inherited_sets.get(set_id))
        for name, operator in _mapping(operators).items():
            # A status word is a whole statement: `supported` can only mean "without limits".
            if name not in inherited or isinstance(operator, str) or is_amendment(operator):
                continue
            if keys := _left_out(_entries(inherited[name]), _entries(operator)):
                yield Replacement(set_id, name, keys)


def _left_out(old: list[dict[str, Any]], new: list[dict[str, Any]]) -> tuple[str, ...]:
    if not any(map(_runs, new)):
        return ()
    stated = {key for entry in new for key in entry}
    if not any(map(_runs, old)):
        # Remarks alone would turn an unsupported operator into a supported one.
        return ("status",) if stated.isdisjoint(("status", "layer", *_NARROWING)) else ()
    had: set[str] = set()
    for entry in filter(_runs, old):
        had.update(key for key, value in entry.items() if value not in ([], "native"))
    return tuple(key for key in _NARROWING if key in had and key not in stated)


def _runs(entry: dict[str, Any]) -> bool:
    return bool(entry.get("status", "supported") == "supported")


def _entries(operator: object) -> list[dict[str, Any]]:
    if isinstance(operator, str):
        return [{"status": operator}]
    return [entry for entry in as_list(operator) if isinstance(entry, dict)]


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
