"""The main pages, and a project's navigation without those that its site does not have."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path
from typing import Any

from opmatrix.site.paths import CHECK, HOME

MAIN_PAGES = {
    HOME: "Overview",
    "matrix/index.md": "Matrix",
    CHECK: "Check a model",
    "backends/index.md": "Backends",
    "operators/index.md": "Operators",
    "compare.md": "Compare",
    "data.md": "Data",
}


def fitted(nav: list[Any], made: Collection[str], docs: Path) -> list[Any]:
    """Settings that are older than the model check do not name it."""
    kept = _pruned(nav, {page for page in MAIN_PAGES if page in made or (docs / page).exists()})
    if CHECK in made and repr(CHECK) not in repr(kept):
        kept.append({MAIN_PAGES[CHECK]: CHECK})
    return kept


def _pruned(nav: list[Any], made: Collection[str]) -> list[Any]:
    """The settings may name every main page, so that one appears once it has something to show."""
    kept = []
    for item in nav:
        title, target = next(iter(item.items())) if isinstance(item, dict) else (None, item)
        if isinstance(target, list):
            kept.append({title: _pruned(target, made)})
        elif target not in MAIN_PAGES or target in made:
            kept.append(item)
    return kept
