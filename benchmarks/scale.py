"""What ten times the input costs."""

from __future__ import annotations

import tempfile
from pathlib import Path

from benchmarks.measure import OPMATRIX, print_ratio, side_by_side
from benchmarks.projects import make_project

# Backends and operators, before and after.
_SIZES = {
    "20,000 / 2,000 operators": ((1, 2_000), (1, 20_000)),
    "200 / 20 backends": ((20, 200), (200, 200)),
}


def main() -> None:
    for label, sizes in _SIZES.items():
        with tempfile.TemporaryDirectory() as name:
            projects = [make_project(Path(name, str(n)), *size) for n, size in enumerate(sizes)]
            commands = ((*OPMATRIX, "-C", project, "generate", "--check") for project in projects)
            small, large = side_by_side(*commands)
        print_ratio(f"{label}: time", large.seconds, small.seconds, "s", 11)
        print_ratio(f"{label}: memory", large.megabytes, small.megabytes, "MB", 10)
