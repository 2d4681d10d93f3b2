from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from opmatrix.cli.completion import complete_from
from opmatrix.cli.output import show_exactly, tell

_STATUSES = click.Choice(("supported", "unsupported", "planned"), case_sensitive=False)


def _legend(ctx: click.Context, param: click.Parameter, items: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in item[1:] for item in items):
        raise click.BadParameter("write MARK=MEANING, as in --legend 'Native=supported'")
    return {item.rpartition("=")[0]: item.rpartition("=")[2].strip().lower() for item in items}


def _columns(ctx: click.Context, param: click.Parameter, items: tuple[str, ...]) -> dict[str, str]:
    pairs = (item.rpartition("=") if "=" in item else (item, "", "status") for item in items)
    return {header: role.strip().lower() for header, _, role in pairs}


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--opset",
    required=True,
    metavar="OPSET",
    shell_complete=complete_from("ai.onnx", "ai.onnx.ml", "tflite", "openvino"),
    help="ai.onnx, tflite, openvino, or a name for your own set.",
)
@click.option("--id", required=True, metavar="ID", help="The backend's name in commands and paths.")
@click.option("--release", required=True, metavar="R", help="The release that the table describes.")
@click.option("--name", metavar="TEXT", help="The backend's name for people. Default: its id.")
@click.option("--blank", type=_STATUSES, help="What a blank status cell means.")
@click.option(
    "--legend",
    metavar="MARK=MEANING",
    multiple=True,
    callback=_legend,
    help="What a mark means: supported, limited, unsupported, planned, folded, decomposed, "
    "ignore, or a data type.",
)
@click.option(
    "--table",
    "tables",
    metavar="N|TEXT",
    multiple=True,
    help="A table, by number or by words from its heading.",
)
@click.option(
    "--column",
    "columns",
    metavar="HEADER[=ROLE]",
    multiple=True,
    callback=_columns,
    help="A column's role: status (the default), name, device, versions, types, native, remarks, "
    "notes or ignore.",
)
@click.option(
    "--matching",
    type=click.Choice(("opset", "kernel")),
    help="What versions range over. Default: opset.",
)
@click.option(
    "--through", type=click.IntRange(1), metavar="N", help="The newest opset that the table covers."
)
@click.option(
    "--unlisted",
    type=click.Choice(("unknown", "unsupported")),
    help="What holds for operators that it lacks.",
)
@click.option("-o", "--output", type=click.Path(path_type=Path), help="Default: standard output.")
@click.option("--force", is_flag=True, help="Replace the output file if it exists.")
def command(file: Path, output: Path | None, force: bool, **options: Any) -> None:
    """Turn a vendor's table into a spec.

    Reads Markdown, reStructuredText, HTML, CSV, TSV and plain lists. Where the file is
    ambiguous, it stops and names the option that settles the matter.

    \b
    Examples:
      opmatrix import operators.md --opset ai.onnx --id acme --release 2.0
      opmatrix import ops.csv --opset tflite --id acme --release 2.0 \\
          --blank unsupported -o specs/backends/acme.yaml
    """
    from opmatrix import api
    from opmatrix.core.textfiles import display_path

    result = api.import_table(file, **options)
    if output is None:
        show_exactly(result.yaml)
    else:
        api.save_import(result, output, force=force)
    tell(result.summary())
    if output:
        tell(f"wrote {display_path(output)}")
