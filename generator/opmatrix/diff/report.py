"""A diff for people: as terminal text, and as Markdown for release notes."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable
from typing import NamedTuple

from opmatrix.core.words import counted
from opmatrix.diff.changes import Change, Diff
from opmatrix.render.inline import markdown, markdown_literal, to_plain


class Item(NamedTuple):
    """One message, with everything that it holds for."""

    subjects: list[str]
    message: str


def sections(changes: Iterable[Change]) -> dict[str, list[Item]]:
    """Losses first, since they are what a reader must not miss."""
    changes = list(changes)
    sets = [change.opset for change in changes if change.opset]
    main = max(sets, key=sets.count, default=None) if len(set(sets)) > 1 else None
    found: dict[str, dict[str, Item]] = {
        "Lost or tightened": {},
        "Gained or loosened": {},
        "Other changes": {},
    }
    for change in changes:
        is_gain = change.kind.endswith(("gained", "loosened", "removed"))
        title = list(found)[0 if change.loss else 1 if is_gain else 2]
        subject = change.operator or change.opset or ""
        if change.operator and main not in (None, change.opset):
            subject = f"{change.opset}/{subject}"
        item = found[title].setdefault(change.message, Item([], change.message))
        item.subjects.extend([subject] * bool(subject))
    return {title: list(items.values()) for title, items in found.items() if items}


def as_text(diff: Diff) -> str:
    lines = [f"{diff.old} → {diff.new}: {_summary(diff)}"]
    for title, items in sections(diff.changes).items():
        lines += ["", title]
        for item in items:
            text = ": ".join(filter(None, (", ".join(item.subjects), to_plain(item.message))))
            lines.append(
                textwrap.fill(
                    text,
                    110,
                    initial_indent="  ",
                    subsequent_indent="      ",
                    break_on_hyphens=False,
                )
            )
    return "\n".join(lines)


def as_markdown(diff: Diff) -> str:
    lines = [
        f"## {markdown_literal(diff.old)} → {markdown_literal(diff.new)}",
        "",
        f"{_summary(diff).capitalize()}.",
    ]
    for title, items in sections(diff.changes).items():
        lines += ["", f"### {title}", ""]
        for item in items:
            subjects = f"**{', '.join(map(markdown_literal, item.subjects))}**: " * bool(
                item.subjects
            )
            lines.append(f"- {subjects}{markdown(item.message)}")
    return "\n".join(lines)


def _summary(diff: Diff) -> str:
    losses = sum(change.loss for change in diff.changes)
    if not diff.changes:
        return "no changes"
    return f"{counted(len(diff.changes), 'change')}, {counted(losses, 'loss', 'losses')}"
