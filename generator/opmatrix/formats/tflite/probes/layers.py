"""Recipes for the TFLite operators that have weights or a window."""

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
from opmatrix.graph.model import Quantisation

_IMAGES = ((1, 8, 8, 4), (1, 12, 10, 3), (1, 1, 16, 8), (1, 17, 17, 1), (2, 8, 8, 4), (1, 4, 4, 40))
_KERNELS = ((3, 3), (1, 1), (2, 2), (5, 5), (1, 7), (9, 9))
_LARGE_KERNELS = ((65, 1), (1, 70), (65, 65), (16, 16))
_STRIDES = (1, 1, 1, 2, 2, 3, 4, 5)
_LARGEST_WEIGHT = 127
# Positions among an LSTM's inputs.
_INPUT_GATE, _PEEPHOLES, _PROJECTION, _LAYER_NORMS = (
    (1, 5, 12),
    (9, 10, 11),
    (16,),
    (20, 21, 22, 23),
)


def _window(
    context: RecipeContext, shape: Shape, kernel: Shape, dilates: bool
) -> tuple[Shape, Shape]:
    """The input's shape, grown to hold the kernel, and the output's height and width."""
    if len(shape) != 4:
        raise ImpossibleError
    padding = context.option("padding", "SAME", "VALID")
    sizes, results = [], []
    for size, length, axis in zip(shape[1:3], kernel, "hw", strict=True):
        stride = context.option(f"stride_{axis}", context.rarely(context.vary(*_STRIDES), 8, 16))
        dilation = context.option(f"dilation_{axis}_factor", 1, 1, 1, 1, 2, 3) if dilates else 1
        if min(stride, dilation, length) < 1:
            raise ImpossibleError
        reach = (length - 1) * dilation + 1
        sizes.append(max(size, reach))
        positions = sizes[-1] - reach + 1 if padding == "VALID" else sizes[-1]
        results.append(-(-positions // stride))
    context.activation()
    return (shape[0], *sizes, shape[3]), tuple(results)


def _weights_per_slice(context: RecipeContext) -> int:
    """How many it takes to reach the boundary's sum of absolute values; 0 if it sets none."""
    boundary = context.settings("input", 1, "value")
    total = next((v for s, v in boundary if s.steps and s.steps[0].name == "abs_sum"), 0)
    return -(-int(total) // _LARGEST_WEIGHT)


def _filter(context: RecipeContext, channels: int, last: int) -> Shape:
    shapes = [(channels, *context.rarely(context.vary(*_KERNELS), *_LARGE_KERNELS), last)]
    if count := _weights_per_slice(context):
        is_depthwise = context.definition.name == "DEPTHWISE_CONV_2D"
        side = math.isqrt(count) + 1
        shapes = [(1, side, side, 1) if is_depthwise else (1, 4, 4, -(-count // 16))]
    shape = context.shape(1, *shapes)
    if len(shape) != 4:
        raise ImpossibleError
    return shape


def convolution(context: RecipeContext) -> Made:
    shape = context.shape(0, *_IMAGES)
    is_depthwise = context.definition.name == "DEPTHWISE_CONV_2D"
    multiplier = context.option("depth_multiplier", 1, 1, 1, 2) if is_depthwise else 1
    if multiplier < 1:
        raise ImpossibleError
    kernel = _filter(context, 1 if is_depthwise else context.vary(4, 1, 7), shape[-1] * multiplier)
    groups = 1 if is_depthwise else context.vary(1, 1, 1, kernel[0], 2 - kernel[0] % 2)
    depth = kernel[3] * groups // multiplier
    shape, sizes = _window(context, (*shape[:-1], depth), kernel[1:3], dilates=True)
    channels = kernel[3 if is_depthwise else 0]
    data, weights = context.data(0, shape), context.weights(1, kernel, 3 if is_depthwise else 0)
    bias = context.bias(2, data, weights, channels)
    return [data, weights, bias], [
        context.result((shape[0], *sizes, channels), context.mixed(data.type))
    ]


def transposed_convolution(context: RecipeContext) -> Made:
    shape = context.shape(2, (1, 4, 4, 4), (1, 1, 8, 4), (1, 8, 1, 2), (2, 4, 4, 4))
    kernel = _filter(context, 4, shape[-1])
    shape = (*shape[:-1], kernel[3])
    is_valid = context.option("padding", "SAME", "VALID") == "VALID"
    strides = [context.option(f"stride_{axis}", 2, 2, 1, 1, 3) for axis in "hw"]
    if len(shape) != 4 or min(strides) < 1:
        raise ImpossibleError
    image = []
    for length, stride, window in zip(shape[1:3], strides, kernel[1:3], strict=True):
        overhang = max(window - stride, 0) if is_valid else 0
        image.append(length * stride + overhang)
    size = (shape[0], *image, kernel[0])
    # Several sizes of image convolve to the same one, so a transposed convolution may give any.
    step = 1 if is_valid else -1
    spare = context.rarely(0, step if strides[0] > 1 else 0)
    size = context.shape(0, (size[0], size[1] + spare, *size[2:]), side="output")
    if len(size) != 4:
        raise ImpossibleError
    context.activation()
    data, weights = context.data(2, shape), context.weights(1, kernel, 0)
    inputs = [context.parameter(0, size), weights, data, context.bias(3, data, weights, kernel[0])]
    return inputs[: 4 if inputs[3] else 3], [context.result(size, context.mixed(data.type))]


def pooling(context: RecipeContext) -> Made:
    kernel = tuple(
        context.option(
            f"filter_{side}", context.rarely(context.vary(2, 1, 3, 3, 8, 9), 17, 256, 300)
        )
        for side in ("height", "width")
    )
    shape, sizes = _window(context, context.shape(0, *_IMAGES), kernel, dilates=False)
    data = context.data(0, shape)
    return [data], [context.result((shape[0], *sizes, shape[3]), like=data)]


def fully_connected(context: RecipeContext) -> Made:
    shape = context.shape(0, (1, 16), (4, 16), (1, 2, 2, 8), (2, 3, 16))
    count = _weights_per_slice(context)
    filters = context.shape(1, (2, count) if count else (context.rarely(8, 1, 300), shape[-1]))
    units = context.shape(0, (1, filters[0]), side="output")[-1]
    shape, filters = (*shape[:-1], filters[-1]), (units, *filters[1:])
    keeps = context.option("keep_num_dims", False, True)
    rows = shape[:-1] if keeps else (math.prod(shape[:-1]),)
    if not keeps and shape[-1] % 2 == 0:
        shape = context.vary(shape, (*shape[:-1], 2, shape[-1] // 2))
    context.activation()
    data, weights = context.data(0, shape), context.weights(1, filters, 0)
    return [data, weights, context.bias(2, data, weights, units)], [
        context.result((*rows, units), context.mixed(data.type))
    ]


def lstm(context: RecipeContext) -> Made:
    shape, cells = context.shape(0, (1, 3, 8), (2, 2, 4)), 4
    if len(shape) != 3 or math.prod(shape[:2]) > 64:
        raise ImpossibleError
    batch = shape[1 if context.option("time_major", False, True) else 0]
    context.option("fused_activation_function", "TANH")
    context.option("cell_clip", 0.0, 10.0)
    data = context.data(0, shape)
    result = context.result((*shape[:2], cells), like=data)
    gates = [context.weights(n, (cells, shape[2] if n < 5 else cells), 0) for n in range(1, 9)]
    vector = Operand("int16", (cells,), [3], Quantisation((1 / 8192,), (0,)))
    cell = Quantisation((1 / 2048,), (0,))
    inputs = [
        data,
        *gates,
        *(replace(vector) for _ in _PEEPHOLES),
        *(replace(vector, type="int32") for _ in range(4)),
        context.weights(16, (cells, cells), 0),
        None,
        Operand(data.type, (batch, cells), None, data.quantisation, is_variable=True),
        Operand("int16", (batch, cells), None, cell, is_variable=True),
        *(replace(vector) for _ in _LAYER_NORMS),
    ]
    omitted = _omitted_from_lstm(context)
    if data.type == "float32":
        # Only a quantised one has intermediate tensors, and integers of several widths.
        floats = [one and replace(one, type="float32", quantisation=None) for one in inputs]
        return [None if n in omitted else one for n, one in enumerate(floats)], [result]
    between = [
        Operand("int16", (0,), None, vector.quantisation, is_intermediate=True) for _ in range(4)
    ]
    hidden = Operand(data.type, (0,), None, data.quantisation, is_intermediate=True)
    return [*(None if n in omitted else x for n, x in enumerate(inputs)), *between, hidden], [
        result
    ]


def _omitted_from_lstm(context: RecipeContext) -> list[int]:
    """Each optional part is there whole, or not at all."""
    omitted: list[int] = []
    for part in (_INPUT_GATE, _PEEPHOLES, _PROJECTION, _LAYER_NORMS):
        usual = part == _INPUT_GATE
        is_odd = any(context.facet("input", n, "present", usual) != usual for n in part)
        if context.rarely(is_odd, True) == usual:
            omitted += part
    return omitted


RECIPES: dict[Recipe, str] = {
    convolution: "CONV_2D DEPTHWISE_CONV_2D",
    transposed_convolution: "TRANSPOSE_CONV",
    pooling: "AVERAGE_POOL_2D MAX_POOL_2D L2_POOL_2D",
    fully_connected: "FULLY_CONNECTED",
    lstm: "UNIDIRECTIONAL_SEQUENCE_LSTM",
}
