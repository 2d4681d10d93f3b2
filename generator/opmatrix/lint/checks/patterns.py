"""Fused patterns."""

from __future__ import annotations

from collections.abc import Iterator

from opmatrix.lint.context import LintContext
from opmatrix.lint.finding import Finding, on_operator
from opmatrix.lint.rule import rule
from opmatrix.spec.lookup import lookup_of


@rule("fused-without-pattern", "warning")
def fused_without_pattern(context: LintContext) -> Iterator[Finding]:
    """An operator runs only inside a pattern, and no pattern holds it."""
    fused = {(p.operator_set, node.operator) for p in context.backend.patterns for node in p.nodes}
    for coverage, operator in context.operators:
        for entry in operator.running:
            if entry.how == "fused" and (coverage.id, operator.name) not in fused:
                message = f"{operator.name} is fused, but is in no pattern"
                yield on_operator(operator, entry.place, message, "declare one under `patterns`")


@rule("unlisted-in-pattern", "warning")
def unlisted_in_pattern(context: LintContext) -> Iterator[Finding]:
    """A pattern holds an operator that is not listed, and does not waive its status."""
    lookup = lookup_of(context.backend)
    for pattern in context.backend.patterns:
        operator_set = context.backend.opsets[pattern.operator_set].operator_set
        for node in pattern.nodes:
            name = node.operator
            if "status" in node.waives or lookup.is_listed(pattern.operator_set, name):
                continue
            # A name that the set lacks is an error of its own.
            is_known = operator_set.custom or name in operator_set.operators
            if is_known and name not in operator_set.declarations:
                message = f"{name} is not listed, so {pattern.name} is not known to run"
                hint = "list it with `how: fused`, or give the node `waives: [status]`"
                yield Finding(name, message, hint, pattern.remarks.suppressions)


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
