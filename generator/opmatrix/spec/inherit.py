"""`extends`: laying one spec over another."""

from __future__ import annotations

from typing import Any

from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import Map, place_of
from opmatrix.core.words import suggestion
from opmatrix.spec.amend import Amender, is_amendment
from opmatrix.spec.merging import is_removal, merged_by_key

_OWN_KEYS = ("format", "kind", "id", "name", "release", "extends")
# How many levels of mapping merge below each top-level key. Deeper values are replaced whole.
_MERGED_LEVELS = {"operators": 2, "opsets": 2, "layers": 2}


def inherit(parent: Map | None, child: Map, problems: Problems) -> Map:
    inherited = {key: value for key, value in (parent or {}).items() if key not in _OWN_KEYS}
    return _merge(inherited, _amended(inherited, child, problems), None, problems)


def _merge(parent: dict[str, Any], child: Map, levels: int | None, problems: Problems) -> Map:
    merged = Map(parent)
    merged.place = child.place
    for key, value in child.items():
        below = _MERGED_LEVELS.get(key, 1) if levels is None else levels - 1
        old = parent.get(key)
        if is_removal(value) and not (levels is None and key in _OWN_KEYS):
            if key not in parent:
                hint = suggestion(key, parent, "`remove` deletes what `extends` brought in")
                problems.error(key, "unknown-reference", f'no inherited "{key}" to remove', hint)
            merged.pop(key, None)
        elif levels is None and key == "extra" and isinstance(value, Map):
            merged[key] = merged_by_key(old, value)
        elif below > 0 and isinstance(value, Map):
            merged[key] = _merge(old if isinstance(old, dict) else {}, value, below, problems)
        elif value is not None or below == 0 or old is None:
            merged[key] = value
    return _with_keys_of(child, merged)


def _amended(parent: dict[str, Any], child: Map, problems: Problems) -> Map:
    """The child, with each amendment turned into the whole operator that it makes."""
    sets = child.get("operators")
    if not isinstance(sets, Map):
        return child
    amender = Amender(problems)
    amended_sets = _copy(sets)
    for set_id, operators in sets.items():
        if not isinstance(operators, Map):
            continue
        inherited = _below(_below(parent, "operators"), set_id)
        amended = amended_sets[set_id] = _copy(operators)
        for name, written in operators.items():
            if is_amendment(written):
                amended[name] = amender.amended(name, written, inherited)
                if amended[name] is None:
                    del amended[name]
    result = _copy(child)
    result["operators"] = amended_sets
    return result


def _below(mapping: dict[str, Any], key: str) -> dict[str, Any]:
    value = mapping.get(key)
    return value if isinstance(value, dict) else {}


def _copy(mapping: Map) -> Map:
    copy = Map(mapping)
    copy.place = mapping.place
    return copy


def _with_keys_of(child: Map, merged: Map) -> Map:
    """A dict keeps its first key object, but a message should point at the child's."""
    own = {key: key for key in child}
    result = Map((own.get(key, key), value) for key, value in merged.items())
    result.place = place_of(child)
    return result
