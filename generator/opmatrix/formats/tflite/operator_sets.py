"""The TFLite builtins, from the tflite package's enums and option tables."""

from __future__ import annotations

from importlib import metadata
from typing import Any

from opmatrix.formats.extraction import AttributeData, ExtractedSet, Operators
from opmatrix.formats.tflite.options import (
    Option,
    empty_table,
    enum_names,
    option_tables,
    options_of,
)


def extract() -> list[ExtractedSet]:
    """The builtins, and the set that custom operators belong to."""
    operators: Operators = {}
    for name, table in option_tables().items():
        operators[name] = [{"version": 1, "attributes": _attributes(table) if table else {}}]
    release = metadata.version("tflite")
    return [
        ExtractedSet("tflite", release, operators),
        ExtractedSet("tflite.custom", release, {}, custom=True),
    ]


def _attributes(table: str) -> dict[str, AttributeData]:
    empty = empty_table(table)
    return {option.name: _attribute(option, option.read(empty)) for option in options_of(table)}


def _attribute(option: Option, default: Any) -> AttributeData:
    if option.is_list:
        return {"type": "numbers"}
    if option.enum == "TensorType":
        return {"type": "type", "default": default}
    if option.enum:
        return {"type": "string", "default": default, "values": [*enum_names(option.enum).values()]}
    if default is None:
        return {"type": "string"}
    return {"type": type(default).__name__, "default": default}
