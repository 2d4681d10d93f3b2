"""Granting wishes on an ONNX sketch."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy

from opmatrix.formats.onnx.probes.draft import MOST_ELEMENTS, Operand, Sketch, attribute, retyped
from opmatrix.limits.boundaries import Wishes, granted
from opmatrix.limits.facts import Facts
from opmatrix.limits.subject import Subject
from opmatrix.limits.values import Missing


def grant(sketch: Sketch, wishes: Wishes, facts: Facts) -> Sketch | None:
    """`facts` are those of the sketch as it is. None if a wish makes no sense for it."""
    try:
        for subject, value in wishes:
            if subject.root == "attr":
                sketch = _with_attribute(sketch, subject, value, facts)
            elif subject.root == "output" and subject.facet != "type":
                sketch = _with_outputs(sketch, subject, value)
            else:
                sketch = _with_tensors(sketch, subject, value)
        return _fitted(sketch)
    except (KeyError, ValueError, TypeError, OverflowError, IndexError):
        return None


def _with_attribute(sketch: Sketch, subject: Subject, value: Any, facts: Facts) -> Sketch:
    name, attributes = subject.name, dict(sketch.attributes)
    kind = (sketch.definition.attributes or {})[name].type
    current = facts.attribute(name)
    if name in attributes and kind == "ints":
        current = tuple(attributes[name].ints)
    if isinstance(current, Missing):
        current = (1, 1) if kind.endswith("s") else 1
    if subject.facet != "present":
        attributes[name] = attribute(name, granted(current, subject.steps, value), kind)
    elif not value:
        attributes.pop(name, None)
    elif name not in attributes:
        attributes[name] = attribute(name, getattr(current, "name", current), kind)
    return replace(sketch, attributes=attributes)


def positions(sketch: Sketch, subject: Subject) -> list[int]:
    definition, side = sketch.definition, subject.root
    count = max(
        len(sketch.inputs if side == "input" else sketch.outputs),
        len(definition.parameters(side) or ()),
    )
    return [
        position
        for position in range(count)
        if (parameter := definition.parameter_at(side, position))
        and subject.name in ("*", str(position), parameter.name, f"@{parameter.role}")
    ]


def _with_outputs(sketch: Sketch, subject: Subject, value: Any) -> Sketch:
    outputs = list(sketch.outputs)
    if subject.facet == "count":
        outputs = [True] * int(value)
    elif subject.facet == "present":
        for position in positions(sketch, subject):
            outputs += [True] * (position + 1 - len(outputs))
            outputs[position] = bool(value)
    else:
        # An output's shape follows from the data's.
        return _with_tensors(sketch, replace(subject, root="input", name="0"), value)
    while outputs and not outputs[-1]:
        outputs.pop()
    return replace(sketch, outputs=tuple(outputs))


def _with_tensors(sketch: Sketch, subject: Subject, value: Any) -> Sketch:
    if subject.facet == "count":
        first = sketch.inputs[0]
        more = [first and replace(first, name=f"more{n}") for n in range(int(value))]
        return replace(sketch, inputs=(*sketch.inputs, *more)[: int(value)])
    chosen = positions(sketch, subject)
    if subject.facet == "type":
        variables = [
            p.type for n in chosen if (p := sketch.definition.parameter_at(subject.root, n))
        ]
        admits = (v for v in variables if v and value in sketch.definition.types.get(v, ()))
        for variable in dict.fromkeys(admits):
            sketch = retyped(sketch, variable, value)
        return sketch
    inputs = [*sketch.inputs, *[None] * (max(chosen, default=0) + 1 - len(sketch.inputs))]
    for position in chosen:
        operand = inputs[position]
        if operand is None and not subject.is_group and (subject.facet != "present" or value):
            raise ValueError("this seed lacks the input; another may have it")
        if operand is not None and operand.type is None:
            inputs[position] = _changed(operand, subject, value)
    while inputs and inputs[-1] is None:
        inputs.pop()
    return replace(sketch, inputs=tuple(inputs))


def _changed(operand: Operand, subject: Subject, value: Any) -> Operand | None:
    array, steps = numpy.asarray(operand.value), subject.steps
    if subject.facet == "static" or (steps and steps[-1].name == "static"):
        flags = granted((False,) * array.ndim, steps[:-1], not value)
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
            return _resized(operand, granted(array.shape, steps, value))
        case "value":
            items = numpy.array(granted(tuple(array.ravel().tolist()), steps, value), array.dtype)
            items = items.reshape(array.shape) if items.size == array.size else items
            return replace(operand, value=items, constant=True)
    return operand


def _resized(operand: Operand, shape: tuple[Any, ...]) -> Operand:
    sizes = [int(size) for size in shape]
    if min(sizes, default=1) < 1 or numpy.prod(sizes, dtype=float) > MOST_ELEMENTS:
        raise ValueError("no such probe")
    return replace(operand, value=numpy.resize(operand.value, sizes))


def _fitted(sketch: Sketch) -> Sketch:
    """Brings a convolution's or pooling's other parts in line with what was wished for."""
    declared, data = sketch.definition.attributes or {}, next(iter(sketch.inputs), None)
    if "kernel_shape" not in declared or data is None:
        return sketch
    attributes, inputs = dict(sketch.attributes), list(sketch.inputs)
    weights = next(
        (n for n in positions(sketch, Subject("input", "@weights")) if n < len(inputs)), None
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
        for position in positions(sketch, Subject("input", "@bias")):
            if position < len(inputs) and (bias := inputs[position]):
                inputs[position] = _resized(bias, (channels,))
    return replace(sketch, attributes=attributes, inputs=tuple(inputs))
