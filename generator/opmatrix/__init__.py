"""Operator support tables for inference backends, generated from validated specs."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from opmatrix.api import *  # noqa: F403

# Loaded on first use, so that `opmatrix.constants` imports nothing else.
__all__ = [  # noqa: F405
    "Backend",
    "Change",
    "CheckResult",
    "Diagnostic",
    "Diff",
    "FileChange",
    "ImportResult",
    "OpmatrixError",
    "Opset",
    "SpecError",
    "build_site",
    "check_model",
    "diff_specs",
    "extract",
    "Verification",
    "verify_spec",
    "generate",
    "import_table",
    "init_project",
    "lint_specs",
    "list_backends",
    "load_spec",
    "render_spec",
    "serve_site",
]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("opmatrix.api"), name)


def __dir__() -> list[str]:
    return list(__all__)
