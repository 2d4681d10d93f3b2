"""Nested lists in Markdown."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from opmatrix.core.outline import Outline
from opmatrix.render.writers.html import Rebase
from opmatrix.render.writers.markdown import to_markdown

# MkDocs' parser nests a list only at four spaces.
_INDENT = "    "


class Item(NamedTuple):
    """A list item whose text is Markdown already."""

    text: str
    children: Sequence[Item] = ()


def item_of(outline: Outline, rebase: Rebase | None) -> Item:
    """An outline, written."""
    children = [item_of(child, rebase) for child in outline.children]
    return Item(to_markdown(outline.text, rebase), children)


def as_list(items: Sequence[Item], indent: str = "") -> str:
    """A list that stands on its own lines."""
    lines = []
    for item in items:
        lines.append(f"{indent}- {item.text}")
        if item.children:
            lines.append(as_list(item.children, indent + _INDENT))
    return "\n".join(lines)


def as_cell(items: Sequence[Item]) -> str:
    """A cell is one line, so a list in it has to be HTML. A single item needs no bullet."""
    if len(items) == 1:
        return items[0].text + _html_list(items[0].children)
    return _html_list(items)


def _html_list(items: Sequence[Item]) -> str:
    if not items:
        return ""
    inner = "".join(f"<li>{item.text}{_html_list(item.children)}</li>" for item in items)
    return f"<ul>{inner}</ul>"
