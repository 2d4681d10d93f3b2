"""The mapping from operators to native layers."""

from __future__ import annotations

from collections.abc import Iterator

from opmatrix.core.words import listing, suggestion
from opmatrix.lint.context import LintContext
from opmatrix.lint.finding import Finding, on_operator
from opmatrix.lint.rule import rule


@rule("unknown-layer", "error")
def unknown_layer(context: LintContext) -> Iterator[Finding]:
    """`layer` names a layer that is not under `layers`."""
    backend = context.backend
    if not backend.layers:
        return
    named = [(n, op.remarks) for _, op in context.operators for e in op.entries for n in e.layers]
    named += [(pattern.layer, pattern.remarks) for pattern in backend.patterns if pattern.layer]
    for name, remarks in named:
        if name not in backend.layers:
            hint = suggestion(name, backend.layers, "declare it under `layers`")
            yield Finding(name, f'"{name}" is not among the layers', hint, remarks.suppressions)


@rule("several-layers", "warning")
def several_layers(context: LintContext) -> Iterator[Finding]:
    """An operator that is not decomposed maps to more than one layer."""
    for _, operator in context.operators:
        for entry in operator.entries:
            if len(entry.layers) > 1 and entry.how != "decomposed":
                message = f"{operator.name} maps to {listing(entry.layers)}"
                hint = "keep one layer, or say `how: decomposed`"
                yield on_operator(operator, entry.layers[1], message, hint)


@rule("folded-layer", "warning")
def folded_layer(context: LintContext) -> Iterator[Finding]:
    """An operator is removed at import, yet maps to a layer."""
    for _, operator in context.operators:
        for entry in operator.entries:
            if entry.layers and entry.how == "folded":
                message = f"{operator.name} is removed at import, yet maps to {entry.layers[0]}"
                yield on_operator(operator, entry.layers[0], message, "drop `layer` or `how`")
