"""Tests of axes, which are counted from the front before they are compared."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from opmatrix.limits.conditions import Bound, OneOf, Test, WholeOneOf, simple_tests_in
from opmatrix.limits.kinds import kind_of
from opmatrix.limits.subject import Step, Subject
from opmatrix.lint.context import LintContext
from opmatrix.lint.finding import Finding
from opmatrix.lint.rule import rule

_FOREGONE = {
    Bound("min", 0): "every axis is at least 0, since -1 means the last",
    Bound("below", 0): "no axis is below 0, since -1 means the last",
    Bound("max", -1): "every axis is at most -1, which means the last",
    Bound("above", -1): "no axis is above -1, which means the last",
}


@rule("axis-sign", "warning")
def axis_sign(context: LintContext) -> Iterator[Finding]:
    """A test seems to ask for the sign of an axis, which normalising the axis has taken away."""
    for use, clause, _, definitions in context.clauses:
        subject = clause.subject
        if not all(kind_of(subject, definition).axis_of for definition in definitions):
            continue
        tests = list(simple_tests_in(clause.test))
        if any(step.name in ("sorted", "distinct") for step in subject.steps):
            problem = _problem_from_front(tests)
        else:
            problem = _problem(tests)
        if problem:
            hint = f"for the number that the model gives, test {_as_written(subject)}"
            yield use.finding(subject, f"in {subject}, {problem}", hint)


def _problem(tests: list[Test]) -> str | None:
    bounds = [test for test in tests if isinstance(test, Bound)]
    # From axis 1 to axis -1 is a fair range.
    has_start = any(bound.relation in ("min", "above") for bound in bounds)
    for bound in bounds:
        if bound in _FOREGONE and not (has_start and bound.relation == "max"):
            return _FOREGONE[bound]
    return None


def _problem_from_front(tests: list[Test]) -> str | None:
    literals: list[object] = []
    for test in tests:
        if isinstance(test, OneOf):
            literals += test.options
        elif isinstance(test, WholeOneOf):
            literals += (item for row in test.options for item in row)
        elif isinstance(test, Bound):
            literals.append(test.limit)
    if any(isinstance(literal, int) and literal < 0 for literal in literals):
        return "the axes are counted from the front, so none is negative"
    return _problem(tests)


def _as_written(subject: Subject) -> Subject:
    return replace(subject, steps=(Step("as_written"), *subject.steps))
