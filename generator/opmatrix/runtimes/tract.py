"""Sonos's tract: a model runs if it is optimised and gives a result."""

from __future__ import annotations

import os
from pathlib import Path

from opmatrix.runtimes.adapter import Adapter, Outcome, read_inputs, refusal
from opmatrix.runtimes.comparison import compared


def _run(model: Path, target: str | None) -> Outcome:
    import tract

    os.environ["RUST_BACKTRACE"] = "0"
    try:
        runnable = tract.onnx().load(str(model)).into_model().into_runnable()
        results = [value.to_numpy() for value in runnable.run(list(read_inputs(model).values()))]
    except tract.TractError as error:
        return refusal(error, model)
    return compared(model, results)


ADAPTER = Adapter(
    name="tract",
    formats=("onnx",),
    imports=("tract",),
    distribution="tract",
    run=_run,
    extra="tract",
)
