"""OpenCV's DNN module. An unknown operator loads, and fails only when the net is run."""

from __future__ import annotations

from pathlib import Path

from opmatrix.runtimes.adapter import Adapter, Outcome, read_inputs, refusal
from opmatrix.runtimes.comparison import compared


def _run(model: Path, target: str | None) -> Outcome:
    import cv2

    cv2.setNumThreads(1)
    try:
        net = cv2.dnn.readNetFromONNX(str(model))
        for name, array in read_inputs(model).items():
            net.setInput(array, name)
        results = net.forward(net.getUnconnectedOutLayersNames())
    except (cv2.error, SystemError) as error:
        return refusal(error, model)
    return compared(model, results)


ADAPTER = Adapter(
    name="opencv",
    formats=("onnx",),
    imports=("cv2",),
    distribution="opencv-python-headless",
    run=_run,
    extra="opencv",
)
