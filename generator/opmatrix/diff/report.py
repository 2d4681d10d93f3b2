"""A diff for people: as terminal text, and as Markdown for release notes."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, get_args

from opmatrix.core.words import counted
from opmatrix.diff.changes import Change, Diff
from opmatrix.render.english import ENGLISH
from opmatrix.render.writers.markdown import markdown_literal, to_markdown
from opmatrix.render.writers.plain import to_plain

Section = Literal["lost", "gained", "other_changes"]
"""Each is also the key of its heading."""
# More names than this would hide the message, so they follow it instead.
_MOST_LEADING = 3
_WRAPPER = textwrap.TextWrapper(100, "  ", "      ", break_on_hyphens=False)


class Item(NamedTuple):
    """One message, with everything that it holds for."""

    subjects: list[str]
    message: str

    @property
    def leads(self) -> bool:
        """Whether its subjects stand before the message."""
        return 0 < len(self.subjects) <= _MOST_LEADING


def sections(
    changes: Iterable[Change], set_names: Mapping[str, str] | None = None
) -> dict[Section, list[Item]]:
    """Losses first, since a reader must not miss them. A set with no name is called by its id."""
    changes = list(changes)
    sets = Counter(change.opset for change in changes if change.opset)
    main = max(sets, key=lambda set_id: sets[set_id], default=None)
    found: dict[Section, dict[str, Item]] = {section: {} for section in get_args(Section)}
    for change in changes:
        item = found[_section(change)].setdefault(change.message, Item([], change.message))
        if subject := _subject(change, main, set_names or {}):
            item.subjects.append(subject)
    return {title: list(items.values()) for title, items in found.items() if items}


def as_text(diff: Diff) -> str:
    heading = f"{diff.old} → {diff.new}: {_summary(diff)}"
    lines = [" ".join(heading.splitlines())]
    for title, items in sections(diff.changes).items():
        lines += ["", ENGLISH[title]]
        lines += (_WRAPPER.fill(_line(item.subjects, to_plain(item.message))) for item in items)
    return "\n".join(lines)


def as_markdown(diff: Diff) -> str:
    heading = f"## {markdown_literal(diff.old)} → {markdown_literal(diff.new)}"
    lines = [heading, "", f"{_summary(diff).capitalize()}."]
    for title, items in sections(diff.changes).items():
        lines += ["", f"### {ENGLISH[title]}", ""]
        for item in items:
            subjects = list(map(markdown_literal, item.subjects))
            lines.append(f"- {_line(subjects, to_markdown(item.message), bold='**')}")
    return "\n".join(lines)


def _section(change: Change) -> Section:
    if change.loss:
        return "lost"
    return "gained" if change.kind.endswith(("gained", "loosened", "removed")) else "other_changes"


def _subject(change: Change, main_set: str | None, set_names: Mapping[str, str]) -> str | None:
    """Operators outside the set with the most changes are named with their set."""
    if change.operator and change.opset != main_set:
        return f"{change.opset}/{change.operator}"
    if change.opset and not change.operator:
        return set_names.get(change.opset, change.opset)
    return change.operator


def _line(subjects: list[str], message: str, bold: str = "") -> str:
    names = ", ".join(subjects)
    if len(subjects) > _MOST_LEADING:
        return f"{message} {bold}Applies to {len(subjects)}{bold}: {names}."
    return f"{bold}{names}{bold}: {message}" if subjects else message


def _summary(diff: Diff) -> str:
    losses = sum(change.loss for change in diff.changes)
    if not diff.changes:
        return "no changes"
    return f"{counted(len(diff.changes), 'change')}, {counted(losses, 'loss', 'losses')}"
