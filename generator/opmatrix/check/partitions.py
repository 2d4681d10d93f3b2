"""Placement: how many pieces the units that run fall into."""

from __future__ import annotations

from collections.abc import Container, Iterable
from typing import NamedTuple

from opmatrix.graph.model import Node, Tensor
from opmatrix.lower.units import Unit, UnitGraph


class _Ready(NamedTuple):
    """The first piece that can read a tensor."""

    directly: int = 0
    by_fallback: int = 0


def count_partitions(graph: UnitGraph, running: Container[Unit]) -> int:
    """The fewest pieces in which the backend can be handed the units that run."""
    placed = []
    nested = 0
    for unit in graph.units:
        is_taken = unit in running and all(
            inner in running for body in unit.graphs for inner in body.every_unit()
        )
        # Unless the backend takes the node whole, the graphs within it are split on their own.
        if not is_taken:
            nested += sum(count_partitions(body, running) for body in unit.graphs)
        if unit.is_counted:
            placed.append((unit.node, is_taken))
    return _count_pieces(placed) + nested


def _count_pieces(placed: Iterable[tuple[Node, bool]]) -> int:
    """A node joins the earliest piece that it can.

    It has to wait for a later one when its input comes from that piece by way of the fallback.
    """
    ready: dict[Tensor, _Ready] = {}
    pieces: set[int] = set()
    for node, is_taken in placed:
        directly = by_fallback = 0
        for tensor in node.reads():
            if tensor in ready:
                directly = max(directly, ready[tensor].directly)
                by_fallback = max(by_fallback, ready[tensor].by_fallback)
        if is_taken:
            pieces.add(directly)
            after = _Ready(directly, directly + 1)
        else:
            after = _Ready(by_fallback, by_fallback)
        for tensor in filter(None, node.outputs):
            ready[tensor] = after
    return len(pieces)
