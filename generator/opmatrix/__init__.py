"""Operator support tables for inference backends, generated from validated specs."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from opmatrix.api import build_site as build_site
    from opmatrix.api import check_model as check_model
    from opmatrix.api import diff_specs as diff_specs
    from opmatrix.api import extract as extract
    from opmatrix.api import generate as generate
    from opmatrix.api import import_table as import_table
    from opmatrix.api import init_project as init_project
    from opmatrix.api import lint_specs as lint_specs
    from opmatrix.api import list_backends as list_backends
    from opmatrix.api import load_backend as load_backend
    from opmatrix.api import load_spec as load_spec
    from opmatrix.api import measure_runtime as measure_runtime
    from opmatrix.api import render_spec as render_spec
    from opmatrix.api import serve_site as serve_site
    from opmatrix.api import verify_spec as verify_spec
    from opmatrix.check.reasons import NodeResult as NodeResult
    from opmatrix.check.reasons import Reason as Reason
    from opmatrix.check.results import CheckResult as CheckResult
    from opmatrix.check.results import Suggestion as Suggestion
    from opmatrix.core.definitions import Opset as Opset
    from opmatrix.core.diagnostics import Diagnostic as Diagnostic
    from opmatrix.core.errors import OpmatrixError as OpmatrixError
    from opmatrix.core.errors import SpecError as SpecError
    from opmatrix.diff.changes import Change as Change
    from opmatrix.diff.changes import Diff as Diff
    from opmatrix.importing.result import ImportResult as ImportResult
    from opmatrix.measure.run import Measurement as Measurement
    from opmatrix.project.sync import FileChange as FileChange
    from opmatrix.spec.model import Backend as Backend
    from opmatrix.verify.results import Verification as Verification

# Each name loads on first use, so that `opmatrix.constants` imports nothing else.
_HOMES = {
    "build_site": "api",
    "check_model": "api",
    "diff_specs": "api",
    "extract": "api",
    "generate": "api",
    "import_table": "api",
    "init_project": "api",
    "lint_specs": "api",
    "list_backends": "api",
    "load_backend": "api",
    "load_spec": "api",
    "measure_runtime": "api",
    "render_spec": "api",
    "serve_site": "api",
    "verify_spec": "api",
    "Backend": "spec.model",
    "Change": "diff.changes",
    "CheckResult": "check.results",
    "Diagnostic": "core.diagnostics",
    "Diff": "diff.changes",
    "FileChange": "project.sync",
    "ImportResult": "importing.result",
    "Measurement": "measure.run",
    "NodeResult": "check.reasons",
    "OpmatrixError": "core.errors",
    "Opset": "core.definitions",
    "Reason": "check.reasons",
    "SpecError": "core.errors",
    "Suggestion": "check.results",
    "Verification": "verify.results",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
