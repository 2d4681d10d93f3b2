"""A single ONNX node with its inputs, easy to vary, and the valid model made from it."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy
import onnx
from onnx import AttributeProto, ModelProto, TypeProto, helper, numpy_helper

from opmatrix.core.definitions import Definition
from opmatrix.formats.onnx.reader import from_proto
from opmatrix.formats.onnx.tensors import TYPE_CODES
from opmatrix.formats.probe import Probe

MOST_ELEMENTS = 1 << 21
# Initializers need not be listed as inputs from this IR version on.
_OLDEST_IR = 4
_ML_COMPANION_OPSET = 17
# What became an input under another name when it stopped being an attribute.
_ATTRIBUTE_NAMES = {"K": "k", "constant_value": "value"}


@dataclass(frozen=True)
class Operand:
    name: str
    value: Any
    """An array; or a list, a mapping or None, with `type` saying what it is."""
    type: TypeProto | None = None
    constant: bool = False
    dynamic: tuple[int, ...] = ()


@dataclass(frozen=True)
class NodeDraft:
    """One node that is still being varied, and may not be valid."""

    operator_set: str
    definition: Definition
    opset: int
    attributes: Mapping[str, AttributeProto]
    inputs: tuple[Operand | None, ...]
    outputs: tuple[bool, ...]


def numpy_type(name: str) -> Any:
    return helper.tensor_dtype_to_np_dtype(TYPE_CODES[name])


def moved_to(draft: NodeDraft, definition: Definition, opset: int) -> NodeDraft | None:
    """The same node in another version, where some inputs are attributes, or the reverse."""
    attributes, declared = dict(draft.attributes), definition.attributes or {}
    old, inputs = draft.definition, {}
    names = [parameter.name for parameter in definition.inputs or ()]
    for position, operand in enumerate(draft.inputs):
        parameter = old.parameter_at("input", position)
        if operand is None or parameter is None:
            continue
        as_attribute = _ATTRIBUTE_NAMES.get(parameter.name, parameter.name)
        if parameter.name in names and not parameter.variadic:
            inputs[names.index(parameter.name)] = operand
        elif as_attribute in declared:
            attributes[as_attribute] = _as_attribute(
                as_attribute, operand, declared[as_attribute].type
            )
        else:
            inputs[position] = operand
    for name in attributes.keys() - declared.keys():
        if name not in names:
            return None
        value = numpy.array(helper.get_attribute_value(attributes.pop(name)))
        inputs[names.index(name)] = Operand(name, value, constant=True)
    operands = [inputs.get(position) for position in range(max(inputs, default=-1) + 1)]
    for position, parameter in enumerate((definition.inputs or ())[: len(operands)]):
        if operands[position] is None and not parameter.optional:
            operands[position] = Operand(parameter.name, numpy.zeros(0, "float32"), constant=True)
    return replace(
        draft, definition=definition, opset=opset, attributes=attributes, inputs=tuple(operands)
    )


def words_exist(draft: NodeDraft) -> bool:
    """The checker does not know that an older version lacks an enum value."""
    declared = draft.definition.attributes or {}
    return all(
        not declared[name].values or not item.s or item.s.decode() in declared[name].values
        for name, item in draft.attributes.items()
    )


def _as_attribute(name: str, operand: Operand, kind: str) -> AttributeProto:
    items = numpy.ravel(operand.value).astype(float if kind.startswith("float") else int).tolist()
    return attribute(name, items if kind.endswith("s") else (items or [0])[0], kind)


def attribute(name: str, value: Any, kind: str) -> AttributeProto:
    if kind == "type":
        return helper.make_attribute(name, TYPE_CODES.get(value, value))
    cast: Any = {"int": int, "float": float, "string": str}[kind.removesuffix("s")]
    items = [cast(item) for item in value] if kind.endswith("s") else cast(value)
    return helper.make_attribute(name, items, attr_type=getattr(AttributeProto, kind.upper()))


def retyped(draft: NodeDraft, variable: str, name: str) -> NodeDraft:
    """Gives every tensor of one type variable another type."""
    definition, inputs = draft.definition, list(draft.inputs)
    for position, operand in enumerate(inputs):
        parameter = definition.parameter_at("input", position)
        if operand and parameter and parameter.type == variable:
            inputs[position] = converted(operand, name, keep_values=parameter.role == "parameter")
    attributes = dict(draft.attributes)
    if all(parameter.type != variable for parameter in definition.inputs or ()):
        # An attribute sets this output's type.
        for key, declared in (definition.attributes or {}).items():
            if key in ("to", "dtype", "output_dtype", "output_datatype"):
                attributes[key] = attribute(key, name, "type")
            elif key == "value" and declared.type == "tensor":
                one = converted(Operand("", numpy.ones(1)), name).value
                attributes = {key: helper.make_attribute(key, numpy_helper.from_array(one))}
    return replace(draft, inputs=tuple(inputs), attributes=attributes)


def converted(operand: Operand, name: str, keep_values: bool = False) -> Operand:
    if operand.type is not None:
        return _converted_container(operand, name)
    array, dtype = numpy.asarray(operand.value), numpy_type(name)
    if array.dtype == dtype:
        return operand
    if not keep_values or array.dtype.kind == "O":
        # Ones are valid for every type and operator: no zero to divide by, nothing out of range.
        array = numpy.ones(array.shape)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        value = (
            array.astype(int).astype(str).astype(object)
            if name == "string"
            else array.astype(dtype)
        )
    return replace(operand, value=numpy.asarray(value, dtype))


def _converted_container(operand: Operand, name: str) -> Operand:
    proto = TypeProto()
    proto.CopyFrom(operand.type or proto)
    inner = proto
    while (kind := inner.WhichOneof("value")) in ("sequence_type", "optional_type"):
        inner = getattr(inner, kind).elem_type
    if kind != "tensor_type":
        return operand
    inner.tensor_type.elem_type = TYPE_CODES[name]

    def convert(value: Any) -> Any:
        if value is None or isinstance(value, list):
            return value and [convert(item) for item in value]
        return converted(Operand("", value), name).value

    return replace(operand, value=convert(operand.value), type=proto)


def build(draft: NodeDraft, evaluate: bool = False) -> Probe | None:
    """None unless ONNX's checker, its shape inference and, if asked, its evaluator accept it."""
    operands = [operand for operand in draft.inputs if operand]
    if any(numpy.size(o.value) > MOST_ELEMENTS for o in operands if o.type is None):
        return None
    feeds = {operand.name: operand.value for operand in operands if not operand.constant}
    try:
        model = _model(draft, operands)
        model = onnx.shape_inference.infer_shapes(model, check_type=True, strict_mode=True)
        if not all(output.type.WhichOneof("value") for output in model.graph.output):
            return None
        if evaluate:
            _evaluate(model, feeds)
    except Exception:
        # Each of the three raises classes of its own for an invalid model.
        return None
    return Probe(model.SerializeToString(), from_proto(model), feeds)


def _model(draft: NodeDraft, operands: list[Operand]) -> ModelProto:
    domain = "" if draft.operator_set == "ai.onnx" else draft.operator_set
    results = [f"result{n}" if given else "" for n, given in enumerate(draft.outputs)]
    names = [operand.name if operand else "" for operand in draft.inputs]
    node = helper.make_node(draft.definition.name, names, results, "probe", domain=domain)
    node.attribute.extend(draft.attributes.values())
    imports = {"": _ML_COMPANION_OPSET, domain: draft.opset}
    ids = [helper.make_opsetid(key, number) for key, number in imports.items()]
    version = max(helper.find_min_ir_version_for(ids, ignore_unknown=True), _OLDEST_IR)
    context = onnx.checker.C.CheckerContext()
    context.ir_version, context.opset_imports = version, imports
    if not any(item.HasField("g") for item in node.attribute):
        onnx.checker.check_node(node, context)
    distinct = {operand.name: operand for operand in operands}.values()
    graph = helper.make_graph(
        [node],
        "probe",
        [helper.make_value_info(o.name, _type(o)) for o in distinct if not o.constant],
        [helper.make_empty_tensor_value_info(name) for name in results if name],
        [numpy_helper.from_array(numpy.asarray(o.value), o.name) for o in distinct if o.constant],
    )
    return helper.make_model(graph, opset_imports=ids, ir_version=version)


def _type(operand: Operand) -> TypeProto:
    if operand.type is not None:
        return operand.type
    array = numpy.asarray(operand.value)
    shape = [
        f"n{axis}" if axis in operand.dynamic else size for axis, size in enumerate(array.shape)
    ]
    return helper.make_tensor_type_proto(helper.np_dtype_to_tensor_dtype(array.dtype), shape)


def _evaluate(model: ModelProto, feeds: dict[str, Any]) -> None:
    from onnx.reference import ReferenceEvaluator

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        results: Any = ReferenceEvaluator(model).run(None, feeds)
    if any(numpy.size(result) == 0 for result in results):
        raise ValueError("an empty result probes nothing")
