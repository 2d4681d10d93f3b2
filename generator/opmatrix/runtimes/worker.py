"""The child process that holds one adapter: a model's path in, a line of JSON out."""

from __future__ import annotations

import importlib
import importlib.util
import json
import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

if TYPE_CHECKING:
    from opmatrix.runtimes.adapter import Adapter


def main(adapter_file: str, name: str, target: str | None = None) -> None:
    """Says `ready`, then answers each line of standard input."""
    # Runtimes print to both streams from C++, so the answers get a descriptor of their own.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    # The environment may not have opmatrix, and must not see the packages that lie beside it.
    _load("opmatrix", Path(__file__).parents[1] / "__init__.py")
    adapter = _adapter(Path(adapter_file), name)
    for module in adapter.imports:
        importlib.import_module(module)
    print("ready", file=answers, flush=True)
    for line in sys.stdin:
        path, seconds = json.loads(line)
        model = Path(path)
        if not hasattr(os, "fork"):
            _say(answers, _tried(adapter, model, target))
        elif adapter.is_slow_to_start:
            _answer(answers, adapter, model, target, seconds)
        else:
            _answer_from_copy(answers, adapter, model, target, seconds)


def _adapter(file: Path, name: str) -> Adapter:
    """By its file, so that the child imports neither the registry nor any other adapter."""
    from opmatrix.runtimes.adapter import Adapter

    found = vars(_load("opmatrix_adapter", file)).values()
    return next(one for one in found if isinstance(one, Adapter) and one.name == name)


def _load(name: str, file: Path) -> Any:
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _answer(
    answers: TextIO, adapter: Adapter, model: Path, target: str | None, seconds: int
) -> None:
    # If opmatrix is killed, nothing else would end a probe that hangs.
    signal.alarm(seconds)
    _say(answers, _tried(adapter, model, target))
    signal.alarm(0)


def _tried(adapter: Adapter, model: Path, target: str | None) -> tuple[str, str]:
    try:
        return adapter.run(model, target)
    except Exception as error:
        return "crash", " ".join(f"{type(error).__name__}: {error}".split())


def _answer_from_copy(
    answers: TextIO, adapter: Adapter, model: Path, target: str | None, seconds: int
) -> None:
    """A copy of this process for each probe, so that none spoils the state that the next meets."""
    child = os.fork()
    if child == 0:
        _answer(answers, adapter, model, target, seconds)
        os._exit(0)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status < 0:
        _say(answers, ("crash", f"ended by signal {-status}"))
    elif status > 0:
        _say(answers, ("crash", f"exit status {status}"))


def _say(answers: TextIO, outcome: tuple[str, str]) -> None:
    print(json.dumps(outcome), file=answers, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
