"""Recipes for the TFLite operators that only move values."""

from __future__ import annotations

import math
from dataclasses import replace

from opmatrix.formats.tflite.probes.context import (
    Made,
    Recipe,
    RecipeContext,
    Shape,
)
from opmatrix.formats.tflite.probes.writer import Operand
from opmatrix.formats.variation import ImpossibleError


def _axis(axis: int, rank: int) -> int:
    if not -rank <= axis < rank:
        raise ImpossibleError
    return axis % rank


def _with(shape: Shape, axis: int, *sizes: int) -> Shape:
    return (*shape[:axis], *sizes, *shape[axis + 1 :])


def _moved(context: RecipeContext, shape: Shape, result: Shape, *parameters: Operand) -> Made:
    data = context.data(0, shape)
    return [data, *parameters], [context.result(result, like=data)]


def reshape(context: RecipeContext) -> Made:
    shape = context.any_shape()
    count = math.prod(shape)
    result = context.vary((1, count), (count,), shape[::-1], (1, 1, 1, 1, count))
    context.options["new_shape"] = result
    given = context.vary(result, (-1, *result[1:])) if result else result
    if context.facet("input", 1, "present", context.rarely(True, False)):
        return _moved(context, shape, result, context.parameter(1, given))
    # Its choices are made all the same, so that the later ones keep their names.
    context.parameter(1, given)
    return _moved(context, shape, result)


def squeeze(context: RecipeContext) -> Made:
    shape = context.any_shape()
    context.options["squeeze_dims"] = (0,)
    return _moved(context, (1, *shape[1:]), shape[1:])


def expand_dims(context: RecipeContext) -> Made:
    shape = context.any_shape()
    axes = context.numbers(1, 0, 1, -1)
    axis = _axis(axes[0], len(shape) + 1)
    return _moved(
        context, shape, (*shape[:axis], 1, *shape[axis:]), context.parameter(1, axes[:1], ())
    )


def join(context: RecipeContext) -> Made:
    shape, count = context.any_shape(), context.count("input", 2, 3, 5)
    is_pack = context.definition.name == "PACK"
    axis = _axis(context.option("axis", -1, 0, len(shape) // 2), len(shape) + is_pack)
    first = context.data(0, shape)
    inputs = [first, *(replace(first) for _ in range(count - 1))]
    if is_pack:
        context.options["values_count"] = count
        return inputs, [context.result((*shape[:axis], count, *shape[axis:]), like=first)]
    context.option("fused_activation_function", context.rarely("NONE", "RELU", "RELU6"))
    return inputs, [
        context.result(_with(shape, axis, shape[axis] * count), like=context.rarely(first, None))
    ]


def split(context: RecipeContext) -> Made:
    name = context.definition.name
    position = int(name == "SPLIT")
    shape, count = context.any_shape(position), context.count("output", 2, 3)
    axes = (-1, 0, len(shape) // 2)
    given = (
        context.option("axis", *axes)
        if name == "UNPACK"
        else context.numbers(2 - 2 * position, *axes)[0]
    )
    axis = _axis(given, len(shape))
    part = 1 if name == "UNPACK" else max(shape[axis] // max(count, 1), 1)
    context.options["num" if name == "UNPACK" else "num_splits"] = count
    data = context.data(position, _with(shape, axis, part * count))
    result = _with(shape, axis) if name == "UNPACK" else _with(shape, axis, part)
    outputs = [context.result(result, position=n, like=data) for n in range(count)]
    if name == "SPLIT":
        return [context.parameter(0, [given], ()), data], outputs
    more = [context.parameter(1, [part] * count), context.parameter(2, [given], ())]
    return [data, *more] if name == "SPLIT_V" else [data], outputs


def pad(context: RecipeContext) -> Made:
    name, shape = context.definition.name, context.any_shape()
    rank = len(shape)
    inner = [int(0 < axis < rank - 1) for axis in range(rank) for _ in "ab"]
    pads = context.numbers(
        1, inner, [0] * (2 * rank - 2) + [1, 2], [1] * 2 * rank, [2 * n for n in inner]
    )
    if len(pads) != 2 * rank or min(pads) < 0:
        raise ImpossibleError
    if name == "MIRROR_PAD":
        spare = context.option("mode", "REFLECT", "SYMMETRIC") == "REFLECT"
        shape = tuple(
            max(size, max(pads[2 * n : 2 * n + 2]) + spare) for n, size in enumerate(shape)
        )
    result = tuple(size + sum(pads[2 * n : 2 * n + 2]) for n, size in enumerate(shape))
    paddings = context.parameter(1, pads, (rank, 2), context.rarely("int32", "int64"))
    (data, _), outputs = _moved(context, shape, result, paddings)
    assert data
    constant = context.facet("input", 2, "constant", context.rarely(True, False))
    if name != "PADV2":
        return [data, paddings], outputs
    fill = Operand(data.type, (), [1] if constant else None, data.quantisation)
    return [data, paddings, fill], outputs


def _stride_on_one_axis(context: RecipeContext, rank: int) -> Shape:
    return _with((1,) * rank, context.vary(0, *range(rank)), context.vary(2, 3, -1))


def slicing(context: RecipeContext) -> Made:
    shape = context.any_shape()
    rank = len(shape)
    begin = context.numbers(1, [int(size > 2) for size in shape], [0] * rank)
    if context.definition.name == "SLICE":
        sizes = tuple(max((size - start) // 2, 1) for size, start in zip(shape, begin, strict=True))
        kind = context.rarely("int32", "int64")
        bounds = (context.parameter(n, v, type=kind) for n, v in ((1, begin), (2, sizes)))
        return _moved(context, shape, sizes, *bounds)
    inner = [1 + (0 < axis < rank - 1) for axis in range(rank)]
    strides = context.numbers(
        3,
        [1] * rank,
        [1] * rank,
        inner,
        [2] * rank,
        [1] * (rank - 1) + [-1],
        _stride_on_one_axis(context, rank),
    )
    if 0 in strides:
        raise ImpossibleError
    spans = [
        (start, size) if step > 0 else (size - 1, -size - 1)
        for start, size, step in zip(begin, shape, strides, strict=True)
    ]
    result = [
        len(range(size)[a:b:step]) for size, (a, b), step in zip(shape, spans, strides, strict=True)
    ]
    context.option("end_mask", 0, (1 << rank) - 1)
    if context.option("ellipsis_mask", 0) or context.option("new_axis_mask", 0):
        raise ImpossibleError
    if context.option("shrink_axis_mask", 0, 0, 0, int(strides[0] > 0)) not in (0, 1):
        raise ImpossibleError
    parameters = (
        context.parameter(n + 1, values)
        for n, values in enumerate((*zip(*spans, strict=True), strides))
    )
    return _moved(context, shape, tuple(result[context.options["shrink_axis_mask"] :]), *parameters)


def transpose(context: RecipeContext) -> Made:
    shape = context.any_shape(least_rank=2)
    axes = list(range(len(shape)))
    perm = context.numbers(1, context.shuffled(axes))
    if sorted(perm) != axes:
        raise ImpossibleError
    return _moved(context, shape, tuple(shape[axis] for axis in perm), context.parameter(1, perm))


def tile(context: RecipeContext) -> Made:
    shape = context.any_shape()
    rank = len(shape)
    multiples = context.numbers(1, [1] * (rank - 1) + [2], [2] * rank, [3] + [1] * (rank - 1))
    result = tuple(size * times for size, times in zip(shape, multiples, strict=True))
    kind = context.rarely("int32", "int64")
    return _moved(context, shape, result, context.parameter(1, multiples, type=kind))


def reverse(context: RecipeContext) -> Made:
    shape = context.any_shape()
    axes = context.numbers(1, len(shape) // 2, -1, 0, (0, -1))
    if len({_axis(axis, len(shape)) for axis in axes}) < len(axes):
        raise ImpossibleError
    return _moved(context, shape, shape, context.parameter(1, axes))


def gather(context: RecipeContext) -> Made:
    shape = context.any_shape()
    axis = _axis(context.option("axis", 0, -1, len(shape) // 2), len(shape))
    batch = context.option("batch_dims", 0, 0, min(axis, 1))
    if not 0 <= batch <= axis:
        raise ImpossibleError
    picked = context.vary((3,), (2, 2), ())
    indices = context.parameter(
        1, [0], (*shape[:batch], *picked), context.rarely("int32", "int64", "int16")
    )
    indices.values = context.vary(indices.values, None)
    return _moved(context, shape, _with(shape, axis, *picked), indices)


def scatter(context: RecipeContext) -> Made:
    shape = context.shape(0, (6, 4), (6,), (6, 2, 3), side="output")
    depth = context.vary(1, 1, len(shape))
    rows = [
        value for row in context.rarely((0, 1, 2), (0, 1, 1)) for value in (row, *[0] * (depth - 1))
    ]
    updates = context.data(1, (3, *shape[depth:]))
    updates.values = None
    inputs = [context.parameter(0, rows, (3, depth)), updates, context.parameter(2, shape)]
    return inputs, [context.result(shape, like=updates)]


def select(context: RecipeContext) -> Made:
    shape = context.any_shape(1)
    chosen = context.data(1, shape)
    smaller = shape[:1] if context.definition.name == "SELECT" else shape[-1:]
    condition = context.data(0, context.vary(shape, shape, smaller), "bool")
    return [condition, chosen, replace(chosen)], [context.result(shape, like=chosen)]


def blocks(context: RecipeContext) -> Made:
    size = context.option("block_size", 2, 3)
    coarse, fine = (1, 2, 2, 2 * size * size), (1, 2 * size, 2 * size, 2)
    return _moved(
        context,
        *((coarse, fine) if context.definition.name == "DEPTH_TO_SPACE" else (fine, coarse)),
    )


def batches(context: RecipeContext) -> Made:
    shapes = ((1, 4, 4, 2), (4, 2, 2, 2))[
        :: 1 if context.definition.name == "SPACE_TO_BATCH_ND" else -1
    ]
    return _moved(
        context,
        shapes[0],
        shapes[1],
        context.parameter(1, (2, 2)),
        context.parameter(2, [0] * 4, (2, 2)),
    )


RECIPES: dict[Recipe, str] = {
    reshape: "RESHAPE",
    squeeze: "SQUEEZE",
    expand_dims: "EXPAND_DIMS",
    join: "CONCATENATION PACK",
    split: "SPLIT SPLIT_V UNPACK",
    pad: "PAD PADV2 MIRROR_PAD",
    slicing: "SLICE STRIDED_SLICE",
    transpose: "TRANSPOSE",
    tile: "TILE",
    reverse: "REVERSE_V2",
    gather: "GATHER",
    scatter: "SCATTER_ND",
    select: "SELECT SELECT_V2",
    blocks: "DEPTH_TO_SPACE SPACE_TO_DEPTH",
    batches: "SPACE_TO_BATCH_ND BATCH_TO_SPACE_ND",
}
