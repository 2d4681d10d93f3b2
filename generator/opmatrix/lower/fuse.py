"""Nodes that form one of a spec's patterns may run as one."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from opmatrix.graph.model import Graph, Node, Tensor
from opmatrix.limits.evaluate import triggers
from opmatrix.limits.facts import Facts
from opmatrix.lower.units import Fusion, UnitGraph
from opmatrix.spec.answers import Answer
from opmatrix.spec.lookup import Lookup
from opmatrix.spec.model import ANY_INPUT, Pattern, PatternNode

_Bindings = dict[str, Tensor | None]
"""The tensor that each name in a pattern stands for."""


class Fuse:
    """Finds the patterns, longer ones first. No node is in two."""

    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup
        self._patterns = sorted(lookup.backend.patterns, key=lambda pattern: -len(pattern.nodes))

    def run(self, graph: UnitGraph) -> UnitGraph:
        """The graph with its fusions, in the graphs within it too."""
        units = {}
        for unit in graph.units:
            units[unit.node] = unit
            if unit.graphs:
                units[unit.node] = replace(unit, graphs=tuple(map(self.run, unit.graphs)))
        matcher = _Matcher(graph.as_graph, self._lookup)
        fusions = []
        for pattern in self._patterns:
            for nodes in matcher.take(pattern):
                fusions.append(Fusion(pattern, tuple(units[node] for node in nodes)))
        return replace(graph, units=tuple(units.values()), fusions=tuple(fusions))


class _Matcher:
    def __init__(self, graph: Graph, lookup: Lookup) -> None:
        self._graph = graph
        self._exported = set(graph.outputs)
        self._taken: set[Node] = set()
        self._answers: dict[Node, Answer] = {}
        self._by_operator: dict[tuple[str, str], list[Node]] = defaultdict(list)
        for node in graph.nodes:
            # Only its name and definition are used, and those are the same on every device.
            answer = lookup.answer(
                node.operator_set, node.operator, node.version, lookup.devices[0]
            )
            self._answers[node] = answer
            self._by_operator[answer.operator_set, answer.operator].append(node)

    def take(self, pattern: Pattern) -> Iterator[list[Node]]:
        """Each match among the nodes that no earlier one has taken."""
        for start in self._by_operator[pattern.operator_set, pattern.nodes[0].operator]:
            nodes = next(self._matches(pattern, [], {}, [start]), None)
            if nodes is not None:
                self._taken.update(nodes)
                yield nodes

    def _matches(
        self, pattern: Pattern, matched: list[Node], bindings: _Bindings, candidates: list[Node]
    ) -> Iterator[list[Node]]:
        wanted = pattern.nodes[len(matched)]
        for node in candidates:
            if node in self._taken or node in matched or not self._fits(node, pattern, wanted):
                continue
            nodes = [*matched, node]
            if not self._can_close(pattern, nodes):
                continue
            for bound in self._bindings(node, wanted, bindings):
                if len(nodes) == len(pattern.nodes):
                    yield nodes
                    continue
                if wanted.id:
                    bound = {**bound, wanted.id: node.outputs[0]}
                yield from self._matches(pattern, nodes, bound, self._next(pattern, nodes, bound))

    def _fits(self, node: Node, pattern: Pattern, wanted: PatternNode) -> bool:
        """A node whose `when` cannot be decided fits; the judge then says that it is unknown."""
        answer = self._answers[node]
        if (answer.operator_set, answer.operator) != (pattern.operator_set, wanted.operator):
            return False
        if not node.outputs:
            return False
        return triggers(wanted.when, Facts(node, answer.definition)) is not False

    def _can_close(self, pattern: Pattern, nodes: list[Node]) -> bool:
        """Fusing loses the inner results, so the rest of the pattern must hold all their readers.

        Asked at every step, this keeps the search short however dense the graph is.
        """
        readers: set[Node] = set()
        for node in nodes[: len(pattern.nodes) - 1]:
            for tensor in filter(None, node.outputs):
                consumers = self._graph.consumers.get(tensor, ())
                if tensor in self._exported or len(consumers) >= len(pattern.nodes):
                    return False
                readers.update(consumers)
        needed = Counter(self._answers[reader].operator for reader in readers.difference(nodes))
        return needed <= Counter(wanted.operator for wanted in pattern.nodes[len(nodes) :])

    def _next(self, pattern: Pattern, nodes: list[Node], bindings: _Bindings) -> list[Node]:
        """The readers of the result that the pattern's next node takes."""
        ids = {wanted.id for wanted in pattern.nodes[: len(nodes)]}
        source = nodes[-1].outputs[0]
        for name in pattern.nodes[len(nodes)].inputs or ():
            if name in ids:
                source = bindings[name]
                break
        if source is None:
            return []
        return self._graph.consumers.get(source, [])

    def _bindings(self, node: Node, wanted: PatternNode, known: _Bindings) -> list[_Bindings]:
        """Each way in which the node's inputs can be those that the pattern names."""
        if wanted.inputs is None:
            return [known]
        if len(node.inputs) < len(wanted.inputs):
            return []
        orders = [node.inputs]
        definition = self._answers[node].definition
        if definition is not None and definition.commutative and len(node.inputs) == 2:
            orders.append(node.inputs[::-1])
        found: list[_Bindings] = []
        for inputs in orders:
            bound = _bound(wanted.inputs, inputs, known)
            if bound is not None and bound not in found:
                found.append(bound)
        return found


def _bound(
    names: tuple[str, ...], inputs: tuple[Tensor | None, ...], known: _Bindings
) -> _Bindings | None:
    bound = dict(known)
    for name, tensor in zip(names, inputs, strict=False):
        if name != ANY_INPUT and bound.setdefault(name, tensor) is not tensor:
            return None
    return bound
