from __future__ import annotations

import click

from opmatrix.cli.completion import complete_spec
from opmatrix.cli.output import NO, format_option, show, show_json


@click.command("diff")
@click.argument("old", shell_complete=complete_spec)
@click.argument("new", shell_complete=complete_spec)
@click.option("--fail-on-loss", is_flag=True, help="Exit 1 if a model that ran may no longer run.")
@format_option("json", "markdown")
def command(old: str, new: str, fail_on_loss: bool, form: str) -> None:
    """Show what was gained and lost between two specs, or two opsets.

    OLD and NEW are each a file, a catalogue name, or a file at a git revision (REV:PATH).

    \b
    Examples:
      opmatrix diff ort-webgpu@1.16.0.dev ort-webgpu --format markdown
      opmatrix diff main:specs/backends/acme.yaml specs/backends/acme.yaml --fail-on-loss
      opmatrix diff ai.onnx@17 ai.onnx@18
    """
    from opmatrix import api
    from opmatrix.diff import report

    diff = api.diff_specs(old, new)
    if form == "json":
        changes = [change.as_json() for change in diff.changes]
        show_json({"old": diff.old, "new": diff.new, "changes": changes})
    else:
        show(report.as_markdown(diff) if form == "markdown" else report.as_text(diff))
    if fail_on_loss and diff.has_loss:
        raise click.exceptions.Exit(NO)
