from __future__ import annotations

import click

from opmatrix.cli.completion import complete_from, complete_spec
from opmatrix.cli.output import show_exactly, spec_errors_mean_no


@click.command("render")
@click.argument("spec", shell_complete=complete_spec)
@click.option(
    "-t",
    "--template",
    metavar="TEMPLATE",
    shell_complete=complete_from(
        "support-table", "opset-index", "layer-table", "version-table", "constants", "json"
    ),
    help="A path, or support-table, opset-index, layer-table, version-table, constants or json. "
    "Default: the one that suits the spec.",
)
def command(spec: str, template: str | None) -> None:
    """Write one output to standard output.

    \b
    Examples:
      opmatrix render ti-tidl
      opmatrix render openvino@5 -t opset-index
      opmatrix render acme.yaml -t templates/header.h.j2
    """
    from opmatrix import api

    with spec_errors_mean_no():
        show_exactly(api.render_spec(spec, template))
