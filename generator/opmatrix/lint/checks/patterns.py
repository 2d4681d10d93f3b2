"""Fused patterns."""

from __future__ import annotations

from collections.abc import Iterator

from opmatrix.lint.context import LintContext
from opmatrix.lint.finding import Finding, on_operator
from opmatrix.lint.rule import rule


@rule("fused-without-pattern", "warning")
def fused_without_pattern(context: LintContext) -> Iterator[Finding]:
    """An operator runs only inside a pattern, and no pattern holds it."""
    fused = {(p.operator_set, node.operator) for p in context.backend.patterns for node in p.nodes}
    for coverage, operator in context.operators:
        for entry in operator.running:
            if entry.how == "fused" and (coverage.id, operator.name) not in fused:
                message = f"{operator.name} is fused, but is in no pattern"
                yield on_operator(operator, entry.place, message, "declare one under `patterns`")


@rule("broken-pattern", "error")
def broken_pattern(context: LintContext) -> Iterator[Finding]:
    """A pattern repeats an id, or has a node that no earlier node feeds."""
    for pattern in context.backend.patterns:
        suppressions = pattern.remarks.suppressions
        earlier: set[str] = set()
        for position, node in enumerate(pattern.nodes):
            if position and node.inputs is not None and earlier.isdisjoint(node.inputs):
                message = f"no earlier node of {pattern.name} feeds this {node.operator}"
                yield Finding(node.operator, message, "name an earlier `id`", suppressions)
            if node.id in earlier:
                yield Finding(node.id, f'the id "{node.id}" appears twice', "", suppressions)
            earlier.update([node.id] if node.id else [])
