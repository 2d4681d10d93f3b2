"""Operator names."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from opmatrix.core.definitions import OperatorSet
from opmatrix.core.words import suggestion
from opmatrix.lint.context import LintContext
from opmatrix.lint.finding import Finding, Hint, on_operator
from opmatrix.lint.rule import rule


@rule("unknown-operator", "error")
def unknown_operator(context: LintContext) -> Iterator[Finding]:
    """An entry, pattern or `except` names an operator that its operator set lacks."""
    for coverage, operator in context.operators:
        if not _has(coverage.operator_set, operator.name):
            yield on_operator(
                operator, operator.written, *_lacks(coverage.operator_set, operator.name)
            )
    for pattern in context.backend.patterns:
        operator_set = context.backend.opsets[pattern.operator_set].operator_set
        for node in pattern.nodes:
            if not _has(operator_set, node.operator):
                message, hint = _lacks(operator_set, node.operator)
                yield Finding(node.operator, message, hint, pattern.remarks.suppressions)
    excepting = [use for use in context.limits if use.limit.excepted]
    known = _all_names(context) if excepting else {}
    for use in excepting:
        for name in use.limit.excepted:
            if name not in known:
                message = f'no operator set of this spec has an operator "{name}"'
                yield use.finding(name, message, suggestion(name, known))


@rule("alias-spelling", "warning")
def alias_spelling(context: LintContext) -> Iterator[Finding]:
    """An operator is listed under an alias, not under its registered name."""
    for _, operator in context.operators:
        if operator.written != operator.name:
            message = f'"{operator.written}" is not the registered spelling'
            yield on_operator(
                operator, operator.written, message, f'did you mean "{operator.name}"?'
            )


@rule("operator-not-covered", "warning")
def operator_not_covered(context: LintContext) -> Iterator[Finding]:
    """An operator is said to run, but first appears in an opset after `through`."""
    for coverage, operator in context.operators:
        history = coverage.operator_set.operators.get(operator.name)
        if (
            history
            and coverage.through
            and history[0].version > coverage.through
            and operator.running
        ):
            message = f"{operator.name} first appears in opset {history[0].version}"
            hint = f"the spec covers opsets through {coverage.through}"
            yield on_operator(operator, operator.written, message, hint)


def _has(operator_set: OperatorSet, name: str) -> bool:
    return operator_set.custom or name in operator_set.operators


def _lacks(operator_set: OperatorSet, name: str) -> tuple[str, Hint]:
    otherwise = "an operator of your own belongs in a set with `custom: true`"
    hint = partial(suggestion, name, operator_set.operators, otherwise)
    return f'{operator_set.id} has no operator "{name}"', hint


def _all_names(context: LintContext) -> dict[str, None]:
    return dict.fromkeys(
        spelling
        for coverage in context.backend.opsets.values()
        for name in (*coverage.operator_set.operators, *coverage.operators)
        for spelling in (name, f"{coverage.id}/{name}")
    )
