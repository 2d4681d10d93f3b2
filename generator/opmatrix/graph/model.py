"""A model as the rules see it, whatever file format it came from."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

Shape = tuple[int | None, ...]
"""None stands for a dimension without a number."""


@dataclass(frozen=True, slots=True)
class Quantisation:
    scales: tuple[float, ...]
    zero_points: tuple[int, ...]
    axis: int = 0


@dataclass(slots=True, eq=False)
class Tensor:
    """None in `type`, `shape` or `constant` means that it could not be determined."""

    name: str
    type: str | None = None
    shape: Shape | None = None
    dynamic_axes: frozenset[int] = frozenset()
    """Dimensions known to vary. Others without a number may merely not have been inferred."""
    constant: bool | None = False
    computed: bool = False
    """Constant only because a node computes it from constants."""
    quantisation: Quantisation | None = None
    read: Callable[[], Any] | None = None
    """Gives the values as a numpy array, or None. Called only when a rule needs them."""


@dataclass(slots=True, eq=False)
class Node:
    name: str
    operator_set: str
    operator: str
    version: int | None
    inputs: tuple[Tensor | None, ...] = ()
    """None stands for an omitted optional input."""
    outputs: tuple[Tensor | None, ...] = ()
    attributes: Mapping[str, Any] = field(default_factory=dict)
    bodies: tuple[Graph, ...] = ()
    structural: bool = False
    """Does no work at run time: it only declares a constant, an input or an output."""
    foldable: bool = False
    """Computes from constants alone."""
    expand: Callable[[], Expansion | None] | None = None
    """Gives the body, if the operator is a function."""
    calls_own_function: bool = False
    """The model defines that function itself."""

    def tensors(self, side: str) -> tuple[Tensor | None, ...]:
        return self.inputs if side == "input" else self.outputs


@dataclass(slots=True, eq=False)
class Graph:
    nodes: list[Node]
    outputs: tuple[Tensor, ...] = ()

    def walk(self) -> Iterator[Graph]:
        """This graph and all that are nested in it."""
        yield self
        for node in self.nodes:
            for body in node.bodies:
                yield from body.walk()


@dataclass(frozen=True, slots=True)
class Expansion:
    body: Graph
    written_for: int | None = None
    """The opset that a fixed body was written for; None if it is made for the node."""


@dataclass(frozen=True, slots=True)
class Model:
    framework: str
    graphs: tuple[Graph, ...]
    """The main graph, and any that are not nested in a node."""
    opsets: Mapping[str, int] = field(default_factory=dict)
