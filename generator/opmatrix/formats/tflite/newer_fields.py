"""What LiteRT's schema has gained since the last release of the tflite package."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from typing import Any

from opmatrix.graph.model import Quantisation, Tensor

TENSOR_TYPES = {19: "int2", 20: "uint4", 21: "float8e4m3fn", 22: "float8e5m2"}

# BlockwiseQuantization and MultiAxisQuantization, which start with the same two fields.
_IN_TENSORS = (2, 3)
# Positions in the tables' vtables.
_EXTERNAL_BUFFER_FIELD, _SCALES_FIELD, _ZERO_POINTS_FIELD = 24, 4, 6


def is_external(tensor: Any) -> bool:
    """Whether a tensor's values lie in another file."""
    return _int32(tensor._tab, _EXTERNAL_BUFFER_FIELD) != 0


def detailed_quantisation(parameters: Any, tensors: Sequence[Tensor]) -> Quantisation | None:
    """That which `details` gives. It overrides the plain scales."""
    details = parameters.Details() if parameters and parameters.DetailsType() else None
    if details is None:
        return None
    if parameters.DetailsType() not in _IN_TENSORS:
        unknown = Tensor("", constant=None)
        return Quantisation((), (), scales_in=unknown, zero_points_in=unknown)
    scales, zero_points = _int32(details, _SCALES_FIELD), _int32(details, _ZERO_POINTS_FIELD)
    if scales < 0:
        raise IndexError(scales)
    if zero_points < 0:
        return Quantisation((), (0,), scales_in=tensors[scales])
    return Quantisation((), (), scales_in=tensors[scales], zero_points_in=tensors[zero_points])


def _int32(table: Any, field: int) -> int:
    offset = table.Offset(field)
    return int(struct.unpack_from("<i", table.Bytes, table.Pos + offset)[0]) if offset else 0
