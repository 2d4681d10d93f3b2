"""Stands in for the package ml_dtypes, which has no build for browsers.

Its types have the right width and no arithmetic, so the values of such a constant are not known.
"""

from __future__ import annotations

from functools import cache

import numpy

OPAQUE_PREFIXES = ("bfloat", "float8", "float6", "float4", "int4", "uint4", "int2", "uint2")


@cache
def __getattr__(name: str) -> numpy.dtype[numpy.void]:
    if not name.startswith(OPAQUE_PREFIXES):
        raise AttributeError(name)
    # With two fields, numpy refuses to convert it to a number.
    return numpy.dtype([(name, "V2" if name == "bfloat16" else "V1"), ("nothing", "V0")])
