"""Timing commands side by side."""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Container, Sequence
from dataclasses import dataclass
from pathlib import Path

from opmatrix.core.resources import NO_TELEMETRY

Command = Sequence[str | Path]

OPMATRIX = (sys.executable, "-m", "opmatrix")
_RSS_PER_MB = 1e6 if sys.platform == "darwin" else 1e6 / 1024


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def run_once(command: Command, cwd: Path | None = None, statuses: Container[int] = (0,)) -> Cost:
    """Wall time and peak resident memory.

    A child's peak starts at its parent's, so make large inputs in another process.
    """
    with tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            command,
            cwd=cwd,
            env={**os.environ, **NO_TELEMETRY},
            stdout=subprocess.DEVNULL,
            stderr=errors,
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        said = errors.read().decode(errors="replace")
    # A crash exits 1, and so does a command whose answer is no.
    if process.returncode not in statuses or "Traceback" in said:
        raise SystemExit(f"{shlex.join(map(str, command))} exited {process.returncode}:\n{said}")
    return Cost(seconds, usage.ru_maxrss / _RSS_PER_MB)


def side_by_side(
    *commands: Command, runs: int = 3, cwd: Path | None = None, statuses: Container[int] = (0,)
) -> list[Cost]:
    """Each command's best. They take turns, so that a busy spell slows all of them alike."""
    rounds = [[run_once(command, cwd, statuses) for command in commands] for _ in range(runs)]
    return [
        Cost(min(cost.seconds for cost in costs), min(cost.megabytes for cost in costs))
        for costs in zip(*rounds, strict=True)
    ]


def print_ratio(label: str, ours: float, baseline: float, unit: str, target: float) -> None:
    ratio, digits = ours / baseline, 2 if unit == "s" else 0
    figures = f"{ours:,.{digits}f} {unit} / {baseline:,.{digits}f} {unit}"
    outcome = "met" if ratio <= target else "MISSED"
    print(f"{label:<48}{figures:>22} = {ratio:5.2f}  target {target:g}: {outcome}", flush=True)
