from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from opmatrix.cli.completion import complete_spec
from opmatrix.cli.output import NO, format_option, show, show_ci_command, show_json, tell

if TYPE_CHECKING:
    from opmatrix.core.diagnostics import Diagnostic


@click.command("lint")
@click.argument("specs", metavar="[SPEC]...", nargs=-1, shell_complete=complete_spec)
@format_option("json", "github")
@click.option("--strict", is_flag=True, help="Exit 1 on warnings too.")
def command(specs: tuple[str, ...], form: str, strict: bool) -> None:
    """Find mistakes in specs; without SPEC, in the project's.

    \b
    Examples:
      opmatrix lint
      opmatrix lint specs/backends/acme.yaml --format github
    """
    from opmatrix import api
    from opmatrix.core.diagnostics import errors_in
    from opmatrix.core.words import counted

    diagnostics = api.lint_specs(*specs)
    errors = len(errors_in(diagnostics))
    if form == "json":
        show_json({"diagnostics": [vars(diagnostic) for diagnostic in diagnostics]})
    else:
        for diagnostic in diagnostics:
            if form == "github":
                show_ci_command(_annotation(diagnostic))
            else:
                show(str(diagnostic))
        counts = f"{counted(errors, 'error')}, {counted(len(diagnostics) - errors, 'warning')}"
        tell(counts if diagnostics else "No problems found.")
    if errors or (strict and diagnostics):
        raise click.exceptions.Exit(NO)


def _annotation(found: Diagnostic) -> str:
    """A GitHub Actions workflow command."""
    from opmatrix.project.repository import path_in_repository

    in_message = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}
    file = path_in_repository(Path(found.file)).translate(
        {**in_message, ord(":"): "%3A", ord(","): "%2C"}
    )
    message = "\n".join(filter(None, (found.message, found.hint))).translate(in_message)
    place = f"file={file},line={found.line},col={found.column}"
    return f"::{found.severity} {place},title={found.code}::{message}"
