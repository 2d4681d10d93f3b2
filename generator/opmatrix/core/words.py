"""Small tools for names and English."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


def unique(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(dict.fromkeys(items))


def listing(items: Iterable[object], conjunction: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def first_few(words: Sequence[str], most: int) -> str:
    """`a, b and 3 more`."""
    rest = len(words) - most
    return ", ".join(words[:most]) + (f" and {rest:,} more" if rest > 0 else "")


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def code(text: object) -> str:
    """A Markdown code span that holds any text."""
    content = str(text)
    if "`" not in content:
        return f"`{content}`" if content else '`""`'
    fence = "`" * (max(map(len, re.findall("`+", content))) + 1)
    return f"{fence} {content} {fence}"


def closest(word: str, choices: Iterable[str]) -> str | None:
    import difflib

    by_folded = {choice.casefold(): choice for choice in choices}
    matches = difflib.get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.65)
    return by_folded[matches[0]] if matches else None


def suggestion(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A "did you mean" hint; failing that, the choices if they are few."""
    options = unique(choices)
    if match := closest(word, options):
        return f'did you mean "{match}"?'
    if otherwise or not 0 < len(options) <= 16:
        return otherwise
    return f"expected {listing(options, 'or')}"


_PRERELEASE = re.compile(r"dev|pre|preview|alpha|beta|rc|nightly|snapshot")


def release_order(release: str) -> tuple[tuple[int, int, str], ...]:
    """Sorts numbers as numbers, and `1.2.dev` or `1.2rc1` before `1.2`."""
    parts = re.findall(r"[0-9]{1,18}|[a-z]+", re.sub(r"^v(?=\d)", "", release.lower()))
    key = [
        (3, int(part), "") if part.isdigit() else (0 if _PRERELEASE.fullmatch(part) else 2, 0, part)
        for part in parts
    ]
    return (*key, (1, 0, release))


def slug(text: str) -> str:
    """Lower-case text that is safe as one part of a path or URL on every system."""
    return re.sub(r"[^a-z0-9._]+", "-", text.lower()).strip("-.")[:80] or "x"
