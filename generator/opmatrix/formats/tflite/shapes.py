"""The shape rules of TFLite's builtin operators."""

from __future__ import annotations

from opmatrix.formats.shapes import rules
from opmatrix.formats.shapes.operands import NotKnownError, Operands, axis_in
from opmatrix.formats.shapes.propagate import Rules
from opmatrix.formats.shapes.rules import for_each
from opmatrix.formats.shapes.sizes import (
    Size,
    Sizes,
    broadcast,
    computed,
    product,
    reduced,
    reshaped,
    total,
    window_count,
    window_extent,
    with_size,
)


def _windows(given: Operands, kernel: Sizes, channels: Size) -> Sizes:
    image = given.shape(0, 4)
    padding = None if given.node.attributes.get("padding") == "SAME" else 0
    counts = []
    for size, length, letter in zip(image[1:3], kernel, "hw", strict=True):
        extent = window_extent(length, given.attribute(f"dilation_{letter}_factor", 1))
        counts.append(window_count(size, extent, given.attribute(f"stride_{letter}"), padding))
    return (image[0], *counts, channels)


def _convolution(given: Operands) -> Sizes:
    weights = given.shape(1, 4)
    channels = weights[3] if given.node.operator == "DEPTHWISE_CONV_2D" else weights[0]
    return _windows(given, weights[1:3], channels)


def _pool(given: Operands) -> Sizes:
    kernel = (given.attribute("filter_height"), given.attribute("filter_width"))
    return _windows(given, kernel, given.shape(0, 4)[3])


def _fully_connected(given: Operands) -> Sizes:
    units, depth = given.shape(1, 2)[:2]
    if given.attribute("keep_num_dims", 0):
        return (*given.shape()[:-1], units)
    return reshaped(given.shape(), (-1, depth), zero_copies=False)[0], units


def _reshape(given: Operands) -> Sizes:
    target = (
        given.vector(1)
        if given.has(1) and len(given.shape(1)) == 1
        else given.attributes("new_shape", None)
    )
    return reshaped(given.shape(), target, zero_copies=False)


def _resize(given: Operands) -> Sizes:
    image = given.shape(0, 4)
    return (image[0], *given.vector(1), image[3])


def _pad(given: Operands) -> Sizes:
    shape = given.shape()
    ends = given.numbers(1, 2 * len(shape))
    return tuple(total((size, *ends[2 * n : 2 * n + 2])) for n, size in enumerate(shape))


def _pack(given: Operands) -> Sizes:
    shape = given.shape()
    axis = axis_in(given.attribute("axis", 0), len(shape) + 1)
    return (*shape[:axis], len(given.node.inputs), *shape[axis:])


def _unpack(given: Operands) -> Sizes:
    return rules.squeezed(given.shape(), [given.attribute("axis", 0)])


def _split(given: Operands) -> Sizes:
    shape = given.shape(1)
    axis = axis_in(given.numbers(0, 1)[0], len(shape))
    return with_size(shape, axis, computed("divide", shape[axis], len(given.node.outputs)))


def _uneven_split(given: Operands) -> Sizes:
    shape = given.shape()
    return with_size(shape, axis_in(given.numbers(2, 1)[0], len(shape)), None)


def _index_of_extreme(given: Operands) -> Sizes:
    shape = given.shape()
    return reduced(shape, [axis_in(given.numbers(1, 1)[0], len(shape))], keeps_rank=False)


def _strided_cuts(given: Operands) -> list[slice | int]:
    if any(given.attribute(name, 0) for name in ("ellipsis_mask", "new_axis_mask", "offset")):
        raise NotKnownError
    begins = given.numbers(1)
    ends, strides = given.numbers(2, len(begins)), given.numbers(3, len(begins))
    cuts: list[slice | int] = []
    for axis, begin in enumerate(begins):
        start = None if given.attribute("begin_mask", 0) >> axis & 1 else begin
        stop = None if given.attribute("end_mask", 0) >> axis & 1 else ends[axis]
        is_dropped = given.attribute("shrink_axis_mask", 0) >> axis & 1
        cuts.append(start or 0 if is_dropped else slice(start, stop, strides[axis]))
    return cuts


def _cuts(given: Operands) -> list[slice]:
    begins = given.numbers(1)
    pairs = zip(begins, given.numbers(2, len(begins)), strict=True)
    return [slice(begin, None if size == -1 else begin + size) for begin, size in pairs]


def _depth_to_space(given: Operands) -> Sizes:
    batch, height, width, depth = given.shape(0, 4)[:4]
    block = given.attribute("block_size")
    depth = computed("divide", depth, block * block)
    return batch, product((height, block)), product((width, block)), depth


def _sequence(given: Operands) -> Sizes:
    """The file states the number of units, which cannot vary."""
    return (*given.shape(0, 3)[:2], None)


def _gather(given: Operands) -> Sizes:
    return rules.looked_up(given, given.attribute("axis", 0), given.attribute("batch_dims", 0))


def _squeeze(given: Operands) -> Sizes:
    return rules.squeezed(given.shape(), given.attributes("squeeze_dims", None))


_SHAPES = {
    **for_each(
        rules.like_input,
        "ABS CAST CEIL COS CUMSUM DEQUANTIZE ELU EXP FAKE_QUANT FLOOR GELU HARD_SWISH "
        "L2_NORMALIZATION LEAKY_RELU LOCAL_RESPONSE_NORMALIZATION LOG LOGICAL_NOT LOGISTIC "
        "LOG_SOFTMAX NEG QUANTIZE RELU RELU6 RELU_0_TO_1 RELU_N1_TO_1 REVERSE_V2 ROUND RSQRT "
        "SIGN SIN SOFTMAX SQRT SQUARE TANH ZEROS_LIKE",
    ),
    **for_each(
        rules.elementwise,
        "ADD ADD_N ATAN2 DIV EQUAL FLOOR_DIV FLOOR_MOD GREATER GREATER_EQUAL LESS LESS_EQUAL "
        "LOGICAL_AND LOGICAL_OR MAXIMUM MINIMUM MUL NOT_EQUAL POW PRELU SELECT_V2 "
        "SQUARED_DIFFERENCE SUB",
    ),
    **for_each(rules.reduction, "MEAN SUM REDUCE_ALL REDUCE_ANY REDUCE_MAX REDUCE_MIN REDUCE_PROD"),
    **for_each(_convolution, "CONV_2D DEPTHWISE_CONV_2D"),
    **for_each(_pool, "AVERAGE_POOL_2D L2_POOL_2D MAX_POOL_2D"),
    **for_each(_resize, "RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR"),
    **for_each(_pad, "MIRROR_PAD PAD PADV2"),
    **for_each(_index_of_extreme, "ARG_MAX ARG_MIN"),
    **for_each(_sequence, "UNIDIRECTIONAL_SEQUENCE_LSTM UNIDIRECTIONAL_SEQUENCE_RNN"),
    **for_each(lambda given: given.vector(0), "FILL TRANSPOSE_CONV"),
    "BATCH_MATMUL": rules.multiplied("adj_x", "adj_y"),
    "BROADCAST_TO": lambda given: broadcast(given.shape(), given.vector(1)),
    "CONCATENATION": rules.concatenation,
    "DEPTH_TO_SPACE": _depth_to_space,
    "EXPAND_DIMS": rules.unsqueezed,
    "FULLY_CONNECTED": _fully_connected,
    "GATHER": _gather,
    "PACK": _pack,
    "RESHAPE": _reshape,
    "SELECT": lambda given: given.shape(1),
    "SHAPE": lambda given: (len(given.shape()),),
    "SLICE": lambda given: rules.sliced(given.shape(), _cuts(given)),
    "SPLIT": _split,
    "SPLIT_V": _uneven_split,
    "SQUEEZE": _squeeze,
    "STRIDED_SLICE": lambda given: rules.sliced(given.shape(), _strided_cuts(given)),
    "TILE": rules.tiled,
    "TRANSPOSE": rules.permuted,
    "UNPACK": _unpack,
}
_VALUES = {
    **for_each(rules.same_values, "CAST EXPAND_DIMS RESHAPE SQUEEZE"),
    **for_each(rules.joined_vectors, "CONCATENATION PACK"),
    **for_each(rules.arithmetic("divide"), "DIV FLOOR_DIV"),
    "ADD": rules.arithmetic("add"),
    "GATHER": rules.gathered_values,
    "MUL": rules.arithmetic("multiply"),
    "RANK": lambda given: (len(given.shape()),),
    "REDUCE_PROD": rules.product_of_values,
    "SHAPE": rules.like_input,
    "SLICE": lambda given: rules.sliced_vector(given, _cuts(given)),
    "STRIDED_SLICE": lambda given: rules.sliced_vector(given, _strided_cuts(given)),
    "SUB": rules.arithmetic("subtract"),
}
RULES = Rules("tflite", _SHAPES, _VALUES)
