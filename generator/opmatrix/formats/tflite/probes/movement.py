"""Recipes for the TFLite operators that only move values."""

from __future__ import annotations

import math
from dataclasses import replace

from opmatrix.formats.tflite.probes.context import ImpossibleError, Made, Order, Recipe, Shape
from opmatrix.formats.tflite.probes.writer import Operand


def _axis(axis: int, rank: int) -> int:
    if not -rank <= axis < rank:
        raise ImpossibleError
    return axis % rank


def _with(shape: Shape, axis: int, *sizes: int) -> Shape:
    return (*shape[:axis], *sizes, *shape[axis + 1 :])


def _moved(order: Order, shape: Shape, result: Shape, *parameters: Operand) -> Made:
    data = order.data(0, shape)
    return [data, *parameters], [order.result(result, like=data)]


def reshape(order: Order) -> Made:
    shape = order.any_shape()
    count = math.prod(shape)
    result = order.vary((1, count), (count,), shape[::-1], (1, 1, 1, 1, count))
    order.options["new_shape"] = result
    given = order.vary(result, (-1, *result[1:])) if result else result
    has_input = order.flag("input", 1, "present", order.rarely(True, False))
    return _moved(order, shape, result, *[order.parameter(1, given)] * has_input)


def squeeze(order: Order) -> Made:
    shape = order.any_shape()
    order.options["squeeze_dims"] = (0,)
    return _moved(order, (1, *shape[1:]), shape[1:])


def expand_dims(order: Order) -> Made:
    shape = order.any_shape()
    axes = order.numbers(1, 0, 1, -1)
    axis = _axis(axes[0], len(shape) + 1)
    return _moved(order, shape, (*shape[:axis], 1, *shape[axis:]), order.parameter(1, axes[:1], ()))


def join(order: Order) -> Made:
    shape, count = order.any_shape(), order.count("input", 2, 3, 5)
    is_pack = order.definition.name == "PACK"
    axis = _axis(order.option("axis", -1, 0, len(shape) // 2), len(shape) + is_pack)
    first = order.data(0, shape)
    inputs = [first, *(replace(first) for _ in range(count - 1))]
    if is_pack:
        order.options["values_count"] = count
        return inputs, [order.result((*shape[:axis], count, *shape[axis:]), like=first)]
    order.option("fused_activation_function", order.rarely("NONE", "RELU", "RELU6"))
    return inputs, [
        order.result(_with(shape, axis, shape[axis] * count), like=order.rarely(first, None))
    ]


def split(order: Order) -> Made:
    name = order.definition.name
    position = int(name == "SPLIT")
    shape, count = order.any_shape(position), order.count("output", 2, 3)
    axes = (-1, 0, len(shape) // 2)
    given = (
        order.option("axis", *axes)
        if name == "UNPACK"
        else order.numbers(2 - 2 * position, *axes)[0]
    )
    axis = _axis(given, len(shape))
    part = 1 if name == "UNPACK" else max(shape[axis] // max(count, 1), 1)
    order.options["num" if name == "UNPACK" else "num_splits"] = count
    data = order.data(position, _with(shape, axis, part * count))
    result = _with(shape, axis) if name == "UNPACK" else _with(shape, axis, part)
    outputs = [order.result(result, position=n, like=data) for n in range(count)]
    if name == "SPLIT":
        return [order.parameter(0, [given], ()), data], outputs
    more = [order.parameter(1, [part] * count), order.parameter(2, [given], ())]
    return [data, *more] if name == "SPLIT_V" else [data], outputs


def pad(order: Order) -> Made:
    name, shape = order.definition.name, order.any_shape()
    rank = len(shape)
    inner = [int(0 < axis < rank - 1) for axis in range(rank) for _ in "ab"]
    pads = order.numbers(
        1, inner, [0] * (2 * rank - 2) + [1, 2], [1] * 2 * rank, [2 * n for n in inner]
    )
    if len(pads) != 2 * rank or min(pads) < 0:
        raise ImpossibleError
    if name == "MIRROR_PAD":
        spare = order.option("mode", "REFLECT", "SYMMETRIC") == "REFLECT"
        shape = tuple(
            max(size, max(pads[2 * n : 2 * n + 2]) + spare) for n, size in enumerate(shape)
        )
    result = tuple(size + sum(pads[2 * n : 2 * n + 2]) for n, size in enumerate(shape))
    paddings = order.parameter(1, pads, (rank, 2), order.rarely("int32", "int64"))
    (data, _), outputs = _moved(order, shape, result, paddings)
    assert data
    constant = order.flag("input", 2, "constant", order.rarely(True, False))
    fill = [Operand(data.type, (), [1] if constant else None, data.quantisation)] * (
        name == "PADV2"
    )
    return [data, paddings, *fill], outputs


def _stride_on_one_axis(order: Order, rank: int) -> Shape:
    return _with((1,) * rank, order.vary(0, *range(rank)), order.vary(2, 3, -1))


def slicing(order: Order) -> Made:
    shape = order.any_shape()
    rank = len(shape)
    begin = order.numbers(1, [int(size > 2) for size in shape], [0] * rank)
    if order.definition.name == "SLICE":
        sizes = tuple(max((size - start) // 2, 1) for size, start in zip(shape, begin, strict=True))
        kind = order.rarely("int32", "int64")
        bounds = (order.parameter(n, v, type=kind) for n, v in ((1, begin), (2, sizes)))
        return _moved(order, shape, sizes, *bounds)
    inner = [1 + (0 < axis < rank - 1) for axis in range(rank)]
    strides = order.numbers(
        3,
        [1] * rank,
        [1] * rank,
        inner,
        [2] * rank,
        [1] * (rank - 1) + [-1],
        _stride_on_one_axis(order, rank),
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
    order.option("end_mask", 0, (1 << rank) - 1)
    if order.option("ellipsis_mask", 0) or order.option("new_axis_mask", 0):
        raise ImpossibleError
    if order.option("shrink_axis_mask", 0, 0, 0, int(strides[0] > 0)) not in (0, 1):
        raise ImpossibleError
    parameters = (
        order.parameter(n + 1, values)
        for n, values in enumerate((*zip(*spans, strict=True), strides))
    )
    return _moved(order, shape, tuple(result[order.options["shrink_axis_mask"] :]), *parameters)


def transpose(order: Order) -> Made:
    shape = order.any_shape(least_rank=2)
    axes = list(range(len(shape)))
    shuffled = (
        order.random.sample(axes, len(axes)) if order.random else [*axes[:-2], axes[-1], axes[-2]]
    )
    perm = order.numbers(1, shuffled)
    if sorted(perm) != axes:
        raise ImpossibleError
    return _moved(order, shape, tuple(shape[axis] for axis in perm), order.parameter(1, perm))


def tile(order: Order) -> Made:
    shape = order.any_shape()
    rank = len(shape)
    multiples = order.numbers(1, [1] * (rank - 1) + [2], [2] * rank, [3] + [1] * (rank - 1))
    result = tuple(size * times for size, times in zip(shape, multiples, strict=True))
    kind = order.rarely("int32", "int64")
    return _moved(order, shape, result, order.parameter(1, multiples, type=kind))


def reverse(order: Order) -> Made:
    shape = order.any_shape()
    axes = order.numbers(1, len(shape) // 2, -1, 0, (0, -1))
    if len({_axis(axis, len(shape)) for axis in axes}) < len(axes):
        raise ImpossibleError
    return _moved(order, shape, shape, order.parameter(1, axes))


def gather(order: Order) -> Made:
    shape = order.any_shape()
    axis = _axis(order.option("axis", 0, -1, len(shape) // 2), len(shape))
    batch = order.option("batch_dims", 0, 0, min(axis, 1))
    if not 0 <= batch <= axis:
        raise ImpossibleError
    picked = order.vary((3,), (2, 2), ())
    indices = order.parameter(
        1, [0], (*shape[:batch], *picked), order.rarely("int32", "int64", "int16")
    )
    indices.values = order.vary(indices.values, None)
    return _moved(order, shape, _with(shape, axis, *picked), indices)


def scatter(order: Order) -> Made:
    shape = order.shape(0, (6, 4), (6,), (6, 2, 3), side="output")
    depth = order.vary(1, 1, len(shape))
    rows = [
        value for row in order.rarely((0, 1, 2), (0, 1, 1)) for value in (row, *[0] * (depth - 1))
    ]
    updates = order.data(1, (3, *shape[depth:]))
    updates.values = None
    inputs = [order.parameter(0, rows, (3, depth)), updates, order.parameter(2, shape)]
    return inputs, [order.result(shape, like=updates)]


def select(order: Order) -> Made:
    shape = order.any_shape(1)
    chosen = order.data(1, shape)
    smaller = shape[:1] if order.definition.name == "SELECT" else shape[-1:]
    condition = order.data(0, order.vary(shape, shape, smaller), "bool")
    return [condition, chosen, replace(chosen)], [order.result(shape, like=chosen)]


def blocks(order: Order) -> Made:
    size = order.option("block_size", 2, 3)
    coarse, fine = (1, 2, 2, 2 * size * size), (1, 2 * size, 2 * size, 2)
    return _moved(
        order, *((coarse, fine) if order.definition.name == "DEPTH_TO_SPACE" else (fine, coarse))
    )


def batches(order: Order) -> Made:
    shapes = ((1, 4, 4, 2), (4, 2, 2, 2))[
        :: 1 if order.definition.name == "SPACE_TO_BATCH_ND" else -1
    ]
    return _moved(
        order, shapes[0], shapes[1], order.parameter(1, (2, 2)), order.parameter(2, [0] * 4, (2, 2))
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
