"""Counting the multiply-accumulates of a node from its shapes. None means that they do not tell."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from opmatrix.graph.model import Node, Shape

Count = int | None


def shape_of(node: Node, side: str, position: int) -> Shape | None:
    """None also for a tensor that the node does not have."""
    tensors = node.tensors(side)
    tensor = tensors[position] if position < len(tensors) else None
    return tensor.shape if tensor else None


def size(node: Node, side: str, position: int, axes: slice = slice(None)) -> Count:
    """The product of some dimensions of one of its tensors; by default, of all."""
    shape = shape_of(node, side, position)
    if shape is None or (not shape and axes != slice(None)):
        return None
    return times(*shape[axes])


def times(*factors: Count) -> Count:
    """Their product, if each is known."""
    known: Sequence[int] = [factor for factor in factors if factor is not None]
    return prod(known) if len(known) == len(factors) else None


def plus(first: Count, second: Count) -> Count:
    """Their sum, if both are known."""
    return None if first is None or second is None else first + second


def matrix_product(node: Node, is_transposed: bool = False) -> Count:
    """Each element of the result sums over one axis of the first input."""
    is_vector = len(shape_of(node, "input", 0) or ()) == 1
    summed = slice(-2, -1) if is_transposed and not is_vector else slice(-1, None)
    return times(size(node, "output", 0), size(node, "input", 0, summed))
