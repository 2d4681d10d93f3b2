"""Whether the files that hold a model's weights lie beside it. None of them is opened."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from onnx import ModelProto, TensorProto

from opmatrix.formats.onnx.normal_form import graphs_of
from opmatrix.formats.onnx.tensors import text


def missing_files(model: ModelProto, folder: Path) -> tuple[str, ...]:
    """The external data files that are not in the model's folder, as the model names them."""
    locations: dict[str, None] = {}
    for tensor in _stored(model):
        if tensor.data_location == TensorProto.EXTERNAL:
            for entry in tensor.external_data:
                if entry.key == "location":
                    locations[text(entry.value)] = None
    return tuple(location for location in locations if not _is_in(folder, location))


def _stored(model: ModelProto) -> Iterator[TensorProto]:
    graphs = graphs_of(model)
    for graph in graphs:
        yield from graph.initializer
    for owner in (*graphs, *model.functions):
        for node in owner.node:
            for attribute in node.attribute:
                if attribute.HasField("t"):
                    yield attribute.t


def _is_in(folder: Path, location: str) -> bool:
    # ONNX forbids a path that leaves the folder, so none is looked up. Windows' rules see both
    # kinds of slash.
    path = PureWindowsPath(location)
    if path.anchor or ".." in path.parts:
        return False
    # Path.is_file raises for a name that is too long.
    return os.path.isfile(folder / location)  # noqa: PTH113
