"""What a check may take a model to be, other than what its file says."""

from __future__ import annotations

from typing import NamedTuple

QUANTISED_TYPES = ("int8", "uint8", "int16", "uint16")


class Assumptions(NamedTuple):
    """None leaves the model as it is."""

    quantised_to: str | None = None
    """One of `QUANTISED_TYPES`."""
    float_type: str | None = None
    """The type of all its floating-point tensors."""
    opset: tuple[str, int] | None = None
    """An operator set, and the opset that the model is exported with."""


AS_IT_IS = Assumptions()
