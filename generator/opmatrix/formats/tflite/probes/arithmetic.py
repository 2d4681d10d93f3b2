"""Recipes for the TFLite operators that compute without weights or a window."""

from __future__ import annotations

import numpy

from opmatrix.formats.tflite.probes.context import Made, Recipe, RecipeContext
from opmatrix.formats.variation import ImpossibleError
from opmatrix.graph.model import Quantisation

# TFLite fixes the output's quantisation for these: the scale times 2^bits, and the int8 zero point.
_FIXED_OUTPUTS = {
    "SOFTMAX": (1, -128),
    "LOGISTIC": (1, -128),
    "TANH": (2, 0),
    "L2_NORMALIZATION": (2, 0),
    "LOG_SOFTMAX": (16, 127),
}
_COMPARISONS = ("EQUAL", "NOT_EQUAL", "LESS", "LESS_EQUAL", "GREATER", "GREATER_EQUAL")


def unary(context: RecipeContext) -> Made:
    name = context.definition.name
    data = context.data(0, context.any_shape())
    result = context.result(data.shape, context.mixed(data.type))
    if name == "SOFTMAX":
        context.option("beta", 1.0, 1.0, 0.5)
    elif name == "LEAKY_RELU":
        context.option("alpha", 0.2, 0.01, 1.5, -0.5, 0.0, 1.0)
    if (
        name in _FIXED_OUTPUTS
        and result.quantisation
        and not any(s.root == "output" for s, _ in context.boundary)
    ):
        span, zero = _FIXED_OUTPUTS[name]
        eight_bit = Quantisation((span / 256,), (zero + 128 if result.type == "uint8" else zero,))
        result.quantisation = (
            eight_bit if result.type.endswith("int8") else Quantisation((1 / 32768,), (0,))
        )
    return [data], [result]


def converting(context: RecipeContext) -> Made:
    data = context.data(0, context.any_shape())
    targets = {"DEQUANTIZE": ["float32"], "QUANTIZE": ["int8", "uint8", "int16", "int32"]}
    plain = targets.get(
        context.definition.name, ["int32", "int8", "int16", "uint8", "int64", "bool", "float32"]
    )
    return [data], [context.result(data.shape, context.vary(*plain))]


def binary(context: RecipeContext) -> Made:
    shape = context.any_shape()
    second = context.shape(1, shape, shape, shape[-1:], (1,) * len(shape), (), (*shape[:-1], 1))
    if context.definition.name != "PRELU":
        shape, second = context.vary((shape, second), (shape, second), (second, shape))
        shape, second = context.rarely(
            (shape, second), ((1, 4, 1, 8), (1, 1, 6, 8)), ((3, 1), (5,))
        )
    context.activation()
    first = context.data(0, shape)
    other = context.data(1, second, first.type, constant=context.definition.name == "PRELU")
    kind = "bool" if context.definition.name in _COMPARISONS else context.mixed(first.type)
    like = (
        first
        if context.definition.name in ("MAXIMUM", "MINIMUM") and context.vary(True, False)
        else None
    )
    if like and not any(
        subject.facet in ("scale", "zero_point") for subject, _ in context.boundary
    ):
        other.quantisation = first.quantisation
    return [first, other], [context.result(numpy.broadcast_shapes(shape, second), kind, like=like)]


def batch_matmul(context: RecipeContext) -> Made:
    shape = context.shape(
        0, (1, 4, 8), (2, 4, 8), (1, 2, 4, 8), (4, 8), (2, 3, 4, 8), (2, 1, 2, 4, 8)
    )
    if len(shape) < 2:
        raise ImpossibleError
    columns = context.shape(0, (*shape[:-1], 6), side="output")[-1]
    rows, inner = shape[-2:][:: -1 if context.option("adj_x", False, False, True) else 1]
    second = (inner, columns)[:: -1 if context.option("adj_y", False, True) else 1]
    first = context.data(0, shape)
    batches = context.vary(shape[:-2], shape[:-2], (), (1,) * len(shape[:-2]))
    other = context.data(1, (*batches, *second), first.type)
    return [first, other], [context.result((*shape[:-2], rows, columns), context.mixed(first.type))]


def reduction(context: RecipeContext) -> Made:
    shape = context.any_shape()
    rank = len(shape)
    is_arg = context.definition.name.startswith("ARG")
    middle = (1, 2) if rank > 2 and not is_arg else (rank - 1,)
    several = () if is_arg else (tuple(range(rank)), tuple(range(1, rank)), (-1, 0)[:rank])
    axes = context.numbers(1, middle, (-1,), (0,), (rank // 2,), *several)
    if not axes or not all(-rank <= axis < rank for axis in axes) or (is_arg and len(axes) > 1):
        raise ImpossibleError
    keeps = not is_arg and context.option("keep_dims", True, False)
    reduced = {axis % rank for axis in axes}
    left = [
        1 if axis in reduced else size
        for axis, size in enumerate(shape)
        if keeps or axis not in reduced
    ]
    data = context.data(0, shape)
    if not is_arg:
        moves = context.definition.name in ("REDUCE_MAX", "REDUCE_MIN")
        return [data, context.parameter(1, axes)], [
            context.result(left, like=data)
            if moves
            else context.result(left, context.mixed(data.type))
        ]
    result = context.result(left, context.vary("int32", "int64"))
    result.quantisation, context.options["output_type"] = None, result.type
    return [data, context.parameter(1, axes, (), context.rarely("int32", "int64"))], [result]


def resize(context: RecipeContext) -> Made:
    shape = context.shape(
        0, (1, 4, 4, 4), (1, 3, 5, 2), (1, 1, 1, 8), (1, 1, 4, 4), (2, 4, 4, 4), (1, 6, 1, 3)
    )
    if len(shape) != 4:
        raise ImpossibleError
    aligned = context.option("align_corners", False, False, True)
    if context.option("half_pixel_centers", False, not aligned) and aligned:
        raise ImpossibleError
    factor = context.rarely(context.vary(2, 2, 1, 3, 4, 8, 16, 0.5), 1.5, 0.25, 2.5, 64)
    factors = (factor, context.vary(factor, factor, factor, 1, 2))
    sizes = [
        max(int((n - aligned) * f) + aligned, 1) for n, f in zip(shape[1:3], factors, strict=True)
    ]
    sizes = context.rarely(sizes, [1, sizes[1]], [sizes[0], 1], [4, 4], [7, 9])
    size = context.shape(0, (shape[0], *context.numbers(1, sizes), shape[3]), side="output")
    if len(size) != 4:
        raise ImpossibleError
    data = context.data(0, shape)
    return [data, context.parameter(1, size[1:3])], [
        context.result((shape[0], *size[1:3], shape[3]), like=data)
    ]


RECIPES: dict[Recipe, str] = {
    unary: "ABS CEIL COS ELU EXP FLOOR GELU HARD_SWISH L2_NORMALIZATION LEAKY_RELU LOG LOGICAL_NOT "
    "LOGISTIC LOG_SOFTMAX NEG RELU RELU6 RELU_0_TO_1 RELU_N1_TO_1 ROUND RSQRT SIGN SIN SOFTMAX "
    "SQRT SQUARE TANH ZEROS_LIKE",
    converting: "CAST DEQUANTIZE QUANTIZE",
    binary: "ADD SUB MUL DIV POW FLOOR_DIV FLOOR_MOD MAXIMUM MINIMUM SQUARED_DIFFERENCE PRELU "
    f"LOGICAL_AND LOGICAL_OR BITWISE_XOR RIGHT_SHIFT {' '.join(_COMPARISONS)}",
    batch_matmul: "BATCH_MATMUL",
    reduction: "MEAN SUM REDUCE_MAX REDUCE_MIN REDUCE_PROD REDUCE_ANY REDUCE_ALL ARG_MAX ARG_MIN",
    resize: "RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR",
}
