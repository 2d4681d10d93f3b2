"""Writing a TFLite flatbuffer that holds one operator."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import flatbuffers
import numpy

from opmatrix.core.graph import Quantisation
from opmatrix.graphs.tflite_options import enum_names, options_of, tensor_type, tflite_module
from opmatrix.runtimes.extract.tflite_set import option_tables

_SCHEMA_VERSION = 3
_LARGEST_OLD_CODE = 127
_option_tables = cache(option_tables)


@dataclass
class Operand:
    type: str
    shape: tuple[int, ...]
    values: Any = None
    """None for a tensor that is not constant."""
    quantisation: Quantisation | None = None
    dynamic: tuple[int, ...] = ()
    is_variable: bool = False


def write(
    operator: str,
    options: Mapping[str, Any],
    inputs: Sequence[Operand | None],
    outputs: Sequence[Operand],
) -> bytes:
    builder = flatbuffers.Builder(1024)
    operands = [*filter(None, inputs), *outputs]
    index = {id(operand): number for number, operand in enumerate(operands)}
    fed = [index[id(o)] for o in inputs if o and o.values is None and not o.is_variable]
    results = [index[id(operand)] for operand in outputs]
    node = _table(
        builder,
        "Operator",
        Inputs=_numbers(builder, [index.get(id(operand), -1) for operand in inputs]),
        Outputs=_numbers(builder, results),
        **_options(builder, operator, options),
    )
    subgraph = _table(
        builder,
        "SubGraph",
        Tensors=_tables(builder, [_tensor(builder, o, n) for n, o in enumerate(operands)]),
        Inputs=_numbers(builder, fed),
        Outputs=_numbers(builder, results),
        Operators=_tables(builder, [node]),
        Name=builder.CreateString("main"),
    )
    code = _number_of("BuiltinOperator", operator)
    codes = [
        _table(
            builder,
            "OperatorCode",
            DeprecatedBuiltinCode=min(code, _LARGEST_OLD_CODE),
            BuiltinCode=code,
        )
    ]
    model = _table(
        builder,
        "Model",
        Version=_SCHEMA_VERSION,
        OperatorCodes=_tables(builder, codes),
        Subgraphs=_tables(builder, [subgraph]),
        Buffers=_tables(builder, [_buffer(builder, operand) for operand in (None, *operands)]),
    )
    builder.Finish(model, file_identifier=b"TFL3")
    return bytes(builder.Output())


def _table(builder: Any, name: str, /, **fields: Any) -> int:
    module = tflite_module(name)
    getattr(module, f"{name}Start")(builder)
    for field, value in fields.items():
        if value is not None:
            getattr(module, f"{name}Add{field}")(builder, value)
    return int(getattr(module, f"{name}End")(builder))


def _tables(builder: Any, offsets: list[int]) -> int:
    builder.StartVector(4, len(offsets), 4)
    for offset in reversed(offsets):
        builder.PrependUOffsetTRelative(offset)
    return int(builder.EndVector())


def _numbers(builder: Any, values: Sequence[float], dtype: str = "int32") -> int:
    return int(builder.CreateNumpyVector(numpy.array(values, dtype)))


def _number_of(enum: str, name: str) -> int:
    if enum == "TensorType":
        return next(number for number in enum_names(enum) if tensor_type(number) == name)
    return {word: number for number, word in enum_names(enum).items()}[name]


def _buffer(builder: Any, operand: Operand | None) -> int:
    if operand is None or operand.values is None:
        return _table(builder, "Buffer")
    data = numpy.resize(operand.values, operand.shape).astype(operand.type).tobytes()
    builder.Prep(16, len(data))
    return _table(builder, "Buffer", Data=builder.CreateByteVector(data))


def _tensor(builder: Any, operand: Operand, number: int) -> int:
    quantisation = operand.quantisation and _table(
        builder,
        "QuantizationParameters",
        Scale=_numbers(builder, operand.quantisation.scales, "float32"),
        ZeroPoint=_numbers(builder, operand.quantisation.zero_points, "int64"),
        QuantizedDimension=operand.quantisation.axis,
    )
    signature = [-1 if axis in operand.dynamic else size for axis, size in enumerate(operand.shape)]
    return _table(
        builder,
        "Tensor",
        Shape=_numbers(builder, [abs(size) for size in signature]),
        ShapeSignature=_numbers(builder, signature) if operand.dynamic else None,
        Type=_number_of("TensorType", operand.type),
        Buffer=number + 1,
        Name=builder.CreateString(f"tensor{number}"),
        Quantization=quantisation,
        IsVariable=operand.is_variable,
    )


def _options(builder: Any, operator: str, given: Mapping[str, Any]) -> dict[str, int]:
    table = _option_tables()[operator]
    if table is None:
        return {}
    fields = {}
    for option in (option for option in options_of(table) if option.name in given):
        value = given[option.name]
        if option.is_list:
            value = _numbers(builder, value)
        fields[option.accessor] = _number_of(option.enum, value) if option.enum else value
    union = (
        "BuiltinOptions" if table in enum_names("BuiltinOptions").values() else "BuiltinOptions2"
    )
    return {f"{union}Type": _number_of(union, table), union: _table(builder, table, **fields)}
