"""The sections of known limitations. Each limit stands once, under the operators that have it.

Operators that share limits share a section, so that a reader finds all of them in one place. Where
its heading could not name them all, and their limits differ, the shared limit stands apart instead,
and their sections point to it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from opmatrix.core.spans import RichText, joined, link, rich
from opmatrix.core.words import slug, unique
from opmatrix.render.views.rows import Row
from opmatrix.render.views.statements import Said, Statement, Statements, plain, pooled
from opmatrix.render.words import Words

_MOST_IN_A_HEADING = 4
Holders = tuple[Row, ...]


class Section(NamedTuple):
    """The limits of one operator, or those that several share."""

    anchor: str
    title: RichText
    introduction: RichText
    """Names all its operators, if the title does not."""
    said: Said


class Limitations(NamedTuple):
    """The sections, and the anchor at which each limited operator's limits begin."""

    sections: list[Section]
    anchors: dict[Row, str]


def limitations(rows: Sequence[Row], prefix: str, say: Words) -> Limitations:
    """`prefix` keeps the anchors apart from those of other documents in the same file."""
    limited = [row for row in rows if row.answers.status == "limited"]
    holders_of = _holders(limited)
    homes, apart = _homes(limited, holders_of)
    # In the order of the table, with each operator's section before those that it points to.
    order: dict[Holders, None] = {}
    for row in limited:
        order[homes[row]] = None
        order |= dict.fromkeys(one for one in holders_of[row].values() if one in apart)
    anchors = _anchors(list(order), prefix)

    def listed(row: Row, section: Holders) -> Statements:
        """The limits of one operator that stand in this section, and pointers to the rest."""
        here, pointers = [], []
        for statement, holders in holders_of[row].items():
            if holders == section or (holders not in apart and homes[row] == section):
                here.append(statement)
            elif homes[row] == section:
                names = link(_title(holders, say), f"#{anchors[holders]}")
                pointers.append(say("also_limits_of", names=names))
        return Statements([*here, *plain(pointers)])

    names_sets = len({row.coverage.id for row in limited}) > 1
    sections = []
    for holders, anchor in anchors.items():
        title, introduction = _title(holders, say), rich()
        if names_sets:
            title += f" ({holders[0].coverage.operator_set.name})"
        if len(holders) > _MOST_IN_A_HEADING:
            introduction = say("applies_to", names=say.listing(row.name for row in holders))
        said = pooled([(row.name, listed(row, holders)) for row in holders], say)
        sections.append(Section(anchor, title, introduction, said))
    return Limitations(sections, {row: anchors[homes[row]] for row in limited})


def _holders(rows: Sequence[Row]) -> dict[Row, dict[Statement, Holders]]:
    """For each operator's each limit, all the operators of its set that have it."""
    found: dict[tuple[str, Statement], list[Row]] = {}
    for row in rows:
        for statement in unique(row.statements.limits):
            found.setdefault((row.coverage.id, statement), []).append(row)
    holders = {key: tuple(some) for key, some in found.items()}
    return {
        row: {statement: holders[row.coverage.id, statement] for statement in row.statements.limits}
        for row in rows
    }


def _homes(
    rows: Sequence[Row], holders_of: dict[Row, dict[Statement, Holders]]
) -> tuple[dict[Row, Holders], set[Holders]]:
    """The section of each operator, and the holders whose limits stand in a section apart."""
    alike: dict[object, list[Row]] = {}
    for row in rows:
        alike.setdefault(frozenset(holders_of[row].values()) or row, []).append(row)
    variant_of = {row: some[0] for some in alike.values() for row in some}
    family_of = {some[0]: {some[0]} for some in alike.values()}
    apart = set()
    for holders in sorted(unique(one for row in rows for one in holders_of[row].values()), key=len):
        family = {variant for row in holders for variant in family_of[variant_of[row]]}
        size = sum(variant in family for variant in variant_of.values())
        if len(family) > 1 and size > _MOST_IN_A_HEADING:
            apart.add(holders)
        else:
            family_of |= dict.fromkeys(family, family)
    members: dict[frozenset[Row], list[Row]] = {}
    for row in rows:
        members.setdefault(frozenset(family_of[variant_of[row]]), []).append(row)
    homes: dict[Row, Holders] = {}
    for some in members.values():
        theirs = {one for row in some for one in holders_of[row].values()}
        # A section that only pointed to one other would be a detour.
        homes |= dict.fromkeys(some, theirs.pop() if len(theirs) == 1 else tuple(some))
    return homes, apart


def _anchors(sections: list[Holders], prefix: str) -> dict[Holders, str]:
    anchors: dict[Holders, str] = {}
    taken: set[str] = set()
    for holders in sections:
        names = "-".join(row.name for row in holders[:_MOST_IN_A_HEADING])
        anchor = slug(f"{prefix}-{names}").replace(".", "-").strip("_")
        while anchor in taken:
            anchor = f"{anchor}-{len(taken)}"
        taken.add(anchor)
        anchors[holders] = anchor
    return anchors


def _title(holders: Holders, say: Words) -> RichText:
    if len(holders) <= _MOST_IN_A_HEADING:
        return say.listing(row.name for row in holders)
    leading = [row.name for row in holders[: _MOST_IN_A_HEADING - 1]]
    names = joined(leading, say.mark("comma"))
    return say("shared_by", names=names, count=len(holders) - len(leading))
