"""What can be asked of one tensor."""

from __future__ import annotations

import math
from typing import Any, assert_never

from opmatrix.core.datatypes import integer_range
from opmatrix.graph.model import Tensor
from opmatrix.limits.bulk import is_mostly_repeats, numbers_in, stored_part
from opmatrix.limits.subject import Facet
from opmatrix.limits.values import ABSENT, UNKNOWN, DataType


def tensor_facet(tensor: Tensor, facet: Facet) -> Any:
    """One property of a tensor that a node has, or ABSENT or UNKNOWN."""
    quantisation, shape = tensor.quantisation, tensor.shape
    match facet:
        case "present":
            return True
        case "count":
            return 1
        case "type":
            return DataType(tensor.type) if tensor.type else UNKNOWN
        case "constant":
            return UNKNOWN if tensor.constant is None else tensor.constant
        case "value":
            return _values(tensor)
        case "quantized":
            return quantisation is not None
        case "per_axis":
            if quantisation and quantisation.scales_in:
                return _has_several(quantisation.scales_in)
            return quantisation is not None and len(quantisation.scales) > 1
        case "quantized_axis":
            is_per_axis = tensor_facet(tensor, "per_axis")
            if is_per_axis is UNKNOWN:
                return UNKNOWN
            return quantisation.axis if quantisation and is_per_axis else ABSENT
        case "scale":
            if quantisation and quantisation.scales_in:
                return _values(quantisation.scales_in)
            return quantisation.scales if quantisation else ABSENT
        case "zero_point":
            if quantisation and quantisation.zero_points_in:
                return _values(quantisation.zero_points_in)
            return quantisation.zero_points if quantisation else ABSENT
        case "rank":
            return UNKNOWN if shape is None else len(shape)
        case "static":
            return UNKNOWN if shape is None else is_static(tensor, tuple(range(len(shape))))
        case "shape":
            if shape is None:
                return UNKNOWN
            return tuple(UNKNOWN if size is None else size for size in shape)
        case _:
            assert_never(facet)


def _has_several(tensor: Tensor) -> Any:
    if tensor.shape is None or None in tensor.shape:
        return UNKNOWN
    return math.prod(size or 0 for size in tensor.shape) > 1


def is_static(tensor: Tensor, axes: tuple[int, ...]) -> Any:
    """Whether these dimensions are fixed, or UNKNOWN."""
    if not tensor.dynamic_axes.isdisjoint(axes):
        return False
    shape = tensor.shape or ()
    return UNKNOWN if any(shape[axis] is None for axis in axes) else True


def slice_sums(tensor: Tensor, axis: int) -> Any:
    """For each index along an axis, the sum of the absolute values less the zero point."""
    if tensor.quantisation and tensor.quantisation.zero_points_in:
        return UNKNOWN
    array = tensor.read() if tensor.read else None
    if array is None or array.dtype.kind not in "iuf":
        return UNKNOWN
    if axis >= array.ndim:
        return ABSENT
    zeros = _zero_points(tensor)
    per_slice = tensor.quantisation and tensor.quantisation.axis == axis
    if len(set(zeros)) > 1 and not (per_slice and len(zeros) == array.shape[axis]):
        return UNKNOWN
    return _slice_sums(array.swapaxes(0, axis), zeros)


def _slice_sums(slices: Any, zeros: tuple[int, ...]) -> Any:
    import numpy

    if slices.size == 0:
        return numbers_in(numpy.broadcast_to(0, len(slices)))
    stored = stored_part(slices)
    repeats = slices[0].size // stored[0].size
    wide = "float64" if slices.dtype.kind == "f" else "int64"
    sums = []
    for index in range(max(len(stored), len(zeros) if len(set(zeros)) > 1 else 1)):
        part = stored[index % len(stored)].astype(wide) - zeros[index % len(zeros)]
        sums.append(abs(part).sum().item() * repeats)
    if len(sums) == len(slices):
        return tuple(sums)
    # Every slice is the same one.
    alike = numpy.broadcast_to(sums[0], len(slices))
    return UNKNOWN if alike.dtype.kind == "O" else numbers_in(alike)


def slice_sum_bound(tensor: Tensor, axis: int) -> int | None:
    """The most that any such sum could be, from the shape and type alone."""
    if tensor.quantisation and tensor.quantisation.zero_points_in:
        return None
    extremes, shape = integer_range(tensor.type), tensor.shape
    if extremes is None or shape is None or None in shape or axis >= len(shape):
        return None
    count = math.prod(size or 0 for position, size in enumerate(shape) if position != axis)
    return count * max(abs(end - zero) for end in extremes for zero in set(_zero_points(tensor)))


def _zero_points(tensor: Tensor) -> tuple[int, ...]:
    return (tensor.quantisation.zero_points if tensor.quantisation else ()) or (0,)


def _values(tensor: Tensor) -> Any:
    array = tensor.read() if tensor.read else None
    if array is None:
        return UNKNOWN
    if array.dtype.kind in "biuf":
        return numbers_in(array)
    if is_mostly_repeats(array):
        return _widened(array)
    items = array.ravel().tolist()
    return tuple(item.decode(errors="replace") if type(item) is bytes else item for item in items)


def _widened(array: Any) -> Any:
    """The numbers of a type that numpy only knows as an extension, such as bfloat16."""
    import numpy

    if not numpy.can_cast(array.dtype, "float64"):
        return UNKNOWN
    return numbers_in(numpy.broadcast_to(stored_part(array).astype("float64"), array.shape))
