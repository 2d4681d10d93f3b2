"""Recipes for the operators that slide a window over an image, or resample one."""

from __future__ import annotations

from typing import NamedTuple

import numpy

from opmatrix.formats.onnx.probes.recipes.context import NodeContext, Recipe, Shape
from opmatrix.formats.variation import ImpossibleError

# The reference evaluator loops over every window in Python.
_MOST_WINDOW_STEPS = 30_000


class _Window(NamedTuple):
    image: Shape
    """The spatial sizes, grown to hold the kernel."""
    kernel: Shape
    strides: Shape
    is_dilated: bool


def _each_axis(context: NodeContext, name: str, rank: int, plain: int, *others: int) -> Shape:
    """Alike on all axes, or with another value on the last."""
    value = context.choose.number(name, plain, *others)
    last = context.choose.rarely(f"last of {name}", None, 1, 2, 3)
    return (*(value,) * (rank - 1), value if last is None else last)


def _spatial_rank(context: NodeContext) -> int:
    return context.choose.pick("spatial axes", 2, 1, 3)


def _window(context: NodeContext, is_pool: bool) -> _Window:
    rank = _spatial_rank(context)
    kernel = _each_axis(context, "kernel", rank, 2 if is_pool else 3, 1, 2, 3, 4, 5, 7, 12)
    strides = _each_axis(context, "strides", rank, 1, 2, 2, 3, 4, 9)
    context.stated("strides", strides, max(strides) == 1)
    dilations: Shape = (1,) * rank
    if context.has("dilations"):
        dilations = _each_axis(context, "dilations", rank, 1, 2, 3, 6)
        context.stated("dilations", dilations, max(dilations) == 1)
    context.stated(
        "kernel_shape", kernel, not is_pool and context.choose.rarely("bare", False, True)
    )
    padding = context.option("auto_pad")
    if context.choose.pick("gaps between windows", False, True):
        strides = tuple(size * step + 2 for size, step in zip(kernel, dilations, strict=True))
        context.set("strides", strides)
    if str(padding).startswith("SAME") and max(strides) > min(kernel):
        # The padding may come out negative, which the evaluator does not expect.
        context.evaluated_in = None
    if padding in (None, "NOTSET"):
        begin = _each_axis(context, "pads", rank, 0, 1, 1, 2, 3, 5)
        end = context.choose.pick("end pads", None, 0, 1)
        pads = (*begin, *(begin if end is None else (end,) * rank))
        if is_pool:
            # A window of nothing but padding has no defined result.
            pads = tuple(min(pad, size - 1) for pad, size in zip(pads, kernel * 2, strict=True))
        context.stated("pads", pads, not any(pads))
    sizes = _each_axis(context, "image", rank, 8 if rank < 3 else 4, 1, 5, 7, 12, 17)
    reach = ((size - 1) * step + 1 for size, step in zip(kernel, dilations, strict=True))
    image = tuple(map(max, sizes, reach))
    if min(*kernel, *strides, *dilations) < 1 or numpy.prod(image) > _MOST_WINDOW_STEPS / 8:
        raise ImpossibleError
    return _Window(image, kernel, strides, max(dilations) > 1)


def _batch(context: NodeContext) -> int:
    return context.choose.number("batch", 1, 2, 3)


def convolution(context: NodeContext) -> None:
    window = _window(context, is_pool=False)
    groups = context.choose.number("group", 1, 2, 3, 8)
    per_group = context.choose.number("channels in a group", 3, 1, 1, 2, 4, 20)
    filters = context.choose.number("filters in a group", 4, 1, 1, 2, 16)
    context.stated("group", groups, groups == 1)
    is_scaled = context.name == "QLinearConv"
    if is_scaled or context.name == "ConvInteger":
        for variable in context.definition.types:
            context.type_of(variable, "uint8")
    context.tensor(0, (_batch(context), groups * per_group, *window.image))
    weights = (groups * filters, per_group)
    if context.name == "ConvTranspose":
        weights = (groups * per_group, filters)
        # The evaluator gives every group the first one's bias.
        context.is_sure = groups == 1
        extra = context.choose.pick("output_padding", 0, 1)
        context.set(
            "output_padding", [min(extra, n - 1) for n in window.strides] if extra else None
        )
        if numpy.prod(window.image) * numpy.prod(window.kernel) * per_group > _MOST_WINDOW_STEPS:
            raise ImpossibleError
    context.tensor(3 if is_scaled else 1, (*weights, *window.kernel))
    if context.gives("B", plain=True):
        context.tensor("B", (groups * filters,))
    for side in "xwy":
        is_per_filter = side == "w" and context.has("w_zero_point")
        is_per_filter = is_per_filter and context.choose.pick("per filter", False, True)
        sizes = (groups * filters,) if is_per_filter else ()
        context.tensor(f"{side}_scale", sizes, 0.5)
        if is_scaled or context.gives(f"{side}_zero_point"):
            context.tensor(f"{side}_zero_point", sizes, 1)


def pooling(context: NodeContext) -> None:
    window = _window(context, is_pool=True)
    shape = (_batch(context), context.choose.number("channels", 3, 1, 2, 8, 16), *window.image)
    if numpy.prod(shape, dtype=float) > _MOST_WINDOW_STEPS / 8:
        raise ImpossibleError
    context.tensor(0, shape, context.distinct(shape))
    context.option("p", 1, 2, 3)
    context.optional_outputs()
    # The evaluator miscounts a dilated window that is cut short, and any in a norm.
    is_miscounted = context.option("ceil_mode", 0, 1) or context.name == "LpPool"
    context.is_sure = context.output_count == 1 and not (is_miscounted and window.is_dilated)


def global_pooling(context: NodeContext) -> None:
    context.tensor(0, context.shape(3))
    context.option("p", 1, 2, 3)


def resize(context: NodeContext) -> None:
    shape = tuple(min(size, 9) for size in context.shape(1, 5))
    rank = len(shape)
    every = tuple(range(rank))
    sets = (
        every[-2:],
        every[-2:],
        every[-1:],
        every[2:] or every,
        every[1:3] or every,
        every[:1],
        every,
    )
    scaled = context.choose.pick("scaled axes", *dict.fromkeys(sets))
    factor = context.choose.pick("factor", 2.0, 3.0, 4.0, 1.5, 0.5, 0.6, 1.0)
    scales = [factor if axis in scaled else 1.0 for axis in every]
    scales[scaled[-1]] = context.choose.rarely("last factor", factor, 1.0, 2.0)
    if numpy.prod(shape) * numpy.prod(scales) > _MOST_WINDOW_STEPS / 8:
        raise ImpossibleError
    context.tensor(0, shape)
    mode = context.option("mode")
    axes = every
    if context.gives("axes"):
        axes = context.choose.pick("order of axes", scaled, scaled[::-1], (*every[2:], *every[:2]))
        context.set("axes", axes)
    by_sizes = context.gives("sizes")
    if context.option("coordinate_transformation_mode") == "tf_crop_and_resize":
        ends = [(0.2, 0.9) if axis in scaled else (0.0, 1.0) for axis in axes]
        context.tensor("roi", (2 * len(axes),), numpy.transpose(ends).ravel())
    elif 11 <= context.opset < 13:
        context.tensor("roi", (0,))
    if by_sizes:
        context.param("sizes", [max(int(shape[axis] * scales[axis]), 1) for axis in axes])
        if context.opset < 13:
            context.tensor("scales", (0,))
    else:
        context.param("scales", [scales[axis] for axis in axes])
        context.set("keep_aspect_ratio_policy", None)
    if mode == "nearest":
        context.set("antialias", None)
    if mode != "cubic":
        context.set("exclude_outside", None)
    context.option("cubic_coeff_a", -0.5, -0.75)
    if context.opset == 10:
        # It lacks an input of the later versions, and rounds its coordinates in no stated way.
        context.evaluated_in = None
    # Which neighbour is nearest at a tie hangs on rounding, and the first version did not say.
    is_whole = all(float(scale).is_integer() for scale in scales)
    context.is_sure = context.opset > 10 and is_whole and context.type_of("T1").startswith("float")


def grid_sample(context: NodeContext) -> None:
    rank = _spatial_rank(context) if context.opset >= 20 else 2
    batch = _batch(context)
    context.tensor(0, (batch, context.choose.number("channels", 2, 1, 4), *(4, 5, 3)[:rank]))
    context.tensor(1, (batch, *(3, 2, 2)[:rank], rank))
    context.is_sure = context.opset >= 20 and context.type_of("T1").startswith("float")
    if context.opset < 20:
        # The evaluator knows only the later names of the modes.
        context.evaluated_in = None


RECIPES: dict[Recipe, str] = {
    convolution: "Conv ConvInteger ConvTranspose QLinearConv",
    pooling: "AveragePool LpPool MaxPool",
    global_pooling: "GlobalAveragePool GlobalLpPool GlobalMaxPool",
    resize: "Resize",
    grid_sample: "GridSample",
}
