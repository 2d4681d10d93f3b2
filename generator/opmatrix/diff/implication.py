"""Whether keeping one limit means keeping another. Sound, but not complete."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from opmatrix.core.datatypes import ONNX_TYPE_CODES, canonical_type
from opmatrix.core.definitions import Definition
from opmatrix.rules.conditions import (
    AllOf,
    AnyOf,
    Bound,
    Clause,
    Condition,
    MultipleOf,
    Not,
    OneOf,
    Quantified,
    Test,
    WholeOneOf,
)
from opmatrix.rules.kinds import Kind, kind_of, parameter_of
from opmatrix.rules.limit import Limit
from opmatrix.rules.subject import Subject


@dataclass(frozen=True)
class Demand:
    """The smallest part of a limit, spelled one way: when this holds, that must."""

    when: Condition
    must: Clause | AnyOf | str
    """Text, for a limit in prose."""

    @property
    def topic(self) -> object:
        return self.must.subject if isinstance(self.must, Clause) else type(self.must)


def demands(limit: Limit, definition: Definition | None) -> Iterator[Demand]:
    when = _condition(limit.when, definition)
    condition = _condition(limit.condition, definition)
    if limit.kind == "text":
        yield Demand(when, " ".join(limit.text.lower().rstrip(". ").split()))
    elif limit.kind == "require":
        yield from (Demand(when, part) for part in condition)
    elif len(condition) == 1 and isinstance(condition[0], Clause):
        yield Demand(when, _clause(replace(condition[0], test=Not(condition[0].test)), definition))
    else:
        # Nothing may hold together with these premises.
        yield Demand(when + condition, AnyOf(()))


def implies(first: Demand, second: Demand) -> bool:
    if not _condition_implies(second.when, first.when):
        return False
    if isinstance(first.must, str) or isinstance(second.must, str):
        return first.must == second.must
    return _condition_implies((first.must,), (second.must,))


def _condition(condition: Condition, definition: Definition | None) -> Condition:
    parts: list[Clause | AnyOf] = []
    for part in condition:
        if isinstance(part, AnyOf):
            parts.append(
                AnyOf(tuple(_condition(option, definition) for option in part.alternatives))
            )
        else:
            clause = _clause(part, definition)
            tests = clause.test.tests if isinstance(clause.test, AllOf) else (clause.test,)
            parts += [replace(clause, test=test) for test in tests]
    return tuple(parts)


def _clause(clause: Clause, definition: Definition | None) -> Clause:
    subject = _subject(clause.subject, definition)
    test = _test(clause.test, kind_of(subject, definition), definition)
    # Said of a list, a requirement is about every element already.
    is_every = isinstance(test, Quantified) and test.quantifier == "every"
    return Clause(subject, test.test if isinstance(test, Quantified) and is_every else test)


def _subject(subject: Subject, definition: Definition | None) -> Subject:
    """`input.0` and `input.X` are one subject, and a quantity's name does not matter."""
    parameter = parameter_of(subject, definition)
    if parameter and not parameter.variadic:
        return replace(subject, name=parameter.name)
    return replace(subject, name="") if subject.formula else subject


def _test(test: Test, kind: Kind, definition: Definition | None) -> Test:
    match test:
        case OneOf(options):
            return OneOf(tuple(_literal(option, kind) for option in options))
        case WholeOneOf(rows):
            return WholeOneOf(tuple(tuple(_literal(item, kind) for item in row) for row in rows))
        case Bound("above" | "below" as relation, int(limit)) if kind.element == "int":
            return Bound("min", limit + 1) if relation == "above" else Bound("max", limit - 1)
        case Bound(relation, Subject() as other):
            return Bound(relation, _subject(other, definition))
        case Quantified(quantifier, inner):
            return Quantified(quantifier, _test(inner, kind, definition))
        case AllOf(tests):
            return AllOf(tuple(_test(part, kind, definition) for part in tests))
        case Not(inner):
            return _negated(inner, kind, definition)
    return test


def _negated(test: Test, kind: Kind, definition: Definition | None) -> Test:
    opposite = {"min": "below", "max": "above", "above": "max", "below": "min"}
    match test:
        case Not(inner):
            return _test(inner, kind, definition)
        case Bound(relation, limit):
            return _test(Bound(opposite[relation], limit), kind, definition)
        case Quantified(quantifier, inner):
            other = "every" if quantifier == "some" else "some"
            return Quantified(other, _negated(inner, kind, definition))
        case OneOf(options) if kind.values or kind.element == "bool":
            barred = {_literal(option, kind) for option in options}
            every = [word.lower() for word in kind.values] or [False, True]
            return OneOf(tuple(value for value in every if value not in barred))
    return Not(_test(test, kind, definition))


def _literal(value: Any, kind: Kind) -> Any:
    if kind.element == "type":
        return (
            canonical_type(value) if isinstance(value, str) else ONNX_TYPE_CODES.get(value)
        ) or value
    return value.lower() if isinstance(value, str) else value


def _condition_implies(first: Condition, second: Condition) -> bool:
    return all(_part_follows(first, part) for part in second)


def _part_follows(given: Condition, part: Clause | AnyOf) -> bool:
    for choice in (item for item in given if isinstance(item, AnyOf)):
        if all(_condition_implies(option, (part,)) for option in choice.alternatives):
            return True
    if isinstance(part, AnyOf):
        return any(_condition_implies(given, option) for option in part.alternatives)
    same = (item for item in given if isinstance(item, Clause) and item.subject == part.subject)
    return any(_test_implies(item.test, part.test) for item in same)


def _test_implies(first: Test, second: Test) -> bool:
    match first, second:
        case _ if first == second:
            return True
        case _, AllOf(tests):
            return all(_test_implies(first, test) for test in tests)
        case AllOf(tests), _:
            return any(_test_implies(test, second) for test in tests)
        case (OneOf(), OneOf()) | (WholeOneOf(), WholeOneOf()):
            return set(first.options) <= set(second.options)  # type: ignore[union-attr]
        case OneOf(options), _:
            return all(_passes(option, second) for option in options)
        case Not(mine), Not(theirs):
            return _test_implies(theirs, mine)
        case Quantified(mine, inner), Quantified(theirs, other) if mine == theirs:
            return _test_implies(inner, other)
        case Bound(mine, int() | float() as limit), Bound(theirs, _):
            same_side = (mine in ("min", "above")) == (theirs in ("min", "above"))
            inward = {"above": math.inf, "below": -math.inf}.get(mine)
            return same_side and _passes(math.nextafter(limit, inward) if inward else limit, second)
        case MultipleOf(int() as factor), MultipleOf():
            return _passes(factor, second)
    return False


def _passes(value: Any, test: Test) -> bool:
    match test:
        case Not(OneOf(options)):
            return value not in options
        case _ if isinstance(value, str):
            return False
        case Bound(relation, int() | float() as limit):
            holds = {"min": value >= limit, "above": value > limit, "max": value <= limit}
            return bool(holds.get(relation, value < limit))
        case MultipleOf(int() as factor):
            return bool(value % factor == 0)
    return False
