"""Arm's Vela compiler: a model runs if none of its operators is left on the CPU."""

from __future__ import annotations

import ctypes
import os
import re
import sys
import tempfile
from pathlib import Path

from opmatrix.runtimes.adapter import Adapter, Outcome

_ON_CPU = re.compile(r"CPU operators = (\d+)")
_WRONG_OPTION = re.compile(r"argument --accelerator-config: .*")
_REASON = re.compile(r"(?m)^\s*(?:Reason:|Error:|- )\s*(.+)")


def _run(model: Path, target: str | None) -> Outcome:
    said, failure = _compile(model, target)
    on_cpu = _ON_CPU.search(said)
    reasons = _REASON.findall(said)
    if on_cpu is None and (wrong := _WRONG_OPTION.search(said)):
        return Outcome("machine", wrong[0])
    if on_cpu is None:
        return Outcome("crash", " ".join((failure or " ".join(reasons) or said[-300:]).split()))
    if on_cpu[1] == "0":
        return Outcome("runs")
    return Outcome("rejected", " ".join(reasons[:3]) or "it stays on the CPU")


def _compile(model: Path, target: str | None) -> tuple[str, str]:
    """All that Vela printed, from Python or C++, and the exception that ended it, if any."""
    from ethosu.vela import vela

    failure = ""
    options = ["--accelerator-config", target] if target else []
    with tempfile.TemporaryDirectory(dir=model.parent) as folder:
        log = Path(folder, "log")
        with log.open("w") as file:
            os.dup2(file.fileno(), 1)
            os.dup2(file.fileno(), 2)
            try:
                vela.main([str(model), "--output-dir", folder, *options])
            except (Exception, SystemExit) as error:
                failure = f"{type(error).__name__}: {error}"
            sys.stdout.flush()
            sys.stderr.flush()
            if os.name == "posix":
                ctypes.CDLL(None).fflush(None)
        return log.read_text(errors="replace"), failure


ADAPTER = Adapter(
    name="vela",
    formats=("tflite",),
    imports=("ethosu.vela.vela",),
    distribution="ethos-u-vela",
    run=_run,
    extra="verify",
)
