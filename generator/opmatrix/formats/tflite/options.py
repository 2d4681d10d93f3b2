"""The option tables of TFLite's builtin operators, read off the generated `tflite` classes."""

from __future__ import annotations

import importlib
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

import flatbuffers

from opmatrix.core.datatypes import canonical_type
from opmatrix.formats.tflite.newer_fields import TENSOR_TYPES

# Flatbuffers' Python code keeps enums as bare numbers, with no link to their names.
_ENUM_FIELDS = {
    "FusedActivationFunction": "ActivationFunctionType",
    "Padding": "Padding",
    "Mode": "MirrorPadMode",
    "WeightsFormat": "FullyConnectedOptionsWeightsFormat",
    "KernelType": "LSTMKernelType",
    "Combiner": "CombinerType",
    "Type": "LSHProjectionType",
    "Algorithm": "RngAlgorithm",
    "CompareType": "StablehloComparisonType",
    "ComparisonDirection": "StablehloComparisonDirection",
    "CompositeAttributesFormat": "CustomOptionsFormat",
    "ReduceFunction": "ReduceWindowFunction",
    **dict.fromkeys(
        ("OutputType", "OutType", "IdxOutType", "InDataType", "OutDataType", "QuantizedBiasType"),
        "TensorType",
    ),
    **dict.fromkeys(("KeyDtype", "ValueDtype"), "TensorType"),
}
# Option tables that are not named after their operators.
_IRREGULAR_TABLES = {
    **dict.fromkeys(("AVERAGE_POOL_2D", "MAX_POOL_2D", "L2_POOL_2D"), "Pool2DOptions"),
    **dict.fromkeys(("MEAN", "SUM", "REDUCE_MAX", "REDUCE_MIN"), "ReducerOptions"),
    **dict.fromkeys(("REDUCE_PROD", "REDUCE_ANY", "REDUCE_ALL"), "ReducerOptions"),
    **dict.fromkeys(("MAXIMUM", "MINIMUM"), "MaximumMinimumOptions"),
    **dict.fromkeys(("RANDOM_STANDARD_NORMAL", "RANDOM_UNIFORM", "MULTINOMIAL"), "RandomOptions"),
    "L2_NORMALIZATION": "L2NormOptions",
    "UNIDIRECTIONAL_SEQUENCE_RNN": "SequenceRNNOptions",
    "CONV_3D_TRANSPOSE": "Conv3DOptions",
}
# Codes in the enum that stand for no operator.
_NOT_OPERATORS = ("CUSTOM", "PLACEHOLDER_FOR_GREATER_OP_CODES")


@dataclass(frozen=True)
class Option:
    name: str
    accessor: str
    is_list: bool
    enum: str | None

    def read(self, table: Any) -> Any:
        getter = getattr(table, self.accessor)
        if self.is_list:
            if getattr(table, f"{self.accessor}IsNone")():
                return None
            return tuple(getter(n) for n in range(getattr(table, f"{self.accessor}Length")()))
        value = getter()
        if self.enum == "TensorType":
            return tensor_type(value)
        if self.enum:
            return enum_names(self.enum).get(value, value)
        return value.decode(errors="replace") if isinstance(value, bytes) else value


@cache
def enum_names(enum: str) -> dict[int, str]:
    members = vars(tflite_class(enum)).items()
    return {number: name for name, number in members if not name.startswith("_")}


def tensor_type(code: int) -> str | None:
    return canonical_type(enum_names("TensorType").get(code, "")) or TENSOR_TYPES.get(code)


def tflite_class(name: str) -> Any:
    return getattr(tflite_module(name), name)


def tflite_module(name: str) -> Any:
    return importlib.import_module(f"tflite.{name}")


@cache
def options_of(table: str) -> tuple[Option, ...]:
    prefix = f"{table}Add"
    accessors = [
        name[len(prefix) :] for name in vars(tflite_module(table)) if name.startswith(prefix)
    ]
    options = []
    for accessor in accessors:
        is_list = hasattr(tflite_class(table), f"{accessor}Length")
        name = re.sub(r"(?<!^)(?=[A-Z])", "_", accessor).lower()
        options.append(
            Option(name, accessor, is_list, None if is_list else _ENUM_FIELDS.get(accessor))
        )
    return tuple(options)


@cache
def option_tables() -> dict[str, str | None]:
    """Each builtin operator with the name of its option table."""
    tables = [*enum_names("BuiltinOptions").values(), *enum_names("BuiltinOptions2").values()]
    by_stem = {table.lower().removesuffix("options"): table for table in tables if table != "NONE"}
    return {
        name: _IRREGULAR_TABLES.get(name) or by_stem.get(name.replace("_", "").lower())
        for name in enum_names("BuiltinOperator").values()
        if name not in _NOT_OPERATORS
    }


def empty_table(table: str) -> Any:
    """A table with no field set, whose accessors give the schema's defaults."""
    builder = flatbuffers.Builder(0)
    builder.StartObject(0)
    builder.Finish(builder.EndObject())
    return tflite_class(table).GetRootAs(builder.Output())
