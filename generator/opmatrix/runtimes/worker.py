"""The child process that holds a runtime: a model's path in, a line of JSON out."""

from __future__ import annotations

import ctypes
import importlib
import json
import os
import pickle
import re
import sys
import tempfile
from pathlib import Path
from typing import Any, TextIO

from opmatrix.core.datatypes import canonical_type
from opmatrix.formats.onnx.type_codes import ONNX_TYPE_CODES

Answer = tuple[str, str]
_PRELOADED = {"onnxruntime": ("onnxruntime", "ml_dtypes"), "vela": ("ethosu.vela.vela",)}


def main(runtime: str, target: str) -> None:
    # Runtimes print to both streams from C++, so the answers get a descriptor of their own.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    for module in _PRELOADED[runtime]:
        importlib.import_module(module)
    _say(answers, ("ready", ""))
    for line in sys.stdin:
        model = Path(json.loads(line))
        if not hasattr(os, "fork"):
            _say(answers, _try(runtime, model, target))
        elif (child := os.fork()) == 0:
            # A copy for each probe, so that none can spoil the state that the next one meets.
            _say(answers, _try(runtime, model, target))
            os._exit(0)
        elif status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]):
            _say(
                answers,
                ("crash", f"ended by signal {-status}" if status < 0 else f"exit status {status}"),
            )


def _say(answers: TextIO, answer: Answer) -> None:
    print(json.dumps(answer), file=answers, flush=True)


def _try(runtime: str, model: Path, target: str) -> Answer:
    return _onnxruntime(model) if runtime == "onnxruntime" else _vela(model, target)


def _onnxruntime(model: Path) -> Answer:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = 1
    try:
        session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        # Written by the parent process into its own temporary folder.
        _run(session, pickle.loads(model.with_suffix(".inputs").read_bytes()))
    except Exception as error:
        # Its exceptions share no base class of their own.
        said = " ".join(str(error).replace(str(model), "the model").split())
        return "machine" if "construct locale" in said else "rejected", said
    return "runs", ""


def _run(session: Any, inputs: dict[str, Any]) -> None:
    """Some kernels refuse a node only when it runs. Values that Python cannot pass are not run."""
    from onnxruntime import OrtValue

    codes = {name: number for number, name in ONNX_TYPE_CODES.items()}
    types = {item.name: canonical_type(item.type) or "" for item in session.get_inputs()}
    every = [*types.values(), *(canonical_type(item.type) or "" for item in session.get_outputs())]
    if not any(re.search(r"bfloat|float[468]e|int[24]|complex", name) for name in every):
        session.run(None, {name: inputs[name] for name in types})
    elif all(
        name in codes and not re.search(r"float[46]e|int[24]|complex|string", name)
        for name in types.values()
    ):
        arrays = {name: inputs[name].copy() for name in types}
        values = {
            n: OrtValue.ortvalue_from_numpy_with_onnx_type(a, codes[types[n]])
            for n, a in arrays.items()
        }
        session.run_with_ort_values(None, values)


def _vela(model: Path, target: str) -> Answer:
    from ethosu.vela import vela

    with tempfile.TemporaryDirectory(dir=model.parent) as folder:
        log = Path(folder, "log")
        with log.open("w") as file:
            os.dup2(file.fileno(), 1)
            os.dup2(file.fileno(), 2)
            failure = ""
            try:
                options = ["--accelerator-config", target] if target else []
                vela.main([str(model), "--output-dir", folder, *options])
            except (Exception, SystemExit) as error:
                failure = f"{type(error).__name__}: {error}"
            sys.stdout.flush()
            sys.stderr.flush()
            if os.name == "posix":
                ctypes.CDLL(None).fflush(None)
        said = log.read_text(errors="replace")
    on_cpu = re.search(r"CPU operators = (\d+)", said)
    if on_cpu and on_cpu[1] == "0":
        return "runs", ""
    reasons = re.findall(r"(?m)^\s*(?:Reason:|Error:|- )\s*(.+)", said)
    if on_cpu:
        return "rejected", " ".join(reasons[:3]) or "it stays on the CPU"
    return "crash", " ".join((failure or " ".join(reasons) or said[-300:]).split())


if __name__ == "__main__":
    main(*sys.argv[1:])
