"""Claims that do not fit one sentence, as nested lists."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from opmatrix.core.definitions import Definition
from opmatrix.core.outline import Outline
from opmatrix.core.spans import RichText, joined, rich
from opmatrix.limits.prose.claims import Claim, Group, Tree
from opmatrix.limits.prose.joining import in_one_line, joined_claims
from opmatrix.limits.prose.length import fits, in_rows
from opmatrix.limits.prose.phrases import Modal, phrase_of

_WORDS_IN_ROW = 20
_MOST_ON_OWN_ROWS = 12


class Passage(NamedTuple):
    """The words of a sentence, without its capital and its stop, and the list that it leads to."""

    words: RichText
    items: tuple[Outline, ...] = ()

    def after(self, *opening: RichText) -> Passage:
        """With words before it, each part set off by a comma."""
        return self._replace(words=joined([*opening, self.words], ", "))

    def as_outline(self, *remarks: RichText) -> Outline:
        """As a list item. The remarks are whole sentences, and come before its list."""
        stop = ":" if self.items and not any(remarks) else "."
        return Outline(joined([self.words.capitalised() + stop, *remarks]), self.items)


def passage(tree: Tree, definition: Definition | None, modal: Modal | None) -> Passage:
    """In one line if that reads well, else as a list."""
    line = in_one_line(tree, definition, modal)
    if line is not None and fits(line):
        return Passage(line)
    return as_list(tree, definition, modal)


def as_list(tree: Tree, definition: Definition | None, modal: Modal | None) -> Passage:
    """A group as the words that lead to its list. A single claim has a list only of values."""
    if isinstance(tree, Claim):
        phrase = phrase_of(tree, definition)
        rows = in_rows(phrase.listed, _WORDS_IN_ROW)
        if len(phrase.listed) <= _MOST_ON_OWN_ROWS:
            rows = [[value] for value in phrase.listed]
        return Passage(phrase.said(modal), tuple(Outline(joined(row, ", ") + ".") for row in rows))
    if tree.conjunction == "and":
        lead = f"all of the following {modal} hold" if modal else "all of the following hold"
    else:
        lead = f"one of the following {modal} hold" if modal else "any of the following holds"
    return Passage(rich(lead), items_of(tree, definition))


def items_of(group: Group, definition: Definition | None) -> tuple[Outline, ...]:
    """The parts of a group, each as a statement."""
    parts = list(group.parts)
    lines: list[RichText] = []
    if group.conjunction == "and":
        claims = [part for part in parts if isinstance(part, Claim)]
        said = joined_claims(claims, definition, None, "and")
        if said is not None and all(map(fits, said)):
            lines, parts = said, [part for part in parts if isinstance(part, Group)]
    passages = [*map(Passage, lines), *(passage(part, definition, None) for part in parts)]
    return tuple(item.as_outline() for item in passages)


def flattened(outline: Outline) -> RichText:
    """An outline on one line. Its items become numbered sentences: "(1)", "(2.1)"."""
    return joined(_numbered(outline, ()))


def _numbered(outline: Outline, numbers: tuple[int, ...]) -> Iterator[RichText]:
    if numbers:
        yield rich(f"({'.'.join(map(str, numbers))})")
    if outline.children and outline.text.endswith(":"):
        yield outline.text.removesuffix(":") + "."
    else:
        yield outline.text
    for number, child in enumerate(outline.children, 1):
        yield from _numbered(child, (*numbers, number))
