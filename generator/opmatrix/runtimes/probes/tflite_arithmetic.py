"""Recipes for the TFLite operators that compute."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy

from opmatrix.core.graph import Quantisation
from opmatrix.runtimes.probes.tflite_order import ImpossibleError, Order, Shape
from opmatrix.runtimes.probes.tflite_writer import Operand

Made = tuple[Sequence[Operand | None], Sequence[Operand]]
Recipe = Callable[[Order], Made]

_IMAGES = ((1, 8, 8, 4), (1, 12, 10, 3), (1, 1, 16, 8), (1, 17, 17, 1), (2, 8, 8, 4))
_STRIDES = (1, 1, 2, 2, 3, 4, 5)
# TFLite fixes the output's quantisation for these: the scale times 2^bits, and the int8 zero point.
_FIXED_OUTPUTS = {
    "SOFTMAX": (1, -128),
    "LOGISTIC": (1, -128),
    "TANH": (2, 0),
    "L2_NORMALIZATION": (2, 0),
    "LOG_SOFTMAX": (16, 127),
}
_COMPARISONS = ("EQUAL", "NOT_EQUAL", "LESS", "LESS_EQUAL", "GREATER", "GREATER_EQUAL")


def _activation(order: Order) -> None:
    if "fused_activation_function" in (order.definition.attributes or ()):
        plain = order.rarely("NONE", "RELU_N1_TO_1", "TANH", "SIGN_BIT")
        order.option("fused_activation_function", plain, "RELU", "RELU6")


def unary(order: Order) -> Made:
    name = order.definition.name
    data = order.data(0, order.any_shape())
    result = order.result(data.shape, data.type)
    if name == "SOFTMAX":
        order.option("beta", 1.0, 1.0, 0.5)
    elif name == "LEAKY_RELU":
        order.option("alpha", 0.2, 0.01, 1.5, -0.5)
    if (
        name in _FIXED_OUTPUTS
        and result.quantisation
        and not any(s.root == "output" for s, _ in order.wishes)
    ):
        span, zero = _FIXED_OUTPUTS[name]
        eight_bit = Quantisation((span / 256,), (zero + 128 * (result.type == "uint8"),))
        result.quantisation = (
            eight_bit if result.type.endswith("int8") else Quantisation((1 / 32768,), (0,))
        )
    return [data], [result]


def converting(order: Order) -> Made:
    data = order.data(0, order.any_shape())
    targets = {"DEQUANTIZE": ["float32"], "QUANTIZE": ["int8", "uint8", "int16", "int32"]}
    plain = targets.get(
        order.definition.name, ["int32", "int8", "int16", "uint8", "int64", "bool", "float32"]
    )
    return [data], [order.result(data.shape, order.vary(*plain))]


def binary(order: Order) -> Made:
    shape = order.any_shape()
    second = order.shape(1, shape, shape, shape[-1:], (1,) * len(shape), (), (*shape[:-1], 1))
    _activation(order)
    first = order.data(0, shape)
    other = order.data(1, second, first.type)
    if order.definition.name == "PRELU":
        other.values = (
            [1, 2] if order.flag("input", 1, "constant", order.rarely(True, False)) else None
        )
    kind = "bool" if order.definition.name in _COMPARISONS else first.type
    like = (
        first
        if order.definition.name in ("MAXIMUM", "MINIMUM") and order.vary(True, False)
        else None
    )
    if like and not any(subject.facet in ("scale", "zero_point") for subject, _ in order.wishes):
        other.quantisation = first.quantisation
    return [first, other], [order.result(numpy.broadcast_shapes(shape, second), kind, like=like)]


def _window(order: Order, shape: Shape, kernel: Shape, dilates: bool) -> tuple[Shape, Shape]:
    """The input's shape, grown to hold the kernel, and the output's height and width."""
    if len(shape) != 4:
        raise ImpossibleError
    padding = order.option("padding", "SAME", "VALID")
    sizes, results = [], []
    for size, length, axis in zip(shape[1:3], kernel, "hw", strict=True):
        stride = order.option(f"stride_{axis}", *_STRIDES)
        dilation = order.option(f"dilation_{axis}_factor", 1, 1, 1, 2, 3) if dilates else 1
        if min(stride, dilation, length) < 1:
            raise ImpossibleError
        reach = (length - 1) * dilation + 1
        sizes.append(max(size, reach))
        results.append(-(-(sizes[-1] - (reach - 1) * (padding == "VALID")) // stride))
    _activation(order)
    return (shape[0], *sizes, shape[3]), tuple(results)


def _filter(order: Order, channels: int, last: int) -> Shape:
    shapes = [
        (channels, *kernel, last) for kernel in ((3, 3), (1, 1), (2, 2), (5, 5), (1, 7), (9, 9))
    ]
    # A sum of absolute values can reach its limit only in a slice that is large enough.
    sums = [
        value
        for s, value in order.wished("input", 1, "value")
        if s.steps and s.steps[0].name == "abs_sum"
    ]
    if sums:
        depth = -(-int(sums[0]) // 127)
        is_depthwise = order.definition.name == "DEPTHWISE_CONV_2D"
        side = int(depth**0.5) + 1
        shapes = [(1, side, side, 1) if is_depthwise else (1, 4, 4, -(-depth // 16))]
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
    shape, sizes = _window(order, (*shape[:-1], kernel[3] // multiplier), kernel[1:3], dilates=True)
    channels = kernel[3 if is_depthwise else 0]
    data, weights = order.data(0, shape), order.weights(1, kernel, 3 if is_depthwise else 0)
    bias = order.bias(2, data, weights, channels)
    return [data, weights, bias], [order.result((shape[0], *sizes, channels), data.type)]


def transposed_convolution(order: Order) -> Made:
    shape = order.shape(2, (1, 4, 4, 4), (1, 1, 8, 4), (1, 8, 1, 2), (2, 4, 4, 4))
    kernel = _filter(order, 4, shape[-1])
    shape = (*shape[:-1], kernel[3])
    is_valid = order.option("padding", "SAME", "VALID") == "VALID"
    strides = [order.option(f"stride_{axis}", 2, 2, 1, 1, 3) for axis in "hw"]
    if len(shape) != 4 or min(strides) < 1:
        raise ImpossibleError
    rows = zip(shape[1:3], strides, kernel[1:3], strict=True)
    size = (shape[0], *(n * stride + (k - stride) * is_valid for n, stride, k in rows), kernel[0])
    size = order.shape(0, size, side="output")
    data, weights = order.data(2, shape), order.weights(1, kernel, 0)
    inputs = [order.parameter(0, size), weights, data, order.bias(3, data, weights, kernel[0])]
    return inputs[: 4 if inputs[3] else 3], [order.result(size, data.type)]


def pooling(order: Order) -> Made:
    kernel = tuple(order.option(f"filter_{side}", 2, 1, 3, 3, 8, 9) for side in ("height", "width"))
    shape, sizes = _window(order, order.shape(0, *_IMAGES), kernel, dilates=False)
    data = order.data(0, shape)
    return [data], [order.result((shape[0], *sizes, shape[3]), like=data)]


def fully_connected(order: Order) -> Made:
    shape = order.shape(0, (1, 16), (4, 16), (1, 2, 2, 8), (2, 3, 16))
    sums = [
        value
        for s, value in order.wished("input", 1, "value")
        if s.steps and s.steps[0].name == "abs_sum"
    ]
    filters = order.shape(1, (2, -(-int(sums[0]) // 127)) if sums else (8, shape[-1]))
    units = order.shape(0, (1, filters[0]), side="output")[-1]
    shape, filters = (*shape[:-1], filters[-1]), (units, *filters[1:])
    keeps = order.option("keep_num_dims", False, True)
    _activation(order)
    data, weights = order.data(0, shape), order.weights(1, filters, 0)
    rows = shape[:-1] if keeps else (int(numpy.prod(shape[:-1])),)
    return [data, weights, order.bias(2, data, weights, units)], [
        order.result((*rows, units), data.type)
    ]


def batch_matmul(order: Order) -> Made:
    shape = order.shape(0, (1, 4, 8), (2, 4, 8), (1, 2, 4, 8), (4, 8))
    if len(shape) < 2:
        raise ImpossibleError
    columns = order.shape(0, (*shape[:-1], 6), side="output")[-1]
    rows, inner = shape[-2:][:: -1 if order.option("adj_x", False, False, True) else 1]
    second = (inner, columns)[:: -1 if order.option("adj_y", False, True) else 1]
    first = order.data(0, shape)
    other = order.data(1, (*order.vary(shape[:-2], shape[:-2], ()), *second), first.type)
    return [first, other], [order.result((*shape[:-2], rows, columns), first.type)]


def reduction(order: Order) -> Made:
    shape = order.any_shape()
    rank = len(shape)
    is_arg = order.definition.name.startswith("ARG")
    middle = (1, 2) if rank > 2 and not is_arg else (rank - 1,)
    axes = order.numbers(1, middle, (-1,), (0,), (rank // 2,), *[tuple(range(rank))] * (not is_arg))
    if not axes or not all(-rank <= axis < rank for axis in axes) or (is_arg and len(axes) > 1):
        raise ImpossibleError
    keeps = not is_arg and order.option("keep_dims", True, False)
    reduced = {axis % rank for axis in axes}
    left = [
        1 if axis in reduced else size
        for axis, size in enumerate(shape)
        if keeps or axis not in reduced
    ]
    data = order.data(0, shape)
    if not is_arg:
        moves = order.definition.name in ("REDUCE_MAX", "REDUCE_MIN")
        return [data, order.parameter(1, axes)], [
            order.result(left, data.type, like=data if moves else None)
        ]
    result = order.result(left, order.vary("int32", "int64"))
    result.quantisation, order.options["output_type"] = None, result.type
    return [data, order.parameter(1, axes, ())], [result]


def resize(order: Order) -> Made:
    shape = order.shape(0, (1, 4, 4, 4), (1, 3, 5, 2), (1, 1, 1, 8), (1, 1, 4, 4), (2, 4, 4, 4))
    if len(shape) != 4:
        raise ImpossibleError
    aligned = order.option("align_corners", False, False, True)
    if order.option("half_pixel_centers", False, not aligned) and aligned:
        raise ImpossibleError
    factor = order.vary(2, 2, 1, 3, 4, 8, 16, 0.5)
    factors = (factor, order.rarely(factor, 1, 2, 4))
    sizes = [
        max(int((n - aligned) * f) + aligned, 1) for n, f in zip(shape[1:3], factors, strict=True)
    ]
    size = order.shape(0, (shape[0], *order.numbers(1, sizes), shape[3]), side="output")
    data = order.data(0, shape)
    return [data, order.parameter(1, size[1:3])], [
        order.result((shape[0], *size[1:3], shape[3]), like=data)
    ]


def lstm(order: Order) -> Made:
    shape, cells = order.shape(0, (1, 3, 8), (2, 2, 4)), 4
    if len(shape) != 3:
        raise ImpossibleError
    batch = shape[1 if order.option("time_major", False, True) else 0]
    order.option("fused_activation_function", "TANH")
    data = order.data(0, shape)
    weights = [order.weights(n, (cells, shape[2] if n < 5 else cells), 0) for n in range(1, 9)]
    biases = [Operand("int32", (cells,), [3], Quantisation((1 / 8192,), (0,))) for _ in range(4)]
    states = [
        Operand(data.type, (batch, cells), None, data.quantisation, is_variable=True),
        Operand("int16", (batch, cells), None, Quantisation((1 / 2048,), (0,)), is_variable=True),
    ]
    inputs = [data, *weights, *[None] * 3, *biases, None, None, *states, *[None] * 4]
    return inputs, [order.result((*shape[:2], cells), like=data)]


RECIPES: dict[Recipe, str] = {
    unary: "ABS CEIL COS ELU EXP FLOOR GELU HARD_SWISH L2_NORMALIZATION LEAKY_RELU LOG LOGICAL_NOT "
    "LOGISTIC LOG_SOFTMAX NEG RELU RELU6 RELU_0_TO_1 RELU_N1_TO_1 ROUND RSQRT SIGN SIN SOFTMAX "
    "SQRT SQUARE TANH ZEROS_LIKE",
    converting: "CAST DEQUANTIZE QUANTIZE",
    binary: "ADD SUB MUL DIV POW FLOOR_DIV FLOOR_MOD MAXIMUM MINIMUM SQUARED_DIFFERENCE PRELU "
    f"LOGICAL_AND LOGICAL_OR BITWISE_XOR RIGHT_SHIFT {' '.join(_COMPARISONS)}",
    convolution: "CONV_2D DEPTHWISE_CONV_2D",
    transposed_convolution: "TRANSPOSE_CONV",
    pooling: "AVERAGE_POOL_2D MAX_POOL_2D L2_POOL_2D",
    fully_connected: "FULLY_CONNECTED",
    batch_matmul: "BATCH_MATMUL",
    reduction: "MEAN SUM REDUCE_MAX REDUCE_MIN REDUCE_PROD REDUCE_ANY REDUCE_ALL ARG_MAX ARG_MIN",
    resize: "RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR",
    lstm: "UNIDIRECTIONAL_SEQUENCE_LSTM",
}
