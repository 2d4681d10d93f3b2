"""A runtime with no kernel for an operator may run the function body that defines it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from opmatrix.core.definitions import FunctionBody
from opmatrix.graph.model import Expansion
from opmatrix.lower.kernels import has_kernel
from opmatrix.lower.units import BodyUnit, Unit, UnitGraph
from opmatrix.spec.answers import Answer, OutdatedBody
from opmatrix.spec.lookup import outdated_body

_DEEPEST = 12


class Expand:
    """Applies a spec's `functions`. `lower_body` takes a body through the other passes."""

    def __init__(self, lower_body: Callable[[UnitGraph], tuple[BodyUnit, ...]]) -> None:
        self._lower_body = lower_body
        self._depth = 0

    def apply(self, unit: Unit, answer: Answer) -> Unit:
        """The unit with its body, if the runtime would use that."""
        if answer.body is None and answer.outdated_body is None:
            return unit
        if has_kernel(unit.node, answer):
            return unit
        if answer.outdated_body:
            return replace(unit, outdated_body=answer.outdated_body)
        function = unit.source.function
        expansion = None
        if function is not None and self._depth <= _DEEPEST:
            expansion = function.expand()
        if expansion is None:
            return replace(unit, made_by="expand")
        if outdated := _outdated(expansion, answer):
            return replace(unit, outdated_body=outdated)
        # The body reads the tensors that the file gives the node, which other passes replace.
        pairs = zip(unit.source.inputs, unit.node.inputs, strict=True)
        rewiring = {given: seen for given, seen in pairs if given and seen}
        self._depth += 1
        body = self._lower_body(UnitGraph.of(expansion.body).rewired(rewiring))
        self._depth -= 1
        return replace(unit, made_by="expand", body=body)


def _outdated(expansion: Expansion, answer: Answer) -> OutdatedBody | None:
    """The lookup can tell this only where the operator set names the operators of its bodies."""
    if expansion.written_for is None or answer.coverage is None:
        return None
    nodes = expansion.body.nodes
    operators = tuple(node.operator for node in nodes if node.operator_set == answer.operator_set)
    body = FunctionBody(expansion.written_for, operators)
    return outdated_body(answer.coverage, body, answer.version)
