"""Moving an ONNX node to a boundary."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, assert_never

import numpy

from opmatrix.core.words import unique
from opmatrix.formats.onnx.probes.draft import MOST_ELEMENTS, NodeDraft, Operand, attribute, retyped
from opmatrix.limits.boundaries import Boundary
from opmatrix.limits.facts import Facts
from opmatrix.limits.settings import applied
from opmatrix.limits.subject import Subject
from opmatrix.limits.values import Missing

_Change = Callable[[Operand, Subject, Any], Operand | None]


def apply(draft: NodeDraft, boundary: Boundary, facts: Facts) -> NodeDraft | None:
    """The draft with the boundary's settings, or None if one makes no sense for it.

    `facts` are those of the draft as it is.
    """
    try:
        for subject, value in boundary:
            draft = _with_setting(draft, subject, value, facts)
        return _fitted(draft)
    except (KeyError, ValueError, TypeError, OverflowError, IndexError):
        return None


def _with_setting(draft: NodeDraft, subject: Subject, value: Any, facts: Facts) -> NodeDraft:
    match subject.root:
        case "attr":
            return _with_attribute(draft, subject, value, facts)
        case "input":
            return _on_inputs(draft, subject, value)
        case "output":
            return _on_outputs(draft, subject, value)
        case "param" | "derived":
            raise AssertionError("a boundary sets only attributes and tensors")
        case _:
            assert_never(subject.root)


def _with_attribute(draft: NodeDraft, subject: Subject, value: Any, facts: Facts) -> NodeDraft:
    name, attributes = subject.name, dict(draft.attributes)
    kind = (draft.definition.attributes or {})[name].type
    current = facts.attribute(name)
    if name in attributes and kind == "ints":
        current = tuple(attributes[name].ints)
    if isinstance(current, Missing):
        current = (1, 1) if kind.endswith("s") else 1
    if subject.facet != "present":
        attributes[name] = attribute(name, applied(current, subject.steps, value), kind)
    elif not value:
        attributes.pop(name, None)
    elif name not in attributes:
        attributes[name] = attribute(name, getattr(current, "name", current), kind)
    return replace(draft, attributes=attributes)


def positions(draft: NodeDraft, subject: Subject) -> list[int]:
    """The positions of the inputs or outputs that a subject names, given or not."""
    definition, side = draft.definition, subject.root
    count = max(
        len(draft.inputs if side == "input" else draft.outputs),
        len(definition.parameters(side) or ()),
    )
    return [
        position
        for position in range(count)
        if (parameter := definition.parameter_at(side, position))
        and subject.name in ("*", str(position), parameter.name, f"@{parameter.role}")
    ]


def _on_outputs(draft: NodeDraft, subject: Subject, value: Any) -> NodeDraft:
    outputs = list(draft.outputs)
    match subject.facet:
        case "type":
            return _with_type(draft, subject, value)
        case "count":
            outputs = [True] * int(value)
        case "present":
            for position in positions(draft, subject):
                outputs += [True] * (position + 1 - len(outputs))
                outputs[position] = bool(value)
        case "rank" | "shape" | "static" | "constant" | "value":
            # An output's follow from the data's.
            return _on_inputs(draft, replace(subject, root="input", name="0"), value)
        case "quantized" | "per_axis" | "quantized_axis" | "scale" | "zero_point":
            return draft
        case _:
            assert_never(subject.facet)
    while outputs and not outputs[-1]:
        outputs.pop()
    return replace(draft, outputs=tuple(outputs))


def _on_inputs(draft: NodeDraft, subject: Subject, value: Any) -> NodeDraft:
    match subject.facet:
        case "type":
            return _with_type(draft, subject, value)
        case "count":
            first = draft.inputs[0]
            more = [first and replace(first, name=f"more{n}") for n in range(int(value))]
            return replace(draft, inputs=(*draft.inputs, *more)[: int(value)])
        case "present":
            return _with_operands(draft, subject, value, _with_presence)
        case "constant":
            return _with_operands(draft, subject, value, _with_constancy)
        case "static":
            return _with_operands(draft, subject, value, _with_static_axes)
        case "rank":
            return _with_operands(draft, subject, value, _with_rank)
        case "shape":
            return _with_operands(draft, subject, value, _with_shape)
        case "value":
            return _with_operands(draft, subject, value, _with_values)
        case "quantized" | "per_axis" | "quantized_axis" | "scale" | "zero_point":
            # In ONNX, other nodes quantise a tensor, and a probe has only one node.
            return draft
        case _:
            assert_never(subject.facet)


def _with_type(draft: NodeDraft, subject: Subject, name: str) -> NodeDraft:
    definition = draft.definition
    parameters = (definition.parameter_at(subject.root, n) for n in positions(draft, subject))
    for variable in unique(parameter.type for parameter in parameters if parameter):
        if variable and name in definition.types.get(variable, ()):
            draft = retyped(draft, variable, name)
    return draft


def _with_operands(draft: NodeDraft, subject: Subject, value: Any, change: _Change) -> NodeDraft:
    chosen = positions(draft, subject)
    inputs = [*draft.inputs, *[None] * (max(chosen, default=0) + 1 - len(draft.inputs))]
    for position in chosen:
        operand = inputs[position]
        if operand is None and not subject.is_group and (subject.facet != "present" or value):
            raise ValueError("this seed lacks the input; another may have it")
        if operand is not None and operand.type is None:
            inputs[position] = change(operand, subject, value)
    while inputs and inputs[-1] is None:
        inputs.pop()
    return replace(draft, inputs=tuple(inputs))


def _with_presence(operand: Operand, subject: Subject, value: Any) -> Operand | None:
    return operand if value else None


def _with_constancy(operand: Operand, subject: Subject, value: Any) -> Operand:
    return replace(operand, constant=bool(value))


def _with_static_axes(operand: Operand, subject: Subject, value: Any) -> Operand:
    flags = applied((False,) * numpy.ndim(operand.value), subject.steps[:-1], not value)
    dynamic = tuple(axis for axis, varies in enumerate(flags) if varies)
    return replace(operand, dynamic=dynamic, constant=operand.constant and not dynamic)


def _with_rank(operand: Operand, subject: Subject, value: Any) -> Operand:
    return _resized(operand, (*numpy.shape(operand.value), *[2] * 8)[: max(int(value), 0)])


def _with_shape(operand: Operand, subject: Subject, value: Any) -> Operand:
    if subject.ends_with("static"):
        return _with_static_axes(operand, subject, value)
    return _resized(operand, applied(numpy.shape(operand.value), subject.steps, value))


def _with_values(operand: Operand, subject: Subject, value: Any) -> Operand:
    array = numpy.asarray(operand.value)
    items = numpy.array(applied(tuple(array.ravel().tolist()), subject.steps, value), array.dtype)
    if items.size == array.size:
        items = items.reshape(array.shape)
    return replace(operand, value=items, constant=True)


def _resized(operand: Operand, shape: tuple[Any, ...]) -> Operand:
    sizes = [int(size) for size in shape]
    if min(sizes, default=1) < 1 or numpy.prod(sizes, dtype=float) > MOST_ELEMENTS:
        raise ValueError("no such probe")
    return replace(operand, value=numpy.resize(operand.value, sizes))


def _fitted(draft: NodeDraft) -> NodeDraft:
    """Brings a convolution's or pooling's other parts in line with what was set."""
    declared, data = draft.definition.attributes or {}, next(iter(draft.inputs), None)
    if "kernel_shape" not in declared or data is None:
        return draft
    attributes, inputs = dict(draft.attributes), list(draft.inputs)
    weights = next(
        (n for n in positions(draft, Subject("input", "@weights")) if n < len(inputs)), None
    )
    filters = inputs[weights] if weights else None
    shape = numpy.shape(data.value)
    kernel = list(numpy.shape(filters.value)[2:]) if filters else []
    kernel = list(attributes["kernel_shape"].ints) if "kernel_shape" in attributes else kernel
    # Whichever of the two was changed no longer has the seed's two spatial axes.
    spatial = len(kernel) if len(shape) == 4 else len(shape) - 2
    kernel = (kernel * 4)[:spatial]
    for name in attributes.keys() & {"kernel_shape", "strides", "dilations", "pads"}:
        count = 2 * spatial if name == "pads" else spatial
        attributes[name] = attribute(name, (list(attributes[name].ints) * 8)[:count], "ints")
    dilations = list(attributes["dilations"].ints) if "dilations" in attributes else [1] * spatial
    sizes = [
        max(size, k * d + 1)
        for size, k, d in zip((*shape[2:], 1, 1, 1), kernel, dilations, strict=False)
    ]
    group = attributes["group"].i if "group" in attributes else 1
    channels = shape[1] if shape[1] % max(group, 1) == 0 else group
    inputs[0] = _resized(data, (shape[0], channels, *sizes))
    if weights and filters:
        inputs[weights] = _resized(filters, (channels, channels // max(group, 1), *kernel))
        for position in positions(draft, Subject("input", "@bias")):
            if position < len(inputs) and (bias := inputs[position]):
                inputs[position] = _resized(bias, (channels,))
    return replace(draft, attributes=attributes, inputs=tuple(inputs))
