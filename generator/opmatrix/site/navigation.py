"""The main pages, and a project's navigation without those that its site does not have."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from opmatrix.site.paths import HOME

MAIN_PAGES = {
    HOME: "Overview",
    "matrix/index.md": "Matrix",
    "backends/index.md": "Backends",
    "operators/index.md": "Operators",
    "compare.md": "Compare",
    "data.md": "Data",
}


def pruned(nav: list[Any], made: Collection[str]) -> list[Any]:
    """The settings may name every main page, so that one appears once it has something to show."""
    kept = []
    for item in nav:
        title, target = next(iter(item.items())) if isinstance(item, dict) else (None, item)
        if isinstance(target, list):
            kept.append({title: pruned(target, made)})
        elif target not in MAIN_PAGES or target in made:
            kept.append(item)
    return kept
