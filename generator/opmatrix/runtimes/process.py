"""Child processes, with no telemetry and within a time limit."""

from __future__ import annotations

import os
import signal
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.resources import NO_TELEMETRY
from opmatrix.runtimes.adapter import Outcome

_Stream = int | IO[bytes]


def start(
    arguments: list[str], stdin: _Stream, stdout: _Stream, stderr: _Stream
) -> subprocess.Popen[str]:
    """Starts a child in a group of its own, so that `kill` also ends whatever it has started."""
    environment = {**os.environ, **NO_TELEMETRY, "OPENBLAS_NUM_THREADS": "1"}
    try:
        return subprocess.Popen(
            arguments,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            env=environment,
            start_new_session=True,
            text=True,
        )
    except OSError as error:
        hint = "a script needs a first line that names its interpreter, such as #!/bin/sh"
        raise OpmatrixError(f"{arguments[0]} could not be run: {error.strerror}", hint) from error


def kill(process: subprocess.Popen[str]) -> None:
    """Ends a child from `start`, with its own children."""
    with suppress(ProcessLookupError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()


@contextmanager
def deadline(process: subprocess.Popen[str], seconds: float) -> Iterator[threading.Event]:
    """Kills the process when the time is up, and sets the event to say so."""
    expired = threading.Event()

    def expire() -> None:
        expired.set()
        kill(process)

    timer = threading.Timer(seconds, expire)
    timer.start()
    try:
        yield expired
    finally:
        timer.cancel()
        timer.join()


def timed_out(seconds: float) -> Outcome:
    """The outcome of a run that met its deadline."""
    return Outcome("timeout", f"no answer within {seconds:g} s")
