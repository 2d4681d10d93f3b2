"""The lookup's answers in one word each, as a table cell shows them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, assert_never, get_args

from opmatrix.spec.answers import Answer

Mark = Literal[
    "limited",
    "supported",
    "exempt",
    "untyped",
    "expanded",
    "fused",
    "planned",
    "unlisted",
    "excluded",
    "unsupported",
    "uncovered",
]
"""In the order in which one speaks for several.

exempt: it only declares something, and needs no kernel. fused: it runs only inside a pattern.
expanded: it runs if its function body does. Two are said only of a data type. untyped: the
operator runs, and the spec names no types. excluded: it runs, but not on this type.
"""
RUNNING: tuple[Mark, ...] = ("supported", "limited", "exempt", "fused")
"""The marks by which the spec says that some node runs."""
UNDECIDED: tuple[Mark, ...] = ("untyped", "expanded", "unlisted", "uncovered")
"""The marks that leave open whether any does."""

_RANK: dict[Mark, int] = {mark: rank for rank, mark in enumerate(get_args(Mark))}


def mark_of(answer: Answer) -> Mark:
    """One answer in a word. The limits on every operator do not make it `limited`."""
    if answer.basis == "function":
        return "expanded"
    if answer.runs and answer.basis != "declaration":
        return "limited" if answer.own_limits else "supported"
    if answer.is_exempt:
        return "exempt"
    if answer.basis == "uncovered":
        return "uncovered"
    if answer.running_roles:
        return "fused"
    match answer.status:
        case "supported":
            return "fused"
        case "planned" | "unsupported":
            return answer.status
        case "unknown":
            return "unlisted"
        case _:
            assert_never(answer.status)


def over_devices(marks: Iterable[Mark]) -> Mark:
    """One mark for all devices. What holds on some of them only is a limit."""
    found = set(marks)
    best = min(found, key=_RANK.__getitem__)
    if best == "supported" and found - {"supported", "exempt"}:
        return "limited"
    return best


def over_opsets(marks: Iterable[Mark]) -> Mark:
    """One mark for several opsets. Not running in some is no limit: versions are shown apart."""
    found = set(marks)
    if not found:
        return "uncovered"
    best = min(found, key=_RANK.__getitem__)
    if best == "supported" and "fused" in found:
        return "limited"
    if best == "unlisted" and "excluded" in found:
        return "excluded"
    return best
