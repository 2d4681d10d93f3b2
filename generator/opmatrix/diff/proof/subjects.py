"""Subjects spelled one way, and the sort of values that each has."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, assert_never

from opmatrix.core.datatypes import integer_range, stated_type
from opmatrix.core.definitions import Definition
from opmatrix.diff.proof.scales import (
    AxisScale,
    FlagScale,
    IntegerScale,
    RealScale,
    Scale,
    ValueTest,
    WordScale,
)
from opmatrix.limits.conditions import (
    AllOf,
    Bound,
    Clause,
    MultipleOf,
    Not,
    OneOf,
    PowerOf,
    Quantified,
    SameAs,
    Scalar,
    Test,
    WholeOneOf,
)
from opmatrix.limits.kinds import Element, base_kind, kind_of, parameter_of
from opmatrix.limits.params import located, moved_param
from opmatrix.limits.subject import Formula, Step, Subject

_Sort = Element | Literal["axis"]


def respelled(clause: Clause, definition: Definition | None) -> Clause:
    """`input.0` and `input.X` are one subject, and a quantity's name does not matter."""
    return Clause(_subject(clause.subject, definition), _test(clause.test, definition))


def _subject(subject: Subject, definition: Definition | None) -> Subject:
    if subject.formula is not None:
        terms = tuple(_operand(term, definition) for term in subject.formula.terms)
        formula = Formula(subject.formula.operation, terms)
        if not subject.steps and (path := _as_path(formula, definition)):
            return path
        return replace(subject, name="", formula=formula)
    if subject.facet == "shape" and subject.steps == (Step("length"),):
        subject = replace(subject, facet="rank", steps=())
    if subject.root == "param":
        subject = _param(subject, definition)
    parameter = parameter_of(subject, definition)
    if parameter is None or parameter.variadic or parameter.name == subject.name:
        return subject
    by_name = replace(subject, name=parameter.name)
    # Of two parameters with one name, the name means the first.
    return by_name if parameter_of(by_name, definition) is parameter else subject


def _as_path(formula: Formula, definition: Definition | None) -> Subject | None:
    """The product or sum of one list of whole numbers can also be written as a step."""
    term, *others = formula.terms
    if others or not isinstance(term, Subject) or not is_integer(term, definition):
        return None
    kind = kind_of(term, definition)
    if not kind.is_list or kind.several_tensors:
        return None
    if formula.operation == "product" or formula.operation == "sum":
        return replace(term, steps=(*term.steps, Step(formula.operation)))
    return None


def _param(subject: Subject, definition: Definition | None) -> Subject:
    """The attribute or input that always reads the same, or else the param under one name."""
    param, holder = moved_param(subject, definition), located(subject, definition)
    if param is None:
        return holder
    attribute, parameter = param.attribute, parameter_of(holder, definition)
    own = replace(subject, name=attribute.name)
    if parameter is None or param.is_both:
        return own
    if subject.facet == "present":
        return holder
    if parameter.optional or attribute.implied:
        return own
    is_alike = kind_of(holder, definition).is_list == kind_of(subject, definition).is_list
    return holder if is_alike and attribute.axis_of == parameter.axis_of else own


def _operand(operand: Subject | float, definition: Definition | None) -> Subject | float:
    return _subject(operand, definition) if isinstance(operand, Subject) else operand


def _test(test: Test, definition: Definition | None) -> Test:
    match test:
        case OneOf() | WholeOneOf() | PowerOf():
            return test
        case Bound(relation, limit):
            return Bound(relation, _operand(limit, definition))
        case MultipleOf(factor):
            return MultipleOf(_operand(factor, definition))
        case SameAs(other):
            return SameAs(_subject(other, definition))
        case Not(inner):
            return Not(_test(inner, definition))
        case Quantified(quantifier, inner):
            return Quantified(quantifier, _test(inner, definition))
        case AllOf(tests):
            return AllOf(tuple(_test(part, definition) for part in tests))
        case _:
            assert_never(test)


def scale_of(
    subject: Subject, definition: Definition | None, tests: Sequence[ValueTest]
) -> Scale | None:
    """Cells that are fine enough for these tests. None if nothing is known of its values."""
    sort = _sort(subject, definition)
    match sort:
        case "int":
            return IntegerScale(tests, 0 if _is_count(subject) else None)
        case "float" | "any":
            return RealScale(tests, has_words=sort == "any")
        case "bool":
            return FlagScale()
        case "axis":
            return AxisScale()
        case "string":
            return WordScale(_lower_case, kind_of(subject, definition).values)
        case "type":
            return type_scale(definition)
        case "opaque":
            return None
        case _:
            assert_never(sort)


def type_scale(definition: Definition | None) -> WordScale:
    """Data types, under any of their names."""
    codes = definition.type_codes if definition else None
    return WordScale(lambda literal: stated_type(literal, codes))


def is_integer(subject: Subject, definition: Definition | None) -> bool:
    """Whether its values are plain whole numbers."""
    return _sort(subject, definition) == "int"


def may_be_absent(subject: Subject, definition: Definition | None) -> bool:
    """False for a whole attribute that has a default."""
    if subject.root != "attr" or subject.steps or definition is None:
        return True
    attribute = (definition.attributes or {}).get(subject.name)
    return attribute is None or attribute.default is None or attribute.implied is not None


def _lower_case(literal: Scalar) -> str | None:
    return literal.lower() if isinstance(literal, str) else None


def _is_count(subject: Subject) -> bool:
    return subject.facet in ("rank", "count") or subject.ends_with("length")


def _sort(subject: Subject, definition: Definition | None) -> _Sort:
    sort = _sort_before_steps(subject, definition)
    for step in subject.steps:
        sort = _sort_after(step, sort)
    return sort


def _sort_before_steps(subject: Subject, definition: Definition | None) -> _Sort:
    kind = base_kind(subject, definition)
    match subject.root:
        case "derived":
            return _sort_of_formula(subject.formula, definition) if subject.formula else "opaque"
        case "attr" | "param" | "input" | "output":
            if kind.axis_of is not None:
                return "axis"
            parameter = parameter_of(subject, definition)
            if subject.facet == "value" and parameter and integer_range(parameter.type):
                return "int"
            return kind.element
        case _:
            assert_never(subject.root)


def _sort_of_formula(formula: Formula, definition: Definition | None) -> _Sort:
    sorts: list[_Sort] = []
    for term in formula.terms:
        if isinstance(term, Subject):
            sorts.append(_sort(term, definition))
        else:
            sorts.append("int" if isinstance(term, int) else "float")
    match formula.operation:
        case "product" | "sum" | "difference":
            return "int" if all(sort in ("int", "axis") for sort in sorts) else "float"
        case "ratio":
            return "float"
        case "pick":
            return sorts[0]
        case _:
            assert_never(formula.operation)


def _sort_after(step: Step, sort: _Sort) -> _Sort:
    match step.name:
        case "index" | "from" | "first_half" | "second_half":
            return sort
        case "as_written":
            return "int" if sort == "axis" else sort
        case "sorted" | "distinct" | "product" | "sum":
            # These count axes from the front, and give plain numbers.
            return "int" if sort in ("int", "axis", "bool") else "float"
        case "abs_sum":
            return "float"
        case "length":
            return "int"
        case "static":
            return "bool"
        case _:
            assert_never(step.name)
