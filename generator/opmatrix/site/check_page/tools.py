"""Running npm, pip and Node, any of which may be absent or have no network."""

from __future__ import annotations

import shutil
import subprocess
from pathlib import Path

_SECONDS = 600


class UnavailableError(Exception):
    """The page cannot be built on this machine. The message says why, in one line."""


def run(purpose: str, program: str, *arguments: str | Path, folder: Path) -> None:
    """Raises UnavailableError unless the program ends well."""
    found = shutil.which(program)
    if found is None:
        raise UnavailableError(f"{program} is not installed, and is needed to {purpose}")
    try:
        done = subprocess.run(
            [found, *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired as error:
        raise UnavailableError(f"it took over {_SECONDS} s to {purpose}") from error
    if done.returncode:
        lines = done.stderr.decode(errors="replace").splitlines()
        said = next((line for line in lines if "error" in line.lower()), "")
        raise UnavailableError(f"could not {purpose}: {said.strip()[:200] or 'it failed'}")
