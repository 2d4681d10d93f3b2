"""What the passes give, and the judge takes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from opmatrix.graph.model import Graph, Node, Tensor
from opmatrix.spec.answers import Answer, OutdatedBody
from opmatrix.spec.model import Pattern

PassName = Literal[
    "read", "inline", "fold", "fuse", "expand", "cast", "quantise", "absorb", "compiled"
]
"""`absorb`: it has become part of a quantised unit. `compiled`: the backend's compiler made it."""
Rewiring = Mapping[Tensor, Tensor]
"""The tensor that now stands for each of some others."""


@dataclass(slots=True, eq=False)
class Unit:
    """One node as the backend sees it. A pass makes a new unit, and never changes one."""

    node: Node
    source: Node
    """The node as the reader described it."""
    made_by: PassName = "read"
    """The last pass that changed what it is."""
    graphs: tuple[UnitGraph, ...] = ()
    """The graphs within it, such as the branches of an If."""
    body: tuple[BodyUnit, ...] | None = None
    """For an expanded unit, what it runs as; None if its body could not be built."""
    outdated_body: OutdatedBody | None = None
    """Why it was not expanded, though it has no kernel."""
    decomposed: tuple[BodyUnit, ...] | None = None
    """For a composite, what the backend may run in its place."""
    misfit_batch: int | None = None
    """The size that the runtime gives a dynamic batch, if its shapes do not fit that."""
    lacking_opset: int | None = None
    """An opset that the model is assumed to have, and in which this node cannot be written."""

    @property
    def is_counted(self) -> bool:
        """Whether it leaves the backend something to do when the model runs."""
        return not self.node.structural and self.made_by not in ("fold", "absorb")

    def rewired(self, rewiring: Rewiring, graphs: tuple[UnitGraph, ...]) -> Unit:
        """The same unit on other tensors, and with these graphs within it."""
        node = self.node
        if not graphs and rewiring.keys().isdisjoint((*node.inputs, *node.outputs)):
            return self
        node = replace(
            node,
            inputs=tuple(tensor and rewiring.get(tensor, tensor) for tensor in node.inputs),
            outputs=tuple(tensor and rewiring.get(tensor, tensor) for tensor in node.outputs),
            bodies=tuple(graph.as_graph for graph in graphs),
        )
        return replace(self, node=node, graphs=graphs)


class BodyUnit(NamedTuple):
    """A unit in a function body, with what the spec says of it."""

    unit: Unit
    answer: Answer


@dataclass(frozen=True, eq=False)
class Fusion:
    """Units that the backend may run as one."""

    pattern: Pattern
    members: tuple[Unit, ...]
    """In the order of the pattern's nodes."""


@dataclass(frozen=True, eq=False)
class UnitGraph:
    """Units in order of execution."""

    units: tuple[Unit, ...]
    inputs: tuple[Tensor, ...] = ()
    outputs: tuple[Tensor, ...] = ()
    fusions: tuple[Fusion, ...] = ()

    @classmethod
    def of(cls, graph: Graph, made_by: PassName = "read") -> UnitGraph:
        """A unit for each node."""
        units = []
        for node in graph.nodes:
            nested = tuple(cls.of(body, made_by) for body in node.bodies)
            units.append(Unit(node, node, made_by, nested))
        return cls(tuple(units), graph.inputs, graph.outputs)

    @cached_property
    def as_graph(self) -> Graph:
        """The units' nodes, with their producers and consumers."""
        return Graph([unit.node for unit in self.units], self.inputs, self.outputs)

    def with_units(self, units: list[Unit], rewiring: Rewiring) -> UnitGraph:
        """The graph that a pass has made of this one."""
        inputs = tuple(rewiring.get(tensor, tensor) for tensor in self.inputs)
        outputs = tuple(rewiring.get(tensor, tensor) for tensor in self.outputs)
        return UnitGraph(tuple(units), inputs, outputs)

    def rewired(self, rewiring: Rewiring) -> UnitGraph:
        """The same graph on other tensors."""
        units = []
        for unit in self.units:
            nested = tuple(graph.rewired(rewiring) for graph in unit.graphs)
            units.append(unit.rewired(rewiring, nested))
        return self.with_units(units, rewiring)

    def with_tensors(self, changed: Callable[[Tensor], Tensor]) -> UnitGraph:
        """The same graph with each tensor changed, in the graphs within it too."""
        return self.rewired({tensor: changed(tensor) for tensor in self._tensors()})

    def with_each(self, changed: Callable[[Unit], Unit]) -> UnitGraph:
        """The same graph with each unit changed, in the graphs within it too."""
        units = []
        for unit in self.units:
            nested = tuple(graph.with_each(changed) for graph in unit.graphs)
            units.append(changed(unit.rewired({}, nested)))
        return self.with_units(units, {})

    def _tensors(self) -> set[Tensor]:
        tensors = {*self.inputs, *self.outputs}
        for unit in self.units:
            tensors.update(filter(None, (*unit.node.inputs, *unit.node.outputs)))
            for graph in unit.graphs:
                tensors |= graph._tensors()
        return tensors

    def every_unit(self) -> Iterator[Unit]:
        """Each unit, followed by those within it."""
        for unit in self.units:
            yield unit
            for graph in unit.graphs:
                yield from graph.every_unit()
