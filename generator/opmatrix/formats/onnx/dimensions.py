"""Giving the dynamic dimensions of an ONNX model's inputs a size."""

from __future__ import annotations

from onnx import GraphProto, ModelProto

from opmatrix.formats.onnx.normal_form import graphs_of
from opmatrix.formats.onnx.tensors import text
from opmatrix.graph.model import InputShapes


def dimension_names(graph: GraphProto) -> dict[tuple[str, int], str]:
    """By input and axis."""
    names = {}
    for item in graph.input:
        for axis, size in enumerate(item.type.tensor_type.shape.dim):
            if size.dim_param:
                names[text(item.name), axis] = text(size.dim_param)
    return names


def fix_inputs(model: ModelProto, fixed: InputShapes) -> None:
    """A name stands for one size throughout a model, so it is replaced wherever it is stated."""
    sizes_named: dict[str, set[int | None]] = {}
    for item in model.graph.input:
        stated = item.type.tensor_type.shape
        shape = fixed.get(text(item.name))
        if shape is not None and not item.type.tensor_type.HasField("shape"):
            stated.SetInParent()
            for _ in shape:
                stated.dim.add()
        for axis, dimension in enumerate(stated.dim):
            size = None if shape is None else shape[axis]
            sizes_named.setdefault(dimension.dim_param, set()).add(size)
            if size is not None:
                dimension.dim_value = size
    for graph in graphs_of(model):
        for item in (*graph.value_info, *graph.output):
            for dimension in item.type.tensor_type.shape.dim:
                size, *others = sizes_named.get(dimension.dim_param, {None})
                if dimension.dim_param and size is not None and not others:
                    dimension.dim_value = size
