"""The functions that a model defines itself, and what calling them amounts to."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from onnx import FunctionProto, ModelProto, NodeProto

from opmatrix.formats.onnx.tensors import bodies_of
from opmatrix.graph.model import MAX_FUNCTION_DEPTH, most_inlined

_Key = tuple[str, str, str]
"""A function's domain, name and overload."""


class LocalFunctions:
    """One model's functions. Their sizes are worked out without expanding any."""

    def __init__(self, model: ModelProto) -> None:
        self._functions = {(f.domain, f.name, f.overload): f for f in model.functions}
        self._calls: dict[_Key, list[_Key]] = {}
        self._sizes: dict[_Key, float] = {}
        self.written_nodes = 0
        if self._functions:
            self.written_nodes = sum(1 for _ in _nested(model.graph.node))
            self._measure()

    def called_by(self, call: NodeProto) -> FunctionProto | None:
        """The function that a node calls, if it is one of these."""
        return self._functions.get(_key(call)) if self._functions else None

    def size_of(self, call: NodeProto) -> float:
        """The nodes that a call stands for; infinite if it never ends or nests too deep."""
        return self._sizes.get(_key(call), math.inf)

    def for_inference(self, nodes: Iterable[NodeProto]) -> list[FunctionProto]:
        """Those that the nodes lead to. None if they are too many, as onnx enters every call."""
        if not self._functions:
            return []
        waiting = self._called_in(nodes)
        size = sum(self._sizes.get(key, math.inf) for key in waiting)
        if size > most_inlined(self.written_nodes):
            return []
        reached: dict[_Key, FunctionProto] = {}
        while waiting:
            key = waiting.pop()
            if key not in reached:
                reached[key] = self._functions[key]
                waiting += self._calls[key]
        return list(reached.values())

    def _called_in(self, nodes: Iterable[NodeProto]) -> list[_Key]:
        return [key for key in map(_key, _nested(nodes)) if key in self._functions]

    def _measure(self) -> None:
        own_nodes = {}
        for key, function in self._functions.items():
            self._calls[key] = self._called_in(function.node)
            own_nodes[key] = sum(1 for _ in _nested(function.node))
        self.written_nodes += sum(own_nodes.values())
        depths: dict[_Key, int] = {}
        sorter = TopologicalSorter(self._calls)
        # The sorter still gives all that leads into no cycle, and the rest get no size.
        with suppress(CycleError):
            sorter.prepare()
        while ready := sorter.get_ready():
            for key in ready:
                callees = self._calls[key]
                depths[key] = 1 + max((depths[callee] for callee in callees), default=0)
                self._sizes[key] = math.inf
                if depths[key] <= MAX_FUNCTION_DEPTH:
                    self._sizes[key] = own_nodes[key] + sum(self._sizes[c] for c in callees)
            sorter.done(*ready)


def _key(call: NodeProto) -> _Key:
    return call.domain, call.op_type, call.overload


def _nested(nodes: Iterable[NodeProto]) -> Iterator[NodeProto]:
    for node in nodes:
        yield node
        for _, body in bodies_of(node):
            yield from _nested(body.node)
