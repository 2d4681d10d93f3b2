"""One spelling for what ONNX lets a file say in several, since onnx's inference knows only one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from onnx import GraphProto, ModelProto, NodeProto, OperatorSetIdProto, TensorProto

from opmatrix.formats.onnx.tensors import bodies_of, set_id_of


def imported_opsets(imports: Iterable[OperatorSetIdProto]) -> dict[str, int]:
    """Nodes bind to the highest version of a domain that is imported more than once."""
    opsets: dict[str, int] = {}
    for item in imports:
        set_id = set_id_of(item.domain)
        opsets[set_id] = max(item.version, opsets.get(set_id, item.version))
    return opsets


def nested_graphs(nodes: Iterable[NodeProto]) -> Iterator[GraphProto]:
    """The graphs within these nodes, at any depth."""
    for node in nodes:
        for _, body in bodies_of(node):
            yield body
            yield from nested_graphs(body.node)


def graphs_of(model: ModelProto) -> list[GraphProto]:
    """The main graph, and those nested in it or in a function."""
    graphs = [model.graph]
    for owner in (model.graph, *model.functions):
        graphs += nested_graphs(owner.node)
    return graphs


def normalised(given: ModelProto) -> ModelProto:
    """A copy with one version a domain, one name for the default one, and no sparse weights."""
    model = ModelProto()
    model.CopyFrom(given)
    _keep_highest(model.opset_import)
    for function in model.functions:
        _keep_highest(function.opset_import)
        _shorten_domains((function, *function.node))
    for graph in graphs_of(model):
        _shorten_domains(graph.node)
        _declare_as_dense(graph)
    return model


def _shorten_domains(items: Iterable[Any]) -> None:
    for item in items:
        if item.domain == "ai.onnx":
            item.domain = ""


def _keep_highest(imports: Any) -> None:
    _shorten_domains(imports)
    highest = imported_opsets(imports)
    for item in imports:
        item.version = highest[set_id_of(item.domain)]


def _declare_as_dense(graph: GraphProto) -> None:
    """Sparse is how an initializer is stored. Nodes see a dense tensor, which is never built."""
    for sparse in graph.sparse_initializer:
        dense = graph.initializer.add()
        dense.CopyFrom(sparse.values)
        dense.dims[:] = sparse.dims
        dense.data_location = TensorProto.EXTERNAL
        # The position of the few stored values must not pass for that of all.
        for index in reversed(range(len(dense.external_data))):
            if dense.external_data[index].key != "location":
                del dense.external_data[index]
    del graph.sparse_initializer[:]
