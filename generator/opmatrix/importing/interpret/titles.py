"""Headings that give an operator a section of its own."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator

from opmatrix.core.words import unique
from opmatrix.importing.interpret import vocabulary as words
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.listing import Listing
from opmatrix.importing.read.document import Row, Section, Text

_WORD = re.compile(r"[A-Za-z_][\w.:-]*(?<![.:-])", re.ASCII)
_FILLER = re.compile(r"(?i)\b(and|or|the|of|for|on|support)\b|[的和与及]|[\W\d_]")
_NUMBERING = re.compile(r"^[0-9.]+\s*")
_FEWEST_OF_A_CUSTOM_SET = 4

Lookup = Callable[[str], str | None]
"""Gives the operator that a word names, if any."""


def operator_sections(sections: list[Section], lookup: Lookup) -> dict[Section, list[str]]:
    """The words beside the names must say so, or else be the same in several headings."""
    split = {section: _split(section.title.plain, lookup) for section in sections}
    forms = Counter(rest for names, rest in set(split.values()) if names)
    owners = {}
    for section, (names, rest) in split.items():
        left = words.without_frameworks(rest)
        for kind in (words.OPERATOR, words.NOTES, _FILLER):
            left = kind.sub(" ", left)
        is_explained = not left.strip() or words.LIMITS.search(rest) or forms[rest] > 1
        if names and is_explained:
            owners[section] = list(names)
    return owners


def _split(title: str, lookup: Lookup) -> tuple[tuple[str, ...], str]:
    """The operators that a heading names, and its other words."""
    title = words.spaced(_NUMBERING.sub("", title))
    if whole := lookup(title.replace(" ", "")):
        return (whole,), ""
    found = _WORD.findall(title)
    names = []
    for word in found:
        name = lookup(word)
        # In a longer heading, "and" or "shape" in small letters is only a word.
        if name and (not word.islower() or word == name or len(found) == 1):
            names.append(name)
            title = title.replace(word, " ", 1)
    return unique(names), " ".join(title.split())


def heading_listings(context: Context) -> Iterator[Listing]:
    """For a page that has no table: the headings under each heading, as a list of operators."""
    sections = context.document.sections[1:]
    if context.is_custom:
        owners = {one: [one.title.plain] for one in sections if _WORD.fullmatch(one.title.plain)}
    else:
        owners = operator_sections(sections, context.names.registered)
    under: dict[Section, list[Section]] = {}
    for section in sections:
        if section.parent and not any(above in owners for above in section.parent.path[1:]):
            under.setdefault(section.parent, []).append(section)
    for parent, children in under.items():
        count = sum(child in owners for child in children)
        is_most = count >= max(_FEWEST_OF_A_CUSTOM_SET, 0.6 * len(children))
        if is_most if context.is_custom else count:
            rows = [
                _row(child, owners.get(child)) for child in children if is_most or child in owners
            ]
            yield Listing("list", parent, ["Operator"], rows)


def _row(section: Section, names: list[str] | None) -> Row:
    name = ", ".join(names) if names else _NUMBERING.sub("", section.title.plain)
    return Row(section.spot, [Text(name, name, is_struck=section.title.is_struck)])
