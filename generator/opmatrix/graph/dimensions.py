"""The dynamic dimensions of a model's inputs, and fixing them as a user asks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.words import closest, first_few
from opmatrix.graph.model import Model, Shape, Tensor

LARGEST_SIZE = (1 << 31) - 1
_NAMES_SHOWN = 20

Dimensions = dict[str, list[tuple[Tensor, int]]]
"""Each name, with the inputs and axes that have it."""


def open_dimensions(model: Model) -> Dimensions:
    """One that the file does not name is `batch` if it comes first, and otherwise INPUT.AXIS."""
    dimensions: Dimensions = {}
    for tensor in model.graphs[0].inputs:
        for axis, size in enumerate(tensor.shape or ()):
            if size is None:
                unnamed = f"{tensor.name}.{axis}" if axis else "batch"
                name = model.dimension_names.get((tensor.name, axis), unnamed)
                dimensions.setdefault(name, []).append((tensor, axis))
    return dimensions


def with_sizes(model: Model, dims: Mapping[str, int], shapes: Mapping[str, Sequence[int]]) -> Model:
    """The model with these dimensions, and these inputs' shapes, fixed. Raises OpmatrixError."""
    if not dims and not shapes:
        return model
    for size in (*dims.values(), *(size for shape in shapes.values() for size in shape)):
        if not isinstance(size, int) or not 0 <= size <= LARGEST_SIZE:
            raise OpmatrixError(f"a size is a whole number from 0 to {LARGEST_SIZE}, not {size!r}")
    inputs = {tensor.name: tensor for tensor in model.graphs[0].inputs}
    dimensions = open_dimensions(model)
    for name in dims:
        _require_known(name, list(dimensions), "dynamic dimension")
    fixed: dict[str, Shape] = {}
    for name, shape in shapes.items():
        _require_known(name, list(inputs), "input")
        _require_fit(inputs[name], shape)
        fixed[name] = tuple(shape)
    for name, places in dimensions.items():
        size_given = _size_of(name, places, dims, shapes)
        for tensor, axis in places:
            if size_given is not None and tensor.name not in shapes:
                _require_within_bounds(tensor, axis, size_given)
                before = fixed.get(tensor.name, tensor.shape or ())
                fixed[tensor.name] = (*before[:axis], size_given, *before[axis + 1 :])
    if model.resized is None:
        raise OpmatrixError("the dimensions of a model in this format cannot be fixed")
    return model.resized(fixed)


def shape_text(shape: Sequence[int | None]) -> str:
    """As `--shape` takes it."""
    return "x".join("?" if size is None else str(size) for size in shape) or "a scalar"


def _size_of(
    name: str,
    places: list[tuple[Tensor, int]],
    dims: Mapping[str, int],
    shapes: Mapping[str, Sequence[int]],
) -> int | None:
    """The shape of one input also fixes the dimensions that others share with it."""
    sizes = {shapes[tensor.name][axis] for tensor, axis in places if tensor.name in shapes}
    if name in dims:
        sizes.add(dims[name])
    if len(sizes) == 1:
        return sizes.pop()
    is_needed = name in dims or any(tensor.name not in shapes for tensor, _ in places)
    if sizes and is_needed:
        given = " and ".join(map(str, sorted(sizes)))
        raise OpmatrixError(f'the dimension "{name}" is given as both {given}')
    return None


def _require_known(name: str, known: list[str], kind: str) -> None:
    if name in known:
        return
    hint = f"it has {first_few(known, _NAMES_SHOWN)}" if known else "it has none"
    if near := closest(name, known):
        hint = f'did you mean "{near}"? I{hint[1:]}'
    raise OpmatrixError(f'it has no {kind} "{name}"', hint)


def _require_fit(tensor: Tensor, shape: Sequence[int]) -> None:
    if tensor.shape is None:
        return
    pairs = zip(tensor.shape, shape, strict=False)
    if len(shape) != len(tensor.shape) or any(old not in (None, new) for old, new in pairs):
        raise OpmatrixError(
            f'its input "{tensor.name}" is {shape_text(tensor.shape)}, not {shape_text(shape)}',
            "only a dynamic dimension, shown as ?, can be given a size",
        )
    for axis, size in enumerate(shape):
        _require_within_bounds(tensor, axis, size)


def _require_within_bounds(tensor: Tensor, axis: int, size: int) -> None:
    least, most = (tensor.bounds or {}).get(axis, (size, size))
    if not least <= size <= most:
        raise OpmatrixError(f'axis {axis} of "{tensor.name}" takes {least} to {most}, not {size}')
