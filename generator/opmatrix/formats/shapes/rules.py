"""Shape rules that hold in more than one format."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from opmatrix.formats.shapes.operands import NotKnownError, Operands, Rule, axis_in
from opmatrix.formats.shapes.sizes import (
    VARIES,
    Operation,
    Size,
    Sizes,
    broadcast,
    combined,
    gathered,
    matrix_product,
    product,
    reduced,
    total,
    transposed,
    with_size,
)


def for_each(rule: Rule, operators: str) -> dict[str, Rule]:
    """A part of a table of rules. The operators' names have spaces between them."""
    return dict.fromkeys(operators.split(), rule)


def like_input(given: Operands) -> Sizes:
    """The shape of the first input."""
    return given.shape()


def elementwise(given: Operands) -> Sizes:
    """All inputs broadcast to one shape."""
    return reduce(broadcast, given.shapes(), ())


def multiplied(transpose_left: str, transpose_right: str) -> Rule:
    """The product of the first two inputs. The attributes say which to transpose."""

    def rule(given: Operands) -> Sizes:
        left, right = given.shape(0, 1), given.shape(1, 1)
        if given.attribute(transpose_left, 0):
            left = transposed(left)
        if given.attribute(transpose_right, 0):
            right = transposed(right)
        return matrix_product(left, right)

    return rule


def concatenated(shapes: Sequence[Sizes], axis: int) -> Sizes:
    """Shapes of one rank, joined along an axis."""
    if len(set(map(len, shapes))) != 1:
        raise NotKnownError
    axis = axis_in(axis, len(shapes[0]))
    return with_size(shapes[0], axis, total(shape[axis] for shape in shapes))


def concatenation(given: Operands) -> Sizes:
    """All inputs, joined along `axis`."""
    return concatenated(given.shapes(), given.attribute("axis", 0))


def permuted(given: Operands) -> Sizes:
    """The first input's axes in the order that the second gives."""
    shape = given.shape()
    return tuple(shape[axis_in(axis, len(shape))] for axis in given.numbers(1, len(shape)))


def reduction(given: Operands) -> Sizes:
    """Over the axes that the second input gives."""
    shape = given.shape()
    axes = [axis_in(axis, len(shape)) for axis in given.numbers(1)]
    return reduced(shape, axes, bool(given.attribute("keep_dims", 0)))


def unsqueezed(given: Operands) -> Sizes:
    """With an axis of 1 at each place that the second input gives."""
    shape, added = list(given.shape()), given.numbers(1)
    for axis in sorted(axis_in(axis, len(shape) + len(added)) for axis in added):
        shape.insert(axis, 1)
    return tuple(shape)


def squeezed(shape: Sizes, axes: Sequence[int]) -> Sizes:
    """Without these axes or, if none is given, without all of size 1."""
    if axes:
        return reduced(shape, [axis_in(axis, len(shape)) for axis in axes], keeps_rank=False)
    if not all(isinstance(size, int) for size in shape):
        raise NotKnownError
    return tuple(size for size in shape if size != 1)


def looked_up(given: Operands, axis: int, batch_rank: int = 0) -> Sizes:
    """The second input's indices take the place of one axis of the first."""
    shape = given.shape()
    axis = axis_in(axis, len(shape))
    return (*shape[:axis], *given.shape(1)[batch_rank:], *shape[axis + 1 :])


def tiled(given: Operands) -> Sizes:
    """Each axis as many times as the second input says."""
    if len(given.shape()) != len(given.vector(1)):
        raise NotKnownError
    return arithmetic_on("multiply", given.shape(), given.vector(1))


def sliced_size(size: Size, cut: slice) -> Size:
    """What a slice leaves of one dimension."""
    if cut.step == 0:
        raise NotKnownError
    if isinstance(size, int):
        return len(range(*cut.indices(size)))
    return VARIES if size == VARIES and cut.stop is None and (cut.start or 0) >= 0 else None


def sliced(shape: Sizes, cuts: Sequence[slice | int]) -> Sizes:
    """As numpy indexes: a number drops its axis."""
    if len(cuts) > len(shape):
        raise NotKnownError
    pairs = zip(shape, cuts, strict=False)
    kept = [sliced_size(size, cut) for size, cut in pairs if isinstance(cut, slice)]
    return (*kept, *shape[len(cuts) :])


def sliced_vector(given: Operands, cuts: Sequence[slice | int]) -> Sizes:
    """The values that `sliced` takes from a vector."""
    if len(cuts) != 1 or len(given.shape()) != 1:
        raise NotKnownError
    cut = cuts[0]
    if isinstance(cut, int):
        return (gathered(given.vector(0), cut),)
    if cut.step == 0:
        raise NotKnownError
    return given.vector(0)[cut]


def same_values(given: Operands) -> Sizes:
    """The first input's values, in whatever shape."""
    return given.vector(0)


def joined_vectors(given: Operands) -> Sizes:
    """The values of all inputs, which are vectors or scalars, one after another."""
    return tuple(size for n in range(len(given.node.inputs)) for size in given.vector(n))


def gathered_values(given: Operands) -> Sizes:
    """The elements of a vector that the second input names."""
    if len(given.shape()) != 1:
        raise NotKnownError
    return tuple(gathered(given.vector(0), index) for index in given.vector(1))


def product_of_values(given: Operands) -> Sizes:
    """All the elements of a vector, multiplied."""
    if len(given.shape()) != 1 or not given.numbers(1):
        raise NotKnownError
    return (product(given.vector(0)),)


def arithmetic(operation: Operation) -> Rule:
    """The operation on the values of two vectors."""

    def rule(given: Operands) -> Sizes:
        if given.node.attributes.get("fused_activation_function", "NONE") != "NONE":
            raise NotKnownError
        return arithmetic_on(operation, given.vector(0), given.vector(1))

    return rule


def arithmetic_on(operation: Operation, left: Sizes, right: Sizes) -> Sizes:
    """The operation on each pair of sizes."""
    result = combined(operation, left, right)
    if result is None:
        raise NotKnownError
    return result
