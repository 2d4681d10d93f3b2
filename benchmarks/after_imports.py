"""`python -m benchmarks.after_imports RECORD ARGUMENT...`: a command's cost, less its imports.

It imports the modules that the last run noted in the file RECORD, and only then starts the clock.
Nothing else is warmed: the command still reads its schemas, operator sets and templates.
"""

from __future__ import annotations

import importlib
import json
import resource
import runpy
import sys
import time
from pathlib import Path

from benchmarks.measure import RSS_PER_MB


def main(record: Path, arguments: list[str]) -> None:
    if record.exists():
        for name in json.loads(record.read_text())["modules"]:
            importlib.import_module(name)
    sys.argv = ["opmatrix", *arguments]
    memory_before = _peak_megabytes()
    start = time.process_time()
    try:
        runpy.run_module("opmatrix", run_name="__main__")
    finally:
        seconds = time.process_time() - start
        megabytes = _peak_megabytes() - memory_before
        found = {"seconds": seconds, "megabytes": megabytes, "modules": _imported()}
        record.write_text(json.dumps(found))


def _peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / RSS_PER_MB


def _imported() -> list[str]:
    """Leaves out the modules that another one made up, which cannot be imported by name."""
    names = []
    for name, module in list(sys.modules.items()):
        spec = getattr(module, "__spec__", None)
        if spec and spec.name == name:
            names.append(name)
    return names


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
