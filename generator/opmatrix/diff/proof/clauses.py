"""One clause as a formula. It follows `limits.evaluate`, case for case."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Literal, NamedTuple, assert_never

from opmatrix.diff.proof.formulas import Formula, Variable, conjunction, disjunction, every, some
from opmatrix.diff.proof.scales import ABSENT, PAST_END, UNKNOWN, Split, ValueTest, cell
from opmatrix.diff.proof.subjects import is_integer, may_be_absent, respelled
from opmatrix.diff.proof.tensor_types import Casts
from opmatrix.diff.proof.variables import Variables
from opmatrix.limits.conditions import (
    AllOf,
    Bound,
    Clause,
    MultipleOf,
    Not,
    OneOf,
    PowerOf,
    Quantified,
    Quantifier,
    Relation,
    SameAs,
    Scalar,
    Test,
    WholeOneOf,
    simple_tests_in,
    subjects_in,
)
from opmatrix.limits.kinds import kind_of
from opmatrix.limits.subject import Subject

Claim = Literal["met", "triggered", "untriggered"]
"""A requirement is known to be met; or a `when` or `forbid` is known to hold, or not to.

A test can be undecided, so the last two are not each other's negation.
"""

_YES, _NO = cell(0), cell(1)
_LESS, _EQUAL, _GREATER, _UNORDERED = map(cell, range(4))


class _Reading(NamedTuple):
    """A test of one element, as cells of one variable."""

    variable: Variable
    split: Split


def clause_formula(clause: Clause, claim: Claim, variables: Variables, casts: Casts) -> Formula:
    """Holds exactly when the claim about the clause does, on a node that is cast in this way."""
    return _Translation(respelled(clause, variables.definition), claim, variables, casts).formula()


class _Translation:
    """A subject that is absent, or wholly unknown, counts as a list of one such element."""

    def __init__(self, clause: Clause, claim: Claim, variables: Variables, casts: Casts) -> None:
        self._subject, self._test = clause.subject, clause.test
        self._claim, self._variables, self._casts = claim, variables, casts
        kind = kind_of(clause.subject, variables.definition)
        self._is_several = kind.several_tensors
        self._is_single = kind.is_list is False and not kind.several_tensors
        self._subjects = frozenset(subjects_in(clause))
        self._no_values = UNKNOWN
        if any(may_be_absent(subject, variables.definition) for subject in self._subjects):
            self._no_values |= ABSENT
        if any(step.name == "index" for subject in self._subjects for step in subject.steps):
            self._no_values |= PAST_END
        self._spared = _spared(claim)
        is_altered = bool(casts) and any(map(self._depends_on_types, self._subjects))
        self._cast_key = frozenset(casts.items() if is_altered else ())

    def formula(self) -> Formula:
        wanted = self._claim != "untriggered"
        by_types = self._by_type_variables(wanted)
        if by_types is not None:
            return by_types
        formula = self._whole(self._test, wanted)
        return disjunction((formula, *self._settled_by_shape())) if wanted else formula

    def _by_type_variables(self, wanted: bool) -> Formula | None:
        """A test of types, in the terms in which `types` is stated."""
        if self._subject.facet != "type":
            return None
        types, test = self._variables.types, self._test
        variables = types.variables_of(self._subject)
        is_universal = self._claim == "met"
        if isinstance(test, Quantified):
            is_universal, test = _is_universal(test.quantifier, wanted), test.test
        if not variables or len(self._subjects) > 1 or not self._is_of_elements(test):
            return None
        # Where a type variable has no tensor, the others decide.
        if len(variables) > 1 and not (is_universal and self._spared & ABSENT):
            return None
        reading = self._reading(test)
        if reading is None or not reading.variable.is_exact:
            return None
        return conjunction(self._atom(_Reading(item, reading.split), wanted) for item in variables)

    def _settled_by_shape(self) -> Iterable[Formula]:
        """Weights whose shape and type cannot add up to the limit pass without being read."""
        scale, test = self._variables.scale(self._subject), self._test
        if [step.name for step in self._subject.steps] != ["abs_sum"]:
            return
        if not isinstance(test, Bound) or test.relation not in ("max", "below"):
            return
        if len(self._subjects) > 1 or isinstance(test.limit, Subject):
            return
        if scale is not None and (split := scale.split(test)) is not None:
            yield every(self._variable("greatest sum", scale.cells, is_single=True), split.holds)
        else:
            yield every(self._variable(("greatest sum", test), _YES, is_single=True), _YES)

    def _whole(self, test: Test, wanted: bool) -> Formula:
        """The test of the whole value comes out as wanted."""
        match test:
            case AllOf(tests) if tests:
                parts = [self._whole(part, wanted) for part in tests]
                return conjunction(parts) if wanted else disjunction(parts)
            case Quantified(_, inner) if self._is_single:
                return self._whole(inner, wanted)
            case Quantified(quantifier, inner) if self._is_of_elements(inner):
                return self._elements(inner, wanted, _is_universal(quantifier, wanted))
            case Not(inner) if self._is_single or self._is_of_whole(inner):
                return self._whole(inner, not wanted)
            case WholeOneOf(rows) if rows and not self._is_several:
                parts = [self._row(row, wanted) for row in rows]
                return disjunction(parts) if wanted else conjunction(parts)
            case SameAs(other) if self._is_of_whole(test):
                return self._atom(self._unread(frozenset((self._subject, other)), True), wanted)
            case Not() | OneOf() | Bound() | MultipleOf() | PowerOf() | SameAs():
                return self._unquantified(test, wanted)
            case AllOf() | Quantified() | WholeOneOf():
                return self._as_it_stands(test, wanted)
            case _:
                assert_never(test)

    def _unquantified(self, test: Test, wanted: bool) -> Formula:
        if not self._is_of_elements(test):
            return self._as_it_stands(test, wanted)
        if self._is_single:
            return self._elements(test, wanted, is_universal=True)
        others = (part.other for part in simple_tests_in(test) if isinstance(part, SameAs))
        if not self._is_several and any(self._is_list(other) is not False for other in others):
            return self._as_it_stands(test, wanted)
        if self._claim == "met":
            return self._elements(test, wanted, is_universal=wanted)
        if self._is_several:
            return self._as_it_stands(test, wanted)
        # Outside a requirement, a list decides a test only if it has elements and they agree.
        return conjunction(self._elements(test, wanted, flag) for flag in (True, False))

    def _elements(self, test: Test, wanted: bool, is_universal: bool) -> Formula:
        """The test comes out as wanted for every element, or for some."""
        reading = self._reading(test)
        if reading is not None:
            return self._atom(reading, wanted, is_universal)
        if isinstance(test, Not):
            return self._elements(test.test, not wanted, is_universal)
        # "Every" goes through "and", and "some" through "or", but not the other way round.
        if isinstance(test, AllOf) and test.tests and wanted == is_universal:
            parts = [self._elements(part, wanted, is_universal) for part in test.tests]
            return conjunction(parts) if wanted else disjunction(parts)
        return self._atom(self._unread(("each", test), self._is_single), wanted, is_universal)

    def _row(self, row: tuple[Scalar, ...], wanted: bool) -> Formula:
        """The list equals this row, or differs from it. What that says of its elements is added."""
        own = self._atom(self._unread(("row", row), is_single=True), wanted)
        of_elements = self._elements(OneOf(row), wanted, is_universal=wanted)
        return conjunction((own, of_elements)) if wanted else disjunction((own, of_elements))

    def _as_it_stands(self, test: Test, wanted: bool) -> Formula:
        """A test that is known only to agree with itself."""
        return self._atom(self._unread((test, self._claim == "met"), is_single=True), wanted)

    def _atom(self, reading: _Reading, wanted: bool, is_universal: bool = True) -> Formula:
        cells = self._spared | (reading.split.holds if wanted else reading.split.fails)
        return every(reading.variable, cells) if is_universal else some(reading.variable, cells)

    def _reading(self, test: Test) -> _Reading | None:
        """None unless one variable decides the test of an element."""
        match test:
            case Not(inner):
                found = self._reading(inner)
                return found and _Reading(found.variable, Split(*reversed(found.split)))
            case AllOf(tests):
                return _joint_reading([self._reading(part) for part in tests])
            case Bound(relation, Subject() as other):
                return self._order_reading(relation, other)
            case SameAs(other) if self._is_single and self._is_list(other) is False:
                return self._unread(frozenset((self._subject, other)), is_single=True)
            case SameAs() | MultipleOf(Subject()):
                return self._unread(("each", test), self._is_single)
            case OneOf() | Bound() | MultipleOf() | PowerOf():
                return self._value_reading(test)
            case Quantified() | WholeOneOf():
                return None
            case _:
                assert_never(test)

    def _order_reading(self, relation: Relation, other: Subject) -> _Reading:
        cells = _LESS | _EQUAL | _GREATER
        if not all(is_integer(item, self._variables.definition) for item in (self._subject, other)):
            cells |= _UNORDERED
        variable = self._variable(("order", other), cells, self._is_single, is_exact=False)
        return _Reading(variable, Split(_orders(relation), cells & ~_orders(relation)))

    def _value_reading(self, test: ValueTest) -> _Reading:
        scale = self._variables.scale(self._subject)
        split = scale.split(test) if scale else None
        if scale is None or split is None:
            return self._unread(("each", test), self._is_single)
        if self._subject.facet != "type" or len(self._subjects) > 1:
            return _Reading(self._variable("value", scale.cells, self._is_single), split)
        # A cast changes a type in a known way, so the variable is the type before it.
        cells = scale.cells | self._no_values
        variable = self._variables.named(self._subject, cells, self._is_single, is_exact=True)
        holds, fails = (self._variables.types.before_casts(side, self._casts) for side in split)
        return _Reading(variable, Split(holds, fails))

    def _unread(self, aspect: Hashable, is_single: bool) -> _Reading:
        """A variable that is the test's own answer."""
        return _Reading(self._variable(aspect, _YES | _NO, is_single, False), Split(_YES, _NO))

    def _variable(
        self, aspect: Hashable, cells: int, is_single: bool, is_exact: bool = True
    ) -> Variable:
        # Any absent subject makes the whole clause absent, so they are all part of the key.
        owner = None if isinstance(aspect, frozenset) else self._subject
        key = (aspect, owner, self._subjects, self._cast_key)
        return self._variables.named(key, cells | self._no_values, is_single, is_exact)

    def _is_of_elements(self, test: Test) -> bool:
        """Whether under `some` or `every` the test is of the elements, one by one."""
        match test:
            case OneOf() | Bound() | MultipleOf() | PowerOf() | SameAs():
                return True
            case Quantified() | WholeOneOf():
                return False
            case Not(inner):
                return self._is_of_elements(inner)
            case AllOf(tests):
                # On its own, `same_as` may compare each tensor's list as a whole.
                has_same = any(isinstance(part, SameAs) for part in simple_tests_in(test))
                return not (self._is_several and has_same) and all(map(self._is_of_elements, tests))
            case _:
                assert_never(test)

    def _is_of_whole(self, test: Test) -> bool:
        """Whether the test is never taken to the elements of a list."""
        match test:
            case Quantified():
                return True
            case WholeOneOf():
                return not self._is_several
            case SameAs(other):
                return self._is_list(self._subject) is True and self._is_list(other) is True
            case OneOf() | Bound() | MultipleOf() | PowerOf():
                return False
            case Not(inner):
                return self._is_of_whole(inner)
            case AllOf(tests):
                return all(map(self._is_of_whole, tests))
            case _:
                assert_never(test)

    def _is_list(self, subject: Subject) -> bool | None:
        """None if it is not known, or is of several tensors."""
        kind = kind_of(subject, self._variables.definition)
        return None if kind.several_tensors else kind.is_list

    def _depends_on_types(self, subject: Subject) -> bool:
        for leaf in subject.leaves():
            if kind_of(leaf, self._variables.definition).element == "type":
                return True
            if any(step.name == "abs_sum" for step in leaf.steps):
                return True
        return False


def _spared(claim: Claim) -> int:
    """The cells without a value in which the claim holds, whatever the test."""
    match claim:
        case "met":
            return ABSENT
        case "triggered":
            return 0
        case "untriggered":
            return ABSENT | PAST_END
        case _:
            assert_never(claim)


def _is_universal(quantifier: Quantifier, wanted: bool) -> bool:
    """Whether all elements must come out as wanted for the whole test to."""
    match quantifier:
        case "every":
            return wanted
        case "some":
            return not wanted
        case _:
            assert_never(quantifier)


def _orders(relation: Relation) -> int:
    match relation:
        case "min":
            return _EQUAL | _GREATER
        case "above":
            return _GREATER
        case "max":
            return _LESS | _EQUAL
        case "below":
            return _LESS
        case _:
            assert_never(relation)


def _joint_reading(parts: list[_Reading | None]) -> _Reading | None:
    if not parts or parts[0] is None:
        return None
    variable, holds, fails = parts[0].variable, -1, 0
    for part in parts:
        if part is None or part.variable is not variable:
            return None
        holds &= part.split.holds
        fails |= part.split.fails
    return _Reading(variable, Split(holds, fails))
