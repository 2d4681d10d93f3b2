"""Limits that hold of every valid model."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping

from opmatrix.core.definitions import Definition
from opmatrix.core.located import Place
from opmatrix.core.words import listing, unique
from opmatrix.limits.conditions import (
    AnyOf,
    Clause,
    Condition,
    OneOf,
    WholeOneOf,
    operand_of,
    simple_tests_in,
)
from opmatrix.limits.evaluate import test_holds
from opmatrix.limits.values import DataType, Truth, all_of, any_of
from opmatrix.lint.checks.literals import is_mistaken
from opmatrix.lint.context import LimitUse, LintContext
from opmatrix.lint.finding import Finding
from opmatrix.lint.possible_values import possible_values
from opmatrix.lint.rule import rule

_Casts = Mapping[str, str]


@rule("unbreakable-limit", "warning")
def unbreakable_limit(context: LintContext) -> Iterator[Finding]:
    """No valid model can break a limit, as when it forbids a type that the operator never has."""
    backend = context.backend
    mistaken = {found.use.limit.place for found in context.literals if is_mistaken(found, context)}
    uses_at: dict[Place, list[LimitUse]] = defaultdict(list)
    for use in context.limits:
        uses_at[use.limit.place].append(use)
    for place, uses in uses_at.items():
        if place in mistaken or place.file != backend.place.file:
            continue
        facets = {clause.subject.facet for clause in uses[0].limit.clauses()}
        if backend.lowering.qdq == "fuse" and "type" in facets:
            # Quantised units have integer types that their operators' definitions lack.
            continue
        # A shared limit earns its place if it binds any one of its operators.
        if all(_is_always_kept(use, backend.computes_as) for use in uses):
            names = listing(unique(use.operator for use in uses), "or")
            silencers = (item for use in uses for item in use.suppressions + use.limit.suppressions)
            message = f"no valid {names} can break this limit"
            yield Finding(place, message, _hint(uses[0]), tuple(silencers))


def _is_always_kept(use: LimitUse, casts: _Casts) -> bool:
    # A limit on every operator may be meant for some that the spec does not list.
    if use.coverage is None or not use.definitions:
        return False
    limit = use.limit
    for definition in use.definitions:
        if _outcome(limit.when, definition, casts) is False:
            continue
        if not limit.condition:
            return False
        if _outcome(limit.condition, definition, casts) is not (limit.kind == "require"):
            return False
    return True


def _outcome(condition: Condition, definition: Definition, casts: _Casts) -> Truth:
    """How the condition comes out on every node that has its subjects. None if that varies."""
    truths = []
    for part in condition:
        if isinstance(part, AnyOf):
            truths.append(any_of(_outcome(item, definition, casts) for item in part.alternatives))
        else:
            truths.append(_clause_outcome(part, definition, casts))
    return all_of(truths)


def _clause_outcome(clause: Clause, definition: Definition, casts: _Casts) -> Truth:
    tests = list(simple_tests_in(clause.test))
    if any(isinstance(test, WholeOneOf) for test in tests):
        return None
    literals: list[object] = []
    for test in tests:
        literals += test.options if isinstance(test, OneOf) else [operand_of(test)]
    numbers = [literal for literal in literals if isinstance(literal, int | float)]
    values = possible_values(clause.subject, definition, numbers)
    if values is None:
        return None
    for given, used in casts.items():
        if DataType(given) in values:
            values.append(DataType(used, definition.type_codes))
    # Only if no part tells two values apart does one value stand for any list of them.
    for test in tests:
        first = test_holds(test, values[0])
        if first is None or any(test_holds(test, value) is not first for value in values):
            return None
    return test_holds(clause.test, values[0])


def _hint(use: LimitUse) -> str:
    for clause in use.limit.clauses():
        if clause.subject.facet == "type":
            values = possible_values(clause.subject, use.definitions[-1], ()) or ()
            names = unique(value.name for value in values if isinstance(value, DataType))
            if names:
                return f"{clause.subject} can only be {listing(names, 'or')}"
    return "the operator's definition demands as much; drop the limit, or make it a note"
