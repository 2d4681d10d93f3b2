"""Raw little-endian bytes as arrays."""

from __future__ import annotations

from typing import Any

import numpy

from opmatrix.graph.model import Shape


def array_from(data: Any, start: int, size: int, type_name: str | None, shape: Shape | None) -> Any:
    """None for a type that numpy lacks, or bytes that do not fit the shape."""
    if type_name in (None, "string") or shape is None or None in shape:
        return None
    try:
        dtype = numpy.dtype(type_name).newbyteorder("<")
        if dtype.kind == "V":
            return None
        array = numpy.frombuffer(data, dtype, size // dtype.itemsize, start)
        return array.reshape([size or 0 for size in shape])
    except (TypeError, ValueError):
        return None
