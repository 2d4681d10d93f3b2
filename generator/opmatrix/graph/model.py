"""What a model file says. Nothing here depends on a backend."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

Shape = tuple[int | None, ...]
"""None stands for a dimension without a number."""
InputShapes = Mapping[str, Shape]
"""The shapes that a user gives some of a model's inputs, by name."""
Role = Literal["shape", "reshape", "copy", "clamp", "quantise", "dequantise"]
"""What a node does, where a pass needs to know that in any format.

shape: it reads only its input's shape. reshape: it gives its first input another shape, and any
others only say which. copy: it hands its input on. clamp: it cuts values off, as quantising does.
quantise, dequantise: it converts its first input. If it has more, they are the scales and the zero
points, along the attribute `axis`.
"""
AttributeValue = int | float | str | tuple[Any, ...] | None
"""None stands for what no test can compare, such as a graph."""

MAX_FUNCTION_DEPTH = 32
_INLINED_ANYWAY = 20_000
_INLINED_PER_NODE = 200


@dataclass(frozen=True, slots=True)
class Quantisation:
    """How a tensor's integers stand for real numbers."""

    scales: tuple[float, ...]
    zero_points: tuple[int, ...]
    axis: int = 0
    scales_in: Tensor | None = None
    """The tensor that holds the scales instead, as when each block of weights has its own."""
    zero_points_in: Tensor | None = None


@dataclass(slots=True, eq=False)
class Tensor:
    """A value between nodes. None in `type`, `shape` or `constant` means that it is not known."""

    name: str
    type: str | None = None
    shape: Shape | None = None
    dynamic_axes: frozenset[int] = frozenset()
    """Dimensions known to vary. Others without a number may merely not have been inferred."""
    constant: bool | None = False
    """To a reader, whether the file holds its values. Folding makes more tensors constant."""
    quantisation: Quantisation | None = None
    read: Callable[[], Any] | None = None
    """Gives the values as a numpy array, or None. Called only when a rule needs them."""
    bounds: Mapping[int, tuple[int, int]] | None = None
    """The least and greatest size of those dynamic dimensions for which the file states them."""

    @property
    def element_count(self) -> int | None:
        """None unless the shape is static."""
        if self.shape is None or None in self.shape:
            return None
        return math.prod(size or 0 for size in self.shape)

    @property
    def is_float(self) -> bool:
        """Whether it has one of the types that models compute in before they are quantised."""
        return self.type in ("float64", "float32", "float16", "bfloat16")


@dataclass(frozen=True, slots=True)
class Function:
    """The definition of a node's operator by other nodes."""

    expand: Callable[[], Expansion | None]
    """Gives the body for this node; None if it cannot be built."""
    is_local: bool = False
    """The model defines it, not the operator set."""
    size: float = 0
    """The nodes that it stands for in the end. Infinite if it calls itself or nests too deep."""


@dataclass(slots=True, eq=False)
class Node:
    """One use of an operator."""

    name: str
    operator_set: str
    operator: str
    version: int | None
    """The opset, or in a set without opsets the operator's own version."""
    inputs: tuple[Tensor | None, ...] = ()
    """None stands for an omitted optional input."""
    outputs: tuple[Tensor | None, ...] = ()
    attributes: Mapping[str, AttributeValue] = field(default_factory=dict)
    bodies: tuple[Graph, ...] = ()
    structural: bool = False
    """Does no work at run time: it only declares a constant, an input or an output."""
    pure: bool | None = False
    """Whether its results follow from its inputs alone; None if the operator is not understood."""
    function: Function | None = None
    decomposition: Graph | None = None
    """What a backend may run in its place. The graph's inputs stand for the node's."""
    extends: str | None = None
    """For a custom operator that the file puts among those of a standard set, that set."""
    role: Role | None = None
    untyped_inputs: frozenset[int] = frozenset()
    """In a quantised form, those that need not have their type variable's type, such as a bias."""

    def tensors(self, side: str) -> tuple[Tensor | None, ...]:
        """The inputs or the outputs."""
        return self.inputs if side == "input" else self.outputs

    def reads(self) -> list[Tensor]:
        """Its inputs, and the tensors that the graphs within it take from outside."""
        tensors = [tensor for tensor in self.inputs if tensor]
        for body in self.bodies:
            tensors += body.captured
        return tensors


@dataclass(eq=False)
class Graph:
    """Nodes in order of execution."""

    nodes: list[Node]
    inputs: tuple[Tensor, ...] = ()
    outputs: tuple[Tensor, ...] = ()

    @cached_property
    def producers(self) -> Mapping[Tensor, Node]:
        """The node of this graph that makes each tensor."""
        return {tensor: node for node in self.nodes for tensor in node.outputs if tensor}

    @cached_property
    def consumers(self) -> Mapping[Tensor, list[Node]]:
        """The nodes of this graph that read each tensor, themselves or in a graph within them."""
        consumers: dict[Tensor, list[Node]] = {}
        for node in self.nodes:
            for tensor in dict.fromkeys(node.reads()):
                consumers.setdefault(tensor, []).append(node)
        return consumers

    @cached_property
    def captured(self) -> list[Tensor]:
        """The tensors that it uses, but neither takes as inputs nor makes."""
        own = {*self.inputs, *self.producers}
        used = dict.fromkeys((*self.consumers, *self.outputs))
        return [tensor for tensor in used if tensor not in own]

    def walk(self) -> Iterator[Graph]:
        """This graph and all that are nested in it."""
        yield self
        for node in self.nodes:
            for body in node.bodies:
                yield from body.walk()


@dataclass(frozen=True, slots=True)
class Expansion:
    """A function's body, which reads the call's own input tensors."""

    body: Graph
    written_for: int | None = None
    """The opset that a fixed body was written for; None if it is made for the node."""


@dataclass(frozen=True, slots=True)
class Model:
    """One model file."""

    framework: str
    graphs: tuple[Graph, ...]
    """The main graph, and any that are not nested in a node."""
    opsets: Mapping[str, int] = field(default_factory=dict)
    written_nodes: int = 0
    """For a model with functions of its own, the nodes in the file, theirs included."""
    missing_files: tuple[str, ...] = ()
    """Files of weights that it names, and that are not beside it."""
    ir_version: int | None = None
    """The version of the file format, where runtimes differ in those that they load."""
    dimension_names: Mapping[tuple[str, int], str] = field(default_factory=dict)
    """The names that the file gives to dynamic dimensions, by input and axis."""
    resized: Callable[[InputShapes], Model] | None = None
    """Gives the model with other input shapes, and all that follows from them."""


def most_inlined(written_nodes: int) -> int:
    """The most nodes that a model's functions may stand for. A small file could ask for 2^30."""
    return _INLINED_ANYWAY + _INLINED_PER_NODE * written_nodes
