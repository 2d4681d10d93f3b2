"""Statements about a node, in negation normal form.

All that a subject can be is split into cells that no test tells apart. A set of cells is an
integer with one bit for each; a negative one is all but finitely many.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import assert_never


@dataclass(frozen=True, eq=False)
class Variable:
    """Something about a node. It takes one cell or, for a list, a cell for each element."""

    cells: int
    """Those that it can take."""
    is_single: bool
    is_exact: bool = True
    """False if it stands for a test whose meaning is not looked into."""


@dataclass(frozen=True, slots=True)
class Every:
    """The value, or each element of the list, lies in these cells."""

    variable: Variable
    cells: int


@dataclass(frozen=True, slots=True)
class Some:
    """An element of the list lies in these cells."""

    variable: Variable
    cells: int


@dataclass(frozen=True, slots=True)
class And:
    """All the parts hold."""

    parts: tuple[Formula, ...]


@dataclass(frozen=True, slots=True)
class Or:
    """At least one of the parts holds."""

    parts: tuple[Formula, ...]


Atom = Every | Some
Formula = Every | Some | And | Or
TRUE, FALSE = And(()), Or(())


def every(variable: Variable, cells: int) -> Formula:
    """`Every`, spelled one way."""
    cells &= variable.cells
    if cells == variable.cells:
        return TRUE
    if variable.is_single and not cells:
        return FALSE
    return Every(variable, cells)


def some(variable: Variable, cells: int) -> Formula:
    """`Some`, spelled one way."""
    if variable.is_single:
        return every(variable, cells)
    cells &= variable.cells
    return Some(variable, cells) if cells else FALSE


def conjunction(formulas: Iterable[Formula]) -> Formula:
    """Holds when all of them do."""
    parts = [part for formula in formulas for part in conjuncts(formula)]
    if FALSE in parts:
        return FALSE
    return parts[0] if len(parts) == 1 else And(tuple(parts))


def disjunction(formulas: Iterable[Formula]) -> Formula:
    """Holds when any of them does."""
    parts: list[Formula] = []
    for formula in formulas:
        parts += formula.parts if isinstance(formula, Or) else (formula,)
    if TRUE in parts:
        return TRUE
    return parts[0] if len(parts) == 1 else Or(tuple(parts))


def conjuncts(formula: Formula) -> tuple[Formula, ...]:
    """The parts that must each hold."""
    return formula.parts if isinstance(formula, And) else (formula,)


def negation(formula: Formula) -> Formula:
    """Holds exactly when the formula does not."""
    match formula:
        case Every(variable, cells):
            return some(variable, ~cells)
        case Some(variable, cells):
            return every(variable, ~cells)
        case And(parts):
            return disjunction(map(negation, parts))
        case Or(parts):
            return conjunction(map(negation, parts))
        case _:
            assert_never(formula)


def atoms_in(formula: Formula) -> Iterator[Atom]:
    """Its statements about one variable."""
    match formula:
        case Every() | Some():
            yield formula
        case And(parts) | Or(parts):
            for part in parts:
                yield from atoms_in(part)
        case _:
            assert_never(formula)
