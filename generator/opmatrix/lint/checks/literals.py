"""The values that tests compare subjects with."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain

from opmatrix.core.datatypes import named_type
from opmatrix.core.located import place_of
from opmatrix.core.words import suggestion, unique
from opmatrix.limits.conditions import Not, OneOf, Scalar, simple_tests_in
from opmatrix.limits.kinds import kind_of
from opmatrix.lint.context import LintContext, Literals
from opmatrix.lint.finding import Finding
from opmatrix.lint.rule import rule
from opmatrix.spec.resolve_operators import type_hint
from opmatrix.spec.support import own_types_in

_EXPECTED = {"int": "whole numbers", "float": "numbers", "bool": "true or false", "string": "words"}


@rule("unknown-value", "error")
def unknown_value(context: LintContext) -> Iterator[Finding]:
    """A test names an enum value that the attribute does not have."""
    for found in context.literals:
        yield from _unknown_values(found)


@rule("unknown-type", "error")
def unknown_type(context: LintContext) -> Iterator[Finding]:
    """A word that should name a data type does not."""
    for found in context.literals:
        yield from _unknown_types(found, context)


@rule("wrong-literal", "error")
def wrong_literal(context: LintContext) -> Iterator[Finding]:
    """A test compares a subject with a value of another type, which it can never equal."""
    for found in context.literals:
        yield from _wrong_literals(found)


@rule("repeated-value", "warning")
def repeated_value(context: LintContext) -> Iterator[Finding]:
    """A list of alternatives repeats a number, so it was probably meant as a whole list."""
    for use, clause, is_required, _ in context.clauses:
        # Elsewhere, such a test on a list is an error already.
        for test in simple_tests_in(clause.test) if is_required else ():
            options = test.options if isinstance(test, OneOf) else ()
            numbers = [option for option in options if not isinstance(option, str)]
            if len(set(numbers)) < len(numbers):
                message = f"{numbers} means one of these values, and repeats one"
                yield use.finding(clause.subject, message, f"for the whole list, write [{numbers}]")


@rule("list-as-alternatives", "warning")
def list_as_alternatives(context: LintContext) -> Iterator[Finding]:
    """The alternatives for a list attribute are unsorted or 0 to n-1, like a whole list."""
    for use, clause, is_required, definitions in context.clauses:
        subject, test = clause.subject, clause.test
        if isinstance(test, Not):
            test = test.test
        if not is_required or subject.root not in ("attr", "param"):
            continue
        if not isinstance(test, OneOf) or test.named or not _looks_whole(test.options):
            continue
        if all(kind_of(subject, definition).is_list for definition in definitions):
            numbers = list(test.options)
            message = f"{numbers} is tested on each value of {subject}, not on the whole list"
            hint = f"for the whole list, write [{numbers}]; for each value, {{every: {numbers}}}"
            yield use.finding(subject, message, hint)


def _looks_whole(options: tuple[Scalar, ...]) -> bool:
    """A list that repeats a number is left to `repeated-value`."""
    numbers = [option for option in options if not isinstance(option, str)]
    if len(numbers) < 2 or len(set(numbers)) < len(options):
        return False
    return numbers != sorted(numbers) or numbers == list(range(len(numbers)))


def is_mistaken(found: Literals, context: LintContext) -> bool:
    """Whether one of the values is an error."""
    return any(
        chain(_unknown_values(found), _unknown_types(found, context), _wrong_literals(found))
    )


def _unknown_values(found: Literals) -> Iterator[Finding]:
    use, subject, kinds, values = found
    if not all(kind.values for kind in kinds):
        return
    known = unique(word for kind in kinds for word in kind.values)
    for value in values:
        if isinstance(value, str) and value.lower() not in map(str.lower, known):
            message = f'"{value}" is not a value of {subject.name}'
            yield use.finding(value, message, suggestion(value, known))


def _unknown_types(found: Literals, context: LintContext) -> Iterator[Finding]:
    use, subject, kinds, values = found
    own = own_types_in([use.coverage] if use.coverage else context.backend.opsets.values())
    for value in values if all(kind.element == "type" for kind in kinds) else ():
        is_own = isinstance(value, str) and value.lower() in own
        if not is_own and not any(named_type(value, kind.type_codes) for kind in kinds):
            hint = type_hint(str(value), own)
            yield use.finding(place_of(value, subject), f'"{value}" is not a data type', hint)


def _wrong_literals(found: Literals) -> Iterator[Finding]:
    use, subject, kinds, values = found
    for value in values if all(kind.element in _EXPECTED for kind in kinds) else ():
        if not any(_fits(value, kind.element) for kind in kinds):
            shown = f'"{value}"' if isinstance(value, str) else str(value).lower()
            message = f"{subject} holds {_EXPECTED[kinds[-1].element]}, not {shown}"
            is_range = isinstance(value, str) and re.search(r"[<>≤≥]|\d\s*(-|\.\.|\+)", value)
            hint = "write bounds as {min: 1, max: 4} or {above: 1}" if is_range else ""
            yield use.finding(place_of(value, subject), message, hint)


def _fits(value: Scalar, element: str) -> bool:
    if element == "string":
        return isinstance(value, str)
    if element == "bool":
        return value in (0, 1)
    if element == "int":
        return not isinstance(value, str) and float(value).is_integer()
    return not isinstance(value, str) or value in ("inf", "-inf")
