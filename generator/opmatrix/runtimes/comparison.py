"""Whether what a runtime gave for a model is what the reference gives."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from opmatrix.runtimes.adapter import Outcome, read_expected

# Far beyond rounding, and beyond any fair approximation of a function.
_TOLERANCE = 0.03
# ONNX gives indices and sizes as int64. Another integer may be rounded either way.
_EXACT = ("bool", "int64")


def compared(model: Path, results: Sequence[Any]) -> Outcome:
    """`runs`, unless a result is known to be wrong."""
    expected = read_expected(model)
    if expected is not None and len(results) != len(expected):
        return Outcome("wrong-result", f"it gave {len(results)} of {len(expected)} results")
    for position, (found, wanted) in enumerate(zip(results, expected or (), strict=False)):
        if difference := _difference(found, wanted):
            return Outcome("wrong-result", f"result {position} {difference}")
    return Outcome("runs")


def _difference(found: Any, wanted: Any) -> str:
    import numpy

    found = numpy.asarray(found)
    # Some interfaces have no scalars, so axes of size 1 are not held against a runtime.
    if found.squeeze().shape != wanted.squeeze().shape:
        return f"has the shape {list(found.shape)}, not {list(wanted.shape)}"
    found, exact = (array.astype("float64").ravel() for array in (found, wanted))
    defined = numpy.isfinite(exact)
    with numpy.errstate(all="ignore"):
        errors = abs(found - exact)[defined]
    allowed = 0.0
    if wanted.dtype.kind == "f":
        allowed = _TOLERANCE * max(abs(exact[defined]).max(initial=0), 0.1)
    elif wanted.dtype.name not in _EXACT:
        allowed = 1
    if (errors <= allowed).all():
        return ""
    return f"is off by up to {errors.max():.3g}"
