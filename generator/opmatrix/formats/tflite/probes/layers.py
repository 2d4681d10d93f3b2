"""Recipes for the TFLite operators that have weights or a window."""

from __future__ import annotations

import math
from dataclasses import replace

from opmatrix.formats.tflite.probes.context import ImpossibleError, Made, Order, Recipe, Shape
from opmatrix.formats.tflite.probes.writer import Operand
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


def _window(order: Order, shape: Shape, kernel: Shape, dilates: bool) -> tuple[Shape, Shape]:
    """The input's shape, grown to hold the kernel, and the output's height and width."""
    if len(shape) != 4:
        raise ImpossibleError
    padding = order.option("padding", "SAME", "VALID")
    sizes, results = [], []
    for size, length, axis in zip(shape[1:3], kernel, "hw", strict=True):
        stride = order.option(f"stride_{axis}", order.rarely(order.vary(*_STRIDES), 8, 16))
        dilation = order.option(f"dilation_{axis}_factor", 1, 1, 1, 1, 2, 3) if dilates else 1
        if min(stride, dilation, length) < 1:
            raise ImpossibleError
        reach = (length - 1) * dilation + 1
        sizes.append(max(size, reach))
        results.append(-(-(sizes[-1] - (reach - 1) * (padding == "VALID")) // stride))
    order.activation()
    return (shape[0], *sizes, shape[3]), tuple(results)


def _weights_per_slice(order: Order) -> int:
    """How many it takes to reach a wished-for sum of absolute values; 0 if none is wished for."""
    wishes = order.wished("input", 1, "value")
    total = next((v for s, v in wishes if s.steps and s.steps[0].name == "abs_sum"), 0)
    return -(-int(total) // _LARGEST_WEIGHT)


def _filter(order: Order, channels: int, last: int) -> Shape:
    shapes = [(channels, *order.rarely(order.vary(*_KERNELS), *_LARGE_KERNELS), last)]
    if count := _weights_per_slice(order):
        is_depthwise = order.definition.name == "DEPTHWISE_CONV_2D"
        side = math.isqrt(count) + 1
        shapes = [(1, side, side, 1) if is_depthwise else (1, 4, 4, -(-count // 16))]
    shape = order.shape(1, *shapes)
    if len(shape) != 4:
        raise ImpossibleError
    return shape


def convolution(order: Order) -> Made:
    shape = order.shape(0, *_IMAGES)
    is_depthwise = order.definition.name == "DEPTHWISE_CONV_2D"
    multiplier = order.option("depth_multiplier", 1, 1, 1, 2) if is_depthwise else 1
    if multiplier < 1:
        raise ImpossibleError
    kernel = _filter(order, 1 if is_depthwise else order.vary(4, 1, 7), shape[-1] * multiplier)
    groups = 1 if is_depthwise else order.vary(1, 1, 1, kernel[0], 2 - kernel[0] % 2)
    depth = kernel[3] * groups // multiplier
    shape, sizes = _window(order, (*shape[:-1], depth), kernel[1:3], dilates=True)
    channels = kernel[3 if is_depthwise else 0]
    data, weights = order.data(0, shape), order.weights(1, kernel, 3 if is_depthwise else 0)
    bias = order.bias(2, data, weights, channels)
    return [data, weights, bias], [
        order.result((shape[0], *sizes, channels), order.mixed(data.type))
    ]


def transposed_convolution(order: Order) -> Made:
    shape = order.shape(2, (1, 4, 4, 4), (1, 1, 8, 4), (1, 8, 1, 2), (2, 4, 4, 4))
    kernel = _filter(order, 4, shape[-1])
    shape = (*shape[:-1], kernel[3])
    is_valid = order.option("padding", "SAME", "VALID") == "VALID"
    strides = [order.option(f"stride_{axis}", 2, 2, 1, 1, 3) for axis in "hw"]
    if len(shape) != 4 or min(strides) < 1:
        raise ImpossibleError
    rows = zip(shape[1:3], strides, kernel[1:3], strict=True)
    size = (
        shape[0],
        *(n * stride + max(k - stride, 0) * is_valid for n, stride, k in rows),
        kernel[0],
    )
    # Several sizes of image convolve to the same one, so a transposed convolution may give any.
    spare = order.rarely(0, (strides[0] > 1) * (1 if is_valid else -1))
    size = order.shape(0, (size[0], size[1] + spare, *size[2:]), side="output")
    if len(size) != 4:
        raise ImpossibleError
    order.activation()
    data, weights = order.data(2, shape), order.weights(1, kernel, 0)
    inputs = [order.parameter(0, size), weights, data, order.bias(3, data, weights, kernel[0])]
    return inputs[: 4 if inputs[3] else 3], [order.result(size, order.mixed(data.type))]


def pooling(order: Order) -> Made:
    kernel = tuple(
        order.option(f"filter_{side}", order.rarely(order.vary(2, 1, 3, 3, 8, 9), 17, 256, 300))
        for side in ("height", "width")
    )
    shape, sizes = _window(order, order.shape(0, *_IMAGES), kernel, dilates=False)
    data = order.data(0, shape)
    return [data], [order.result((shape[0], *sizes, shape[3]), like=data)]


def fully_connected(order: Order) -> Made:
    shape = order.shape(0, (1, 16), (4, 16), (1, 2, 2, 8), (2, 3, 16))
    count = _weights_per_slice(order)
    filters = order.shape(1, (2, count) if count else (order.rarely(8, 1, 300), shape[-1]))
    units = order.shape(0, (1, filters[0]), side="output")[-1]
    shape, filters = (*shape[:-1], filters[-1]), (units, *filters[1:])
    keeps = order.option("keep_num_dims", False, True)
    rows = shape[:-1] if keeps else (math.prod(shape[:-1]),)
    if not keeps and shape[-1] % 2 == 0:
        shape = order.vary(shape, (*shape[:-1], 2, shape[-1] // 2))
    order.activation()
    data, weights = order.data(0, shape), order.weights(1, filters, 0)
    return [data, weights, order.bias(2, data, weights, units)], [
        order.result((*rows, units), order.mixed(data.type))
    ]


def lstm(order: Order) -> Made:
    shape, cells = order.shape(0, (1, 3, 8), (2, 2, 4)), 4
    if len(shape) != 3 or math.prod(shape[:2]) > 64:
        raise ImpossibleError
    batch = shape[1 if order.option("time_major", False, True) else 0]
    order.option("fused_activation_function", "TANH")
    order.option("cell_clip", 0.0, 10.0)
    data = order.data(0, shape)
    result = order.result((*shape[:2], cells), like=data)
    gates = [order.weights(n, (cells, shape[2] if n < 5 else cells), 0) for n in range(1, 9)]
    vector = Operand("int16", (cells,), [3], Quantisation((1 / 8192,), (0,)))
    cell = Quantisation((1 / 2048,), (0,))
    inputs = [
        data,
        *gates,
        *(replace(vector) for _ in _PEEPHOLES),
        *(replace(vector, type="int32") for _ in range(4)),
        order.weights(16, (cells, cells), 0),
        None,
        Operand(data.type, (batch, cells), None, data.quantisation, is_variable=True),
        Operand("int16", (batch, cells), None, cell, is_variable=True),
        *(replace(vector) for _ in _LAYER_NORMS),
    ]
    omitted = _omitted_from_lstm(order)
    between = [
        Operand("int16", (0,), None, vector.quantisation, is_intermediate=True) for _ in range(4)
    ]
    hidden = Operand(data.type, (0,), None, data.quantisation, is_intermediate=True)
    return [*(None if n in omitted else x for n, x in enumerate(inputs)), *between, hidden], [
        result
    ]


def _omitted_from_lstm(order: Order) -> list[int]:
    """Each optional part is there whole, or not at all."""
    omitted: list[int] = []
    for part in (_INPUT_GATE, _PEEPHOLES, _PROJECTION, _LAYER_NORMS):
        usual = part == _INPUT_GATE
        is_odd = any(order.flag("input", n, "present", usual) != usual for n in part)
        if order.rarely(is_odd, True) == usual:
            omitted += part
    return omitted


RECIPES: dict[Recipe, str] = {
    convolution: "CONV_2D DEPTHWISE_CONV_2D",
    transposed_convolution: "TRANSPOSE_CONV",
    pooling: "AVERAGE_POOL_2D MAX_POOL_2D L2_POOL_2D",
    fully_connected: "FULLY_CONNECTED",
    lstm: "UNIDIRECTIONAL_SEQUENCE_LSTM",
}
