"""A condition as claims that each fit one predicate, joined by "and" and "or".

This follows `limits.evaluate` in what `not`, `some` and `every` range over.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from opmatrix.core.definitions import Definition
from opmatrix.limits.conditions import (
    AllOf,
    AnyOf,
    Bound,
    Clause,
    Condition,
    Not,
    Quantified,
    Quantifier,
    Test,
    WholeOneOf,
    opposite_quantifier,
    simple_tests_in,
)
from opmatrix.limits.kinds import is_quantified, is_whole, kind_of
from opmatrix.limits.subject import Subject

Conjunction = Literal["and", "or"]


@dataclass(frozen=True, slots=True)
class Claim:
    """A subject passes a test, or fails it."""

    subject: Subject
    test: Test
    negated: bool = False
    """The negation is inside the quantifiers: "every value is not 2"."""
    tensors: Quantifier | None = None
    """How many of the subject's tensors, if it has several."""
    elements: Quantifier | None = None
    """How many of a list's elements, unless it is taken whole."""

    def distributes(self, conjunction: Conjunction) -> bool:
        """Whether "is A and B" (or "is A or B") means the same as the two said apart."""
        return hindrance(conjunction) not in (self.tensors, self.elements)


@dataclass(frozen=True, slots=True)
class Group:
    """All of the parts hold, or at least one."""

    conjunction: Conjunction
    parts: tuple[Tree, ...]


Tree = Claim | Group


def claims_of(condition: Condition, definition: Definition | None) -> Tree:
    """What a condition claims."""
    parts = []
    for part in condition:
        if isinstance(part, AnyOf):
            parts.append(grouped("or", (claims_of(one, definition) for one in part.alternatives)))
        else:
            parts.append(_of_clause(part, definition))
    return grouped("and", parts)


def grouped(conjunction: Conjunction, parts: Iterable[Tree]) -> Tree:
    """A group without needless nesting or repeats."""
    flat: list[Tree] = []
    for part in parts:
        flat += parts_of(part, conjunction)
    flat = list(dict.fromkeys(flat))
    if conjunction == "and":
        flat = _with_ranges(flat)
    return flat[0] if len(flat) == 1 else Group(conjunction, tuple(flat))


def parts_of(tree: Tree, conjunction: Conjunction) -> tuple[Tree, ...]:
    """What the conjunction joins in a tree, which may be just the tree."""
    if isinstance(tree, Group) and tree.conjunction == conjunction:
        return tree.parts
    return (tree,)


def opposite(tree: Tree) -> Tree:
    """What holds exactly when the tree does not."""
    if isinstance(tree, Group):
        return grouped("or" if tree.conjunction == "and" else "and", map(opposite, tree.parts))
    return replace(
        tree,
        negated=not tree.negated,
        tensors=tree.tensors and opposite_quantifier(tree.tensors),
        elements=tree.elements and opposite_quantifier(tree.elements),
    )


def as_test(claim: Claim) -> Test:
    """The claim's test with its negation and quantifiers, as a spec would write it."""
    test = Not(claim.test) if claim.negated else claim.test
    for quantifier in (claim.elements, claim.tensors):
        if quantifier:
            test = Quantified(quantifier, test)
    return test


def hindrance(conjunction: Conjunction) -> Quantifier:
    """The quantifier that does not distribute over a conjunction."""
    return "some" if conjunction == "and" else "every"


def _of_clause(clause: Clause, definition: Definition | None) -> Tree:
    subject, test = clause.subject, clause.test
    kind = kind_of(subject, definition)
    is_list = kind.is_list
    if is_list is None:
        is_list = _unquantified(test) != test
    if kind.several_tensors:
        return _of_tensors(subject, test, is_list, definition)
    if is_list:
        return _of_list(subject, test, definition)
    return _of_values(Claim(subject, test))


def _of_values(claim: Claim) -> Tree:
    """A claim on single values, in which a further `some` or `every` means nothing."""
    test, negated = _unquantified(claim.test), False
    while isinstance(test, Not):
        test, negated = test.test, not negated
    if isinstance(test, AllOf) and not negated and claim.distributes("and"):
        return grouped("and", (_of_values(replace(claim, test=part)) for part in test.tests))
    return replace(claim, test=test, negated=negated)


def _of_list(subject: Subject, test: Test, definition: Definition | None) -> Tree:
    if isinstance(test, AllOf):
        return grouped("and", (_of_list(subject, part, definition) for part in test.tests))
    if not is_whole(test, definition):
        return _of_values(Claim(subject, test, elements="every"))
    if isinstance(test, Not):
        return opposite(_of_list(subject, test.test, definition))
    if not isinstance(test, Quantified):
        return Claim(subject, test)
    if any(isinstance(part, WholeOneOf) for part in simple_tests_in(test)):
        return _of_list(subject, test.test, definition)
    return _of_values(Claim(subject, test.test, elements=test.quantifier))


def _of_tensors(subject: Subject, test: Test, is_list: bool, definition: Definition | None) -> Tree:
    if isinstance(test, AllOf):
        parts = (_of_tensors(subject, part, is_list, definition) for part in test.tests)
        return grouped("and", parts)
    if isinstance(test, Not) and is_quantified(test):
        return opposite(_of_tensors(subject, test.test, is_list, definition))
    quantifier: Quantifier = "every"
    if isinstance(test, Quantified):
        quantifier, test = test.quantifier, test.test
    if not is_list:
        return _of_values(Claim(subject, test, tensors=quantifier))
    of_one = test if is_whole(test, definition) else Quantified(quantifier, test)
    spread = _over_tensors(_of_list(subject, of_one, definition), quantifier)
    return spread or Claim(subject, test, tensors=quantifier)


def _over_tensors(tree: Tree, quantifier: Quantifier) -> Tree | None:
    """None if the parts would no longer speak of one and the same tensor."""
    if isinstance(tree, Claim):
        return replace(tree, tensors=quantifier)
    if quantifier == hindrance(tree.conjunction):
        return None
    parts = [_over_tensors(part, quantifier) for part in tree.parts]
    return None if None in parts else grouped(tree.conjunction, filter(None, parts))


def _unquantified(test: Test) -> Test:
    if isinstance(test, Quantified):
        return _unquantified(test.test)
    if isinstance(test, Not):
        return Not(_unquantified(test.test))
    if isinstance(test, AllOf):
        return AllOf(tuple(map(_unquantified, test.tests)))
    return test


def _with_ranges(parts: list[Tree]) -> list[Tree]:
    """Joins a least and a greatest number for one subject, where the first of them stood."""
    joined: list[Tree] = []
    open_ends: dict[Claim, tuple[int, Bound]] = {}
    for part in parts:
        if isinstance(part, Claim) and (end := _end_of_range(part)):
            topic = replace(part, test=AllOf(()))
            position, other = open_ends.pop(topic, (0, end))
            if other.relation != end.relation:
                joined[position] = replace(part, test=AllOf((other, end)))
                continue
            open_ends[topic] = (len(joined), end)
        joined.append(part)
    return joined


def _end_of_range(claim: Claim) -> Bound | None:
    test = claim.test
    if claim.negated or not claim.distributes("and") or not isinstance(test, Bound):
        return None
    if test.relation not in ("min", "max") or isinstance(test.limit, Subject):
        return None
    return test
