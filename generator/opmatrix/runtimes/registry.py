"""The runtimes that are known by name. Importing this imports none of them."""

from __future__ import annotations

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.words import suggestion
from opmatrix.runtimes import (
    litert,
    onnxruntime,
    onnxruntime_webgpu,
    opencv,
    openvino,
    tflite_micro,
    tract,
    vela,
)
from opmatrix.runtimes.adapter import Adapter
from opmatrix.runtimes.command import command_runtime
from opmatrix.runtimes.runtime import Runtime
from opmatrix.runtimes.supervisor import adapter_runtime

ADAPTERS: dict[str, Adapter] = {
    adapter.name: adapter
    for adapter in (
        onnxruntime.ADAPTER,
        onnxruntime_webgpu.ADAPTER,
        opencv.ADAPTER,
        openvino.ADAPTER,
        tract.ADAPTER,
        litert.ADAPTER,
        litert.XNNPACK,
        litert.GPU,
        tflite_micro.ADAPTER,
        vela.ADAPTER,
    )
}


def find_runtime(name: str, target: str | None, python: str | None = None) -> Runtime:
    """A runtime by its adapter's name; anything else is a command.

    `python` is the interpreter of the environment that an adapter's package is in.
    """
    if name in ADAPTERS:
        return adapter_runtime(ADAPTERS[name], target, python)
    if python is not None:
        message = f'--python is for a known runtime, and "{name}" is none'
        raise OpmatrixError(
            message, suggestion(name, ADAPTERS, "put the interpreter in the command")
        )
    if runtime := command_runtime(name):
        return runtime
    otherwise = f"give {', '.join(ADAPTERS)}, or a command that takes a model"
    message = f'"{name}" is neither a known runtime nor a command that can be run'
    raise OpmatrixError(message, suggestion(name, ADAPTERS, otherwise))
