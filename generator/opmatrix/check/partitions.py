"""How many pieces the nodes that run fall into."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from opmatrix.graph.model import Node, Tensor


class Task(NamedTuple):
    inputs: tuple[Tensor | None, ...]
    outputs: tuple[Tensor | None, ...]
    runs: bool | None
    """None if it only hands a tensor on under another name."""

    @classmethod
    def of(cls, node: Node, runs: bool) -> Task:
        nested = [inner for body in node.bodies for graph in body.walk() for inner in graph.nodes]
        return cls((*node.inputs, *(t for n in nested for t in n.inputs)), node.outputs, runs)


def count_partitions(tasks: Iterable[Task]) -> int:
    """Takes the tasks in order of execution.

    A node joins the earliest piece that it can. It has to wait for a later one when its input
    comes from that piece by way of a node that does not run.
    """
    # For each tensor: the first piece that can read it directly, and by way of the fallback.
    ready_for: dict[Tensor | None, tuple[int, int]] = {}
    pieces: set[int] = set()
    for inputs, outputs, runs in tasks:
        ready = [ready_for.get(tensor, (0, 0)) for tensor in inputs]
        direct, indirect = map(max, zip((0, 0), *ready, strict=True))
        if runs:
            pieces.add(direct)
        after = {True: (direct, direct + 1), False: (indirect, indirect), None: (direct, indirect)}
        ready_for.update(dict.fromkeys(filter(None, outputs), after[runs]))
    return len(pieces)
