from __future__ import annotations

import click

from opmatrix.cli.completion import complete_from, complete_spec
from opmatrix.cli.output import show_exactly, spec_errors_mean_no, tell
from opmatrix.render.markup import MARKUPS, Markup

_TEMPLATES = (
    *("support-table", "version-table", "layer-table", "opset-index"),
    *("limitations", "changes", "comparison", "constants", "json"),
)


@click.command("render")
@click.argument("spec", shell_complete=complete_spec)
@click.argument("others", metavar="[SPEC]...", nargs=-1, shell_complete=complete_spec)
@click.option(
    "-t",
    "--template",
    metavar="TEMPLATE",
    shell_complete=complete_from(*_TEMPLATES),
    help=f"A path, or one of {', '.join(_TEMPLATES)}. Default: the one that suits the spec.",
)
@click.option(
    "--markup",
    type=click.Choice(MARKUPS, case_sensitive=False),
    help="For a document. myst and rst are for Sphinx. Default: markdown.",
)
@click.option(
    "--since",
    metavar="SPEC",
    shell_complete=complete_spec,
    help="Show the changes since this spec. Default for changes: the release before.",
)
def command(
    spec: str,
    others: tuple[str, ...],
    template: str | None,
    markup: Markup | None,
    since: str | None,
) -> None:
    """Write one output to standard output. Several specs are compared in one table.

    \b
    Examples:
      opmatrix render ti-tidl
      opmatrix render openvino@5 -t opset-index --markup rst
      opmatrix render ort-webgpu -t changes
      opmatrix render ethos-u55 ethos-u85
      opmatrix render acme.yaml -t templates/header.h.j2
    """
    from opmatrix import api

    with spec_errors_mean_no():
        text = api.render_spec(spec, template, markup=markup, since=since, beside=others)
    show_exactly(text)
    if not text.strip():
        tell("warning: the output comes out empty")
