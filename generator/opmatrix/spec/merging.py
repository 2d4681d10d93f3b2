"""What `extends` and `amend` share: the word `remove`, and mappings that merge by key."""

from __future__ import annotations

from opmatrix.core.located import Map


def is_removal(value: object) -> bool:
    """Whether a value asks to delete the inherited one."""
    return isinstance(value, str) and value.lower() == "remove"


def merged_by_key(parent: object, child: Map) -> Map:
    """Merges one level. `remove` is a plain word where nothing is inherited."""
    inherited = parent if isinstance(parent, dict) else {}
    merged = Map({**inherited, **child})
    merged.place = child.place
    for key, value in child.items():
        if key in inherited and is_removal(value):
            del merged[key]
    return merged
