"""The options of `opmatrix measure`."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class MeasureOptions:
    """Each is the flag of its name, but `start`, which is `--from`."""

    runtime: str
    opset: str
    id: str
    release: str
    name: str | None = None
    output: Path | None = None
    operators: Sequence[str] = ()
    start: str | Path | None = None
    seed: int = 0
    effort: float = 1
    python: str | None = None
    target: str | None = None
    runtime_version: str | None = None
    jobs: int | None = None
    timeout: float = 60
    journal: Path | None = None
    force: bool = False

    def command(self, runtime: str) -> str:
        """What gives the same spec again. It holds no path of this machine."""
        words = ["opmatrix", "measure", "--runtime", runtime, "--opset", self.opset]
        words += ["--id", self.id, "--release", self.release]
        for flag, value, usual in (
            ("--from", f"{self.id}@{self.release}" if self.start else None, None),
            ("--target", self.target, None),
            ("--seed", self.seed, 0),
            ("--effort", f"{self.effort:g}", "1"),
        ):
            words += [] if value == usual else [flag, str(value)]
        return shlex.join(words)
