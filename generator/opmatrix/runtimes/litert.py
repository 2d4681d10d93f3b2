"""LiteRT's three backends: its built-in kernels, the XNNPACK delegate and the GPU."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from opmatrix.runtimes.adapter import Adapter, Outcome, read_inputs, refusal


def _invoked(model: Path, resolver: str) -> Any:
    """Some kernels refuse a node only when it runs."""
    from ai_edge_litert.interpreter import Interpreter, OpResolverType

    interpreter = Interpreter(
        str(model), experimental_op_resolver_type=OpResolverType[resolver], num_threads=1
    )
    interpreter.allocate_tensors()
    inputs = read_inputs(model)
    for details in interpreter.get_input_details():
        if details["name"] in inputs:
            interpreter.set_tensor(details["index"], inputs[details["name"]])
    interpreter.invoke()
    return interpreter


def _on_builtins(model: Path, target: str | None) -> Outcome:
    try:
        _invoked(model, "BUILTIN_WITHOUT_DEFAULT_DELEGATES")
    except (RuntimeError, ValueError) as error:
        return refusal(error, model)
    return Outcome("runs")


def _on_xnnpack(model: Path, target: str | None) -> Outcome:
    try:
        # No public call says what was delegated.
        nodes = _invoked(model, "AUTO")._get_ops_details()
    except (RuntimeError, ValueError) as error:
        return refusal(error, model)
    if any(node["op_name"] == "DELEGATE" for node in nodes):
        return Outcome("runs")
    return Outcome("rejected", "it is not delegated")


@cache
def _environment() -> Any:
    """It holds the device, which takes longer to open than a probe takes."""
    from ai_edge_litert.environment import Environment

    return Environment.create()


def _on_gpu(model: Path, target: str | None) -> Outcome:
    from ai_edge_litert.compiled_model import CompiledModel
    from ai_edge_litert.hardware_accelerator import HardwareAccelerator

    try:
        compiled = CompiledModel.from_file(str(model), HardwareAccelerator.GPU, _environment())
    except (RuntimeError, ValueError) as error:
        return refusal(error, model)
    return (
        Outcome("runs") if compiled.is_fully_accelerated() else Outcome("rejected", "it is split")
    )


def _adapter(name: str, module: str, run: Callable[[Path, str | None], Outcome]) -> Adapter:
    return Adapter(
        name=name,
        formats=("tflite",),
        imports=(f"ai_edge_litert.{module}",),
        distribution="ai-edge-litert",
        run=run,
        extra="litert",
        is_slow_to_start=run is _on_gpu,
    )


ADAPTER = _adapter("litert", "interpreter", _on_builtins)
XNNPACK = _adapter("litert-xnnpack", "interpreter", _on_xnnpack)
GPU = _adapter("litert-gpu", "compiled_model", _on_gpu)
