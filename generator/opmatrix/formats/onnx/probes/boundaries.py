"""Moving an ONNX node to a boundary."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy

from opmatrix.formats.onnx.probes.draft import MOST_ELEMENTS, NodeDraft, Operand, attribute, retyped
from opmatrix.limits.boundaries import Boundary, applied
from opmatrix.limits.facts import Facts
from opmatrix.limits.subject import Subject
from opmatrix.limits.values import Missing


def apply(draft: NodeDraft, boundary: Boundary, facts: Facts) -> NodeDraft | None:
    """The draft with the boundary's settings, or None if one makes no sense for it.

    `facts` are those of the draft as it is.
    """
    try:
        for subject, value in boundary:
            if subject.root == "attr":
                draft = _with_attribute(draft, subject, value, facts)
            elif subject.root == "output" and subject.facet != "type":
                draft = _with_outputs(draft, subject, value)
            else:
                draft = _with_tensors(draft, subject, value)
        return _fitted(draft)
    except (KeyError, ValueError, TypeError, OverflowError, IndexError):
        return None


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


def _with_outputs(draft: NodeDraft, subject: Subject, value: Any) -> NodeDraft:
    outputs = list(draft.outputs)
    if subject.facet == "count":
        outputs = [True] * int(value)
    elif subject.facet == "present":
        for position in positions(draft, subject):
            outputs += [True] * (position + 1 - len(outputs))
            outputs[position] = bool(value)
    else:
        # An output's shape follows from the data's.
        return _with_tensors(draft, replace(subject, root="input", name="0"), value)
    while outputs and not outputs[-1]:
        outputs.pop()
    return replace(draft, outputs=tuple(outputs))


def _with_tensors(draft: NodeDraft, subject: Subject, value: Any) -> NodeDraft:
    if subject.facet == "count":
        first = draft.inputs[0]
        more = [first and replace(first, name=f"more{n}") for n in range(int(value))]
        return replace(draft, inputs=(*draft.inputs, *more)[: int(value)])
    chosen = positions(draft, subject)
    if subject.facet == "type":
        variables = [
            p.type for n in chosen if (p := draft.definition.parameter_at(subject.root, n))
        ]
        admits = (v for v in variables if v and value in draft.definition.types.get(v, ()))
        for variable in dict.fromkeys(admits):
            draft = retyped(draft, variable, value)
        return draft
    inputs = [*draft.inputs, *[None] * (max(chosen, default=0) + 1 - len(draft.inputs))]
    for position in chosen:
        operand = inputs[position]
        if operand is None and not subject.is_group and (subject.facet != "present" or value):
            raise ValueError("this seed lacks the input; another may have it")
        if operand is not None and operand.type is None:
            inputs[position] = _changed(operand, subject, value)
    while inputs and inputs[-1] is None:
        inputs.pop()
    return replace(draft, inputs=tuple(inputs))


def _changed(operand: Operand, subject: Subject, value: Any) -> Operand | None:
    array, steps = numpy.asarray(operand.value), subject.steps
    if subject.facet == "static" or (steps and steps[-1].name == "static"):
        flags = applied((False,) * array.ndim, steps[:-1], not value)
        dynamic = tuple(axis for axis, varies in enumerate(flags) if varies)
        return replace(operand, dynamic=dynamic, constant=operand.constant and not dynamic)
    match subject.facet:
        case "present":
            return operand if value else None
        case "constant":
            return replace(operand, constant=bool(value))
        case "rank":
            return _resized(operand, (*array.shape, *[2] * 8)[: max(int(value), 0)])
        case "shape":
            return _resized(operand, applied(array.shape, steps, value))
        case "value":
            items = numpy.array(applied(tuple(array.ravel().tolist()), steps, value), array.dtype)
            items = items.reshape(array.shape) if items.size == array.size else items
            return replace(operand, value=items, constant=True)
    return operand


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
        count = spatial * (1 + (name == "pads"))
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
