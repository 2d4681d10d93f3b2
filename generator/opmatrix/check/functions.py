"""What stands against running an ONNX function by its body."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from opmatrix.check.results import Reason
from opmatrix.check.types import bound_tensors
from opmatrix.core.definitions import Definition
from opmatrix.core.words import code, listing, unique
from opmatrix.graph.model import Expansion, Node
from opmatrix.limits.facts import Facts
from opmatrix.spec.support import Coverage

UNBUILT = Reason("unknown", "It has no kernel, and its function body could not be built.")


def outdated_body(call: Node, coverage: Coverage) -> Reason | None:
    """Names an operator of a fixed body that has a newer version in the model's opset."""
    expansion = call.expand() if call.expand else None
    if coverage.functions != "expand-unchanged" or not (expansion and expansion.written_for):
        return None
    definition = coverage.operator_set.definition
    for node in expansion.body.nodes:
        if node.operator_set == coverage.id and (
            definition(node.operator, expansion.written_for)
            is not definition(node.operator, call.version)
        ):
            return Reason(
                "blocked",
                f"It has no kernel, and its function body is for opset {expansion.written_for}, "
                f"since which {code(node.operator)} has changed.",
            )
    return None


def body_reasons(
    expansion: Expansion, facts: Callable[[Node], Facts], judge: Callable[[Node], list[Reason]]
) -> list[Reason]:
    reasons = (
        replace(reason, cause=f"Its function body uses {code(node.operator)}: {reason.cause}")
        for graph in expansion.body.walk()
        for node in graph.nodes
        for reason in (*_type_errors(node, facts(node).definition), *judge(node))
    )
    return list(unique(reasons))


def _type_errors(node: Node, definition: Definition | None) -> Iterator[Reason]:
    """A body may be invalid for types that its operator admits, and then no runtime loads it."""
    # The tensors that pass through a loop or a branch share a variable, but not a type.
    if definition is None or node.bodies:
        return
    for variable in definition.types:
        bound = bound_tensors(node, definition, variable) or ()
        names = unique(tensor.type for _, _, tensor in bound if tensor.type)
        if len(names) > 1:
            mixed = listing([code(name) for name in names])
            yield Reason("blocked", f"It would mix {mixed}, which ONNX does not allow.")
