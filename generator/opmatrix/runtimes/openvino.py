"""OpenVINO's CPU plugin, given ONNX. Most refusals come as it reads the model."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

from opmatrix.runtimes.adapter import Adapter, Outcome, read_inputs, refusal
from opmatrix.runtimes.comparison import compared


@cache
def _core() -> Any:
    import openvino

    return openvino.Core()


def _run(model: Path, target: str | None) -> Outcome:
    # Left alone, it computes in bfloat16 on processors that have it.
    settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": "1"}
    try:
        compiled = _core().compile_model(_core().read_model(model), "CPU", settings)
        # It renames inputs, so they are given by position.
        results = compiled(list(read_inputs(model).values())).to_tuple()
    except Exception as error:
        # Its front ends raise classes that share no base of their own.
        return refusal(error, model)
    return compared(model, results)


ADAPTER = Adapter(
    name="openvino",
    formats=("onnx",),
    imports=("openvino",),
    distribution="openvino",
    run=_run,
    extra="openvino",
    is_slow_to_start=True,
)
