"""`python -m benchmarks [NAME...]`. Without names, all but `accuracy`, which takes many minutes.

The measured specs have a command of their own: `python -m benchmarks.measured`.
"""

import compileall
import importlib
import sys
from pathlib import Path

import opmatrix

SPEED = ("commands", "scale", "growth", "check", "site", "check_page", "first_release")

if __name__ == "__main__":
    # pip compiles what it installs; an editable install may not have been.
    compileall.compile_dir(Path(opmatrix.__file__).parent, quiet=1)
    for name in sys.argv[1:] or SPEED:
        if name not in (*SPEED, "accuracy"):
            raise SystemExit(f"no benchmark {name}; choose from {', '.join(SPEED)} and accuracy")
        importlib.import_module(f"benchmarks.{name}").main()
