"""Ends a running command if opmatrix itself is killed, and so cannot."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from opmatrix.runtimes.process import start

# Each line names the process group under way, or is empty. The lines end when opmatrix does.
_SCRIPT = """
import os, signal, sys
group = ""
for group in sys.stdin:
    pass
if group.strip():
    os.killpg(int(group), signal.SIGKILL)
"""


class Reaper:
    """A small process that watches one command at a time."""

    def __init__(self) -> None:
        arguments = [sys.executable, "-I", "-S", "-c", _SCRIPT]
        self._process = start(arguments, subprocess.PIPE, subprocess.DEVNULL, subprocess.DEVNULL)

    @contextmanager
    def watching(self, command: subprocess.Popen[str]) -> Iterator[None]:
        """While inside, the command and its children do not outlive opmatrix."""
        self._tell(str(command.pid))
        try:
            yield
        finally:
            self._tell("")

    def close(self) -> None:
        """Ends the watcher alone."""
        self._process.kill()
        self._process.wait()

    def _tell(self, line: str) -> None:
        assert self._process.stdin
        # Another thread may have closed the reaper, to stop the run.
        with suppress(BrokenPipeError):
            os.write(self._process.stdin.fileno(), f"{line}\n".encode())
