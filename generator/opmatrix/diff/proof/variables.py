"""The variables that the limits of one operator speak of."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable

from opmatrix.core.definitions import Definition
from opmatrix.diff.proof.formulas import Variable
from opmatrix.diff.proof.scales import Scale, ValueTest
from opmatrix.diff.proof.subjects import respelled, scale_of
from opmatrix.diff.proof.tensor_types import TensorTypes
from opmatrix.limits.conditions import (
    Clause,
    OneOf,
    WholeOneOf,
    operand_of,
    simple_tests_in,
)
from opmatrix.limits.subject import Subject


class Variables:
    """Makes each variable once. It is told every clause first, since those decide the cells."""

    def __init__(self, definition: Definition | None, clauses: Iterable[Clause]) -> None:
        self.definition = definition
        self.types = TensorTypes(definition)
        self._variables: dict[Hashable, Variable] = {}
        self._scales: dict[Subject, Scale | None] = {}
        self._tests: dict[Subject, list[ValueTest]] = defaultdict(list)
        for clause in clauses:
            self._note(respelled(clause, definition))

    def named(self, key: Hashable, cells: int, is_single: bool, is_exact: bool) -> Variable:
        """The one variable with this key."""
        if key not in self._variables:
            self._variables[key] = Variable(cells, is_single, is_exact)
        return self._variables[key]

    def scale(self, subject: Subject) -> Scale | None:
        """The cells of a subject, which must be respelled."""
        if subject.facet == "type":
            return self.types.scale
        if subject not in self._scales:
            self._scales[subject] = scale_of(subject, self.definition, self._tests[subject])
        return self._scales[subject]

    def _note(self, clause: Clause) -> None:
        tests = self._tests[clause.subject]
        for test in simple_tests_in(clause.test):
            if isinstance(test, WholeOneOf):
                tests += map(OneOf, test.options)
            elif isinstance(test, ValueTest) and not isinstance(operand_of(test), Subject):
                tests.append(test)
