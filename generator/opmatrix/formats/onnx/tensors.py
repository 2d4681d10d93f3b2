"""ONNX types, attributes and stored values in the graph's terms."""

from __future__ import annotations

from collections.abc import Container
from functools import partial
from pathlib import Path
from typing import Any

import numpy
import onnx
from google.protobuf.message import DecodeError
from onnx import AttributeProto, GraphProto, NodeProto, TensorProto, TypeProto, helper, numpy_helper

from opmatrix.formats.onnx.type_codes import ONNX_TYPE_CODES
from opmatrix.formats.onnx.wire import SPAN_KEY
from opmatrix.graph.model import Tensor

TYPE_CODES = {name: number for number, name in ONNX_TYPE_CODES.items()}
_WRAPPERS = {"sequence_type": "seq", "optional_type": "optional"}


def text(value: str | bytes) -> str:
    """Protobuf hands over a string that is not UTF-8 as bytes."""
    return value.decode(errors="replace") if isinstance(value, bytes) else value


def set_id_of(domain: str) -> str:
    return text(domain) or "ai.onnx"


def bodies_of(node: NodeProto) -> list[tuple[str, GraphProto]]:
    """The nested graphs, each with its attribute's name."""
    return [
        (text(item.name), body)
        for item in node.attribute
        for body in ((item.g,) if item.HasField("g") else item.graphs)
    ]


def type_name(proto: TypeProto) -> str | None:
    kind = proto.WhichOneof("value")
    if kind == "tensor_type":
        return ONNX_TYPE_CODES.get(proto.tensor_type.elem_type)
    if kind in _WRAPPERS:
        inner = type_name(getattr(proto, kind).elem_type)
        return inner and f"{_WRAPPERS[kind]}({inner})"
    if kind == "map_type":
        key, value = (
            ONNX_TYPE_CODES.get(proto.map_type.key_type),
            type_name(proto.map_type.value_type),
        )
        return key and value and f"map({key},{value})"
    element = ONNX_TYPE_CODES.get(proto.sparse_tensor_type.elem_type)
    return element and f"sparse_tensor({element})"


def describe(tensor: Tensor, proto: TypeProto | None, varying: Container[str] | None) -> Tensor:
    """`varying` holds the symbols known to vary; None means that every open dimension does."""
    if proto is None:
        return tensor
    tensor.type = type_name(proto) or tensor.type
    if proto.tensor_type.HasField("shape"):
        dims = proto.tensor_type.shape.dim
        tensor.shape = tuple(map(_size, dims))
        if None in tensor.shape:
            tensor.dynamic_axes = frozenset(
                axis
                for axis, size in enumerate(tensor.shape)
                if size is None and (varying is None or dims[axis].dim_param in varying)
            )
    return tensor


def _size(dimension: Any) -> int | None:
    """Some exporters write -1 for a dimension that varies."""
    size: int = dimension.dim_value
    return size if size > 0 or (size == 0 and dimension.HasField("dim_value")) else None


def type_proto(tensor: Tensor) -> TypeProto | None:
    if tensor.type not in TYPE_CODES:
        return None
    return helper.make_tensor_type_proto(TYPE_CODES[tensor.type], tensor.shape)


def attribute_value(attribute: AttributeProto) -> Any:
    """None for what no test can compare, such as a graph."""
    match attribute.type:
        case AttributeProto.INT:
            return attribute.i
        case AttributeProto.FLOAT:
            return attribute.f
        case AttributeProto.STRING:
            return text(attribute.s)
        case AttributeProto.INTS:
            return tuple(attribute.ints)
        case AttributeProto.FLOATS:
            return tuple(attribute.floats)
        case AttributeProto.STRINGS:
            return tuple(map(text, attribute.strings))
    return None


def stored_tensor(proto: TensorProto, file: Path | None) -> Tensor:
    kind, read = ONNX_TYPE_CODES.get(proto.data_type), partial(stored_values, proto, file)
    return Tensor(text(proto.name), kind, tuple(proto.dims), constant=True, read=read)


def stored_values(proto: TensorProto, file: Path | None) -> Any:
    """None for weights in another file: no path named inside a model is opened."""
    spans = [entry.value for entry in proto.external_data if entry.key == SPAN_KEY]
    try:
        if spans and file:
            start, end = map(int, spans[0].split(":"))
            with file.open("rb") as opened:
                opened.seek(start)
                proto = onnx.load_tensor_from_string(opened.read(max(end - start, 0)))
        if proto.data_location == TensorProto.EXTERNAL:
            return None
        return as_plain_array(numpy_helper.to_array(proto))
    except (OSError, ValueError, TypeError, KeyError, OverflowError, DecodeError):
        return None


def as_plain_array(array: Any) -> Any:
    """numpy knows bfloat16, int4 and the like only as opaque records."""
    array = numpy.asarray(array)
    return array.astype("float32") if array.dtype.kind == "V" else array
