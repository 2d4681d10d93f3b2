"""Entries that contradict themselves, or say more than was meant."""

from __future__ import annotations

from collections.abc import Iterator

from opmatrix.core.words import listing, suggestion
from opmatrix.lint.context import LintContext
from opmatrix.lint.finding import Finding, on_operator
from opmatrix.lint.rule import rule
from opmatrix.spec.support import PRINCIPAL


@rule("limits-on-unsupported", "error")
def limits_on_unsupported(context: LintContext) -> Iterator[Finding]:
    """An entry is unsupported and limited at once."""
    for _, operator in context.operators:
        for entry in operator.entries:
            if entry.status == "unsupported" and entry.limits:
                message = f"{operator.name} is unsupported, yet has limits"
                yield on_operator(
                    operator, entry.place, message, "drop the limits, or make them notes"
                )


@rule("unknown-type-variable", "error")
def unknown_type_variable(context: LintContext) -> Iterator[Finding]:
    """`types` names a type variable that the operator lacks."""
    for coverage, operator in context.operators:
        history = coverage.operator_set.operators.get(operator.name, ())
        known = [variable for definition in history for variable in definition.types]
        for entry in operator.entries if known else ():
            for variable in entry.types:
                if variable != PRINCIPAL and variable not in known:
                    message = f'{operator.name} has no type variable "{variable}"'
                    yield on_operator(operator, variable, message, suggestion(variable, known))


@rule("impossible-types", "warning")
def impossible_types(context: LintContext) -> Iterator[Finding]:
    """The operator's definition admits none of the listed types, so no valid model matches."""
    if context.backend.lowering.qdq == "fuse":
        # Quantised units have integer types that their operators' definitions lack.
        return
    for coverage, operator in context.operators:
        history = coverage.operator_set.operators.get(operator.name, ())
        for entry in operator.entries:
            for variable, names in entry.types.items():
                lists = [d.types.get(variable or d.principal_variable or "", ()) for d in history]
                if names and any(lists) and not any(n in some for some in lists for n in names):
                    message = f"{operator.name} is not defined for {listing(names, 'or')}"
                    yield on_operator(operator, entry.place, message)


@rule("lost-inheritance", "warning")
def lost_inheritance(context: LintContext) -> Iterator[Finding]:
    """An entry replaces an inherited one, and leaves out its limits, versions or the like."""
    operators = {(coverage.id, op.written): op for coverage, op in context.operators}
    for set_id, written, left_out in context.backend.replacements:
        if operator := operators.get((set_id, written)):
            keys = listing([f"`{key}`" for key in left_out])
            message = f"this replaces the inherited {operator.name}, and so loses its {keys}"
            hint = "to keep the rest, use `amend`, as in {amend: {add: {notes: [...]}}}"
            hint += f"; to lose it on purpose, {{amend: {{set: {{{left_out[0]}: remove}}}}}}"
            yield on_operator(operator, written, message, hint)
