"""How often each measured spec agrees with its runtime, on random nodes that it never saw.

`python -m benchmarks.measured [--python ENVIRONMENT] [SPEC...]`
"""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path
from typing import NamedTuple

import opmatrix
from opmatrix.formats.registry import FORMATS
from opmatrix.measure.accuracy import Accuracy, fresh_observations
from opmatrix.measure.journal import Journal
from opmatrix.measure.observations import Observer
from opmatrix.measure.typed_sampler import TypedSampler
from opmatrix.runtimes.pool import runner_pool
from opmatrix.runtimes.registry import find_runtime
from opmatrix.runtimes.runtime import Runtime
from opmatrix.spec.model import Backend

# No spec may be measured or corrected with this seed.
SEED = 20_270_101
_PROBES_AN_OPERATOR = 15
_BLACK_BOX = "vela-black-box"


class Target(NamedTuple):
    runtime: str
    agrees: float = 0.97
    false_runs: float = 0.015


TARGETS = {
    "ort-cpu": Target("onnxruntime", 0.995, 0.003),
    "ethos-u65": Target("vela"),
    "litert-cpu": Target("litert"),
    "litert-gpu": Target("litert-gpu"),
    "litert-xnnpack": Target("litert-xnnpack"),
    "opencv-dnn": Target("opencv"),
    "openvino-cpu": Target("openvino"),
    "ort-webgpu-native": Target("onnxruntime-webgpu"),
    "tflite-micro": Target("tflite-micro"),
    "tract": Target("tract"),
    _BLACK_BOX: Target("vela", 0.95, 0.01),
}


def accuracy_of(
    backend: Backend, runtime: Runtime, seed: int, count: int, seconds: float
) -> Accuracy:
    """On `count` draws of each operator of its first set, whether or not the spec lists it."""
    coverage = next(iter(backend.opsets.values()))
    operator_set = coverage.operator_set
    known = FORMATS[operator_set.framework or ""]
    assert known.probe_builder is not None
    make_sampler = known.probe_builder().sampler
    assert make_sampler is not None
    sampler, accuracy = TypedSampler(make_sampler(operator_set), coverage.tried_types), Accuracy()
    with runner_pool(runtime, None, seconds) as pool:
        for name in sorted(operator_set.members()):
            observer = Observer(operator_set, name, sampler, pool, Journal())
            if observer.versions:
                accuracy.add(name, fresh_observations(observer, seed, count), backend, None)
    return accuracy


def _accuracy(name: str, python: str | None) -> Accuracy:
    runtime = TARGETS[name].runtime
    if name == _BLACK_BOX:
        with tempfile.TemporaryDirectory() as folder:
            backend = opmatrix.measure_runtime(
                runtime,
                opset="tflite",
                id="vela",
                release="1",
                target="ethos-u65-256",
                effort=1.5,
                timeout=10,
                journal=Path(folder, "journal"),
            ).backend
        assert backend is not None
    else:
        backend = opmatrix.load_backend(name)
    is_ours = runtime in ("onnxruntime", "vela")
    found = find_runtime(runtime, backend.target, None if is_ours else python)
    return accuracy_of(backend, found, SEED, _PROBES_AN_OPERATOR, seconds=10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("specs", nargs="*", default=list(TARGETS))
    parser.add_argument("--python", help="the environment that has the other runtimes")
    arguments = parser.parse_args()
    for name in arguments.specs:
        target, found = TARGETS[name], _accuracy(name, arguments.python)
        agrees, false_runs, by_name = (
            count / found.probes for count in (found.agreed, found.false_runs, found.by_name_alone)
        )
        is_met = agrees >= target.agrees and false_runs <= target.false_runs
        print(
            f"{name:<18}{found.probes:>6,} probes, {found.refused:>5,} refused: "
            f"agrees {agrees:.2%}, false runs {false_runs:.2%}, names alone {by_name:.1%}:",
            "met" if is_met else "MISSED",
            flush=True,
        )


if __name__ == "__main__":
    main()
