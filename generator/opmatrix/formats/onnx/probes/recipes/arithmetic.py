"""Recipes for the operators that compute element by element, reduce, or multiply matrices."""

from __future__ import annotations

import math

import numpy

from opmatrix.formats.onnx.probes.recipes.context import NodeContext, Recipe, Shape
from opmatrix.formats.variation import ImpossibleError

_POSITIVE = ("Sqrt", "Log", "Acosh", "Pow", "ReduceLogSum")


def _positive(context: NodeContext) -> tuple[float, ...] | None:
    return (1.25, 2.0, 3.5, 1.0, 2.75) if context.name in _POSITIVE else None


def unary(context: NodeContext) -> None:
    context.tensor(0, context.shape(), _positive(context))


def broadcast_to(context: NodeContext, shape: Shape, key: str = "broadcast") -> Shape:
    """A shape that broadcasts to this one."""
    ones = (1,) * len(shape)
    forms = {
        "same": shape,
        "scalar": (),
        "one": ones[:1],
        "ones": ones,
        "last": shape[-1:],
        "trailing": shape[1:],
        "channels": (*ones[:1], *shape[1:2], *ones[2:]),
        "channels, shorter": (*shape[1:2], *ones[2:]),
        "rows": (*shape[:-1], *ones[:1]),
        "no batch": (*ones[:1], *shape[1:]),
    }
    return forms[context.choose.pick(key, *forms)]


def _operand_shapes(context: NodeContext) -> tuple[Shape, Shape]:
    shape = context.shape()
    other = broadcast_to(context, shape)
    if context.name == "PRelu" or (
        context.opset < 8 and context.name in ("Max", "Min", "Sum", "Mean")
    ):
        return shape, other if context.name == "PRelu" else shape
    match context.choose.rarely("broadcast side", "second", "first", "both"):
        case "first":
            return other, shape
        case "both":
            return tuple(1 if n == 0 else size for n, size in enumerate(shape[::-1]))[::-1], other
    return shape, other


def binary(context: NodeContext) -> None:
    first, second = _operand_shapes(context)
    # Whether an unsigned difference wraps round is not defined.
    context.tensor(0, first, (4, 6, 5) if context.name == "Sub" else _positive(context))
    context.tensor(1, second, (1, 2, 3) if context.name == "Pow" else None)
    if context.name == "Mod" and context.type_of("T").startswith("float"):
        context.set("fmod", 1)


def variadic(context: NodeContext) -> None:
    shapes = _operand_shapes(context)
    for position in range(context.choose.number("inputs", 2, 1, 3, 5)):
        context.tensor(position, shapes[min(position, 1)])


def where(context: NodeContext) -> None:
    shape = context.shape()
    for position, key in enumerate(("condition broadcast", "", "broadcast")):
        context.tensor(position, broadcast_to(context, shape, key) if key else shape)


def cast(context: NodeContext) -> None:
    context.tensor(0, context.shape(), (1, 0, 3, 2))
    if context.name == "CastLike":
        context.type_of("T2", "int32")
        context.tensor(1, (1,))
    else:
        context.set("to", context.type_of("T2", "int32"))


def clip(context: NodeContext) -> None:
    context.tensor(0, context.shape(), (0, 1, 2, 3, 5, 7, 9))
    for name, options in (("min", (0, 1, 2)), ("max", (6, 3))):
        value = context.choose.pick(name, *options, None)
        if value is None:
            context.set(name, None)
        else:
            context.param(name, numpy.array(value))


def dropout(context: NodeContext) -> None:
    context.tensor(0, context.shape())
    context.set("ratio", None)
    if context.gives("ratio"):
        context.param("ratio", numpy.array(0.25))
    if context.gives("training_mode"):
        context.tensor("training_mode", (), False)
    context.optional_outputs()
    # Before the mask was a boolean, its values outside training were not defined.
    context.is_sure = context.output_count == 1 or context.opset >= 12


def along_axis(context: NodeContext) -> None:
    shape = context.shape(1)
    context.tensor(0, shape, context.distinct(shape) if context.name == "Hardmax" else None)
    axis = context.axis(len(shape))
    if context.name in ("CumSum", "CumProd"):
        context.param("axis", numpy.array(axis))
    else:
        context.set("axis", axis if context.gives("axis", plain=True) or len(shape) < 2 else None)
    context.option("p", 1, 2)
    # A longer axis has ties.
    context.is_sure = context.name != "Hardmax" or shape[axis] < 100
    # The evaluator has only the newest meaning of these, and the older ones flatten the input.
    if context.name in ("Softmax", "LogSoftmax", "Hardmax") and context.opset < 13:
        context.is_sure = False


def index_of_extreme(context: NodeContext) -> None:
    shape = context.shape(1)
    context.tensor(0, shape, context.distinct(shape))
    axis = context.axis(len(shape), 1)
    context.stated("axis", axis, axis == 0)


def top_k(context: NodeContext) -> None:
    shape = context.shape(1)
    axis = context.axis(len(shape))
    context.tensor(0, shape, context.distinct(shape))
    context.stated("axis", axis, axis % len(shape) == len(shape) - 1)
    context.param("k", [min(context.choose.number("k", 2, 1, 3, 5000), shape[axis])], "K")
    context.is_sure = context.option("sorted", 0, 1) != 0 and math.prod(shape) <= 127


def reduction(context: NodeContext) -> None:
    shape = context.shape()
    context.tensor(
        0, shape, (1, 1, 2, 1, 1, 1, 1) if context.name == "ReduceProd" else _positive(context)
    )
    if shape and context.gives("axes", plain=True):
        context.param("axes", context.axes(len(shape)))
    # The sums overflow narrow types, and these functions of an integer are rounded in many ways.
    is_exact = context.name in ("ReduceMax", "ReduceMin", "ReduceSum", "ReduceL1")
    context.is_sure = is_exact or context.type_of("T") in ("float32", "float64")


def _matrix_sizes(context: NodeContext) -> tuple[int, int, int]:
    depth = context.choose.number("depth", 6, 1, 3, 16, 33, 300, 2100)
    return context.size("rows", 4), depth, context.choose.number("columns", 5, 1, 8, 16, 300)


def matrix_product(context: NodeContext) -> None:
    rows, depth, columns = _matrix_sizes(context)
    ranks = [context.choose.pick(f"rank of {name}", 2, 1, 3, 3, 4, 4, 5, 6) for name in "AB"]
    batch = (2, 1, context.choose.number("batch", 2, 1, 3), context.choose.number("heads", 3, 1, 2))
    left, right = (*batch, rows, depth)[-ranks[0] :], (*batch, depth, columns)[-ranks[1] :]
    if ranks[1] == 1:
        right = (depth,)
    if context.choose.rarely("broadcast batch", False, True):
        right = (*(1 for _ in right[:-2]), *right[-2:])
    is_scaled = context.name == "QLinearMatMul"
    if is_scaled or context.name == "MatMulInteger":
        for variable in context.definition.types:
            context.type_of(variable, "uint8")
    context.tensor(0, left)
    context.tensor(3 if is_scaled else 1, right)
    for side in "aby":
        context.tensor(f"{side}_scale", (), 0.5)
        if is_scaled or context.gives(f"{side}_zero_point"):
            context.tensor(f"{side}_zero_point", (), 1)


def gemm(context: NodeContext) -> None:
    rows, depth, columns = _matrix_sizes(context)
    context.tensor(0, (depth, rows) if context.option("transA", 0, 1) else (rows, depth))
    right = (columns, depth) if context.option("transB", 0, 1) else (depth, columns)
    context.tensor(1, right, constant=True)
    if context.opset < 11 or context.gives("C", plain=True):
        shapes = {"row": (columns,), "full": (rows, columns), "matrix row": (1, columns)}
        shapes |= {"column": (rows, 1), "scalar": (), "one": (1,)}
        context.tensor("C", shapes[context.choose.pick("shape of C", *shapes)])
    if not context.type_of("T").startswith("float"):
        context.set("alpha", None)
        context.set("beta", None)


_EQUATIONS = (
    *("ij,jk->ik", "bij,bjk->bik", "ij->ji", "ij->i", "i,i->", "i,j->ij", "ii->i", "ij,jk"),
    *("...ij,...jk->...ik", "bhij,bhkj->bhik", "ij,jk,kl->il"),
)


def einsum(context: NodeContext) -> None:
    equation = context.choose.pick("equation", *_EQUATIONS)
    context.set("equation", equation)
    for position, letters in enumerate(equation.replace("...", "b").partition("->")[0].split(",")):
        context.tensor(position, [2 + "bhijkl".index(letter) for letter in letters])


def quantisation(context: NodeContext) -> None:
    shape = context.shape()
    integers = context.definition.parameter_at("input", 2)
    assert integers is not None
    has_zero_point = context.gives(integers.name, plain=True)
    if has_zero_point or context.name == "DequantizeLinear":
        is_bias = context.type_of(integers.type or "", "uint8") == "int32"
        has_zero_point = has_zero_point and not is_bias
    context.tensor(0, shape, (1, 2, 5, 9))
    sizes: Shape = context.choose.rarely("shape of scale", (), (1,))
    context.set("axis", None)
    if context.has("axis") and shape and context.choose.pick("per axis", False, True):
        axis = context.axis(len(shape), 1)
        context.set("axis", axis)
        sizes = (shape[axis],)
    elif sizes and len(shape) < 2:
        raise ImpossibleError
    context.tensor(1, sizes, (0.5, 0.25))
    if has_zero_point:
        context.tensor(2, sizes, context.choose.pick("zero point", 0, 3))
    context.evaluated_in = max(context.opset, 19)
    for name in ("block_size", "output_dtype"):
        context.set(name, None)


RECIPES: dict[Recipe, str] = {
    unary: "Abs Acos Acosh Asin Asinh Atan Atanh BitwiseNot Ceil Celu Cos Cosh Elu Erf Exp Expm1 "
    "Floor Gelu HardSigmoid HardSwish Identity IsInf IsNaN LeakyRelu Log Log1p Mish Neg NonZero "
    "Not Reciprocal Relu Round Selu Shrink Sigmoid Sign Sin Sinh Size Softplus Softsign Sqrt Swish "
    "Tan Tanh ThresholdedRelu DynamicQuantizeLinear",
    binary: "Add And BitShift BitwiseAnd BitwiseOr BitwiseXor Div Equal Greater GreaterOrEqual "
    "Less LessOrEqual Mod Mul Or Pow PRelu Sub Xor",
    variadic: "Max Mean Min Sum",
    where: "Where",
    cast: "Cast CastLike",
    clip: "Clip",
    dropout: "Dropout",
    along_axis: "CumProd CumSum Hardmax LogSoftmax LpNormalization Softmax",
    index_of_extreme: "ArgMax ArgMin",
    top_k: "TopK",
    reduction: "ReduceL1 ReduceL2 ReduceLogSum ReduceLogSumExp ReduceMax ReduceMean ReduceMin "
    "ReduceProd ReduceSum ReduceSumSquare",
    matrix_product: "MatMul MatMulInteger QLinearMatMul",
    gemm: "Gemm",
    einsum: "Einsum",
    quantisation: "DequantizeLinear QuantizeLinear",
}
