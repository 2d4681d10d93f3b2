"""Schema-valid data to conditions."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import place_of
from opmatrix.core.words import suggestion
from opmatrix.limits.conditions import (
    BOUNDS,
    QUANTIFIERS,
    AllOf,
    AnyOf,
    Bound,
    Clause,
    Condition,
    MultipleOf,
    Not,
    OneOf,
    PowerOf,
    Quantified,
    SameAs,
    Test,
    WholeOneOf,
)
from opmatrix.limits.subject import OPERATIONS, Formula, Subject, SubjectError, parse_subject

MAX_FORMULA_TERMS = 64
MAX_FORMULA_DEPTH = 16


class _UnreadableError(Exception):
    """The cause has been reported; the clause is left out."""


class ConditionParser:
    """Parses conditions against a spec's `values` and `derived`, and notes which it used."""

    def __init__(
        self, values: Mapping[str, Any], derived: Mapping[str, Any], problems: Problems
    ) -> None:
        self.values = values
        self.derived = derived
        self.problems = problems
        self.formulas: dict[str, Formula] = {}

    def condition(self, data: Mapping[str, Any]) -> Condition:
        """The condition, less any clause that had a mistake, which is reported."""
        parts: list[Clause | AnyOf] = []
        for key, value in data.items():
            if key == "any":
                parts.append(AnyOf(tuple(map(self.condition, value))))
            elif key == "all":
                parts.extend(part for item in value for part in self.condition(item))
            else:
                try:
                    parts.append(Clause(self._subject(key), self._test(value, key)))
                except _UnreadableError:
                    continue
        return tuple(parts)

    def named_list(self, reference: str) -> list[Any] | None:
        """The list that `$NAME` stands for."""
        name = reference[1:]
        if name not in self.values:
            hint = suggestion(name, self.values, "declare the list under `values`")
            self.problems.error(reference, "unknown-reference", f'`values` has no "{name}"', hint)
            return None
        return list(self.values[name])

    def check_derived(self) -> None:
        """Reports mistakes in quantities that no limit uses."""
        for name in self.derived:
            try:
                self._formula(name, name, ())
            except _UnreadableError:
                continue

    def _fail(self, where: object, code: str, message: str, hint: str = "") -> _UnreadableError:
        self.problems.error(where, code, message, hint)
        return _UnreadableError()

    def _subject(self, text: str, chain: tuple[str, ...] = ()) -> Subject:
        try:
            subject = parse_subject(text)
        except SubjectError as error:
            raise self._fail(text, "bad-subject", str(error), error.hint) from error
        if subject.root != "derived":
            return subject
        return replace(subject, formula=self._formula(subject.name, text, chain))

    def _formula(self, name: str, where: str, chain: tuple[str, ...]) -> Formula:
        if name in self.formulas:
            return self.formulas[name]
        if name in chain:
            cycle = " -> ".join((*chain[chain.index(name) :], name))
            raise self._fail(where, "cycle", f"derived quantities form a cycle: {cycle}")
        if name not in self.derived:
            hint = suggestion(name, self.derived, "declare the quantity under `derived`")
            raise self._fail(where, "unknown-reference", f'`derived` has no "{name}"', hint)
        if len(chain) > MAX_FORMULA_DEPTH:
            raise self._fail(where, "too-large", f"quantities nest over {MAX_FORMULA_DEPTH} deep")
        data = self.derived[name]
        operation = next(operation for operation in OPERATIONS if operation in data)
        terms = tuple(self._operand(term, (*chain, name)) for term in data[operation])
        formula = Formula(operation, terms, data.get("called", ""))
        if _size(formula) > MAX_FORMULA_TERMS:
            raise self._fail(data, "too-large", f'"{name}" has over {MAX_FORMULA_TERMS} terms')
        self.formulas[name] = formula
        return formula

    def _operand(self, data: str | float, chain: tuple[str, ...] = ()) -> Subject | float:
        if not isinstance(data, str):
            return data
        subject = self._subject(data, chain)
        if subject.is_group:
            message = f'"{data}" stands for several tensors'
            raise self._fail(data, "bad-subject", message, "name one input or output")
        return subject

    def _test(self, data: Any, key: str) -> Test:
        if isinstance(data, dict):
            tests = tuple(self._relation(name, value) for name, value in data.items())
            return tests[0] if len(tests) == 1 else AllOf(tests)
        named = None
        if isinstance(data, str) and data.startswith("$"):
            named, data = data[1:], [data]
        if not isinstance(data, list):
            return OneOf((data,))
        options = [option for item in data for option in self._options(item)]
        lists = [option for option in options if isinstance(option, list)]
        if not lists:
            return OneOf(tuple(options), named)
        if len(lists) < len(options):
            raise self._fail(
                place_of(data, key),
                "bad-test",
                "this list mixes single values with lists",
                "write [1, 2] for one of these values, [[1, 2]] for one of these whole lists",
            )
        return WholeOneOf(tuple(map(tuple, lists)), named)

    def _options(self, item: Any) -> list[Any]:
        if not (isinstance(item, str) and item.startswith("$")):
            return [item]
        if (options := self.named_list(item)) is None:
            raise _UnreadableError
        return options

    def _relation(self, name: str, data: Any) -> Test:
        for relation in BOUNDS:
            if name == relation:
                return Bound(relation, self._operand(data))
        for quantifier in QUANTIFIERS:
            if name == quantifier:
                return Quantified(quantifier, self._test(data, name))
        if name == "multiple_of":
            return MultipleOf(self._operand(data))
        if name == "power_of":
            return PowerOf(int(data))
        if name == "same_as":
            other = self._operand(data)
            assert isinstance(other, Subject)
            return SameAs(other)
        assert name == "not", f"the schema admits a test that is not parsed: {name}"
        return Not(self._test(data, name))


def _size(formula: Formula) -> int:
    size = 0
    for term in formula.terms:
        if isinstance(term, Subject) and term.formula:
            size += _size(term.formula)
        else:
            size += 1
    return size
