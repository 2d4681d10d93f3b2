"""The shapes that ONNX Runtime's own operators give, which onnx cannot infer."""

from __future__ import annotations

from opmatrix.formats.shapes import rules
from opmatrix.formats.shapes.operands import NotKnownError, Operands, Rule, axis_in
from opmatrix.formats.shapes.rules import for_each
from opmatrix.formats.shapes.sizes import (
    Size,
    Sizes,
    broadcast,
    computed,
    matrix_product,
    product,
    transposed,
    window_count,
    window_extent,
    with_size,
)


def _is_channels_last(given: Operands) -> bool:
    return given.node.operator.startswith("Nhwc") or bool(given.attribute("channels_last", 0))


def _image(given: Operands) -> Sizes:
    """The first input's shape, with its channels after the batch."""
    shape = given.shape(0, 3)
    return (shape[0], shape[-1], *shape[1:-1]) if _is_channels_last(given) else shape


def _in_layout(given: Operands, image: Sizes) -> Sizes:
    return (image[0], *image[2:], image[1]) if _is_channels_last(given) else image


def _windows(given: Operands, kernel: Sizes, channels: Size) -> Sizes:
    batch, _, *sizes = _image(given)
    rank, mode = len(sizes), given.node.attributes.get("auto_pad")
    if len(kernel) != rank:
        raise NotKnownError
    strides, dilations = (given.attributes(name, rank, 1) for name in ("strides", "dilations"))
    pads = given.attributes("pads", 2 * rank, 0)
    counts = []
    for axis, size in enumerate(sizes):
        padding = None
        if mode not in ("SAME_UPPER", "SAME_LOWER"):
            padding = 0 if mode == "VALID" else pads[axis] + pads[axis + rank]
        extent = window_extent(kernel[axis], dilations[axis])
        count = window_count(size, extent, strides[axis], padding)
        if padding is not None and given.attribute("ceil_mode", 0):
            # Whether a last, partial window counts differs from one kernel to the next.
            most = window_count(size, extent, strides[axis], padding + strides[axis] - 1)
            count = count if count == most else None
        counts.append(count)
    return _in_layout(given, (batch, channels, *counts))


def _convolution(weights_at: int) -> Rule:
    def rule(given: Operands) -> Sizes:
        weights = given.shape(weights_at, 3)
        return _windows(given, weights[2:], weights[0])

    return rule


def _pool(given: Operands) -> Sizes:
    is_padded = str(given.node.attributes.get("auto_pad")).startswith("SAME")
    if is_padded and max(given.attributes("dilations", None), default=1) > 1:
        # These kernels then pad less than the standard ones do.
        raise NotKnownError
    return _windows(given, given.attributes("kernel_shape", None), _image(given)[1])


def _global_pool(given: Operands) -> Sizes:
    batch, channels, *sizes = _image(given)
    return _in_layout(given, (batch, channels, *(1 for _ in sizes)))


def _reorder_input(given: Operands) -> Sizes:
    """The channels are padded to a block size that depends on the processor."""
    return with_size(_image(given), 1, None)


def _reorder_output(given: Operands) -> Sizes:
    return _in_layout(given, with_size(given.shape(0, 3), 1, given.attribute("channels")))


def _upsample(given: Operands) -> Sizes:
    return rules.arithmetic_on("multiply", given.shape(), given.attributes("scales", None))


def _product_with(right_at: int) -> Rule:
    def rule(given: Operands) -> Sizes:
        operands = []
        for position, letter in ((0, "A"), (right_at, "B")):
            shape = given.shape(position, 1)
            if given.attribute(f"transBatch{letter}", 0) and len(shape) > 2:
                shape = (*shape[1:-1], shape[0], shape[-1])
            operands.append(transposed(shape) if given.attribute(f"trans{letter}", 0) else shape)
        return matrix_product(*operands)

    return rule


def _packed_product(given: Operands) -> Sizes:
    return (*given.shape(0, 1)[:-1], given.attribute("N" if given.attribute("transB", 1) else "K"))


def _attention(given: Operands) -> Sizes:
    """Its weights project the input to the query, the key and the value at once."""
    hidden = computed("divide", given.shape(1, 2)[1], 3)
    if "qkv_hidden_sizes" in given.node.attributes:
        hidden = given.attributes("qkv_hidden_sizes", 3)[2]
    return (*given.shape(0, 3)[:2], hidden)


def _multi_head_attention(given: Operands) -> Sizes:
    query = given.shape(0, 3)
    if len(query) == 5:
        return (*query[:2], product((query[2], query[4])))
    if not given.has(2):
        return query
    value = given.shape(2, 3)
    return (*query[:2], value[2] if len(value) == 3 else product((value[1], value[3])))


def _group_query_attention(given: Operands) -> Sizes:
    query = given.shape(0, 3)
    if given.has(1):
        return query
    # The key and the value are packed into the query.
    heads = given.attribute("num_heads")
    head_size = computed("divide", query[2], heads + 2 * given.attribute("kv_num_heads"))
    return (*query[:2], product((heads, head_size)))


def _cache(past_at: int) -> Rule:
    """Its length grows, or stays as it is if the past and the present share a buffer."""
    return lambda given: with_size(given.shape(past_at, 4), 2, None)


def _embedded(given: Operands) -> Sizes:
    return (*given.shape(), given.shape(2, 2)[1])


def _block_gather(given: Operands) -> Sizes:
    shape = rules.looked_up(given, given.attribute("gather_axis", 0))
    data = given.node.inputs[0]
    if data is None or data.type != "uint8" or not shape:
        return shape
    # Each byte packs several values along the last axis.
    per_byte = computed("divide", 8, given.attribute("bits", 4))
    return (*shape[:-1], product((shape[-1], per_byte)))


def _quantised_concat(given: Operands) -> Sizes:
    """After the result's scale and zero point, each tensor comes with its own two."""
    shapes = [given.shape(position) for position in range(2, len(given.node.inputs), 3)]
    return rules.concatenated(shapes, given.attribute("axis"))


def _halved(given: Operands) -> Sizes:
    shape = given.shape(0, 1)
    return (*shape[:-1], computed("divide", shape[-1], 2))


def _statistic(given: Operands) -> Sizes:
    shape = given.shape()
    first = axis_in(given.attribute("axis", -1), len(shape))
    return (*shape[:first], *(1 for _ in shape[first:]))


def _directions(given: Operands) -> int:
    return 2 if given.node.attributes.get("direction") == "bidirectional" else 1


def _lstm_output(given: Operands) -> Sizes:
    steps, batch = given.shape(0, 3)[:2]
    return steps, _directions(given), batch, given.attribute("hidden_size")


def _lstm_state(given: Operands) -> Sizes:
    return _lstm_output(given)[1:]


_MICROSOFT = {
    **for_each(
        rules.like_input,
        "BiasAdd BiasDropout BiasGelu BiasSoftmax DequantizeLinear FastGelu Gelu GroupNorm Inverse "
        "MoE QLinearLeakyRelu QLinearSigmoid QLinearSoftmax QMoE QuantizeLinear QuickGelu "
        "RotaryEmbedding SkipGroupNorm SkipLayerNormalization SkipSimplifiedLayerNormalization "
        "Trilu",
    ),
    **for_each(
        _product_with(1),
        "DynamicQuantizeMatMul FusedGemm FusedMatMul FusedMatMulActivation GemmFastGelu "
        "MatMulInteger16 MatMulIntegerToFloat TransposeMatMul",
    ),
    **for_each(_packed_product, "MatMulBnb4 MatMulNBits"),
    **for_each(_attention, "Attention QAttention"),
    **for_each(_embedded, "EmbedLayerNormalization QEmbedLayerNormalization"),
    **for_each(_convolution(1), "FusedConv NhwcFusedConv"),
    **for_each(_pool, "NhwcMaxPool QLinearAveragePool"),
    **for_each(lambda given: broadcast(given.shape(), given.shape(3)), "QLinearAdd QLinearMul"),
    "BiasSplitGelu": _halved,
    "DynamicQuantizeLSTM": _lstm_output,
    "GatherBlockQuantized": _block_gather,
    "GroupQueryAttention": _group_query_attention,
    "MultiHeadAttention": _multi_head_attention,
    "QGemm": _product_with(3),
    "QLinearConcat": _quantised_concat,
    "QLinearConv": _convolution(3),
    "QLinearGlobalAveragePool": _global_pool,
    "QLinearWhere": lambda given: broadcast(
        broadcast(given.shape(), given.shape(1)), given.shape(4)
    ),
}
_BLOCKED_LAYOUT = {
    **for_each(_pool, "AveragePool MaxPool"),
    **for_each(_global_pool, "GlobalAveragePool GlobalMaxPool"),
    "Conv": _convolution(1),
    "ReorderInput": _reorder_input,
    "ReorderOutput": _reorder_output,
    "Upsample": _upsample,
}
_AMONG_STANDARD = for_each(
    rules.like_input,
    "Affine ImageScaler LayerNormalization MeanVarianceNormalization MemcpyFromHost MemcpyToHost "
    "ParametricSoftplus Scale ScaledTanh SimplifiedLayerNormalization ThresholdedRelu",
)
_FIRST_OUTPUTS = {
    "com.microsoft": _MICROSOFT,
    "com.microsoft.nchwc": _BLOCKED_LAYOUT,
    "ai.onnx": _AMONG_STANDARD,
}
_LATER_OUTPUTS: dict[str, dict[int, Rule]] = {
    "DynamicQuantizeLSTM": {1: _lstm_state, 2: _lstm_state},
    "EmbedLayerNormalization": {1: lambda given: given.shape()[:1], 2: _embedded},
    "GroupQueryAttention": {1: _cache(3), 2: _cache(4)},
    "LayerNormalization": {1: _statistic, 2: _statistic},
    "MultiHeadAttention": {1: _cache(6), 2: _cache(7)},
    "QEmbedLayerNormalization": {1: lambda given: given.shape()[:1]},
    "SimplifiedLayerNormalization": {1: _statistic},
    "SkipLayerNormalization": {3: rules.like_input},
    "SkipSimplifiedLayerNormalization": {3: rules.like_input},
}


def shape_rule(set_id: str, operator: str, position: int) -> Rule | None:
    """The rule for one output of one of these operators."""
    if position == 0:
        return _FIRST_OUTPUTS[set_id].get(operator)
    return _LATER_OUTPUTS.get(operator, {}).get(position)
