"""Writing a TFLite flatbuffer from operators and their tensors."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import flatbuffers
import numpy

from opmatrix.formats.tflite.options import (
    enum_names,
    option_tables,
    options_of,
    tensor_type,
    tflite_module,
)
from opmatrix.graph.model import Quantisation

_SCHEMA_VERSION = 3
_LARGEST_OLD_CODE = 127
# Runtimes have no version 1 of these.
_FIRST_VERSIONS = {"BROADCAST_TO": 2}


@dataclass
class Operand:
    type: str
    shape: tuple[int, ...]
    values: Any = None
    """None for a tensor that is not constant."""
    quantisation: Quantisation | None = None
    dynamic: tuple[int, ...] = ()
    is_variable: bool = False
    is_intermediate: bool = False
    """Listed among the inputs, but only there to hold a quantisation, as an LSTM's are."""
    fed: Any = None
    """The values to run it on, if it is not constant and yet not any will do."""


@dataclass
class Operation:
    operator: str
    inputs: Sequence[Operand | None]
    outputs: Sequence[Operand]
    options: Mapping[str, Any] = field(default_factory=dict)


def write(*operations: Operation) -> bytes:
    """The model takes what no operation makes, and gives what none uses."""
    builder = flatbuffers.Builder(1024)
    used = {id(o): o for operation in operations for o in operation.inputs if o}
    made = {id(o): o for operation in operations for o in operation.outputs}
    operands = list((used | made).values())
    index = {id(operand): number for number, operand in enumerate(operands)}
    fed = [index[key] for key, operand in used.items() if key not in made and is_fed(operand)]
    nodes = [_node(builder, operation, n, index) for n, operation in enumerate(operations)]
    subgraph = _table(
        builder,
        "SubGraph",
        Tensors=_tables(builder, [_tensor(builder, o, n) for n, o in enumerate(operands)]),
        Inputs=_numbers(builder, fed),
        Outputs=_numbers(builder, [index[key] for key in made if key not in used]),
        Operators=_tables(builder, nodes),
        Name=builder.CreateString("main"),
    )
    codes = [_code(builder, operation.operator) for operation in operations]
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


def is_fed(operand: Operand) -> bool:
    """Whether the model takes it as an input."""
    return operand.values is None and not (operand.is_variable or operand.is_intermediate)


def _node(builder: Any, operation: Operation, code: int, index: Mapping[int, int]) -> int:
    inputs = [index.get(id(o), -1) for o in operation.inputs if not (o and o.is_intermediate)]
    between = [index[id(o)] for o in operation.inputs if o and o.is_intermediate]
    return _table(
        builder,
        "Operator",
        OpcodeIndex=code,
        Inputs=_numbers(builder, inputs),
        Outputs=_numbers(builder, [index[id(operand)] for operand in operation.outputs]),
        Intermediates=_numbers(builder, between) if between else None,
        **_options(builder, operation.operator, operation.options),
    )


def _code(builder: Any, operator: str) -> int:
    code = _number_of("BuiltinOperator", operator)
    old_code = min(code, _LARGEST_OLD_CODE)
    return _table(
        builder,
        "OperatorCode",
        DeprecatedBuiltinCode=old_code,
        BuiltinCode=code,
        Version=_FIRST_VERSIONS.get(operator),
    )


def _table(builder: Any, name: str, /, **fields: Any) -> int:
    module = tflite_module(name)
    getattr(module, f"{name}Start")(builder)
    for key, value in fields.items():
        if value is not None:
            getattr(module, f"{name}Add{key}")(builder, value)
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
    pattern, count = numpy.ravel(operand.values).astype(operand.type), math.prod(operand.shape)
    data = numpy.tile(pattern, -(-count // len(pattern)))[:count].tobytes()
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
    table = option_tables()[operator]
    if table is None:
        return {}
    fields = {}
    for option in (option for option in options_of(table) if option.name in given):
        value = given[option.name]
        if option.is_list:
            value = _numbers(builder, value)
        elif isinstance(value, str) and not option.enum:
            value = builder.CreateString(value)
        fields[option.accessor] = _number_of(option.enum, value) if option.enum else value
    union = (
        "BuiltinOptions" if table in enum_names("BuiltinOptions").values() else "BuiltinOptions2"
    )
    return {f"{union}Type": _number_of(union, table), union: _table(builder, table, **fields)}
