"""What a document says of an operator, a pattern or a layer, as list items."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from opmatrix.core.definitions import Definition
from opmatrix.core.outline import Outline
from opmatrix.core.spans import RichText, code_span, in_sequence, joined, link, parse_text, rich
from opmatrix.core.versions import Matching
from opmatrix.core.words import unique
from opmatrix.limits.limit import Limit, Link
from opmatrix.limits.prose.outlines import outline, outlines
from opmatrix.limits.prose.own_words import as_authored
from opmatrix.render.naming import naming_definition
from opmatrix.render.remarks import match_sentence, waiver_sentence
from opmatrix.render.words import Words
from opmatrix.spec.model import Pattern
from opmatrix.spec.support import Coverage, Remarks


@dataclass(frozen=True)
class Statement:
    """One list item. Two are equal when they read the same."""

    alone: Outline
    limit: Limit | None = field(default=None, compare=False)
    definition: Definition | None = field(default=None, compare=False)
    matching: Matching = field(default="opset", compare=False)


class Said(NamedTuple):
    """The content of a table's cell, or of a list."""

    items: Sequence[Outline] = ()
    errata: Sequence[RichText] = ()

    def __bool__(self) -> bool:
        return bool(self.items or self.errata)


class Statements(NamedTuple):
    """All that is said of one thing."""

    limits: Sequence[Statement] = ()
    notes: Sequence[Statement] = ()
    errata: Sequence[RichText] = ()

    def said(self) -> Said:
        """Its limits, then its notes."""
        return Said(items_of([*self.limits, *self.notes]), self.errata)


def plain(sentences: Iterable[RichText]) -> list[Statement]:
    """Sentences as statements."""
    return [Statement(Outline(sentence)) for sentence in sentences]


def items_of(statements: Iterable[Statement]) -> list[Outline]:
    """Neighbouring limits that have one condition share it."""
    items = []
    for (definition, matching, _), group in groupby(statements, _wording):
        alike = list(group)
        limits = [statement.limit for statement in alike if statement.limit]
        if len(limits) > 1:
            items += outlines(limits, definition, matching)
        else:
            items += [statement.alone for statement in alike]
    return items


def _wording(statement: Statement) -> tuple[Definition | None, Matching, bool]:
    return statement.definition, statement.matching, statement.limit is None


def statements_of(
    limits: Sequence[Limit],
    remarks: Remarks,
    say: Words,
    coverage: Coverage | None = None,
    operator: str = "",
) -> Statements:
    """Without a coverage, those of a layer or of the whole backend."""
    notes = list(map(parse_text, remarks.notes))
    if remarks.links:
        notes.append(_see(remarks.links, say))
    errata = unique([*remarks.errata, *(text for limit in limits for text in limit.errata)])
    stated = unique(_limit(limit, coverage, operator, say) for limit in limits)
    return Statements(stated, plain(notes), list(map(parse_text, errata)))


def pattern_statements(pattern: Pattern, coverage: Coverage, say: Words) -> Statements:
    """Each limit is labelled with the operator that it is on."""
    stated = plain(match_sentence(node, coverage, say) for node in pattern.nodes if node.when)
    stated += plain(waiver_sentence(node, say) for node in pattern.nodes if node.waives)
    whole = statements_of((), pattern.remarks, say)
    errata = list(whole.errata)
    for node in pattern.nodes:
        of_node = statements_of(node.limits, Remarks(), say, coverage, node.operator)
        if of_node.limits:
            stated.append(Statement(labelled([node.operator], items_of(of_node.limits), say)))
        errata += of_node.errata
    return Statements(unique(stated), whole.notes, unique(errata))


def labelled(names: Iterable[str], items: Sequence[Outline], say: Words) -> Outline:
    """Items under the names that they hold for. A single one stays on the names' line."""
    label = joined(map(code_span, names), say.mark("comma"))
    if len(items) == 1:
        return Outline(rich(label, say.mark("colon"), items[0].text), items[0].children)
    return Outline(label + say.mark("colon").rstrip(), tuple(items))


def pooled(members: Sequence[tuple[str, Statements]], say: Words) -> Said:
    """Each statement once. Those that hold for only some members are labelled with them."""
    holders: dict[Statement, list[str]] = {}
    for label, statements in members:
        for statement in unique([*statements.limits, *statements.notes]):
            holders.setdefault(statement, []).append(label)
    held_by: dict[tuple[str, ...], list[Statement]] = {}
    for statement, labels in holders.items():
        held_by.setdefault(tuple(labels), []).append(statement)
    items = items_of(held_by.pop(tuple(label for label, _ in members), ()))
    for some in sorted(held_by, key=len, reverse=True):
        items.append(labelled(some, items_of(held_by[some]), say))
    return Said(items, unique(text for _, statements in members for text in statements.errata))


def _limit(limit: Limit, coverage: Coverage | None, operator: str, say: Words) -> Statement:
    if limit.links:
        # As a part of the note, the links stay with their limit wherever a list puts it.
        note = in_sequence(parse_text(limit.note), _see(limit.links, say))
        limit = replace(limit, note=note.source)
    if coverage is None:
        limit = as_authored(limit, "opset", say.asides)
        return Statement(outline(limit), limit)
    definition = naming_definition(limit, coverage, operator)
    limit = as_authored(limit, coverage.matching, say.asides)
    alone = outline(limit, definition, coverage.matching)
    return Statement(alone, limit, definition, coverage.matching)


def _see(links: Iterable[Link], say: Words) -> RichText:
    return say("see", links=say.listing(link(parse_text(one.title), one.url) for one in links))
