"""What ten times the size costs, on the inputs where it is easy to pay far more.

A ratio is of the processor time and memory that a command takes once its modules are imported:
start-up would hide the growth. An absolute time is the wall time of the whole command.
`python -m benchmarks.growth WORD...` runs only the rows whose labels hold one of the words.
"""

from __future__ import annotations

import json
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks import made_specs
from benchmarks.measure import (
    OPMATRIX,
    Bounds,
    Command,
    Cost,
    FailedRun,
    best,
    in_another_process,
    print_ratio,
    run_once,
)
from benchmarks.projects import CHECKOUT

_RUNS = 3
_ALLOWANCE = 1.1
_QUICK_SECONDS = 2
_BOUNDS = Bounds(seconds=30, megabytes=3000)
_AFTER_IMPORTS = (sys.executable, "-m", "benchmarks.after_imports")

Prepare = Callable[[Path, int], Command]
"""Writes an input of this size into a folder, and gives the command to time in that folder."""
SpecMaker = Callable[[Path, int], Path]


class Growth(NamedTuple):
    """One command at two sizes. Its cost may grow by a tenth more than the size does."""

    subject: str
    prepare: Prepare
    small: int
    large: int
    statuses: tuple[int, ...] = (0,)

    @property
    def label(self) -> str:
        return self.subject.format(f"{self.large:,} / {self.small:,}")


class Quick(NamedTuple):
    """One command that must answer or refuse at once. The first status is the true answer."""

    label: str
    prepare: Prepare
    size: int
    statuses: tuple[int, ...] = (0,)


def _check(model: Path, spec: Path) -> Command:
    return ("check", model, "-b", spec)


# Each imports onnx only when it runs, in the process that makes the inputs.
def _local_functions(folder: Path, size: int) -> Command:
    from benchmarks.made_models import local_functions

    spec = made_specs.relu_and_gather(folder / "acme.yaml")
    return _check(local_functions(folder / "m.onnx", size), spec)


def _doubling_functions(folder: Path, size: int) -> Command:
    from benchmarks.made_models import doubling_functions

    spec = made_specs.relu_and_gather(folder / "acme.yaml")
    return _check(doubling_functions(folder / "m.onnx", size), spec)


def _doubling_concats(folder: Path, size: int) -> Command:
    from benchmarks.made_models import doubling_concats

    spec = made_specs.relu_and_gather(folder / "acme.yaml")
    return _check(doubling_concats(folder / "m.onnx", size), spec)


def _constant_of_shape(folder: Path, size: int) -> Command:
    from benchmarks.made_models import constant_of_shape

    spec = made_specs.relu_and_gather(folder / "acme.yaml")
    return _check(constant_of_shape(folder / "m.onnx", size), spec)


def _dense_graph(folder: Path, size: int) -> Command:
    from benchmarks.made_models import dense_graph

    spec = made_specs.sum_pattern(folder / "acme.yaml", nodes=7)
    return _check(dense_graph(folder / "m.onnx", size), spec)


def _check_devices(make: SpecMaker, folder: Path, size: int) -> Command:
    from benchmarks.made_models import relu_chain

    return _check(relu_chain(folder / "m.onnx", nodes=200), make(folder / "acme.yaml", size))


def _lint_devices(make: SpecMaker, folder: Path, size: int) -> Command:
    return ("lint", make(folder / "acme.yaml", size))


def _lint_releases(folder: Path, size: int) -> Command:
    made_specs.release_chain(made_specs.project(folder), size)
    return ("lint",)


def _generate_devices(make: SpecMaker, folder: Path, size: int) -> Command:
    make(made_specs.project(folder) / "acme.yaml", size)
    return _generate_again(folder)


def _generate_releases(folder: Path, size: int) -> Command:
    made_specs.release_chain(made_specs.project(folder), size)
    return _generate_again(folder)


def _generate_again(project: Path) -> Command:
    run_once((*OPMATRIX, "-C", project, "generate"), bounds=_BOUNDS)
    return ("generate", "--check")


def _diff_limits(folder: Path, size: int) -> Command:
    old = made_specs.many_limits(folder / "old.yaml", size, most=64)
    new = made_specs.many_limits(folder / "new.yaml", size, most=32)
    return ("diff", old, new, "--fail-on-loss")


_check_limits = partial(_check_devices, made_specs.device_limits)
_check_entries = partial(_check_devices, made_specs.device_entries)
_lint_limits = partial(_lint_devices, made_specs.device_limits)
_lint_entries = partial(_lint_devices, made_specs.device_entries)
_generate_limits = partial(_generate_devices, made_specs.device_limits)
_generate_entries = partial(_generate_devices, made_specs.device_entries)
_NO = (1,)
_REFUSED_OR_UNKNOWN = (2, 3)
# At 5 devices most of the cost is reading the operator set, so larger sizes are shown too.
ROWS = (
    Growth("check, {} functions", _local_functions, 100, 1000),
    Growth("check, {} device limits", _check_limits, 5, 50, _NO),
    Growth("check, {} device limits", _check_limits, 50, 500, _NO),
    Growth("check, {} device entries", _check_entries, 50, 500, _NO),
    Growth("lint, {} device limits", _lint_limits, 5, 50),
    Growth("lint, {} device limits", _lint_limits, 100, 1000),
    Growth("lint, {} device entries", _lint_entries, 50, 500),
    Growth("generate, {} device limits", _generate_limits, 5, 50),
    Growth("generate, {} device limits", _generate_limits, 50, 500),
    Growth("generate, {} device entries", _generate_entries, 50, 500),
    Growth("lint, {} releases", _lint_releases, 10, 50),
    Growth("lint, {} releases", _lint_releases, 10, 100),
    Growth("generate, {} releases", _generate_releases, 5, 50),
    Growth("diff, {} limits", _diff_limits, 40, 400, _NO),
    Quick("diff, 400 limits", _diff_limits, 400, _NO),
    Quick("check, 7-node pattern, 80 dense nodes", _dense_graph, 80, (0, *_REFUSED_OR_UNKNOWN)),
    Quick("check, 26 doubling functions", _doubling_functions, 26, (0, *_REFUSED_OR_UNKNOWN)),
    Quick("check, 24 doubling Concats", _doubling_concats, 24, (1, *_REFUSED_OR_UNKNOWN)),
    Quick("check, sum of 10^10 constants", _constant_of_shape, 10**10, (1, *_REFUSED_OR_UNKNOWN)),
)


def main(words: Sequence[str] = ()) -> None:
    for row in ROWS:
        if words and not any(word in row.label for word in words):
            continue
        try:
            if isinstance(row, Growth):
                _show_growth(row)
            else:
                _show_quick(row)
        except FailedRun as failure:
            print(f"{row.label:<48}MISSED: {failure}", flush=True)


def _show_growth(row: Growth) -> None:
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        inputs = []
        for folder, size in ((Path(first), row.small), (Path(second), row.large)):
            arguments = in_another_process(row.prepare, folder, size)
            # This run only learns which modules the command imports.
            _after_imports(folder, arguments, row.statuses)
            inputs.append((folder, arguments))
        rounds = [[_after_imports(*given, row.statuses) for given in inputs] for _ in range(_RUNS)]
    small, large = map(best, zip(*rounds, strict=True))
    target = round(_ALLOWANCE * row.large / row.small, 1)
    print_ratio(f"{row.label}: time", large.seconds * 1000, small.seconds * 1000, "ms", target)
    print_ratio(f"{row.label}: memory", large.megabytes, small.megabytes, "MB", target)


def _after_imports(folder: Path, arguments: Command, statuses: tuple[int, ...]) -> Cost:
    record = folder / "record.json"
    run_once((*_AFTER_IMPORTS, record, "-C", folder, *arguments), CHECKOUT, statuses, _BOUNDS)
    found = json.loads(record.read_text())
    return Cost(found["seconds"], found["megabytes"])


def _show_quick(row: Quick) -> None:
    with tempfile.TemporaryDirectory() as name:
        command = (*OPMATRIX, *in_another_process(row.prepare, Path(name), row.size))
        cost = best([run_once(command, Path(name), row.statuses, _BOUNDS) for _ in range(_RUNS)])
    figures = f"{cost.seconds:.2f} s, {cost.megabytes:,.0f} MB, exit {cost.status}"
    outcome = "met" if cost.seconds <= _QUICK_SECONDS else "MISSED"
    print(f"{row.label:<48}{figures:>30}  target {_QUICK_SECONDS} s: {outcome}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
