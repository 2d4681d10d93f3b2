"""Finding a spec's fused patterns in a graph."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import permutations

from opmatrix.graph.model import Graph, Node, Tensor
from opmatrix.limits.evaluate import triggers
from opmatrix.limits.facts import Facts
from opmatrix.spec.model import ANY_INPUT, Pattern, PatternNode

_Names = dict[str, Tensor | None]


class PatternFinder:
    def __init__(
        self, graph: Graph, facts: Callable[[Node], Facts], name: Callable[[Node], str]
    ) -> None:
        self._graph = graph
        self._facts = facts
        self._name = name
        self._consumers: dict[Tensor | None, list[Node]] = {}
        for node in (node for nested in graph.walk() for node in nested.nodes):
            for tensor in dict.fromkeys(filter(None, node.inputs)):
                self._consumers.setdefault(tensor, []).append(node)
        self._exported = {tensor for nested in graph.walk() for tensor in nested.outputs}

    def matches(self, patterns: tuple[Pattern, ...]) -> Iterator[tuple[Pattern, list[Node]]]:
        """Longer patterns first; no node is in two matches."""
        free = set(self._graph.nodes)
        for pattern in sorted(patterns, key=lambda pattern: -len(pattern.nodes)):
            first = pattern.nodes[0].operator
            for start in (node for node in self._graph.nodes if self._name(node) == first):
                found = next(self._extend(pattern, [], {}, [start], free), None)
                if found:
                    free.difference_update(found)
                    yield pattern, found

    def _extend(
        self,
        pattern: Pattern,
        matched: list[Node],
        names: _Names,
        options: list[Node],
        free: set[Node],
    ) -> Iterator[list[Node]]:
        wanted = pattern.nodes[len(matched)]
        for node in options:
            if node not in free or node in matched or not self._is(node, pattern, wanted):
                continue
            nodes = [*matched, node]
            for bound in self._bindings(node, wanted, names):
                if wanted.id:
                    bound = {**bound, wanted.id: node.outputs[0]}
                if len(nodes) < len(pattern.nodes):
                    fed = self._fed(pattern, nodes, bound)
                    yield from self._extend(pattern, nodes, bound, fed, free)
                elif self._is_closed(nodes):
                    yield nodes

    def _is(self, node: Node, pattern: Pattern, wanted: PatternNode) -> bool:
        """A node whose `when` cannot be decided matches; the judge then says that it is unknown."""
        if (node.operator_set, self._name(node)) != (pattern.operator_set, wanted.operator):
            return False
        return bool(node.outputs) and triggers(wanted.when, self._facts(node)) is not False

    def _fed(self, pattern: Pattern, nodes: list[Node], names: _Names) -> list[Node]:
        inputs = pattern.nodes[len(nodes)].inputs
        ids = {node.id for node in pattern.nodes[: len(nodes)]}
        source = next((names[name] for name in inputs or () if name in ids), nodes[-1].outputs[0])
        return self._consumers.get(source, [])

    def _bindings(self, node: Node, wanted: PatternNode, names: _Names) -> Iterator[_Names]:
        if wanted.inputs is None:
            yield names
            return
        definition = self._facts(node).definition
        swaps = definition is not None and definition.commutative and len(node.inputs) == 2
        for inputs in permutations(node.inputs) if swaps else [node.inputs]:
            bound = dict(names)
            pairs = zip(wanted.inputs, inputs, strict=False)
            if len(inputs) >= len(wanted.inputs) and all(
                name == ANY_INPUT or bound.setdefault(name, tensor) is tensor
                for name, tensor in pairs
            ):
                yield bound

    def _is_closed(self, nodes: list[Node]) -> bool:
        """Fusing would lose an inner result that something else needs."""
        return not any(
            tensor in self._exported or any(n not in nodes for n in self._consumers.get(tensor, ()))
            for node in nodes[:-1]
            for tensor in filter(None, node.outputs)
        )
