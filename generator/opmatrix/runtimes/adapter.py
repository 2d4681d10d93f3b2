"""The contract between opmatrix and a runtime's adapter. It needs only the standard library."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

OutcomeKind = Literal["runs", "rejected", "crash", "timeout", "machine"]
"""`machine` is a failure for which the model is not at fault."""


class Outcome(NamedTuple):
    """What became of one model."""

    kind: OutcomeKind
    detail: str = ""


@dataclass(frozen=True, kw_only=True)
class Adapter:
    """A runtime that is a Python package. Its module holds this under the name `ADAPTER`."""

    name: str
    """As in `--runtime NAME`."""
    formats: tuple[str, ...]
    """The ids of the model formats that it takes."""
    imports: tuple[str, ...]
    """The modules that a worker loads once, before any deadline; the runtime's own first."""
    distribution: str
    """The installed package whose version is the runtime's."""
    run: Callable[[Path, str | None], Outcome]
    """Tries a model file for a target. It is called in a child process, and so may crash."""


def inputs_path(model: Path) -> Path:
    """Where the values to run a model on are kept."""
    return model.with_suffix(".inputs")


def write_inputs(model: Path, inputs: Mapping[str, object] | None) -> None:
    """Leaves the values to run a model on beside it."""
    inputs_path(model).write_bytes(pickle.dumps(dict(inputs or {})))


def read_inputs(model: Path) -> dict[str, Any]:
    """The values to run a model on, which the parent wrote into its own temporary folder."""
    inputs: dict[str, Any] = pickle.loads(inputs_path(model).read_bytes())
    return inputs
