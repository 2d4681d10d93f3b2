"""Limits taken apart and spelled one way, so that their meanings can be compared."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from opmatrix.core.datatypes import named_type
from opmatrix.core.definitions import Definition
from opmatrix.limits.conditions import (
    AllOf,
    AnyOf,
    Bound,
    Clause,
    Condition,
    Not,
    OneOf,
    Quantified,
    Test,
    WholeOneOf,
    opposite_quantifier,
    opposite_relation,
)
from opmatrix.limits.kinds import Kind, kind_of, parameter_of
from opmatrix.limits.limit import Limit
from opmatrix.limits.subject import Subject

_MOST_ENUMERATED = 256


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


def enumerated(given: list[Demand], definition: Definition | None) -> Iterator[Demand]:
    """A whole number from 1 to 3 is one of 1, 2 and 3, which neither bound says alone."""
    bounds = [(d.when, d.must) for d in given if isinstance(d.must, Clause)]
    for (when, lower), (other_when, upper) in product(bounds, bounds):
        match lower.test, upper.test:
            case Bound("min", int(least)), Bound("max", int(most)):
                is_pair = (when, lower.subject) == (other_when, upper.subject)
                is_whole = kind_of(lower.subject, definition).element == "int"
                if is_pair and is_whole and most - least < _MOST_ENUMERATED:
                    yield Demand(when, replace(lower, test=OneOf(tuple(range(least, most + 1)))))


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
    match test:
        case Not(inner):
            return _test(inner, kind, definition)
        case Bound(relation, limit):
            return _test(Bound(opposite_relation(relation), limit), kind, definition)
        case Quantified(quantifier, inner):
            return Quantified(opposite_quantifier(quantifier), _negated(inner, kind, definition))
        case OneOf(options) if kind.values or kind.element == "bool":
            barred = {_literal(option, kind) for option in options}
            every: list[Any] = [word.lower() for word in kind.values]
            return OneOf(tuple(value for value in every or (False, True) if value not in barred))
    return Not(_test(test, kind, definition))


def _literal(value: Any, kind: Kind) -> Any:
    if kind.element == "type":
        name = named_type(value, kind.type_codes)
        return name or value
    return value.lower() if isinstance(value, str) else value
