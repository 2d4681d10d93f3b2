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
    Scalar,
    Test,
    WholeOneOf,
)
from opmatrix.limits.kinds import Kind
from opmatrix.limits.prose.literals import literal
from opmatrix.limits.prose.nouns import operand
from opmatrix.limits.subject import Subject

EVEN = MultipleOf(2)
_SHORTEST_RUN = 4


def complement(test: Test, kind: Kind, definition: Definition | None) -> RichText | None:
    """What a value of this kind is if it passes: "at most 4", "1 or 2".

    None if the test nests so deep that its words could be read in two ways. `kind.is_list` says
    that the value is an element of a list.
    """
    match test:
        case OneOf() | WholeOneOf():
            return rich_listing(choices(test, kind), "or")
        case Bound(relation, limit):
            return f"{_relation(relation)} " + operand(limit, definition, kind)
        case MultipleOf(1):
            return rich("a whole number")
        case MultipleOf(2):
            return rich("even")
        case MultipleOf(factor):
            return "a multiple of " + operand(factor, definition, kind)
        case PowerOf(base):
            return rich(f"a power of {base}")
        case SameAs(other):
            return "equal to " + operand(other, definition, kind)
        case Not() | Quantified():
            return None
        case AllOf(tests):
            return _all_of(tests, kind, definition)
        case _:
            assert_never(test)


def choices(test: OneOf | WholeOneOf, kind: Kind) -> list[RichText]:
    """The values that pass, with a run of whole numbers as a range."""
    if isinstance(test, WholeOneOf):
        return [literal(row, kind) if row else rich("empty") for row in test.options]
    if _is_run(test.options, kind):
        return [_range(min(test.options), max(test.options), kind)]
    return [literal(option, kind) for option in test.options]


def ends_of(test: Test) -> tuple[float, float] | None:
    """The least and the greatest number, if the test is just a range."""
    if not isinstance(test, AllOf) or len(test.tests) != 2:
        return None
    bounds = {part.relation: part.limit for part in test.tests if isinstance(part, Bound)}
    low, high = bounds.get("min"), bounds.get("max")
    if low is None or high is None or isinstance(low, Subject) or isinstance(high, Subject):
        return None
    return low, high


def _is_run(options: tuple[Scalar, ...], kind: Kind) -> bool:
    numbers = {int(option) for option in options if isinstance(option, int)}
    if kind.element != "int" or kind.axis_of or len(numbers) < max(len(options), _SHORTEST_RUN):
        return False
    return max(numbers) - min(numbers) == len(numbers) - 1


def _range(low: Scalar, high: Scalar, kind: Kind) -> RichText:
    if low == high:
        return literal(low, kind)
    return rich(literal(low, kind), " to ", literal(high, kind))


def _all_of(tests: tuple[Test, ...], kind: Kind, definition: Definition | None) -> RichText | None:
    wanted = [test for test in tests if not isinstance(test, Not)]
    unwanted = [test.test for test in tests if isinstance(test, Not)]
    if not wanted or len(unwanted) > 1:
        return None
    if any(isinstance(test, OneOf | WholeOneOf | AllOf) for test in wanted):
        return None
    if ends := ends_of(AllOf(tuple(wanted))):
        said = _range(*ends, kind)
    else:
        parts = [complement(test, kind, definition) for test in wanted]
        if None in parts:
            return None
        said = rich_listing(filter(None, parts))
        if len(parts) == 2:
            said = "both " + said
    if not unwanted:
        return said
    exception = complement(unwanted[0], kind, definition)
    if exception is None or " but not " in exception:
        return None
    return rich(said, " but not ", exception)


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
