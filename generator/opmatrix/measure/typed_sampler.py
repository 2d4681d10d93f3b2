"""A sampler that keeps to the data types that a spec says were tried."""

from __future__ import annotations

from collections.abc import Sequence

from opmatrix.formats.probe import Probe, Sampler
from opmatrix.formats.variation import Chooser


class TypedSampler:
    """A machine may lack a type that the backend has, and its refusals then say nothing."""

    def __init__(self, sampler: Sampler, types: Sequence[str] | None) -> None:
        self._sampler = sampler
        self._left_out = set(sampler.tried_types) - set(types or sampler.tried_types)
        self.tried_types = tuple(one for one in sampler.tried_types if one not in self._left_out)

    def versions(self, name: str) -> list[int]:
        """The opsets to probe an operator in."""
        return self._sampler.versions(name)

    def draw(self, name: str, version: int, choose: Chooser) -> Probe | None:
        """None if the node has a type that is left out."""
        probe = self._sampler.draw(name, version, choose)
        if probe is None:
            return None
        node = probe.model.graphs[0].nodes[0]
        types = {tensor.type for tensor in (*node.inputs, *node.outputs) if tensor}
        return probe if types.isdisjoint(self._left_out) else None
