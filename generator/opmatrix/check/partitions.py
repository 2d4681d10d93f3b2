"""How many pieces the nodes that run fall into."""

from __future__ import annotations

from collections.abc import Iterable

from opmatrix.core.graph import Node, Tensor


def count_partitions(steps: Iterable[tuple[Node, bool]]) -> int:
    """Takes nodes in order of execution, each with whether the backend runs it.

    A node joins the earliest piece that it can. It has to wait for a later one when its input
    comes from that piece by way of a node that does not run.
    """
    ready_for: dict[Tensor, tuple[int, int]] = {}
    pieces: set[int] = set()
    for node, runs in steps:
        nested = (inner for body in node.bodies for graph in body.walk() for inner in graph.nodes)
        inputs = (tensor for reader in (node, *nested) for tensor in reader.inputs if tensor)
        # For each tensor: the first piece that can read it directly, and by way of the fallback.
        piece = max((ready_for.get(tensor, (0, 0))[not runs] for tensor in inputs), default=0)
        if runs:
            pieces.add(piece)
        ready_for.update(dict.fromkeys(filter(None, node.outputs), (piece, piece + runs)))
    return len(pieces)
