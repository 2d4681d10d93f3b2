"""Made-up projects of any size."""

from __future__ import annotations

import subprocess
from pathlib import Path
from random import Random

from benchmarks.measure import OPMATRIX

CHECKOUT = Path(__file__).resolve().parents[1]
_STEMS = ("Conv", "Pool", "Reduce", "Gather", "Resize", "Quantize", "BatchNormalization")
_ENTRIES = (
    "supported",
    "unsupported",
    "planned",
    "{{types: [float32, int8], versions: {n}+}}",
    "{{limits: [{{require: {{input.0.rank: {{max: {n}}}}}}}]}}",
    "{{limits: [{{text: Only the first {n} channels are read.}}]}}",
)


def make_project(folder: Path, backends: int, operators: int) -> Path:
    subprocess.run((*OPMATRIX, "init", folder), check=True, capture_output=True)
    specs = folder / "specs" / "backends"
    for example in specs.iterdir():
        example.unlink()
    random = Random(0)
    for number in range(backends):
        rows = (
            f"    {_STEMS[n % len(_STEMS)]}{n}: "
            + random.choice(_ENTRIES).format(n=random.randint(1, 99))
            for n in range(operators)
        )
        head = f"format: 1\nkind: backend\nid: npu{number}\nname: NPU {number}\nrelease: '1.0'"
        body = "opsets:\n  com.example: {custom: true}\noperators:\n  com.example:"
        (specs / f"npu{number}.yaml").write_text("\n".join((head, body, *rows, "")))
    subprocess.run((*OPMATRIX, "-C", folder, "generate"), check=True, capture_output=True)
    return folder
