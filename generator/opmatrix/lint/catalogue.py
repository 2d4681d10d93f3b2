"""A catalogue with the lint rules handed in."""

from __future__ import annotations

from pathlib import Path

from opmatrix.core.diagnostics import Diagnostic
from opmatrix.spec.catalogue import Catalogue
from opmatrix.spec.model import Backend


def linting_catalogue(specs: Path | None = None) -> Catalogue:
    """The specs in a project's folder and the built-in ones, held to every lint rule."""
    return Catalogue(specs, _lint)


def _lint(backend: Backend) -> list[Diagnostic]:
    # A run that names only built-in specs lints nothing, and need not load the rules.
    from opmatrix.lint.run import lint_backend

    return lint_backend(backend)
