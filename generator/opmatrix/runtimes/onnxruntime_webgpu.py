"""ONNX Runtime's WebGPU plugin: a model runs if no node of it is left to the CPU."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path
from typing import Any

from opmatrix.runtimes.adapter import Adapter, Outcome, read_inputs, refusal
from opmatrix.runtimes.comparison import compared

# The device and its compiled shaders last only as long as some session does.
_last_session: list[Any] = []


@cache
def _devices() -> list[Any]:
    import onnxruntime
    import onnxruntime_ep_webgpu as plugin

    os.environ["ORT_WEBGPU_EP_ALLOW_SOFTWARE_ADAPTER"] = "1"
    onnxruntime.register_execution_provider_library("webgpu", plugin.get_library_path())
    return [one for one in onnxruntime.get_ep_devices() if one.ep_name == plugin.get_ep_name()]


def _run(model: Path, target: str | None) -> Outcome:
    import onnxruntime

    devices = _devices()
    if not devices:
        return Outcome("machine", "there is no WebGPU device")
    provider = devices[0].ep_name
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.add_session_config_entry("session.record_ep_graph_assignment_info", "1")
    try:
        options.add_provider_for_devices(devices[:1], {})
        session = onnxruntime.InferenceSession(model, options)
        _last_session[:] = [session]
        if any(part.ep_name != provider for part in session.get_provider_graph_assignment_info()):
            return Outcome("rejected", "it is left to the CPU")
        results = session.run(None, read_inputs(model))
    except Exception as error:
        # Its exceptions share no base class of their own.
        refused = refusal(error, model)
        # Software Vulkan has no float16, which says nothing of the backend.
        is_machine = "f16" in refused.detail or "WebGPU adapter" in refused.detail
        return refused._replace(kind="machine") if is_machine else refused
    return compared(model, results)


ADAPTER = Adapter(
    name="onnxruntime-webgpu",
    formats=("onnx",),
    imports=("onnxruntime_ep_webgpu", "onnxruntime"),
    distribution="onnxruntime-ep-webgpu",
    run=_run,
    extra="onnxruntime-webgpu",
    is_slow_to_start=True,
)
