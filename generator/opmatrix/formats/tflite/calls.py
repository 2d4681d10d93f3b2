"""Which of a model's subgraphs run, and which only define a composite operator."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from opmatrix.formats.errors import BadModelError
from opmatrix.graph.model import MAX_FUNCTION_DEPTH, Graph, Node, most_inlined

UNKNOWN_BUILTIN = "BUILTIN_"
"""Starts the name of an operator that is newer than the tflite package."""
_DECOMPOSITION = "decomposition_subgraph_index"


def called_by(node: Node) -> Iterator[int]:
    """The numbers of the subgraphs that a node's options name."""
    if node.operator_set != "tflite":
        return
    for name, value in node.attributes.items():
        if name.endswith(("subgraph_index", "subgraph", "called_computations")):
            yield from value if isinstance(value, tuple) else (int(str(value)),)


def linked(graphs: Sequence[Graph], entries: Sequence[int]) -> tuple[Graph, ...]:
    """The graphs that can run, starting from the entries. Composites get their decompositions."""
    running = set(entries)
    reached: set[int] = set()
    waiting = list(entries)
    is_opaque = False
    while waiting:
        number = waiting.pop()
        if number in reached:
            continue
        reached.add(number)
        for node in _graph_at(graphs, number).nodes:
            is_opaque = is_opaque or node.operator.startswith(UNKNOWN_BUILTIN)
            for called in called_by(node):
                waiting.append(called)
                if _DECOMPOSITION not in node.attributes:
                    running.add(called)
                elif called != 0:
                    # An option that was left out reads as 0, the main graph.
                    node.decomposition = _graph_at(graphs, called)
    if is_opaque:
        # The options of such an operator cannot be read, so it may call any of the others.
        running.update(set(range(len(graphs))) - reached)
    kept = tuple(graphs[number] for number in sorted(running))
    most = most_inlined(sum(len(graph.nodes) for graph in graphs))
    _spend(kept, most, 0)
    return kept


def _graph_at(graphs: Sequence[Graph], number: int) -> Graph:
    if not 0 <= number < len(graphs):
        raise BadModelError(f"it calls subgraph {number}, which it does not hold")
    return graphs[number]


def _spend(graphs: Sequence[Graph], nodes_left: int, depth: int) -> int:
    """Counts off the nodes that the graphs stand for. A small file could ask for 2^30."""
    for graph in graphs:
        nodes_left -= len(graph.nodes)
        if nodes_left < 0 or depth > MAX_FUNCTION_DEPTH:
            raise BadModelError(
                "its composites hold themselves, nest too deeply, or stand for too many nodes"
            )
        inner = [node.decomposition for node in graph.nodes if node.decomposition]
        nodes_left = _spend(inner, nodes_left, depth + 1)
    return nodes_left
