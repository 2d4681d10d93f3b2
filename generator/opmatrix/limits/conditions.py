"""Tests, and the conditions that pair them with subjects."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from opmatrix.limits.subject import Subject

Scalar = bool | int | float | str
BOUNDS = ("min", "above", "max", "below")


@dataclass(frozen=True, slots=True)
class OneOf:
    options: tuple[Scalar, ...]
    named: str | None = field(default=None, compare=False)
    """The list under `values` that the options came from."""


@dataclass(frozen=True, slots=True)
class WholeOneOf:
    options: tuple[tuple[Scalar, ...], ...]
    named: str | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Bound:
    relation: str
    limit: float | Subject


@dataclass(frozen=True, slots=True)
class MultipleOf:
    factor: float | Subject


@dataclass(frozen=True, slots=True)
class PowerOf:
    base: int


@dataclass(frozen=True, slots=True)
class SameAs:
    other: Subject


@dataclass(frozen=True, slots=True)
class Not:
    test: Test


@dataclass(frozen=True, slots=True)
class Quantified:
    quantifier: str
    """`some` or `every`."""
    test: Test


@dataclass(frozen=True, slots=True)
class AllOf:
    tests: tuple[Test, ...]


Test = OneOf | WholeOneOf | Bound | MultipleOf | PowerOf | SameAs | Not | Quantified | AllOf


@dataclass(frozen=True, slots=True)
class Clause:
    subject: Subject
    test: Test


@dataclass(frozen=True, slots=True)
class AnyOf:
    alternatives: tuple[Condition, ...]


Condition = tuple[Clause | AnyOf, ...]
"""Holds when all its parts hold."""


def clauses_in(condition: Condition) -> Iterator[Clause]:
    for part in condition:
        if isinstance(part, Clause):
            yield part
        else:
            for alternative in part.alternatives:
                yield from clauses_in(alternative)


def simple_tests_in(test: Test) -> Iterator[Test]:
    if isinstance(test, Not | Quantified):
        yield from simple_tests_in(test.test)
    elif isinstance(test, AllOf):
        for part in test.tests:
            yield from simple_tests_in(part)
    else:
        yield test


def operand_of(test: Test) -> Subject | float | None:
    """What a relation compares its subject with."""
    match test:
        case SameAs(operand) | Bound(_, operand) | MultipleOf(operand):
            return operand
    return None


def subjects_in(clause: Clause) -> Iterator[Subject]:
    yield clause.subject
    for test in simple_tests_in(clause.test):
        if isinstance(operand := operand_of(test), Subject):
            yield operand
