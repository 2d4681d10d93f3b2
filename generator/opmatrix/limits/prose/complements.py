"""A test as the words that follow "must be"."""

from __future__ import annotations

from typing import assert_never

from opmatrix.core.definitions import Definition
from opmatrix.core.spans import RichText, rich, rich_listing
from opmatrix.limits.conditions import (
    AllOf,
    Bound,
    MultipleOf,
    Not,
    OneOf,
    PowerOf,
    Quantified,
    Relation,
    SameAs,
    Test,
    WholeOneOf,
)
from opmatrix.limits.kinds import Kind
from opmatrix.limits.prose.literals import literal
from opmatrix.limits.prose.nouns import noun, operand

ODD = Not(MultipleOf(2))


def complement(test: Test, kind: Kind, definition: Definition | None) -> RichText:
    """What a value of this kind is if it passes: "at most 4", "1 or 2"."""
    match test:
        case OneOf(options):
            return rich_listing((literal(option, kind) for option in options), "or")
        case WholeOneOf(rows):
            return rich_listing((literal(row, kind) if row else "empty" for row in rows), "or")
        case Bound(relation, limit):
            return f"{_relation(relation)} " + operand(limit, definition, kind)
        case MultipleOf(factor):
            if factor == 2:
                return rich("even")
            return "a multiple of " + operand(factor, definition, kind)
        case PowerOf(base):
            return rich(f"a power of {base}")
        case SameAs(other):
            return "equal to " + noun(other, definition)
        case Not(inner):
            if test == ODD:
                return rich("odd")
            return "other than " + complement(inner, kind, definition)
        case Quantified(_, inner):
            return complement(inner, kind, definition)
        case AllOf(tests):
            return _all_of(tests, kind, definition)
        case _:
            assert_never(test)


def _all_of(tests: tuple[Test, ...], kind: Kind, definition: Definition | None) -> RichText:
    bounds = {test.relation: test.limit for test in tests if isinstance(test, Bound)}
    if bounds.keys() == {"min", "max"} and len(tests) == 2:
        low = operand(bounds["min"], definition, kind)
        high = operand(bounds["max"], definition, kind)
        return rich("between ", low, " and ", high)
    return rich_listing(complement(test, kind, definition) for test in tests)


def _relation(relation: Relation) -> str:
    match relation:
        case "min":
            return "at least"
        case "max":
            return "at most"
        case "above":
            return "greater than"
        case "below":
            return "less than"
        case _:
            assert_never(relation)
