"""The contract between opmatrix and a runtime's adapter. It needs only the standard library."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

OutcomeKind = Literal["runs", "rejected", "wrong-result", "crash", "timeout", "machine"]
"""`machine` is a failure for which the model is not at fault."""


class Outcome(NamedTuple):
    """What became of one model."""

    kind: OutcomeKind
    detail: str = ""


@dataclass(frozen=True, kw_only=True)
class Adapter:
    """A runtime that is a Python package. Its module holds this under any name."""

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
    extra: str | None = None
    """The extra of opmatrix that installs it, if one does."""
    is_slow_to_start: bool = False
    """One process then tries many probes, and `run` may keep a device between them."""


def inputs_path(model: Path) -> Path:
    """Where the values to run a model on are kept."""
    return model.with_suffix(".inputs")


def write_inputs(
    model: Path, inputs: Mapping[str, object] | None, expected: Sequence[object] | None = None
) -> None:
    """Leaves the values to run a model on beside it, and after them those that it should give."""
    inputs_path(model).write_bytes(pickle.dumps(dict(inputs or {})) + pickle.dumps(expected))


def read_expected(model: Path) -> list[Any] | None:
    """The values that a model should give, in the order of its outputs; None if not known."""
    with inputs_path(model).open("rb") as file:
        pickle.load(file)
        expected: list[Any] | None = pickle.load(file)
    return expected


def refusal(error: Exception, model: Path) -> Outcome:
    """What a runtime raised, on one line and with no path of this machine."""
    return Outcome("rejected", " ".join(str(error).replace(str(model), "the model").split()))


def read_inputs(model: Path) -> dict[str, Any]:
    """The values to run a model on, which the parent wrote into its own temporary folder."""
    inputs: dict[str, Any] = pickle.loads(inputs_path(model).read_bytes())
    return inputs
