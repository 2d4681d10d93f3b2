"""Whether a test suits the shape of its subject."""

from __future__ import annotations

from collections.abc import Iterator

from opmatrix.core.definitions import Definition
from opmatrix.limits.conditions import (
    AllOf,
    Bound,
    Clause,
    MultipleOf,
    PowerOf,
    WholeOneOf,
    operand_of,
    simple_tests_in,
)
from opmatrix.limits.kinds import base_kind, is_quantified, is_whole, kind_of
from opmatrix.limits.subject import Step, Subject
from opmatrix.lint.context import LintContext
from opmatrix.lint.finding import Finding
from opmatrix.lint.rule import rule


@rule("ambiguous-test", "error")
def ambiguous_test(context: LintContext) -> Iterator[Finding]:
    """In `when` or `forbid`, a test on many values says neither `some` nor `every`."""
    for use, clause, is_required, definitions in context.clauses:
        if not is_required and any(_is_ambiguous(clause, d) for d in definitions):
            message = f"{clause.subject} has many values: must some pass this test, or all?"
            yield use.finding(clause.subject, message, "write {some: ...} or {every: ...}")


@rule("bad-test", "error")
def bad_test(context: LintContext) -> Iterator[Finding]:
    """A test cannot apply to its subject, or can never hold."""
    for use, clause, _, definitions in context.clauses:
        if all(_problem(clause, definition) for definition in definitions):
            problem = _problem(clause, definitions[-1])
            yield use.finding(clause.subject, f"{clause.subject} {problem}")


def _is_ambiguous(clause: Clause, definition: Definition | None) -> bool:
    kind = kind_of(clause.subject, definition)
    if kind.several_tensors:
        return not is_quantified(clause.test)
    return bool(kind.is_list) and not is_whole(clause.test, definition)


def _problem(clause: Clause, definition: Definition | None) -> str | None:
    subject = clause.subject
    kind, base = kind_of(subject, definition), base_kind(subject, definition)
    if base.element == "opaque":
        return "holds nothing that a test can compare; only `.present` applies"
    is_one_axis = base.axis_of is not None and subject.steps == (Step("as_written"),)
    if subject.steps and base.is_list is False and not is_one_axis:
        return "takes a part of something that is not a list"
    for test in simple_tests_in(clause.test):
        other = operand_of(test)
        other_kind = kind_of(other, definition) if isinstance(other, Subject) else None
        if isinstance(test, WholeOneOf) and kind.is_list is False:
            return "is a single value, but is compared with whole lists"
        if isinstance(test, Bound | MultipleOf | PowerOf) and kind.element in ("string", "type"):
            return "is not a number, so it has no bounds or multiples"
        if other_kind and other_kind.is_list and kind.is_list is False:
            return f"is a single value, but is compared with the list {other}"
        if other_kind and len({_family(kind.element), _family(other_kind.element)} - {"any"}) > 1:
            return f"can never equal {other}, which holds another sort of value"
    if isinstance(clause.test, AllOf):
        ends = {t.relation: t.limit for t in clause.test.tests if isinstance(t, Bound)}
        low, high = ends.get("min"), ends.get("max")
        if isinstance(low, int | float) and isinstance(high, int | float) and low > high:
            # From axis 1 to axis -1 is a fair range.
            is_fair = kind.axis_of is not None and high < 0 <= low
            return None if is_fair else f"cannot be at least {low} and at most {high}"
    return None


def _family(element: str) -> str:
    return "number" if element in ("int", "float", "bool") else element
