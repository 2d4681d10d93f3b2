"""The results of ONNX Runtime's own operators, which onnx has no definitions of."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from opmatrix.core.resources import builtin
from opmatrix.formats.onnx.extension_shapes import shape_rule
from opmatrix.formats.onnx.type_codes import ONNX_TYPE_CODES
from opmatrix.formats.shapes.operands import Operands, apply_rule
from opmatrix.formats.shapes.sizes import shaped
from opmatrix.graph.model import Node, Tensor

# The operator set that defines them, by the domain in which models put them.
_DEFINED_IN = {
    "com.microsoft": "com.microsoft",
    "com.microsoft.nchwc": "com.microsoft.nchwc",
    "ai.onnx": "onnxruntime-additions",
}
# They hold a whole model, whose inputs and outputs may each have any type.
_COMPILED = ("EPContext", "Snpe")
# Their results may differ from run to run, or are not the definition's to say.
_IMPURE = ("Dropout", "Sampling", "_TRT", *_COMPILED)


def extension_definition(node: Node) -> Any:
    """As its operator set's file has it; None if the node is no such operator."""
    if node.operator_set not in _DEFINED_IN:
        return None
    history = _operators(_DEFINED_IN[node.operator_set]).get(node.operator)
    return history[-1] if history else None


@cache
def _operators(set_id: str) -> Any:
    return json.loads((builtin("specs") / "opsets" / f"{set_id}.json").read_bytes())["operators"]


def is_pure(node: Node) -> bool:
    """Whether such a node's results follow from its inputs alone."""
    return not node.bodies and not node.operator.endswith(_IMPURE)


def described_outputs(node: Node, definition: Any) -> Iterator[tuple[Tensor, Tensor]]:
    """Each output, with the type and shape that the definition gives it."""
    if node.operator in _COMPILED:
        return
    types = _bound_variables(node, definition)
    for position, (output, variable) in enumerate(_typed(node.outputs, definition.get("outputs"))):
        if output is None:
            continue
        sizes = apply_rule(shape_rule(node.operator_set, node.operator, position), Operands(node))
        described = Tensor("") if sizes is None else shaped(sizes)
        if variable in definition.get("types", ()):
            described.type = types.get(variable)
        else:
            described.type = variable
        yield output, described


def _typed(
    tensors: tuple[Tensor | None, ...], parameters: Any
) -> Iterator[tuple[Tensor | None, str]]:
    """Each tensor with its parameter's type variable or type."""
    for position, tensor in enumerate(tensors):
        if position < len(parameters or ()):
            yield tensor, parameters[position]["type"]
        elif parameters and parameters[-1].get("variadic"):
            yield tensor, parameters[-1]["type"]


def _bound_variables(node: Node, definition: Any) -> dict[str, str | None]:
    """The type that each variable stands for in this node."""
    choices = definition.get("types", {})
    types: dict[str, str | None] = {
        variable: names[0] for variable, names in choices.items() if len(names) == 1
    }
    for tensor, variable in _typed(node.inputs, definition.get("inputs")):
        if tensor is not None:
            types[variable] = types.get(variable) or tensor.type
    return {**_unbound(node, types), **types}


def _unbound(node: Node, types: dict[str, str | None]) -> dict[str, str | None]:
    """What a variable stands for if the node is given no input of it."""
    match node.operator:
        case "QGemm":
            return {"TY": types.get("TYZ", "float32")}
        case "QuantizeLinear":
            return {"T2": "uint8"}
        case "GroupQueryAttention":
            return {"T_CACHE": types.get("T")}
        case "MultiHeadAttention" | "DecoderMaskedMultiHeadAttention":
            return {"QK": types.get("T")}
        case "GridSample":
            return {"T2": types.get("T1")}
        case "LayerNormalization" | "SimplifiedLayerNormalization":
            code = node.attributes.get("stash_type", 1)
            return {"U": ONNX_TYPE_CODES.get(code) if isinstance(code, int) else None}
    return {}
