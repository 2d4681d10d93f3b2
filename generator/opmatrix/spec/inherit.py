"""`extends`: laying one spec over another."""

from __future__ import annotations

from typing import Any

from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import Map, place_of
from opmatrix.core.words import suggestion

_OWN_KEYS = ("format", "kind", "id", "name", "release", "extends")
# How many levels of mapping merge below each top-level key. Deeper values are replaced whole.
_MERGED_LEVELS = {"operators": 2, "opsets": 2, "layers": 2}


def inherit(parent: Map | None, child: Map, problems: Problems) -> Map:
    inherited = {key: value for key, value in (parent or {}).items() if key not in _OWN_KEYS}
    return _merge(inherited, child, None, problems)


def _merge(parent: dict[str, Any], child: Map, levels: int | None, problems: Problems) -> Map:
    merged = Map(parent)
    merged.place = child.place
    for key, value in child.items():
        below = _MERGED_LEVELS.get(key, 1) if levels is None else levels - 1
        old = parent.get(key)
        if _is_removal(value) and not (levels is None and key in _OWN_KEYS):
            if key not in parent:
                hint = suggestion(key, parent, "`remove` deletes what `extends` brought in")
                problems.error(key, "unknown-reference", f'no inherited "{key}" to remove', hint)
            merged.pop(key, None)
        elif levels is None and key == "extra" and isinstance(value, Map):
            merged[key] = merged_extra(old, value)
        elif below > 0 and isinstance(value, Map):
            merged[key] = _merge(old if isinstance(old, dict) else {}, value, below, problems)
        elif value is not None or below == 0 or old is None:
            merged[key] = value
    return _with_keys_of(child, merged)


def merged_extra(parent: object, child: Map) -> Map:
    """Merges the author's own fields by key. `remove` is a plain word where none is inherited."""
    inherited = parent if isinstance(parent, dict) else {}
    merged = Map({**inherited, **child})
    merged.place = child.place
    for key, value in child.items():
        if key in inherited and _is_removal(value):
            del merged[key]
    return merged


def _is_removal(value: Any) -> bool:
    return isinstance(value, str) and value.lower() == "remove"


def _with_keys_of(child: Map, merged: Map) -> Map:
    """A dict keeps its first key object, but a message should point at the child's."""
    own = {key: key for key in child}
    result = Map((own.get(key, key), value) for key, value in merged.items())
    result.place = place_of(child)
    return result
