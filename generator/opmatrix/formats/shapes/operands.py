"""What a shape rule may ask of a node."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from opmatrix.formats.shapes.sizes import LONGEST, Sizes, sizes_of
from opmatrix.graph.model import Node, Tensor


class NotKnownError(Exception):
    """The model does not tell what a rule needs, so the rule says nothing of this node."""


@dataclass(frozen=True, slots=True)
class Operands:
    """A node's inputs and attributes. Each method raises NotKnownError if it cannot tell."""

    node: Node
    vectors: Mapping[Tensor, Sizes] = field(default_factory=dict)
    """The short vectors that earlier nodes have computed."""

    def has(self, position: int) -> bool:
        """Whether the node is given this input."""
        return position < len(self.node.inputs) and self.node.inputs[position] is not None

    def shape(self, position: int = 0, least_rank: int = 0) -> Sizes:
        """The shape of an input."""
        sizes = sizes_of(self._input(position))
        if sizes is None or len(sizes) < least_rank:
            raise NotKnownError
        return sizes

    def shapes(self) -> list[Sizes]:
        """The shape of each input."""
        return [self.shape(position) for position in range(len(self.node.inputs))]

    def vector(self, position: int) -> Sizes:
        """The values of a short integer input, as far as they are known."""
        tensor = self._input(position)
        if tensor in self.vectors:
            return self.vectors[tensor]
        count = 1
        for size in self.shape(position):
            count *= size if isinstance(size, int) else LONGEST + 1
        if count > LONGEST:
            raise NotKnownError
        array = tensor.read() if tensor.read and tensor.type in ("int32", "int64") else None
        return (None,) * count if array is None else tuple(array.ravel().tolist())

    def numbers(self, position: int, count: int | None = None) -> tuple[int, ...]:
        """The values of a short integer input, all of which must be known."""
        return _integers(self.vector(position), count)

    def attribute(self, name: str, default: int | None = None) -> int:
        """An integer attribute. A boolean is 0 or 1."""
        value = self.node.attributes.get(name, default)
        if not isinstance(value, int):
            raise NotKnownError
        return value

    def attributes(
        self, name: str, count: int | None, default: int | None = None
    ) -> tuple[int, ...]:
        """A list of integers. The default is that of each element."""
        value = self.node.attributes.get(name, (default,) * (count or 0))
        if value == "":
            value = ()
        return _integers(value if isinstance(value, tuple) else (value,), count)

    def _input(self, position: int) -> Tensor:
        tensor = self.node.inputs[position] if self.has(position) else None
        if tensor is None:
            raise NotKnownError
        return tensor


Rule = Callable[[Operands], Sizes]
"""Gives the shape of a node's results, or the values of a short one."""


def apply_rule(rule: Rule | None, operands: Operands) -> Sizes | None:
    """None if there is no rule, or the model does not tell it enough."""
    try:
        return rule(operands) if rule else None
    except NotKnownError:
        return None


def axis_in(axis: int, rank: int) -> int:
    """An axis counted from 0."""
    if not -rank <= axis < rank:
        raise NotKnownError
    return axis % rank


def _integers(values: tuple[object, ...], count: int | None) -> tuple[int, ...]:
    integers = tuple(value for value in values if isinstance(value, int))
    if len(integers) != len(values) or count not in (None, len(integers)):
        raise NotKnownError
    return integers
