"""Sonos's tract: a model runs if it is optimised for its inputs' shapes and gives a result."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from opmatrix.runtimes.adapter import Adapter, Outcome, read_inputs, refusal
from opmatrix.runtimes.comparison import compared


def _run(model: Path, target: str | None) -> Outcome:
    import tract

    os.environ["RUST_BACKTRACE"] = "0"
    inputs = list(read_inputs(model).values())
    try:
        loaded = tract.onnx().load(str(model))
        for position, array in enumerate(inputs):
            type_name = str(loaded.input_fact(position)).rpartition(",")[2]
            loaded.set_input_fact(position, ",".join((*map(str, array.shape), type_name)))
        for position in range(loaded.output_count()):
            loaded.set_output_fact(position, None)
        values = loaded.into_model().into_runnable().run(inputs)
    except tract.TractError as error:
        return refusal(error, model)
    return compared(model, [_array(value) for value in values])


def _array(value: Any) -> Any:
    """A size has a type of tract's own, which Python cannot be handed as it is."""
    import tract

    if "TDim" in str(value):
        value = value.convert_to(tract.DatumType.I64)
    return value.to_numpy()


ADAPTER = Adapter(
    name="tract",
    formats=("onnx",),
    imports=("tract",),
    distribution="tract",
    run=_run,
    extra="tract",
)
