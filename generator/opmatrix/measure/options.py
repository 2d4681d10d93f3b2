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
    device: str | None = None
    runtime_version: str | None = None
    jobs: int | None = None
    timeout: float = 60
    journal: Path | None = None
    force: bool = False

    def command(self, operators: Sequence[str]) -> str:
        """What measures these operators again, or all. It holds no absolute path."""
        runtime = shlex.join(map(_relative, shlex.split(self.runtime))).replace("'{}'", "{}")
        words = ["opmatrix", "measure", "--runtime", runtime, "--opset", self.opset]
        words += ["--id", self.id, "--release", self.release]
        for flag, value, usual in (
            ("--from", f"{self.id}@{self.release}" if self.start else None, None),
            ("--target", self.target, None),
            ("--device", self.device, None),
            ("--runtime-version", self.runtime_version, None),
            ("--seed", self.seed, 0),
            ("--effort", f"{self.effort:g}", "1"),
        ):
            if value != usual:
                words += [flag, str(value)]
        for name in operators:
            words += ["--operator", name]
        return shlex.join(words)


def _relative(word: str) -> str:
    """An absolute path would mean nothing on another machine, so only its name is kept."""
    option, sign, value = word.rpartition("=")
    return option + sign + (Path(value).name if Path(value).is_absolute() else value)
