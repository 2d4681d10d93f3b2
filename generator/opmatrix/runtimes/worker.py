"""The child process that holds one adapter: a model's path in, a line of JSON out."""

from __future__ import annotations

import importlib
import importlib.util
import json
import os
import sys
from pathlib import Path
from typing import TextIO

from opmatrix.runtimes.adapter import Adapter, Outcome


def main(adapter_file: str, target: str | None = None) -> None:
    """Says `ready`, then answers each line of standard input."""
    # Runtimes print to both streams from C++, so the answers get a descriptor of their own.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    adapter = _load(adapter_file)
    for module in adapter.imports:
        importlib.import_module(module)
    print("ready", file=answers, flush=True)
    for line in sys.stdin:
        model = Path(json.loads(line))
        if hasattr(os, "fork"):
            _answer_from_copy(answers, adapter, model, target)
        else:
            _say(answers, adapter.run(model, target))


def _load(file: str) -> Adapter:
    """By its file, so that the child imports neither the registry nor any other adapter."""
    spec = importlib.util.spec_from_file_location("opmatrix_adapter", file)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    adapter: Adapter = module.ADAPTER
    return adapter


def _answer_from_copy(answers: TextIO, adapter: Adapter, model: Path, target: str | None) -> None:
    """A copy of this process for each probe, so that none spoils the state that the next meets."""
    child = os.fork()
    if child == 0:
        _say(answers, adapter.run(model, target))
        os._exit(0)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status < 0:
        _say(answers, Outcome("crash", f"ended by signal {-status}"))
    elif status > 0:
        _say(answers, Outcome("crash", f"exit status {status}"))


def _say(answers: TextIO, outcome: Outcome) -> None:
    print(json.dumps(outcome), file=answers, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
