"""The shape rules of OpenVINO's operations."""

from __future__ import annotations

from opmatrix.formats.shapes import rules
from opmatrix.formats.shapes.operands import NotKnownError, Operands, axis_in
from opmatrix.formats.shapes.propagate import Rules
from opmatrix.formats.shapes.rules import for_each
from opmatrix.formats.shapes.sizes import (
    LONGEST,
    Sizes,
    broadcast,
    computed,
    reshaped,
    total,
    window_count,
    window_extent,
    with_size,
)


def _word(given: Operands, name: str) -> str:
    return str(given.node.attributes.get(name)).lower()


def _windows(given: Operands, kernel: Sizes) -> Sizes:
    """The file states the number of channels."""
    image, rank = given.shape(0, len(kernel) + 2), len(kernel)
    mode, rounding = _word(given, "auto_pad"), _word(given, "rounding_type")
    if rounding == "ceil_torch" or (rounding == "ceil" and mode.startswith("same")):
        return (image[0], *(None for _ in image[1:]))
    strides, dilations = given.attributes("strides", rank), given.attributes("dilations", rank, 1)
    counts = []
    for axis, size in enumerate(image[2 : rank + 2]):
        padding = None
        if mode not in ("same_upper", "same_lower"):
            padding = strides[axis] - 1 if rounding == "ceil" else 0
        if padding is not None and mode != "valid":
            padding += sum(given.attributes(end, rank)[axis] for end in ("pads_begin", "pads_end"))
        extent = window_extent(kernel[axis], dilations[axis])
        counts.append(window_count(size, extent, strides[axis], padding))
    return (image[0], None, *counts)


def _convolution(given: Operands) -> Sizes:
    return _windows(given, given.shape(1)[-len(given.shape(0, 3)) + 2 :])


def _same_batch(given: Operands) -> Sizes:
    batch, *others = given.shape(0, 1)
    return (batch, *(None for _ in others))


def _reshape(given: Operands) -> Sizes:
    return reshaped(given.shape(), given.vector(1), bool(given.attribute("special_zero")))


def _broadcast(given: Operands) -> Sizes:
    if _word(given, "mode") == "bidirectional":
        return broadcast(given.shape(), given.vector(1))
    return given.vector(1)


def _repeated(given: Operands) -> Sizes:
    """One value, broadcast to a short vector."""
    length = given.numbers(1, 1)[0]
    if length > LONGEST:
        raise NotKnownError
    return given.numbers(0, 1) * length


def _gather(given: Operands) -> Sizes:
    return rules.looked_up(given, given.numbers(2, 1)[0], given.attribute("batch_dims", 0))


def _cuts(given: Operands) -> list[slice]:
    starts = given.numbers(1)
    stops, steps = given.numbers(2, len(starts)), given.numbers(3, len(starts))
    if min(steps, default=1) < 0:
        # Going backwards, OpenVINO clamps a start otherwise than Python does.
        raise NotKnownError
    axes = given.numbers(4, len(starts)) if given.has(4) else range(len(starts))
    cuts = [slice(None) for _ in given.shape()]
    for axis, start, stop, step in zip(axes, starts, stops, steps, strict=True):
        cuts[axis_in(axis, len(cuts))] = slice(start, stop, step)
    return cuts


def _split(given: Operands) -> Sizes:
    shape = given.shape()
    axis = axis_in(given.numbers(1, 1)[0], len(shape))
    if given.node.operator == "VariadicSplit":
        return with_size(shape, axis, None)
    return with_size(shape, axis, computed("divide", shape[axis], len(given.node.outputs)))


def _pad(given: Operands) -> Sizes:
    shape = given.shape()
    ends = zip(shape, given.numbers(1, len(shape)), given.numbers(2, len(shape)), strict=True)
    return tuple(map(total, ends))


def _range(given: Operands) -> Sizes:
    start, stop, step = (given.numbers(position, 1)[0] for position in range(3))
    if step == 0:
        raise NotKnownError
    return (max(-((start - stop) // step), 0),)


def _range_values(given: Operands) -> Sizes:
    (length,), (start,), (step,) = _range(given), given.numbers(0, 1), given.numbers(2, 1)
    if not isinstance(length, int) or length > LONGEST:
        raise NotKnownError
    return tuple(start + step * position for position in range(length))


def _attention(given: Operands) -> Sizes:
    query, key, value = (given.shape(position, 2) for position in range(3))
    return (*broadcast(broadcast(query[:-2], key[:-2]), value[:-2]), query[-2], value[-1])


def _squeeze(given: Operands) -> Sizes:
    if given.attribute("allow_axis_skip", 0):
        raise NotKnownError
    return rules.squeezed(given.shape(), given.numbers(1) if given.has(1) else ())


_SHAPES = {
    **for_each(
        rules.like_input,
        "Abs BatchNormInference Ceiling Clamp Convert ConvertLike Cos CumSum Elu Erf Exp "
        "Floor Gelu GroupNormalization HSigmoid HSwish HardSigmoid IsNaN LRN Log "
        "LogSoftmax LogicalNot MVN Mish Negative NormalizeL2 PReLU ReLU Relu Round Sigmoid Sin "
        "SoftMax Softmax SoftPlus Sqrt Swish Tanh",
    ),
    **for_each(
        rules.elementwise,
        "Add BitwiseAnd BitwiseOr Divide Equal FloorMod Greater GreaterEqual Less LessEqual "
        "LogicalAnd LogicalOr Maximum Minimum Mod Multiply NotEqual Power Select "
        "SquaredDifference Subtract FakeQuantize",
    ),
    **for_each(rules.reduction, "ReduceL1 ReduceL2 ReduceMax ReduceMean ReduceMin ReduceProd"),
    **for_each(rules.reduction, "ReduceSum ReduceLogicalAnd ReduceLogicalOr"),
    **for_each(_convolution, "Convolution GroupConvolution"),
    **for_each(lambda given: _windows(given, given.attributes("kernel", None)), "AvgPool MaxPool"),
    **for_each(_same_batch, "AdaptiveAvgPool ConvolutionBackpropData DepthToSpace SpaceToDepth"),
    **for_each(_split, "Split VariadicSplit"),
    "Broadcast": _broadcast,
    "Concat": rules.concatenation,
    "Gather": _gather,
    "GatherElements": lambda given: given.shape(1),
    "MatMul": rules.multiplied("transpose_a", "transpose_b"),
    "Pad": _pad,
    "Range": _range,
    "Reshape": _reshape,
    "ScaledDotProductAttention": _attention,
    "ShapeOf": lambda given: (len(given.shape()),),
    "Slice": lambda given: rules.sliced(given.shape(), _cuts(given)),
    "Squeeze": _squeeze,
    "Tile": rules.tiled,
    "Transpose": rules.permuted,
    "Unsqueeze": rules.unsqueezed,
}
_VALUES = {
    **for_each(rules.same_values, "Convert Reshape Squeeze Unsqueeze"),
    "Add": rules.arithmetic("add"),
    "Broadcast": _repeated,
    "Concat": rules.joined_vectors,
    "Divide": rules.arithmetic("divide"),
    "Gather": rules.gathered_values,
    "Multiply": rules.arithmetic("multiply"),
    "Range": _range_values,
    "ReduceProd": rules.product_of_values,
    "ShapeOf": rules.like_input,
    "Slice": lambda given: rules.sliced_vector(given, _cuts(given)),
    "Subtract": rules.arithmetic("subtract"),
}
RULES = Rules("openvino", _SHAPES, _VALUES)
