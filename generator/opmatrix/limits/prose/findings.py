"""Findings in words."""

from __future__ import annotations

from collections.abc import Iterable
from typing import assert_never

from opmatrix.core.definitions import Definition
from opmatrix.core.spans import RichText, joined, rich, rich_listing
from opmatrix.core.words import unique
from opmatrix.limits.findings import Excerpt, Finding, Found, NotKnown, Shown
from opmatrix.limits.prose.flags import flag_words
from opmatrix.limits.prose.nouns import noun, owner
from opmatrix.limits.values import UNKNOWN, Missing, float32


def describe_findings(findings: Iterable[Finding], definition: Definition | None) -> RichText:
    """Findings as a statement: "`group` is 2", or "the rank of `X` is not known"."""
    statements, unknowns = [], []
    for finding in findings:
        match finding:
            case Found():
                statements.append(_statement(finding, definition))
            case NotKnown():
                unknowns.append(_unknown_noun(finding, definition))
            case _:
                assert_never(finding)
    if nouns := unique(unknowns):
        verb = "is" if len(nouns) == 1 else "are"
        statements.append(rich_listing(nouns) + f" {verb} not known")
    return joined(unique(statements), "; ")


def _statement(found: Found, definition: Definition | None) -> RichText:
    words = flag_words(found.subject.facet)
    if words and isinstance(found.value, bool):
        state = words.when_set if found.value else words.found_clear
        return owner(found.subject, definition) + f" is {state}"
    return noun(found.subject, definition) + f" is {_shown(found.value)}"


def _unknown_noun(unknown: NotKnown, definition: Definition | None) -> RichText:
    subject = unknown.subject
    holder = owner(subject, definition)
    if subject.facet == "static":
        return "the shape of " + holder
    if words := flag_words(subject.facet):
        return rich("whether ", holder, f" is {words.when_set}")
    if subject.facet != "value" or subject.steps or subject.formula:
        return noun(subject, definition)
    if unknown.has_value:
        return rich("the rank that ", holder, " counts in")
    return "the value of " + holder


def _shown(value: Shown) -> str:
    if isinstance(value, Excerpt):
        items = ["?" if item is UNKNOWN else _shown(item) for item in value.items]
        if value.is_cut:
            items.append("…")
        return f"[{', '.join(items)}]"
    if isinstance(value, Missing):
        return value.value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return _shortest(value)
    return str(value)


def _shortest(value: float) -> str:
    """With as few digits as tell it from its neighbours in float32, in which it is compared."""
    for digits in range(1, 10):
        rounded = float(f"{value:.{digits}g}")
        if float32(rounded) == float32(value):
            return str(rounded).removesuffix(".0")
    return str(value)
