"""What can be asked of one tensor."""

from __future__ import annotations

import math
from typing import Any

from opmatrix.core.datatypes import integer_range
from opmatrix.graph.model import Tensor
from opmatrix.limits.values import ABSENT, UNKNOWN, Bulk, DataType

_MOST_COPIED = 1024


def tensor_facet(tensor: Tensor, facet: str, folds_constants: bool) -> Any:
    quantisation = tensor.quantisation
    match facet:
        case "type":
            return DataType(tensor.type) if tensor.type else UNKNOWN
        case "constant":
            is_constant = tensor.constant and (folds_constants or not tensor.computed)
            return UNKNOWN if is_constant is None else is_constant
        case "value":
            return _values(tensor)
        case "quantized":
            return quantisation is not None
        case "per_axis":
            return quantisation is not None and len(quantisation.scales) > 1
        case "scale":
            return quantisation.scales if quantisation else ABSENT
        case "zero_point":
            return quantisation.zero_points if quantisation else ABSENT
    if tensor.shape is None:
        return UNKNOWN
    if facet == "rank":
        return len(tensor.shape)
    if facet == "static":
        return is_static(tensor, tuple(range(len(tensor.shape))))
    return tuple(UNKNOWN if size is None else size for size in tensor.shape)


def is_static(tensor: Tensor, axes: tuple[int, ...]) -> Any:
    if not tensor.dynamic_axes.isdisjoint(axes):
        return False
    shape = tensor.shape or ()
    return UNKNOWN if any(shape[axis] is None for axis in axes) else True


def slice_sums(tensor: Tensor, axis: int) -> Any:
    """For each index along an axis, the sum of the absolute values less the zero point."""
    array = tensor.read() if tensor.read else None
    if array is None or array.dtype.kind not in "iuf":
        return UNKNOWN
    if axis >= array.ndim:
        return ABSENT
    zeros = _zero_points(tensor)
    per_slice = tensor.quantisation and tensor.quantisation.axis == axis
    if len(set(zeros)) > 1 and not (per_slice and len(zeros) == array.shape[axis]):
        return UNKNOWN
    wide = "float64" if array.dtype.kind == "f" else "int64"
    return tuple(
        abs(part.astype(wide) - zeros[index % len(zeros)]).sum().item()
        for index, part in enumerate(array.swapaxes(0, axis))
    )


def slice_sum_bound(tensor: Tensor, axis: int) -> int | None:
    """The most that any such sum could be, from the shape and type alone."""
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
    if array.size > _MOST_COPIED and array.dtype.kind in "biuf":
        return Bulk(array)
    items = array.ravel().tolist()
    return tuple(item.decode(errors="replace") if type(item) is bytes else item for item in items)
