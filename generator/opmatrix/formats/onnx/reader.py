"""An ONNX model to a graph with types and shapes worked out."""

from __future__ import annotations

from pathlib import Path

from google.protobuf.message import DecodeError
from onnx import ModelProto

from opmatrix.formats.errors import BadModelError
from opmatrix.formats.onnx.builder import Builder
from opmatrix.formats.onnx.tensors import set_id_of
from opmatrix.formats.onnx.wire import without_weights
from opmatrix.graph.model import Model


def read(path: Path) -> Model:
    with path.open("rb") as file:
        data = without_weights(file)
    try:
        proto = ModelProto.FromString(data)
    except DecodeError as error:
        raise BadModelError("it is damaged, or another kind of file") from error
    if not proto.HasField("graph") or not proto.ir_version:
        raise BadModelError("it holds no graph, so it is truncated or another kind of file")
    if not proto.opset_import and proto.ir_version >= 3:
        raise BadModelError("it names no opset, so it may be truncated")
    return from_proto(proto, path)


def from_proto(proto: ModelProto, file: Path | None = None) -> Model:
    opsets = {set_id_of(item.domain): item.version for item in proto.opset_import} or {"ai.onnx": 1}
    builder = Builder(proto, file, opsets)
    return Model("onnx", (builder.main_graph(),), opsets, builder.functions.written_nodes)
