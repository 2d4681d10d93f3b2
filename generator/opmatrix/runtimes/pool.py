"""Several runners of one runtime, which answer probes in the order that they were asked."""

from __future__ import annotations

import errno
import os
import tempfile
import time
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple, TypeVar

from opmatrix.core.errors import OpmatrixError
from opmatrix.formats.probe import Probe
from opmatrix.formats.registry import FORMATS
from opmatrix.runtimes.adapter import Outcome, inputs_path, write_inputs
from opmatrix.runtimes.runtime import Runner, Runtime

Tag = TypeVar("Tag")
_WAITING_PER_JOB = 4
_DISK_FULL = os.strerror(errno.ENOSPC)


class TimedOutcome(NamedTuple):
    """What became of one probe, and how long the runtime took over it."""

    outcome: Outcome
    seconds: float


@contextmanager
def runner_pool(runtime: Runtime, jobs: int | None, seconds: float) -> Iterator[RunnerPool]:
    """By default, one runner for each core. Leaving it ends every child and removes every file."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="opmatrix-")))
        wanted = range(jobs or os.cpu_count() or 1)
        runners = [stack.enter_context(closing(runtime.start())) for _ in wanted]
        yield stack.enter_context(closing(RunnerPool(runners, folder, seconds)))


class RunnerPool:
    """Each probe has `seconds`, and a crash or a hang costs only that probe."""

    def __init__(self, runners: list[Runner], folder: Path, seconds: float) -> None:
        self._runners, self._folder, self._seconds = runners, folder, seconds
        self._threads = ThreadPoolExecutor(len(runners))
        self._idle: SimpleQueue[Runner] = SimpleQueue()
        for runner in runners:
            self._idle.put(runner)
        self._running: deque[Future[TimedOutcome]] = deque()
        self._numbers = count()

    def answers(
        self, probes: Iterable[tuple[Tag, Probe]]
    ) -> Iterator[tuple[Tag, Probe, TimedOutcome]]:
        """`probes` may build each as it is asked for, while the runners work on earlier ones."""
        asked: deque[tuple[Tag, Probe]] = deque()
        for tag, probe in probes:
            suffix = FORMATS[probe.model.framework].suffixes[0]
            path = self._folder / f"probe{next(self._numbers)}{suffix}"
            asked.append((tag, probe))
            self._running.append(self._threads.submit(self._ask, path, probe))
            if len(asked) > _WAITING_PER_JOB * len(self._runners):
                yield (*asked.popleft(), self._oldest())
        while asked:
            yield (*asked.popleft(), self._oldest())

    def close(self) -> None:
        """Ends the probes under way, which would else write to the folder as it is removed."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        # A thread may start its child just after the runner was closed, so this is repeated.
        while running := [future for future in self._running if not future.done()]:
            for runner in self._runners:
                runner.close()
            wait(running, timeout=0.05)

    def _oldest(self) -> TimedOutcome:
        # It stays among the running while we wait, so that an interrupt stops it too.
        answer = self._running[0].result()
        self._running.popleft()
        return answer

    def _ask(self, path: Path, probe: Probe) -> TimedOutcome:
        path.write_bytes(probe.data)
        write_inputs(path, probe.inputs, probe.expected)
        runner = self._idle.get()
        began = time.monotonic()
        try:
            outcome = runner.run(path, self._seconds)
        finally:
            self._idle.put(runner)
            path.unlink(missing_ok=True)
            inputs_path(path).unlink(missing_ok=True)
        # A compiler that could not write its output has said nothing of this model or the next.
        if _DISK_FULL in outcome.detail:
            raise OpmatrixError(
                f"the runtime cannot write: {_DISK_FULL}", "make room, and run again"
            )
        return TimedOutcome(outcome, time.monotonic() - began)
