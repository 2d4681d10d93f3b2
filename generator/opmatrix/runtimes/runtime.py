"""A runtime that is ready to be asked, whether it is an adapter or a command."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from opmatrix.runtimes.adapter import Outcome


class Runner(Protocol):
    """Runs one model at a time."""

    def run(self, model: Path, seconds: float) -> Outcome:
        """Tries a model file, within a time limit."""

    def close(self) -> None:
        """Ends the child process. Another thread may call it, which ends the run under way."""


@dataclass(frozen=True)
class Runtime:
    """An installed runtime, set up for one target."""

    name: str
    version: str
    formats: tuple[str, ...]
    start: Callable[[], Runner]
