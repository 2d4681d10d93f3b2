"""The runtimes that are known by name. Importing this imports none of them."""

from __future__ import annotations

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.words import suggestion
from opmatrix.runtimes import onnxruntime, vela
from opmatrix.runtimes.adapter import Adapter
from opmatrix.runtimes.command import command_runtime
from opmatrix.runtimes.runtime import Runtime
from opmatrix.runtimes.supervisor import adapter_runtime

ADAPTERS: dict[str, Adapter] = {
    onnxruntime.ADAPTER.name: onnxruntime.ADAPTER,
    vela.ADAPTER.name: vela.ADAPTER,
}


def find_runtime(name: str, target: str | None) -> Runtime:
    """A runtime by its adapter's name; anything else is a command."""
    if name in ADAPTERS:
        return adapter_runtime(ADAPTERS[name], target)
    if runtime := command_runtime(name):
        return runtime
    otherwise = f"give {', '.join(ADAPTERS)}, or a command that takes a model"
    message = f'"{name}" is neither a known runtime nor a command that can be run'
    raise OpmatrixError(message, suggestion(name, ADAPTERS, otherwise))
