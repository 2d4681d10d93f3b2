"""Recipes for the TFLite operators that make shapes, index, or keep a state."""

from __future__ import annotations

from dataclasses import replace

from opmatrix.formats.tflite.probes.context import Made, Recipe, RecipeContext
from opmatrix.formats.tflite.probes.writer import Operand
from opmatrix.formats.variation import ImpossibleError
from opmatrix.graph.model import Quantisation


def of_shape(context: RecipeContext) -> Made:
    data = context.data(0, context.any_shape())
    if context.definition.name == "RANK":
        return [data], [Operand("int32", ())]
    return [data], [Operand(context.option("out_type", "int32", "int64"), (len(data.shape),))]


def fill(context: RecipeContext) -> Made:
    shape, value = context.any_shape(), context.data(1, ())
    value.values = None
    return [context.parameter(0, shape), value], [context.result(shape, like=value)]


def broadcast_to(context: RecipeContext) -> Made:
    shape = context.any_shape()
    data = context.data(0, context.vary((*shape[:-1], 1), shape[-1:], (1, *shape[1:])))
    return [data, context.parameter(1, shape)], [context.result(shape, like=data)]


def alike(context: RecipeContext) -> Made:
    first = context.data(0, context.any_shape())
    count = context.count("input", 2, 3, 5) if context.definition.name == "ADD_N" else 2
    inputs = [first, *(replace(first) for _ in range(count - 1))]
    return inputs, [context.result(first.shape, like=first)]


def cumulative_sum(context: RecipeContext) -> Made:
    data = context.data(0, context.any_shape())
    axis = context.numbers(1, -1, 0, len(data.shape) // 2)
    context.option("exclusive", False, True)
    context.option("reverse", False, True)
    return [data, context.parameter(1, axis[:1], ())], [context.result(data.shape, like=data)]


def gather_nd(context: RecipeContext) -> Made:
    data = context.data(0, context.any_shape())
    depth = min(context.vary(1, 2, 6), len(data.shape))
    indices = context.parameter(1, [0], (2, depth), context.rarely("int32", "int64"))
    return [data, indices], [context.result((2, *data.shape[depth:]), like=data)]


def top_k(context: RecipeContext) -> Made:
    data = context.data(0, context.any_shape())
    count = min(context.vary(2, 1, 5), data.shape[-1])
    shape = (*data.shape[:-1], count)
    results = [context.result(shape, like=data), Operand("int32", shape)]
    return [data, context.parameter(1, [count], ())], results


def local_response(context: RecipeContext) -> Made:
    data = context.data(0, context.shape(0, (1, 4, 6, 8), (2, 3, 3, 5)))
    context.option("radius", 2, 1, 5)
    for name, plain in (("bias", 1.0), ("alpha", 0.5), ("beta", 0.75)):
        context.option(name, plain, 0.5)
    return [data], [context.result(data.shape, like=data)]


def svdf(context: RecipeContext) -> Made:
    if context.type not in ("int8", "float32"):
        raise ImpossibleError
    batch, depth, units, memory = context.vary(1, 2), context.vary(8, 5), 4, context.vary(8, 3)
    filters = units * context.option("rank", 1, 2)
    context.option("fused_activation_function", "RELU", "NONE")
    data = context.data(0, (batch, depth))

    def operand(integers: str, shape: tuple[int, ...], values: object = (1, 2)) -> Operand:
        if data.quantisation is None:
            return Operand("float32", shape, values)
        # A bias is added to products, and so has the product of their scales.
        scale = 1 / 128**2 if integers == "int32" else 1 / 128
        return Operand(integers, shape, values, Quantisation((scale,), (0,)))

    state = replace(operand("int16", (batch, filters * memory), None), is_variable=True)
    weights = (operand("int8", (filters, depth)), operand("int16", (filters, memory)))
    return [data, *weights, operand("int32", (units,)), state], [context.result((batch, units))]


def embedding_lookup(context: RecipeContext) -> Made:
    table = context.data(1, context.vary((6, 8), (300, 4), (6, 2, 4)), constant=True)
    rows = Operand("int32", (context.vary(3, 1),))
    return [rows, table], [context.result((*rows.shape, *table.shape[1:]), like=table)]


def update_slice(context: RecipeContext) -> Made:
    data = context.data(0, context.any_shape())
    update = replace(data, shape=(*data.shape[:-1], 1))
    starts = context.parameter(2, [0] * len(data.shape), type=context.vary("int32", "int64"))
    return [data, update, starts], [context.result(data.shape, like=data)]


def one_hot(context: RecipeContext) -> Made:
    indices = Operand(context.vary("int32", "int64"), context.vary((3,), (2, 3), (1, 2, 3)))
    values = [Operand(context.type, (), [value]) for value in (1, 0)]
    shape = (*indices.shape, 4) if context.option("axis", -1, 0) else (4, *indices.shape)
    return [indices, context.parameter(1, [4], ()), *values], [Operand(context.type, shape)]


def counting(context: RecipeContext) -> Made:
    start, step = (Operand(context.type, (), [value]) for value in (0, 1))
    return [start, Operand(context.type, ()), step], [Operand(context.type, (2,))]


def true_positions(context: RecipeContext) -> Made:
    data = Operand(context.type, context.any_shape())
    return [data], [Operand("int64", (1, len(data.shape)), dynamic=(0,))]


RECIPES: dict[Recipe, str] = {
    embedding_lookup: "EMBEDDING_LOOKUP",
    update_slice: "DYNAMIC_UPDATE_SLICE",
    one_hot: "ONE_HOT",
    counting: "RANGE",
    true_positions: "WHERE",
    of_shape: "RANK SHAPE",
    fill: "FILL",
    broadcast_to: "BROADCAST_TO",
    alike: "ADD_N ATAN2",
    cumulative_sum: "CUMSUM",
    gather_nd: "GATHER_ND",
    top_k: "TOPK_V2",
    local_response: "LOCAL_RESPONSE_NORMALIZATION",
    svdf: "SVDF",
}
