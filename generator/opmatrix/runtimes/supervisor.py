"""The parent's side of a worker: starting it, asking it, and replacing it when it ends."""

from __future__ import annotations

import inspect
import json
import subprocess
import sys
import tempfile
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.resources import need_extra
from opmatrix.runtimes import worker
from opmatrix.runtimes.adapter import Adapter, Outcome
from opmatrix.runtimes.process import deadline, kill, start, timed_out
from opmatrix.runtimes.runtime import Runtime

_START_SECONDS = 120


def adapter_runtime(adapter: Adapter, target: str | None) -> Runtime:
    """An adapter as a runtime. Raises OpmatrixError if its package is not installed."""
    package = adapter.imports[0].partition(".")[0]
    need_extra("verify", f"verifying against {adapter.name}", package)
    version = _version(package, adapter.distribution)
    return Runtime(adapter.name, version, adapter.formats, lambda: _WorkerRunner(adapter, target))


def _version(package: str, distribution: str) -> str:
    """A package may come from another distribution, such as a build for GPUs."""
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return metadata.version(metadata.packages_distributions()[package][0])


class _WorkerRunner:
    """Keeps the runtime imported between probes."""

    def __init__(self, adapter: Adapter, target: str | None) -> None:
        self._name = adapter.name
        self._arguments = [sys.executable, "-P", worker.__file__, inspect.getfile(adapter.run)]
        if target:
            self._arguments.append(target)
        self._process: subprocess.Popen[str] | None = None

    def run(self, model: Path, seconds: float) -> Outcome:
        process = self._process or self._started()
        assert process.stdin and process.stdout
        line = ""
        with deadline(process, seconds) as expired, suppress(BrokenPipeError):
            print(json.dumps(str(model)), file=process.stdin, flush=True)
            line = process.stdout.readline()
        if line and not expired.is_set():
            return Outcome(*json.loads(line))
        self.close()
        if expired.is_set():
            return timed_out(seconds)
        return Outcome("crash", "the process ended")

    def close(self) -> None:
        process, self._process = self._process, None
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
        raise OpmatrixError(f"{self._name} could not be started: {said}")
