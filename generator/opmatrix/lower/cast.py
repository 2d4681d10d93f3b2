"""A runtime with no kernel for a type may convert it to one that has a kernel."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from opmatrix.graph.model import Tensor
from opmatrix.lower.kernels import has_kernel
from opmatrix.lower.units import Unit
from opmatrix.spec.answers import Answer


class Cast:
    """Applies a spec's `computes_as`."""

    def apply(self, unit: Unit, answer: Answer) -> Unit:
        """The unit between the runtime's casts, if it has a kernel only then."""
        node, casts = unit.node, answer.casts
        if not any(tensor and tensor.type in casts for tensor in node.inputs):
            return unit
        if has_kernel(node, answer):
            return unit
        converted = replace(
            node,
            inputs=tuple(_converted(tensor, casts) for tensor in node.inputs),
            outputs=tuple(_converted(tensor, casts) for tensor in node.outputs),
        )
        if not has_kernel(converted, answer):
            return unit
        return replace(unit, node=converted, made_by="cast")


def _converted(tensor: Tensor | None, casts: Mapping[str, str]) -> Tensor | None:
    if tensor is None or tensor.type is None or tensor.type not in casts:
        return tensor
    return replace(tensor, type=casts[tensor.type])
