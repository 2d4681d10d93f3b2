"""`opmatrix check` against ONNX Runtime's mobile usability checker, and against graph size."""

from __future__ import annotations

import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import OPMATRIX, in_another_process, print_ratio, side_by_side

_BASELINE = (sys.executable, "-m", "onnxruntime.tools.check_onnx_model_mobile_usability")
_BACKEND = ("-b", "ti-tidl@09.02.07")
_VERDICT_STATUSES = (0, 1, 3)
# The most of the baseline's time and memory that a check may take.
_TARGETS = {"light_resnet50": (0.4, 0.5), "500MB": (0.1, 0.05)}


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        in_another_process(write_models, folder)
        for model, targets in _TARGETS.items():
            _against_baseline(folder / f"{model}.onnx", *targets)
        small, large = side_by_side(
            *((*OPMATRIX, "check", f"{size}.onnx", *_BACKEND) for size in (10_000, 100_000)),
            cwd=folder,
            statuses=_VERDICT_STATUSES,
        )
        print_ratio("check, 100,000 / 10,000 nodes: time", large.seconds, small.seconds, "s", 10)


def _against_baseline(model: Path, time_target: float, memory_target: float) -> None:
    ranking = (*OPMATRIX, "check", model)
    baseline, *costs = side_by_side(
        (*_BASELINE, model),
        (*ranking, *_BACKEND),
        ranking,
        cwd=model.parent,
        statuses=_VERDICT_STATUSES,
    )
    for mode, cost in zip(("check -b", "ranking"), costs, strict=True):
        label = f"{mode}, {model.stem} / ORT's checker"
        print_ratio(f"{label}: time", cost.seconds, baseline.seconds, "s", time_target)
        print_ratio(f"{label}: memory", cost.megabytes, baseline.megabytes, "MB", memory_target)


def write_models(folder: Path) -> None:
    import onnx

    shutil.copy(next(Path(onnx.__file__).parent.rglob("light_resnet50.onnx")), folder)
    # Each block holds 512 x 512 x 3 x 3 floats, or 9.4 MB.
    write_blocks(folder / "500MB.onnx", blocks=53, channels=512)
    for size in (10_000, 100_000):
        write_blocks(folder / f"{size}.onnx", blocks=size // 4, channels=2)


def write_blocks(path: Path, blocks: int, channels: int) -> None:
    """Residual blocks of four nodes, each with its own weights."""
    import numpy
    from onnx import TensorProto, helper, numpy_helper

    random = numpy.random.default_rng(0)
    first, last = (
        helper.make_tensor_value_info(f"x{n}", TensorProto.FLOAT, (1, channels, 14, 14))
        for n in (0, blocks)
    )
    graph = helper.make_graph([], "blocks", [first], [last])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    for n in range(blocks):
        weights = random.random((channels, channels, 3, 3), "float32")
        model.graph.initializer.append(numpy_helper.from_array(weights, f"w{n}"))
        model.graph.node.extend(
            [
                helper.make_node("Conv", [f"x{n}", f"w{n}"], [f"c{n}"], pads=[1, 1, 1, 1]),
                helper.make_node("Erf", [f"c{n}"], [f"e{n}"]),
                helper.make_node("Add", [f"e{n}", f"x{n}"], [f"a{n}"]),
                helper.make_node("Relu", [f"a{n}"], [f"x{n + 1}"]),
            ]
        )
    path.write_bytes(model.SerializeToString())


if __name__ == "__main__":
    main()
