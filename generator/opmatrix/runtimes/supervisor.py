"""The parent's side of a worker: starting it, asking it, and replacing it when it ends."""

from __future__ import annotations

import inspect
import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from functools import partial
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.resources import need_extra
from opmatrix.runtimes import worker
from opmatrix.runtimes.adapter import Adapter, Outcome
from opmatrix.runtimes.process import deadline, kill, start, timed_out
from opmatrix.runtimes.runtime import Runtime

_START_SECONDS = 120
# A probe ends itself this long after its deadline, which it meets only if opmatrix is gone.
_GRACE_SECONDS, _DAY = 5, 86_400
# Runtimes leak memory.
_PROBES_A_PROCESS = 400


def adapter_runtime(adapter: Adapter, target: str | None, python: str | None = None) -> Runtime:
    """An adapter as a runtime. Raises OpmatrixError if its package is not installed."""
    if python is None:
        package = adapter.imports[0].partition(".")[0]
        if adapter.extra:
            need_extra(adapter.extra, f"verifying against {adapter.name}", package)
        elif find_spec(package) is None:
            hint = f"run: pip install {adapter.distribution}"
            raise OpmatrixError(f"{adapter.name} is not installed", hint)
        version = _version(package, adapter.distribution)
    else:
        python = _interpreter(python)
        version = _version_in(python, adapter.distribution)
    start_runner = partial(_WorkerRunner, adapter, target, python or sys.executable)
    return Runtime(adapter.name, version, adapter.formats, start_runner)


def _interpreter(given: str) -> str:
    """An environment's folder stands for the interpreter in it."""
    inside = (Path(given, part) for part in ("bin/python", "Scripts/python.exe"))
    found = shutil.which(next((str(path) for path in inside if path.exists()), given))
    if found is None:
        raise OpmatrixError(f"{given} is neither a Python interpreter nor an environment's folder")
    return found


def _version_in(python: str, distribution: str) -> str:
    script = "import sys, importlib.metadata as m; print(m.version(sys.argv[1]))"
    arguments = [python, "-P", "-c", script, distribution]
    process = start(arguments, subprocess.DEVNULL, subprocess.PIPE, subprocess.DEVNULL)
    with deadline(process, _START_SECONDS):
        version = process.communicate()[0].strip()
    if process.returncode or not version:
        message = f"{python} is not Python 3.11 or later with {distribution} installed"
        raise OpmatrixError(message, f"run: {shlex.quote(python)} -m pip install {distribution}")
    return version


def _version(package: str, distribution: str) -> str:
    """A package may come from another distribution, such as a build for GPUs."""
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return metadata.version(metadata.packages_distributions()[package][0])


class _WorkerRunner:
    """Keeps the runtime imported between probes."""

    def __init__(self, adapter: Adapter, target: str | None, python: str) -> None:
        self._name = adapter.name
        self._arguments = [
            python,
            "-P",
            worker.__file__,
            inspect.getfile(adapter.run),
            adapter.name,
        ]
        if target:
            self._arguments.append(target)
        self._process: subprocess.Popen[str] | None = None
        self._is_shared = adapter.is_slow_to_start
        self._asked = 0

    def run(self, model: Path, seconds: float) -> Outcome:
        if not self._is_shared:
            return self._ask(model, seconds)
        if self._asked >= _PROBES_A_PROCESS:
            self.close()
        is_used = self._asked > 0
        self._asked += 1
        outcome = self._ask(model, seconds)
        # An earlier probe may have spoilt the process, so only a fresh one convicts this probe.
        if is_used and outcome.kind == "crash":
            return self.run(model, seconds)
        return outcome

    def _ask(self, model: Path, seconds: float) -> Outcome:
        process = self._process or self._started()
        assert process.stdin and process.stdout
        line = ""
        with deadline(process, seconds) as expired, suppress(BrokenPipeError):
            print(
                json.dumps([str(model), int(min(seconds, _DAY)) + _GRACE_SECONDS]),
                file=process.stdin,
                flush=True,
            )
            line = process.stdout.readline()
        if line and not expired.is_set():
            return Outcome(*json.loads(line))
        self.close()
        if expired.is_set():
            return timed_out(seconds)
        return Outcome("crash", "the process ended")

    def close(self) -> None:
        process, self._process, self._asked = self._process, None, 0
        if process is None:
            return
        kill(process)
        process.wait()
        for pipe in filter(None, (process.stdin, process.stdout)):
            with suppress(BrokenPipeError):
                pipe.close()

    def _started(self) -> subprocess.Popen[str]:
        with tempfile.TemporaryFile() as log:
            process = start(
                self._arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log
            )
            self._process = process
            assert process.stdout
            with deadline(process, _START_SECONDS):
                if process.stdout.readline():
                    return process
            log.seek(0)
            said = log.read().decode(errors="replace").strip().rpartition("\n")[2]
        hint = "install that module beside the runtime" if "No module named" in said else ""
        raise OpmatrixError(f"{self._name} could not be started: {said}", hint)
