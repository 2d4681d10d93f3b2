"""A probe, and the plan to build one."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from opmatrix.graph.model import Model


@dataclass(frozen=True)
class Probe:
    data: bytes
    """The model file."""
    model: Model
    inputs: Mapping[str, Any] | None = None
    """Values to run it on, for a runtime that can."""


@dataclass(frozen=True)
class Plan:
    """Building is put off, so that a sample pays only for what it takes."""

    operator_set: str
    operator: str
    family: str
    """`type`, `limit`, `case` (one of onnx's node cases) or `random`."""
    label: str
    build: Callable[[], Probe | None]
    """Gives None if no valid model fits."""
