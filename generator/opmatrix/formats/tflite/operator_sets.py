"""The TFLite builtins, from the tflite package's enums and option tables."""

from __future__ import annotations

from typing import Any

from opmatrix.extracting.supplements import load_supplement, operator_set
from opmatrix.formats.tflite.options import Option, empty_table, enum_names, options_of

# Codes in the enum that stand for no operator.
_NOT_OPERATORS = ("CUSTOM", "PLACEHOLDER_FOR_GREATER_OP_CODES")


def option_tables() -> dict[str, str | None]:
    """Each builtin operator with the name of its option table."""
    tables = [*enum_names("BuiltinOptions").values(), *enum_names("BuiltinOptions2").values()]
    by_stem = {table.lower().removesuffix("options"): table for table in tables if table != "NONE"}
    irregular = load_supplement("tflite")["options"]
    named = {operator: table for table, operators in irregular.items() for operator in operators}
    return {
        name: named.get(name) or by_stem.get(name.replace("_", "").lower())
        for name in enum_names("BuiltinOperator").values()
        if name not in _NOT_OPERATORS
    }


def extract() -> list[dict[str, Any]]:
    supplement = load_supplement("tflite")
    operators = {
        name: [{"version": 1, "attributes": _attributes(table) if table else {}}]
        for name, table in option_tables().items()
    }
    return [
        operator_set("tflite", "tflite", operators, supplement),
        operator_set("tflite", "tflite.custom", {}, supplement, custom=True),
    ]


def _attributes(table: str) -> dict[str, Any]:
    empty = empty_table(table)
    return {option.name: _attribute(option, option.read(empty)) for option in options_of(table)}


def _attribute(option: Option, default: Any) -> dict[str, Any]:
    if option.is_list:
        return {"type": "numbers"}
    if option.enum == "TensorType":
        return {"type": "type", "default": default}
    if option.enum:
        return {"type": "string", "default": default, "values": [*enum_names(option.enum).values()]}
    if default is None:
        return {"type": "string"}
    return {"type": type(default).__name__, "default": default}
