"""Placement: the pieces that the units that run fall into."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from opmatrix.check.device import Judgement
from opmatrix.graph.model import Tensor
from opmatrix.lower.units import Unit, UnitGraph

_Piece = tuple[UnitGraph, int]


class _Ready(NamedTuple):
    """The first piece that can read a tensor."""

    directly: int = 0
    by_fallback: int = 0


def partitions_of(
    graphs: Iterable[UnitGraph], judgements: Mapping[Unit, Judgement]
) -> dict[Unit, int]:
    """Each unit's piece, from 1, among the fewest in which the backend can be handed them."""
    pieces: dict[Unit, _Piece] = {}
    for graph in graphs:
        _place(graph, judgements, pieces)
    numbers: dict[_Piece, int] = {}
    return {unit: numbers.setdefault(piece, len(numbers) + 1) for unit, piece in pieces.items()}


def _place(
    graph: UnitGraph, judgements: Mapping[Unit, Judgement], pieces: dict[Unit, _Piece]
) -> None:
    """A node joins the earliest piece that it can.

    It has to wait for a later one when its input comes from that piece by way of the fallback.
    """
    ready: dict[Tensor, _Ready] = {}
    for unit in graph.units:
        if not judgements[unit].is_counted and unit.made_by != "absorb":
            continue
        directly = by_fallback = 0
        for tensor in unit.node.reads():
            if tensor in ready:
                directly = max(directly, ready[tensor].directly)
                by_fallback = max(by_fallback, ready[tensor].by_fallback)
        whole = [unit, *(inner for body in unit.graphs for inner in body.every_unit())]
        if unit.made_by == "absorb":
            after = _Ready(directly, by_fallback)
        elif all(judgements[part].verdict == "runs" for part in whole):
            pieces.update((part, (graph, directly)) for part in whole)
            after = _Ready(directly, directly + 1)
        else:
            # Unless the backend takes the node whole, the graphs within it are split on their own.
            for body in unit.graphs:
                _place(body, judgements, pieces)
            after = _Ready(by_fallback, by_fallback)
        for tensor in filter(None, unit.node.outputs):
            ready[tensor] = after
