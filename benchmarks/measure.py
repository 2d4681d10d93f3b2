"""Timing commands side by side."""

from __future__ import annotations

import multiprocessing
import os
import resource
import shlex
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Container, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from opmatrix.core.resources import NO_TELEMETRY

Command = Sequence[str | Path]
Made = TypeVar("Made")

OPMATRIX = (sys.executable, "-m", "opmatrix")
RSS_PER_MB = 1e6 if sys.platform == "darwin" else 1e6 / 1024
_DIGITS = {"s": 2, "MB": 1}


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    status: int = 0


@dataclass(frozen=True)
class Bounds:
    """Where a runaway command is stopped. Memory is bounded on Linux only."""

    seconds: float
    megabytes: int


class FailedRun(SystemExit):
    """A command crashed, was stopped, or exited with a status that was not expected."""


def in_another_process(make: Callable[..., Made], *arguments: object) -> Made:
    """For making large inputs: a later child's peak memory would start at this process's."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(make, *arguments).result()


def run_once(
    command: Command,
    cwd: Path | None = None,
    statuses: Container[int] = (0,),
    bounds: Bounds | None = None,
) -> Cost:
    """Wall time and peak resident memory."""
    with tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            command,
            cwd=cwd,
            env={**os.environ, **NO_TELEMETRY},
            stdout=subprocess.DEVNULL,
            stderr=errors,
        )
        status, usage = _wait(process, bounds)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        said = errors.read().decode(errors="replace")
    if bounds and seconds >= bounds.seconds:
        raise FailedRun(f"no answer in {bounds.seconds:g} s")
    # A crash may exit with the same status as an answer or a refusal.
    crashed = "Traceback" in said or "this is a bug in opmatrix" in said
    if process.returncode not in statuses or crashed:
        raise FailedRun(f"{shlex.join(map(str, command))} exited {process.returncode}:\n{said}")
    return Cost(seconds, usage.ru_maxrss / RSS_PER_MB, process.returncode)


def _wait(
    process: subprocess.Popen[bytes], bounds: Bounds | None
) -> tuple[int, resource.struct_rusage]:
    if bounds is None:
        return os.wait4(process.pid, 0)[1:]
    if sys.platform == "linux":
        most = bounds.megabytes * 10**6
        resource.prlimit(process.pid, resource.RLIMIT_DATA, (most, most))
    timer = threading.Timer(bounds.seconds, process.kill)
    timer.start()
    try:
        return os.wait4(process.pid, 0)[1:]
    finally:
        timer.cancel()


def side_by_side(
    *commands: Command, runs: int = 3, cwd: Path | None = None, statuses: Container[int] = (0,)
) -> list[Cost]:
    """Each command's best. They take turns, so that a busy spell slows all of them alike."""
    rounds = [[run_once(command, cwd, statuses) for command in commands] for _ in range(runs)]
    return [best(costs) for costs in zip(*rounds, strict=True)]


def best(costs: Sequence[Cost]) -> Cost:
    """The least time and the least memory of several runs of one command."""
    seconds = min(cost.seconds for cost in costs)
    return Cost(seconds, min(cost.megabytes for cost in costs), costs[0].status)


def print_ratio(label: str, ours: float, baseline: float, unit: str, target: float) -> None:
    ratio, digits = ours / baseline, _DIGITS.get(unit, 0)
    figures = f"{ours:,.{digits}f} {unit} / {baseline:,.{digits}f} {unit}"
    outcome = "met" if ratio <= target else "MISSED"
    print(f"{label:<48}{figures:>22} = {ratio:5.2f}  target {target:g}: {outcome}", flush=True)
