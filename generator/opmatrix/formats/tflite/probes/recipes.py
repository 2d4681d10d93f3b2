"""The TFLite operators that probes can be built of, with their recipes and types."""

from __future__ import annotations

from opmatrix.formats.tflite.probes import arithmetic, layers, movement, others

RECIPES = {
    name: recipe
    for module in (arithmetic, layers, movement, others)
    for recipe, names in module.RECIPES.items()
    for name in names.split()
}
_TYPES = ("int8", "uint8", "int16", "int32", "int64", "float32")
_LOGICAL = ("LOGICAL_AND", "LOGICAL_OR", "LOGICAL_NOT", "REDUCE_ANY", "REDUCE_ALL")
_ALSO_BOOL = ("CAST", "EQUAL", "NOT_EQUAL", *" ".join(movement.RECIPES.values()).split())


def types_for(name: str) -> tuple[str, ...]:
    """The types of data to try it on."""
    if name in _LOGICAL:
        return ("bool",)
    return (*_TYPES, "bool") if name in _ALSO_BOOL else _TYPES
