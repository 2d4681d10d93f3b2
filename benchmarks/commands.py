"""The everyday commands against the time that merely importing their libraries takes."""

from __future__ import annotations

import sys

from benchmarks.measure import OPMATRIX, print_ratio, side_by_side
from benchmarks.projects import CHECKOUT

_FLOOR = (sys.executable, "-c", "import jinja2, yaml, jsonschema, click")
_TARGETS = {
    "--help": 1,
    "render openvino-nvidia -t support-table": 1.3,
    "render openvino@5 -t opset-index": 1.3,
    "render ti-tidl@09.02.07 -t layer-table": 1.3,
    "render ort-webgpu@1.16.0.dev -t version-table": 1.3,
    "render armnn-cortex-a -t constants": 1.3,
    "generate --check": 1 + 0.3 * len(list(CHECKOUT.glob("specs/backends/*.yaml"))),
}


def main() -> None:
    # In the checkout the specs are the project's own, so each is validated and linted too.
    commands = [(*OPMATRIX, *command.split()) for command in _TARGETS]
    floor, *costs = side_by_side(_FLOOR, *commands, runs=21, cwd=CHECKOUT)
    for (command, target), cost in zip(_TARGETS.items(), costs, strict=True):
        print_ratio(command, cost.seconds, floor.seconds, "s", target)
