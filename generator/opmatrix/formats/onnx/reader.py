"""An ONNX model to a graph with types and shapes worked out."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from google.protobuf.message import DecodeError
from onnx import ModelProto

from opmatrix.formats.errors import BadModelError
from opmatrix.formats.onnx.builder import Builder
from opmatrix.formats.onnx.dimensions import dimension_names, fix_inputs
from opmatrix.formats.onnx.external_data import missing_files
from opmatrix.formats.onnx.normal_form import imported_opsets, normalised
from opmatrix.formats.onnx.stale_shapes import forget_sizes, has_stale_shapes, name_open_dimensions
from opmatrix.formats.onnx.wire import without_weights
from opmatrix.graph.model import InputShapes, Model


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
    """The model that a proto describes. The proto is left as it is."""
    return _model(proto, file, {})


def _model(written: ModelProto, file: Path | None, fixed: InputShapes) -> Model:
    proto = normalised(written)
    names = dimension_names(proto.graph)
    name_open_dimensions(proto.graph)
    # With every size given, inference can do without stated numbers, which may be stale.
    if fixed or has_stale_shapes(proto):
        forget_sizes(proto)
    if fixed:
        fix_inputs(proto, fixed)
    opsets = imported_opsets(proto.opset_import) or {"ai.onnx": 1}
    builder = Builder(proto, file, opsets)
    missing = missing_files(proto, file.parent) if file else ()
    graphs = (builder.main_graph(),)
    return Model(
        "onnx",
        graphs,
        opsets,
        builder.functions.written_nodes,
        missing_files=missing,
        ir_version=proto.ir_version,
        dimension_names=names,
        resized=partial(_model, written, file),
    )
