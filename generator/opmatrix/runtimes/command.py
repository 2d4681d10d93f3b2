"""Any command as a runtime: it takes a model file, and exits 0 if the model runs."""

from __future__ import annotations

import os
import shlex
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import IO

from opmatrix.core.errors import OpmatrixError
from opmatrix.formats.registry import probed_formats
from opmatrix.runtimes.adapter import Outcome
from opmatrix.runtimes.process import deadline, kill, start, timed_out
from opmatrix.runtimes.reaper import Reaper
from opmatrix.runtimes.runtime import Runtime

_PLACEHOLDERS = ("{}", "{model}")
_MOST_LOG_BYTES = 400
# How a wrapper script passes on that its program is missing, or has crashed.
_COMMAND_NOT_RUN = (126, 127)
_SHELL_SIGNAL_BASE = 128
_FATAL_NAMES = ("SIGILL", "SIGABRT", "SIGBUS", "SIGFPE", "SIGKILL", "SIGSEGV")
_FATAL_SIGNALS = [number for number in signal.Signals if number.name in _FATAL_NAMES]


def command_runtime(command: str) -> Runtime | None:
    """None if the command names no program that can be run."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise OpmatrixError(f"cannot read the command {command!r}: {error}") from error
    if not words or shutil.which(words[0]) is None:
        return None
    return Runtime(_name(words), "", probed_formats(), lambda: _CommandRunner(words))


def _name(words: list[str]) -> str:
    """The script's name, if an interpreter runs one. Evidence holds no path of this machine."""
    if len(words) > 1 and Path(words[1]).suffix in (".py", ".sh"):
        return Path(words[1]).name
    return Path(words[0]).name


class _CommandRunner:
    def __init__(self, words: list[str]) -> None:
        has_place = any(mark in word for word in words for mark in _PLACEHOLDERS)
        self._words = words if has_place else [*words, "{}"]
        self._process: subprocess.Popen[str] | None = None
        self._reaper = Reaper()

    def run(self, model: Path, seconds: float) -> Outcome:
        arguments = [w.replace("{model}", "{}").replace("{}", str(model)) for w in self._words]
        with tempfile.TemporaryFile() as log:
            self._process = start(arguments, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
            with self._reaper.watching(self._process), deadline(self._process, seconds) as expired:
                status = self._process.wait()
            said = _last_words(log).replace(str(model), "the model")
        if expired.is_set():
            return timed_out(seconds)
        if status in _COMMAND_NOT_RUN:
            raise OpmatrixError(f"{self._words[0]} could not be run: {said or f'status {status}'}")
        if number := _fatal_signal(status):
            return Outcome("crash", f"ended by signal {number}. {said}".strip())
        if status:
            return Outcome("rejected", said or f"exit status {status}")
        return Outcome("runs")

    def close(self) -> None:
        if self._process and self._process.poll() is None:
            kill(self._process)
            self._process.wait()
        self._reaper.close()


def _fatal_signal(status: int) -> int | None:
    if status < 0:
        return -status
    if status - _SHELL_SIGNAL_BASE in _FATAL_SIGNALS:
        return status - _SHELL_SIGNAL_BASE
    return None


def _last_words(log: IO[bytes]) -> str:
    log.seek(max(log.seek(0, os.SEEK_END) - _MOST_LOG_BYTES, 0))
    return " ".join(log.read().decode(errors="replace").split())
