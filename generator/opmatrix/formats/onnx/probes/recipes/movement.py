"""Recipes for the operators that only move, pick or make values."""

from __future__ import annotations

import math

import numpy

from opmatrix.formats.onnx.probes.recipes.arithmetic import broadcast_to
from opmatrix.formats.onnx.probes.recipes.context import NodeContext, Recipe, Shape
from opmatrix.formats.variation import ImpossibleError

_TO_THE_END = 2**63 - 1


def _with(shape: Shape, axis: int, size: int) -> Shape:
    sizes = list(shape)
    sizes[axis] = size
    return tuple(sizes)


def reshape(context: NodeContext) -> None:
    shape = context.shape()
    context.tensor(0, shape)
    count, rank = math.prod(shape), context.choose.pick("rank of result", 2, 1, 3, 4, 5, 6)
    target = [*(*shape, *(1,) * 6)[: rank - 1], 0]
    target[-1] = count // math.prod(target[:-1])
    if context.choose.pick("inferred size", False, True):
        target[-1] = -1
    copies = bool(shape) and rank > 1 and context.choose.pick("copied size", False, True)
    if copies:
        target[0] = 0
        context.set("allowzero", None)
    context.param("shape", target)


def flatten(context: NodeContext) -> None:
    shape = context.shape(1)
    context.tensor(0, shape)
    axis = (
        len(shape)
        if context.choose.rarely("all axes", False, True)
        else context.axis(len(shape), 1)
    )
    context.stated("axis", axis, axis == 1)


def squeeze(context: NodeContext) -> None:
    shape = context.shape(1)
    axes = context.axes(len(shape), (0,))
    context.tensor(
        0, [1 if n in {a % len(shape) for a in axes} else s for n, s in enumerate(shape)]
    )
    if context.gives("axes", plain=True):
        context.param("axes", axes)


def unsqueeze(context: NodeContext) -> None:
    shape = context.shape(0, 5, plain=3)
    context.tensor(0, shape)
    count = context.choose.pick("new axes", 1, 2)
    axes = {context.axis(len(shape) + count, n, f"axis {n}"): None for n in range(count)}
    if len({axis % (len(shape) + count) for axis in axes}) < count:
        raise ImpossibleError
    context.param("axes", list(axes))


def transpose(context: NodeContext) -> None:
    shape = context.shape(1)
    context.tensor(0, shape)
    axes = tuple(range(len(shape)))
    orders = (
        (*axes[:1], *axes[2:], *axes[1:2]),
        (*axes[:-2], *axes[-2:][::-1]),
        (*axes[:2][::-1], *axes[2:]),
        (*axes[:1], *axes[1:3][::-1], *axes[3:]),
        (*axes[1:], *axes[:1]),
        axes[::-1],
        axes,
    )
    context.set("perm", context.choose.pick("perm", *dict.fromkeys(orders), None))


def concat(context: NodeContext) -> None:
    shape = context.shape(1)
    axis = context.axis(len(shape), 1)
    context.set("axis", axis)
    for position in range(context.choose.number("inputs", 2, 1, 3, 9)):
        context.tensor(position, _with(shape, axis, position + 1) if position else shape)


def split(context: NodeContext) -> None:
    shape = context.shape(1)
    axis, count = context.axis(len(shape), 1), context.choose.number("outputs", 2, 1, 3, 5)
    context.stated("axis", axis, axis == 0)
    context.output_count, sizes = count, [2] * count
    if context.gives("split", plain=True):
        sizes[-1] = context.choose.pick("last part", 2, 1, 3)
        context.param("split", sizes)
    elif context.has("num_outputs"):
        sizes[-1] = context.choose.pick("last part", 2, 1)
        context.set("num_outputs", count)
    context.tensor(0, _with(shape, axis, sum(sizes)))


def slicing(context: NodeContext) -> None:
    shape = context.shape(1)
    context.tensor(0, shape)
    axes = context.axes(len(shape)) if context.gives("axes", plain=True) else None
    sizes = [shape[axis] for axis in axes] if axes else shape
    step = context.choose.number("step", 1, 2, 3, -1, -2) if context.has("steps") else 1
    start = context.choose.pick("start", 0, 1, -1, -2)
    starts = [max(min(start, size - 1), -size) for size in sizes]
    ends = {
        "size": list(sizes),
        "beyond": [_TO_THE_END for _ in sizes],
        "last": [-1 for _ in sizes],
    }
    end = ends[context.choose.pick("end", *ends)]
    if step < 0:
        starts, end = [size - 1 for size in sizes], [-size - 1 for size in sizes]
    if context.has("steps"):
        end = [min(one, numpy.iinfo(context.type_of("Tind", "int64")).max) for one in end]
    context.param("starts", starts)
    context.param("ends", end)
    if axes:
        context.param("axes", axes)
    if step != 1 or context.gives("steps"):
        context.param("steps", [step for _ in sizes])


def pad(context: NodeContext) -> None:
    shape = context.shape(1)
    context.tensor(0, shape)
    padded = context.axes(len(shape), (-2, -1))
    begin = context.choose.number("pad", 1, 0, 2, 3, 7)
    if context.choose.pick("wider than the input", False, True):
        begin = min(max(shape[axis] for axis in padded), 40)
    end = context.choose.pick("end pad", begin, 0, 2)
    if context.gives("axes"):
        context.param("axes", padded)
        chosen = [True for _ in padded]
    else:
        chosen = [axis in padded or axis - len(shape) in padded for axis in range(len(shape))]
    context.param(
        "pads", [size if is_padded else 0 for size in (begin, end) for is_padded in chosen]
    )
    context.set("value", None)
    if (
        context.option("mode") == "constant"
        and (value := context.choose.pick("fill", None, 0, 1)) is not None
    ):
        context.param("value", numpy.array(value), "constant_value")


def tile(context: NodeContext) -> None:
    shape = context.shape(1)
    context.tensor(0, shape)
    axes = {axis % len(shape) for axis in context.axes(len(shape))}
    times = context.choose.number("repeats", 2, 1, 3)
    context.param("repeats", [times if axis in axes else 1 for axis in range(len(shape))])


def expand(context: NodeContext) -> None:
    shape = context.shape(1)
    small = context.choose.pick("input", (*shape[:-1], 1), broadcast_to(context, shape))
    context.tensor(0, small)
    context.param("shape", context.choose.rarely("target", shape, shape[-1:], (1, *shape[1:])))


def _indices(context: NodeContext, size: int) -> tuple[int, ...]:
    is_negative = context.opset >= 11 and context.choose.pick("negative indices", False, True)
    return (-1, 0) if is_negative else (size - 1, 0)


def gather(context: NodeContext) -> None:
    shape = context.shape(1)
    axis = context.axis(len(shape), 0)
    context.stated("axis", axis, axis == 0)
    context.tensor(0, shape)
    sizes = context.choose.pick("shape of indices", (2,), (), (1,), (2, 3), (1, 2, 2))
    context.type_of("Tind", "int64")
    context.tensor(1, sizes, _indices(context, shape[axis]))


def by_element(context: NodeContext) -> None:
    shape = context.shape(1)
    axis = context.axis(len(shape), 1)
    context.stated("axis", axis, axis == 0)
    context.tensor(0, shape)
    # With one index along the axis, no element is written twice.
    sizes = _with(shape, axis, 1)
    if context.choose.rarely("fewer indices", False, True):
        sizes = tuple(min(size, 2) for size in sizes)
    context.type_of("Tind", "int64")
    context.tensor(1, sizes, _indices(context, shape[axis]))
    context.tensor("updates", sizes)


def by_coordinates(context: NodeContext) -> None:
    shape = context.shape(1, plain=3)
    context.tensor(0, shape)
    batch = (context.option("batch_dims", 0, 1) or 0) if len(shape) > 1 else 0
    if len(shape) == 1:
        context.set("batch_dims", None)
    depth = min(context.choose.pick("depth", 1, 2, 6), len(shape) - batch)
    rows = context.choose.pick("rows of indices", (1,), (1, 1), ())
    last = [_indices(context, size)[0] for size in shape[batch : batch + depth]]
    context.tensor(1, (*shape[:batch], *rows, depth), last)
    context.tensor("updates", (*rows, *shape[depth:]))


def blocks(context: NodeContext) -> None:
    size = context.choose.number("blocksize", 2, 1, 3, 4, 8)
    context.set("blocksize", size)
    batch, channels = (
        context.choose.number("batch", 1, 2),
        context.choose.number("channels", 2, 1, 3),
    )
    if context.name == "DepthToSpace":
        context.tensor(0, (batch, channels * size * size, 2, 3))
    else:
        context.tensor(0, (batch, channels, 2 * size, 3 * size))


def shape_of(context: NodeContext) -> None:
    context.tensor(0, context.shape(1))
    context.option("start", 0, 1, -1)
    context.option("end", 2, -1, 9)


def triangle(context: NodeContext) -> None:
    context.tensor(0, context.shape(2, plain=2))
    if (offset := context.choose.pick("k", None, 0, 1, -1, 9)) is not None:
        context.tensor("k", (), offset)


def one_hot(context: NodeContext) -> None:
    shape = tuple(min(size, 9) for size in context.shape(1, 4, plain=2))
    for variable in ("T1", "T2"):
        context.type_of(variable, "int64")
    context.tensor(0, shape, (0, 2, 1), constant=False)
    context.tensor(1, context.choose.pick("shape of depth", (), (1,)), 4)
    context.tensor(2, (2,), context.choose.pick("values", (0, 1), (1, 3)), constant=True)
    axis = context.axis(len(shape) + 1)
    context.stated("axis", axis, axis % (len(shape) + 1) == len(shape))


def counting(context: NodeContext) -> None:
    numbers = context.choose.pick("range", (0, 6, 1), (1, 8, 3), (9, 2, -2))
    is_constant = context.choose.pick("constant", False, True)
    for position, number in enumerate(numbers):
        context.tensor(position, (), number, constant=is_constant or position != 1)


RECIPES: dict[Recipe, str] = {
    counting: "Range",
    reshape: "Reshape",
    flatten: "Flatten",
    squeeze: "Squeeze",
    unsqueeze: "Unsqueeze",
    transpose: "Transpose",
    concat: "Concat",
    split: "Split",
    slicing: "Slice",
    pad: "Pad",
    tile: "Tile",
    expand: "Expand",
    gather: "Gather",
    by_element: "GatherElements ScatterElements",
    by_coordinates: "GatherND ScatterND",
    blocks: "DepthToSpace SpaceToDepth",
    shape_of: "Shape",
    triangle: "Trilu",
    one_hot: "OneHot",
}
