"""Shapes that a file states from the time before one of its inputs was made dynamic."""

from __future__ import annotations

from collections.abc import Iterable

from onnx import GraphProto, ModelProto, ValueInfoProto

from opmatrix.formats.onnx.inference import in_order, inferred_graph, names_read
from opmatrix.formats.onnx.local_functions import LocalFunctions
from opmatrix.formats.onnx.normal_form import nested_graphs

# With constant parameters, each of their sizes follows from the shape of their first input.
_RESIZING = ("Conv", "ConvTranspose", "MaxPool", "AveragePool", "Flatten", "Reshape", "Resize")


def name_open_dimensions(graph: GraphProto) -> None:
    """Inference follows a dimension of an input only if it has a name, and takes -1 for a size."""
    for position, item in enumerate(graph.input):
        for axis, size in enumerate(item.type.tensor_type.shape.dim):
            if size.dim_value < 0 or not (size.HasField("dim_value") or size.dim_param):
                size.dim_param = f"input {position}, axis {axis}"


def has_stale_shapes(model: ModelProto) -> bool:
    """Whether it states a number for a size that follows a dynamic input."""
    symbols: set[str] = set()
    for item in model.graph.input:
        symbols.update(size.dim_param for size in item.type.tensor_type.shape.dim if size.dim_param)
    if not symbols:
        return False
    bare = ModelProto(ir_version=model.ir_version, opset_import=model.opset_import)
    bare.graph.CopyFrom(model.graph)
    bare.functions.extend(LocalFunctions(model).for_inference(model.graph.node))
    forget_sizes(bare)
    inferred = inferred_graph(bare)
    stated = {item.name: item.type.tensor_type.shape.dim for item in _stated(model.graph)}
    first = _made_from_inputs(model.graph) | _resized_from(inferred, symbols)
    for item in _stated(inferred):
        sizes = zip(stated.get(item.name, ()), item.type.tensor_type.shape.dim, strict=False)
        for old, new in sizes:
            # Inference makes up a name for a size that it computes from an open one.
            varies = new.dim_param in symbols or (new.dim_param and item.name in first)
            if old.dim_value > 0 and varies:
                return True
    return False


def forget_sizes(model: ModelProto) -> None:
    """Drops the numbers stated for all that follows a dynamic input. Types and ranks stay."""
    reached = set()
    for item in model.graph.input:
        if any(size.dim_param for size in item.type.tensor_type.shape.dim):
            reached.add(item.name)
    for node in in_order(model).graph.node:
        if not reached.isdisjoint(names_read(node)):
            reached.update(filter(None, node.output))
    _forget(item for item in _stated(model.graph) if item.name in reached)
    for function in model.functions:
        _forget(function.value_info)
    for owner in (model.graph, *model.functions):
        for body in nested_graphs(owner.node):
            _forget((*body.input, *_stated(body)))


def _stated(graph: GraphProto) -> tuple[ValueInfoProto, ...]:
    return (*graph.value_info, *graph.output)


def _forget(items: Iterable[ValueInfoProto]) -> None:
    for item in items:
        for size in item.type.tensor_type.shape.dim:
            if size.HasField("dim_value"):
                size.ClearField("dim_value")


def _made_from_inputs(graph: GraphProto) -> set[str]:
    """Results of standard nodes on inputs and constants, for which inference lacks no fact."""
    given = _constants(graph) | {item.name for item in graph.input}
    made: set[str] = set()
    for node in graph.node:
        if not node.domain and given.issuperset(names_read(node)):
            made.update(node.output)
    return made


def _resized_from(graph: GraphProto, symbols: set[str]) -> set[str]:
    """Results whose sizes are computed from those of a tensor that is fully described."""
    described = set()
    for item in _stated(graph):
        sizes = item.type.tensor_type.shape.dim
        if sizes and all(size.dim_value > 0 or size.dim_param in symbols for size in sizes):
            described.add(item.name)
    constants = _constants(graph)
    made: set[str] = set()
    for node in graph.node:
        is_resizing = not node.domain and node.op_type in _RESIZING
        if is_resizing and described.issuperset(node.input[:1]) and constants >= {*node.input[1:]}:
            made.update(node.output)
    return made


def _constants(graph: GraphProto) -> set[str]:
    names = {"", *(item.name for item in graph.initializer)}
    names.update(name for node in graph.node if node.op_type == "Constant" for name in node.output)
    return names
