"""The values that tests compare subjects with."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from opmatrix.core.datatypes import ELEMENT_TYPES, ONNX_TYPE_CODES, canonical_type
from opmatrix.core.definitions import Definition
from opmatrix.core.located import place_of
from opmatrix.core.words import suggestion, unique
from opmatrix.lint.rule import Finding, LimitUse, limit_uses, rule
from opmatrix.rules.conditions import Clause, OneOf, Scalar, WholeOneOf, clauses_in, simple_tests_in
from opmatrix.rules.kinds import Kind, exists_in, kind_of
from opmatrix.rules.subject import Subject
from opmatrix.spec.model import Backend

_Literal = tuple[LimitUse, Clause, tuple[Kind, ...], Scalar]
_EXPECTED = {"int": "whole numbers", "float": "numbers", "bool": "true or false", "string": "words"}


@rule("unknown-value", "error")
def unknown_value(backend: Backend) -> Iterator[Finding]:
    """A test names an enum value that the attribute does not have."""
    for use, clause, kinds, value in _literals(backend):
        if isinstance(value, str) and all(kind.values for kind in kinds):
            known = unique(word for kind in kinds for word in kind.values)
            if value.lower() not in map(str.lower, known):
                message = f'"{value}" is not a value of {clause.subject.name}'
                yield use.finding(value, message, suggestion(value, known))


@rule("unknown-type", "error")
def unknown_type(backend: Backend) -> Iterator[Finding]:
    """A word that should name a data type does not."""
    for use, clause, kinds, value in _literals(backend):
        if all(kind.element == "type" for kind in kinds) and not _is_type(value, clause.subject):
            hint = suggestion(str(value), ELEMENT_TYPES, "types are named like float32 or int8")
            yield use.finding(
                place_of(value, clause.subject), f'"{value}" is not a data type', hint
            )


@rule("wrong-literal", "error")
def wrong_literal(backend: Backend) -> Iterator[Finding]:
    """A test compares a subject with a value of another type, which it can never equal."""
    for use, clause, kinds, value in _literals(backend):
        if not any(_fits(value, kind.element) for kind in kinds):
            shown = f'"{value}"' if isinstance(value, str) else str(value).lower()
            message = f"{clause.subject} holds {_EXPECTED[kinds[-1].element]}, not {shown}"
            is_range = isinstance(value, str) and re.search(r"[<>≤≥]|\d\s*(-|\.\.|\+)", value)
            hint = "write bounds as {min: 1, max: 4} or {above: 1}" if is_range else ""
            yield use.finding(place_of(value, clause.subject), message, hint)


@rule("repeated-value", "warning")
def repeated_value(backend: Backend) -> Iterator[Finding]:
    """A list of alternatives repeats a number, so it was probably meant as a whole list."""
    for use in limit_uses(backend):
        # Elsewhere, such a test on a list is an error already.
        for clause in clauses_in(use.limit.condition if use.limit.kind == "require" else ()):
            for test in simple_tests_in(clause.test):
                options = test.options if isinstance(test, OneOf) else ()
                numbers = [option for option in options if not isinstance(option, str)]
                if len(set(numbers)) < len(numbers):
                    message = f"{numbers} means one of these values, and repeats one"
                    yield use.finding(
                        clause.subject, message, f"for the whole list, write [{numbers}]"
                    )


def defining(use: LimitUse, subject: Subject) -> list[Definition | None]:
    """The definitions that say what a subject holds; `[None]` if there is none."""
    if not use.coverage and not (subject.root == "attr" or subject.name[:1].isalpha()):
        return [None]
    return [d for d in use.definitions if exists_in(subject, d)] or [None]


@lru_cache(maxsize=1)
def _literals(backend: Backend) -> tuple[_Literal, ...]:
    return tuple(_find_literals(backend))


def _find_literals(backend: Backend) -> Iterator[_Literal]:
    for use in limit_uses(backend):
        for clause in use.limit.clauses():
            definitions = defining(use, clause.subject)
            if use.coverage and definitions != [None]:
                # Naming a value that only a newer version has is harmless.
                history = use.coverage.operator_set.operators[use.operator]
                definitions = [d for d in history if exists_in(clause.subject, d)]
            kinds = unique(kind_of(clause.subject, definition) for definition in definitions)
            for test in simple_tests_in(clause.test):
                if isinstance(test, OneOf):
                    yield from ((use, clause, kinds, value) for value in test.options)
                elif isinstance(test, WholeOneOf):
                    yield from ((use, clause, kinds, v) for row in test.options for v in row)


def _is_type(value: Scalar, subject: Subject) -> bool:
    if isinstance(value, str):
        return canonical_type(value) is not None
    return subject.root == "attr" and value in ONNX_TYPE_CODES


def _fits(value: Scalar, element: str) -> bool:
    if element == "string":
        return isinstance(value, str)
    if element == "bool":
        return value in (0, 1)
    if element == "int":
        return not isinstance(value, str) and float(value).is_integer()
    return element != "float" or not isinstance(value, str) or value in ("inf", "-inf")
