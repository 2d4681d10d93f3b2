"""TensorFlow Lite Micro's reference kernels. It prints its reasons, and raises none."""

from __future__ import annotations

from pathlib import Path

from opmatrix.runtimes.adapter import Adapter, Outcome, read_inputs, refusal

# Enough that no probe is refused for want of memory.
_ARENA_BYTES = 1 << 26


def _run(model: Path, target: str | None) -> Outcome:
    from tflite_micro import runtime

    try:
        interpreter = runtime.Interpreter.from_file(str(model), arena_size=_ARENA_BYTES)
        for position, array in enumerate(read_inputs(model).values()):
            interpreter.set_input(array, position)
        interpreter.invoke()
    except (RuntimeError, ValueError) as error:
        return refusal(error, model)
    return Outcome("runs")


ADAPTER = Adapter(
    name="tflite-micro",
    formats=("tflite",),
    imports=("tflite_micro",),
    distribution="tflite-micro",
    run=_run,
    extra="tflite-micro",
)
