"""The files and optional packages that come with an installation."""

from __future__ import annotations

import importlib.util
import json
import os
import shlex
from pathlib import Path

from opmatrix.core.errors import OpmatrixError

PACKAGE = Path(__file__).resolve().parents[1]
# Both runtimes report home unless these are set before they are imported.
NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1", "OPENVINO_TELEMETRY_OPTOUT": "1"}


def builtin(folder: str) -> Path:
    """`specs` or `templates`: inside the package in a wheel, in the checkout otherwise."""
    packaged = PACKAGE / "data" / folder
    return packaged if packaged.is_dir() else PACKAGE.parents[1] / folder


def need_extra(extra: str, purpose: str, *modules: str) -> None:
    """Stops with the install command unless all these modules can be imported."""
    os.environ.update(NO_TELEMETRY)
    for module in modules:
        if importlib.util.find_spec(module) is None:
            raise OpmatrixError(
                f"{purpose} needs the package {module}, which is not installed",
                f"run: pip install {shlex.quote(requirement(extra))}",
            )


def requirement(extra: str = "") -> str:
    """Installs opmatrix from where it came from. A bare name would ask an index that lacks it."""
    name = f"opmatrix[{extra}]" if extra else "opmatrix"
    origin = install_origin() or "file:///path/to/opmatrix"
    # Older versions of pip refuse a named requirement whose git URL has no host.
    return f"{name} @ {origin.replace('git+file:///', 'git+file://localhost/', 1)}"


def install_origin() -> str | None:
    from importlib import metadata

    try:
        record = json.loads(metadata.distribution("opmatrix").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return None
    if vcs := record.get("vcs_info"):
        return f"{vcs['vcs']}+{record['url']}@{vcs['commit_id']}"
    return str(record["url"]) if "url" in record else None
