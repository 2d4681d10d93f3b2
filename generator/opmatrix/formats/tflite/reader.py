"""A TFLite flatbuffer to graphs."""

from __future__ import annotations

import mmap
import struct
import sys
from functools import partial
from pathlib import Path
from typing import Any

import numpy
from flatbuffers import flexbuffers

from opmatrix.formats.arrays import array_from
from opmatrix.formats.errors import BadModelError
from opmatrix.formats.shapes.propagate import forget_what_varies, propagate
from opmatrix.formats.tflite.calls import UNKNOWN_BUILTIN, called_by, linked
from opmatrix.formats.tflite.newer_fields import detailed_quantisation, is_external
from opmatrix.formats.tflite.options import enum_names, options_of, tensor_type, tflite_class
from opmatrix.formats.tflite.shapes import RULES
from opmatrix.graph.model import Graph, InputShapes, Model, Node, Quantisation, Role, Tensor

# Their results differ from run to run, or they act on state, whatever their inputs.
_IMPURE = ("RANDOM", "MULTINOMIAL", "HASHTABLE", "CALL", "IF", "WHILE", "DELEGATE")
# What these do is not the schema's to say.
_OPAQUE = (UNKNOWN_BUILTIN, "STABLEHLO_CUSTOM_CALL", "STABLEHLO_COMPOSITE")
_ROLES: dict[str, Role] = {
    "SHAPE": "shape",
    "RANK": "shape",
    "QUANTIZE": "quantise",
    "DEQUANTIZE": "dequantise",
    "RESHAPE": "reshape",
    "EXPAND_DIMS": "reshape",
    "SQUEEZE": "reshape",
}
_SCHEMA_VERSION = 3
# Larger options are a compiled program with its weights.
_MOST_OPTION_BYTES = 1 << 24
_DAMAGE = (struct.error, IndexError, TypeError, ValueError, AttributeError, OverflowError)
# Positions in the tables' vtables.
_BUFFER_DATA_FIELD, _CUSTOM_CODE_FIELD, _BUILTIN_CODE_FIELD, _TENSOR_NAME_FIELD = 4, 6, 10, 10


def read(path: Path) -> Model:
    with path.open("rb") as file:
        # A browser cannot map a file.
        if sys.platform == "emscripten":
            return from_bytes(file.read())
        return from_bytes(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))


def from_bytes(data: Any) -> Model:
    return _model(data, {})


def _model(data: Any, fixed: InputShapes) -> Model:
    if data[4:8] != b"TFL3":
        raise BadModelError("it lacks the TFL3 mark, so it is truncated or another kind of file")
    try:
        model = tflite_class("Model").GetRootAs(data)
        if model.Version() != _SCHEMA_VERSION:
            raise BadModelError(
                f"its schema version is {model.Version()}, and runtimes load only {_SCHEMA_VERSION}"
            )
        entries = [0, *(item.SubgraphIndex() for item in _items(model, "SignatureDefs"))]
        buffers = [_span(buffer, len(data)) for buffer in _items(model, "Buffers")]
        codes = [_operator(code) for code in _items(model, "OperatorCodes")]
        subgraphs = _items(model, "Subgraphs")
        graphs = tuple(
            _graph(subgraph, f"subgraph{n}/" if n else "", codes, buffers, data)
            for n, subgraph in enumerate(subgraphs)
        )
    except _DAMAGE as error:
        raise BadModelError("it is truncated or damaged") from error
    if not graphs:
        raise BadModelError("it holds no graph")
    running = linked(graphs, entries)
    for graph in running:
        if fixed and graph is not graphs[0]:
            forget_what_varies(graph)
        propagate(graph, RULES, fixed if graph is graphs[0] else {})
    return Model("tflite", running, resized=partial(_model, data))


def _items(table: Any, field: str) -> list[Any]:
    return [getattr(table, field)(n) for n in range(getattr(table, f"{field}Length")())]


def _numbers(table: Any, field: str) -> tuple[Any, ...]:
    return (
        tuple(numpy.ravel(getattr(table, f"{field}AsNumpy")()).tolist())
        if getattr(table, f"{field}Length")()
        else ()
    )


def _text(table: Any, field: int) -> str:
    """The generated accessors would hand over a string that the end of the file cuts short."""
    raw = table._tab
    if not (offset := raw.Offset(field)):
        return ""
    start = raw.Vector(offset)
    end = start + raw.VectorLen(offset)
    if end > len(raw.Bytes):
        raise BadModelError("it is truncated or damaged")
    return bytes(raw.Bytes[start:end]).decode(errors="replace")


def _span(buffer: Any, file_size: int) -> tuple[int, int]:
    """Where a buffer's bytes lie. Models over 2 GB keep them after the flatbuffer."""
    start, size = buffer.Offset(), buffer.Size()
    if start <= 1:
        size, table = buffer.DataLength(), buffer._tab
        start = table.Vector(table.Offset(_BUFFER_DATA_FIELD)) if size else 0
    if start + size > file_size:
        raise BadModelError(f"it is truncated: {start + size - file_size:,} bytes are missing")
    return start, size


def _operator(code: Any) -> tuple[str, str, int]:
    # Codes above 127 did not fit the first field; old writers fill only that one.
    table = code._tab
    wide = table.Offset(_BUILTIN_CODE_FIELD)
    number = struct.unpack_from("<i", table.Bytes, table.Pos + wide)[0] if wide else 0
    number = max(number, code.DeprecatedBuiltinCode())
    name = enum_names("BuiltinOperator").get(number, f"{UNKNOWN_BUILTIN}{number}")
    if name == "CUSTOM":
        return "tflite.custom", _text(code, _CUSTOM_CODE_FIELD), code.Version()
    return "tflite", name, code.Version()


def _graph(
    subgraph: Any,
    prefix: str,
    codes: list[tuple[str, str, int]],
    buffers: list[tuple[int, int]],
    data: Any,
) -> Graph:
    items = _items(subgraph, "Tensors")
    tensors = [_tensor(item, buffers, data) for item in items]
    for item, tensor in zip(items, tensors, strict=True):
        if detailed := detailed_quantisation(item.Quantization(), tensors):
            tensor.quantisation = detailed
    # An unknown rank is written like a scalar's. Only newer writers set the flag that tells which.
    if any(item.HasRank() for item in items):
        for item, tensor in zip(items, tensors, strict=True):
            # A handle to a variable is a scalar, though the converter does not say so.
            if not (tensor.shape or tensor.constant or item.HasRank() or tensor.type == "resource"):
                tensor.shape = None

    def pick(table: Any, field: str) -> tuple[Tensor | None, ...]:
        return tuple(tensors[n] if n >= 0 else None for n in _numbers(table, field))

    given = tuple(filter(None, pick(subgraph, "Inputs")))
    for tensor in given:
        tensor.constant, tensor.read = False, None
    nodes = []
    for index, item in enumerate(_items(subgraph, "Operators")):
        set_id, operator, version = codes[item.OpcodeIndex()]
        inputs, outputs = pick(item, "Inputs"), pick(item, "Outputs")
        name = prefix + (next((t.name for t in outputs if t), "") or f"{operator}#{index}")
        node = Node(
            name, set_id, operator, version, inputs, outputs, _attributes(item, data, set_id)
        )
        node.pure = set_id == "tflite" and not operator.startswith((*_IMPURE, *_OPAQUE))
        if node.pure:
            node.role = _ROLES.get(operator)
        if list(called_by(node)):
            node.pure = False
        for tensor in filter(None, outputs):
            tensor.constant = False
        nodes.append(node)
    return Graph(nodes, given, tuple(filter(None, pick(subgraph, "Outputs"))))


def _tensor(item: Any, buffers: list[tuple[int, int]], data: Any) -> Tensor:
    sizes = _numbers(item, "ShapeSignature") or _numbers(item, "Shape")
    tensor = Tensor(
        _text(item, _TENSOR_NAME_FIELD),
        tensor_type(item.Type()),
        tuple(size if size >= 0 else None for size in sizes),
        frozenset(axis for axis, size in enumerate(sizes) if size < 0),
    )
    start, size = buffers[item.Buffer()] if item.Buffer() else (0, 0)
    tensor.constant = (size > 0 or 0 in sizes) and not item.IsVariable()
    if is_external(item):
        tensor.constant = not item.IsVariable()
    elif tensor.constant and not item.Sparsity():
        tensor.read = partial(array_from, data, start, size, tensor.type, tensor.shape)
    parameters = item.Quantization()
    if parameters and (scales := _numbers(parameters, "Scale")):
        zero_points = _numbers(parameters, "ZeroPoint") or (0,)
        tensor.quantisation = Quantisation(scales, zero_points, parameters.QuantizedDimension())
    return tensor


def _attributes(operator: Any, data: Any, set_id: str) -> dict[str, Any]:
    for union in ("BuiltinOptions", "BuiltinOptions2"):
        name = enum_names(union).get(getattr(operator, f"{union}Type")(), "NONE")
        if name != "NONE" and (raw := getattr(operator, union)()):
            table = tflite_class(name)()
            table.Init(raw.Bytes, raw.Pos)
            values = {option.name: option.read(table) for option in options_of(name)}
            return {key: value for key, value in values.items() if value is not None}
    if set_id == "tflite":
        return {}
    start, size = operator.LargeCustomOptionsOffset(), operator.LargeCustomOptionsSize()
    if start <= 1:
        return _custom_options(bytes(_numbers(operator, "CustomOptions")))
    # Models over 2 GB keep them after the flatbuffer.
    if start + size > len(data):
        raise BadModelError(f"it is truncated: {start + size - len(data):,} bytes are missing")
    return _custom_options(bytes(data[start : start + size])) if size <= _MOST_OPTION_BYTES else {}


def _custom_options(data: bytes) -> dict[str, Any]:
    """By convention a FlexBuffer map, but any bytes are allowed."""
    try:
        root = flexbuffers.GetRoot(data)
        items = zip(root.AsMap.Keys, root.AsMap.Values, strict=False) if root.IsMap else ()
        return {key.AsKey: _flat(value) for key, value in items}
    except (*_DAMAGE, KeyError):
        return {}


def _flat(value: Any) -> Any:
    """Scalars and lists of them. Following deeper references would let a file loop us."""
    if value.IsMap or value.IsBlob:
        return None
    if not (value.IsVector or value.IsTypedVector or value.IsFixedTypedVector):
        return value.Value
    items = (
        value.AsVector
        if value.IsVector
        else (value.AsTypedVector if value.IsTypedVector else value.AsFixedTypedVector)
    )
    return tuple(None if item.IsVector or item.IsMap else item.Value for item in items)
