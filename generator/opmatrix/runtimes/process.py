"""Asking a runtime about one model, in a child process and within a time limit."""

from __future__ import annotations

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import IO, Any, NamedTuple, Protocol

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.resources import NO_TELEMETRY, need_extra
from opmatrix.core.words import suggestion
from opmatrix.formats.registry import probed_formats

# Each with its model format, its module and its distribution.
_BUILT_IN = {
    "onnxruntime": ("onnx", "onnxruntime", "onnxruntime"),
    "vela": ("tflite", "ethosu", "ethos-u-vela"),
}
_PLACEHOLDERS = ("{}", "{model}")
_START_SECONDS = 120
_MOST_LOG_BYTES = 400
# How a wrapper script passes on that its program is missing, or has crashed.
_COMMAND_NOT_RUN = (126, 127)
_SHELL_SIGNAL_BASE = 128
_FATAL_SIGNALS = (signal.SIGILL, signal.SIGABRT, signal.SIGFPE, signal.SIGSEGV)


class Outcome(NamedTuple):
    kind: str
    """`runs`, `rejected`, `crash`, `timeout`, or `machine` where the model is not at fault."""
    detail: str = ""


class Runner(Protocol):
    """Runs one model at a time. Another thread may close it, which ends that run."""

    def run(self, model: Path, seconds: float) -> Outcome: ...

    def close(self) -> None: ...


@dataclass(frozen=True)
class Runtime:
    name: str
    version: str
    frameworks: tuple[str, ...]
    start: Callable[[], Runner]


def find_runtime(name: str, target: str | None) -> Runtime:
    """A built-in runtime by name; anything else is a command."""
    if name in _BUILT_IN:
        framework, module, distribution = _BUILT_IN[name]
        need_extra("verify", f"verifying against {name}", module)
        version = _version(module, distribution)
        return Runtime(name, version, (framework,), lambda: _Worker(name, target or ""))
    try:
        words = shlex.split(name)
    except ValueError as error:
        raise OpmatrixError(f"cannot read the command {name!r}: {error}") from error
    if not words or shutil.which(words[0]) is None:
        hint = suggestion(
            name, _BUILT_IN, "give onnxruntime, vela, or a command that takes a model"
        )
        raise OpmatrixError(
            f'"{name}" is neither a known runtime nor a command that can be run', hint
        )
    return Runtime(_command_name(words), "", probed_formats(), lambda: _Command(words))


def _command_name(words: list[str]) -> str:
    """The script's name, if an interpreter runs one. Evidence holds no path of this machine."""
    is_script = len(words) > 1 and Path(words[1]).suffix in (".py", ".sh")
    return Path(words[1] if is_script else words[0]).name


def _version(module: str, distribution: str) -> str:
    """A module may come from another distribution, such as onnxruntime-gpu."""
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return metadata.version(metadata.packages_distributions()[module][0])


def _start(arguments: list[str], **streams: Any) -> subprocess.Popen[str]:
    # A group of its own, so that a time-out also ends whatever the child has started.
    environment = {**os.environ, **NO_TELEMETRY, "OPENBLAS_NUM_THREADS": "1"}
    try:
        return subprocess.Popen(
            arguments, env=environment, start_new_session=True, text=True, **streams
        )
    except OSError as error:
        hint = "a script needs a first line that names its interpreter, such as #!/bin/sh"
        raise OpmatrixError(f"{arguments[0]} could not be run: {error.strerror}", hint) from error


def _kill(process: subprocess.Popen[str]) -> None:
    with suppress(ProcessLookupError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()


@contextmanager
def _deadline(process: subprocess.Popen[str], seconds: float) -> Iterator[threading.Event]:
    """Kills the process when the time is up, and sets the event to say so."""
    expired = threading.Event()

    def expire() -> None:
        expired.set()
        _kill(process)

    timer = threading.Timer(seconds, expire)
    timer.start()
    try:
        yield expired
    finally:
        timer.cancel()
        timer.join()


def _timed_out(seconds: float) -> Outcome:
    return Outcome("timeout", f"no answer within {seconds:g} s")


def _last_words(log: IO[bytes]) -> str:
    log.seek(max(log.seek(0, os.SEEK_END) - _MOST_LOG_BYTES, 0))
    return " ".join(log.read().decode(errors="replace").split())


class _Command:
    def __init__(self, words: list[str]) -> None:
        has_place = any(mark in word for word in words for mark in _PLACEHOLDERS)
        self._words = words if has_place else [*words, "{}"]
        self._process: subprocess.Popen[str] | None = None

    def run(self, model: Path, seconds: float) -> Outcome:
        arguments = [w.replace("{model}", "{}").replace("{}", str(model)) for w in self._words]
        with tempfile.TemporaryFile() as log:
            self._process = _start(arguments, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
            with _deadline(self._process, seconds) as expired:
                status = self._process.wait()
            said = _last_words(log).replace(str(model), "the model")
        if expired.is_set():
            return _timed_out(seconds)
        if status in _COMMAND_NOT_RUN:
            raise OpmatrixError(f"{self._words[0]} could not be run: {said or f'status {status}'}")
        if status < 0 or status - _SHELL_SIGNAL_BASE in _FATAL_SIGNALS:
            number = -status if status < 0 else status - _SHELL_SIGNAL_BASE
            return Outcome("crash", f"ended by signal {number}. {said}".strip())
        return Outcome("rejected", said or f"exit status {status}") if status else Outcome("runs")

    def close(self) -> None:
        if self._process and self._process.poll() is None:
            _kill(self._process)
            self._process.wait()


class _Worker:
    """Keeps the runtime imported between probes."""

    def __init__(self, runtime: str, target: str) -> None:
        self._arguments = [sys.executable, "-P", "-m", f"{__package__}.worker", runtime, target]
        self._process: subprocess.Popen[str] | None = None

    def run(self, model: Path, seconds: float) -> Outcome:
        process = self._process or self._started()
        assert process.stdin and process.stdout
        with _deadline(process, seconds) as expired, suppress(BrokenPipeError):
            line = ""
            print(json.dumps(str(model)), file=process.stdin, flush=True)
            line = process.stdout.readline()
        if expired.is_set() or not line:
            self.close()
            return (
                _timed_out(seconds) if expired.is_set() else Outcome("crash", "the process ended")
            )
        return Outcome(*json.loads(line))

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            _kill(process)
            process.wait()
            for pipe in filter(None, (process.stdin, process.stdout)):
                with suppress(BrokenPipeError):
                    pipe.close()

    def _started(self) -> subprocess.Popen[str]:
        with tempfile.TemporaryFile() as log:
            process = _start(
                self._arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log
            )
            self._process = process
            assert process.stdout
            with _deadline(process, _START_SECONDS):
                if process.stdout.readline():
                    return process
            log.seek(0)
            said = log.read().decode(errors="replace").strip().rpartition("\n")[2]
        raise OpmatrixError(f"{self._arguments[-2]} could not be started: {said}")
