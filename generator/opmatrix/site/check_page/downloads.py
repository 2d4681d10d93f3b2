"""The pinned Pyodide and wheels, fetched through npm and pip."""

from __future__ import annotations

import sys
import tarfile
from pathlib import Path

from opmatrix.site.check_page.tools import run

PYODIDE = "pyodide@314.0.8"
_PYTHON = "3.14"
WHEELS = {
    "pyemscripten_2026_0_wasm32": (
        "defusedxml==0.7.1",
        "flatbuffers==26.12.11",
        "jinja2==3.1.6",
        "markdown-it-py==4.4.0",
        "mdurl==0.1.2",
        "numpy==2.6.0rc1",
        "onnx==1.24.0",
        "protobuf==7.37.1",
        "tflite==2.18.0",
        "typing-extensions==4.16.0",
    ),
    # These have no wheel for browsers, and work without their compiled parts.
    "manylinux2014_x86_64": ("markupsafe==3.0.4", "pyyaml==6.0.5"),
}
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
STANDARD_LIBRARY, LOCK_FILE = "python_stdlib.zip", "pyodide-lock.json"


def download(folder: Path) -> None:
    """Leaves Pyodide's files and the wheels in the folder."""
    quietly = ("--fetch-retries=0", "--no-update-notifier", "--ignore-scripts", "--loglevel=error")
    run("fetch Pyodide", "npm", "pack", PYODIDE, *quietly, folder=folder)
    with tarfile.open(next(folder.glob("*.tgz"))) as archive:
        for name in (*PYODIDE_FILES, STANDARD_LIBRARY, LOCK_FILE):
            member = archive.extractfile(f"package/{name}")
            assert member is not None
            (folder / name).write_bytes(member.read())
    for platform, pins in WHEELS.items():
        pip = ("-m", "pip", "download", "--disable-pip-version-check", "--retries=1", "--no-deps")
        target = ("--only-binary=:all:", "--python-version", _PYTHON, "--platform", platform)
        run("fetch the wheels", sys.executable, *pip, *target, *pins, folder=folder)
