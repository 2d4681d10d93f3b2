"""Tests, and the conditions that pair them with subjects."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, assert_never, get_args

from opmatrix.limits.subject import Subject

Scalar = bool | int | float | str
Relation = Literal["min", "above", "max", "below"]
Quantifier = Literal["some", "every"]

BOUNDS: tuple[Relation, ...] = get_args(Relation)
QUANTIFIERS: tuple[Quantifier, ...] = get_args(Quantifier)


@dataclass(frozen=True, slots=True)
class OneOf:
    """The value is one of these."""

    options: tuple[Scalar, ...]
    named: str | None = field(default=None, compare=False)
    """The list under `values` that the options came from."""


@dataclass(frozen=True, slots=True)
class WholeOneOf:
    """The list, as a whole, is one of these."""

    options: tuple[tuple[Scalar, ...], ...]
    named: str | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Bound:
    """The number lies on one side of a limit."""

    relation: Relation
    limit: float | Subject


@dataclass(frozen=True, slots=True)
class MultipleOf:
    """The number is a whole multiple of a factor."""

    factor: float | Subject


@dataclass(frozen=True, slots=True)
class PowerOf:
    """The number is 1, the base, its square, and so on."""

    base: int


@dataclass(frozen=True, slots=True)
class SameAs:
    """The value equals that of another subject."""

    other: Subject


@dataclass(frozen=True, slots=True)
class Not:
    """The test fails."""

    test: Test


@dataclass(frozen=True, slots=True)
class Quantified:
    """Some or all of the elements pass the test."""

    quantifier: Quantifier
    test: Test


@dataclass(frozen=True, slots=True)
class AllOf:
    """All the tests pass."""

    tests: tuple[Test, ...]


Test = OneOf | WholeOneOf | Bound | MultipleOf | PowerOf | SameAs | Not | Quantified | AllOf


@dataclass(frozen=True, slots=True)
class Clause:
    """A subject passes a test."""

    subject: Subject
    test: Test


@dataclass(frozen=True, slots=True)
class AnyOf:
    """At least one of the conditions holds."""

    alternatives: tuple[Condition, ...]


Condition = tuple[Clause | AnyOf, ...]
"""Holds when all its parts hold."""


def clauses_in(condition: Condition) -> Iterator[Clause]:
    """Every clause, those of alternatives included."""
    for part in condition:
        if isinstance(part, Clause):
            yield part
        else:
            for alternative in part.alternatives:
                yield from clauses_in(alternative)


def simple_tests_in(test: Test) -> Iterator[Test]:
    """The tests within a test that hold no others."""
    match test:
        case Not(inner) | Quantified(_, inner):
            yield from simple_tests_in(inner)
        case AllOf(tests):
            for part in tests:
                yield from simple_tests_in(part)
        case OneOf() | WholeOneOf() | Bound() | MultipleOf() | PowerOf() | SameAs():
            yield test
        case _:
            assert_never(test)


def operand_of(test: Test) -> Subject | float | None:
    """What a relation compares its subject with."""
    match test:
        case SameAs(operand) | Bound(_, operand) | MultipleOf(operand):
            return operand
        case OneOf() | WholeOneOf() | PowerOf() | Not() | Quantified() | AllOf():
            return None
        case _:
            assert_never(test)


def opposite_quantifier(quantifier: Quantifier) -> Quantifier:
    """The quantifier that a negation turns it into: "not every" is "some not"."""
    match quantifier:
        case "some":
            return "every"
        case "every":
            return "some"
        case _:
            assert_never(quantifier)


def subjects_in(clause: Clause) -> Iterator[Subject]:
    """The subject of a clause, then those that it is compared with."""
    yield clause.subject
    for test in simple_tests_in(clause.test):
        if isinstance(operand := operand_of(test), Subject):
            yield operand
