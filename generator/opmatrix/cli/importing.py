from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from opmatrix.cli.completion import complete_from
from opmatrix.cli.output import show_exactly, tell

_BLANKS = click.Choice(("supported", "unsupported", "planned", "previous"), case_sensitive=False)
_EXAMPLES = {"legend": "Native=supported", "listed": "2=unsupported", "lines": "40=Conv,Gemm"}


def _pairs(ctx: click.Context, param: click.Parameter, items: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in item[1:] for item in items):
        example = f"{param.opts[0]} '{_EXAMPLES[param.name or '']}'"
        raise click.BadParameter(f"write {param.metavar}, as in {example}")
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
@click.option("--encoding", metavar="NAME", help="Such as gbk. Default: it is detected.")
@click.option(
    "--blank",
    type=_BLANKS,
    help="What a blank status cell means. previous: as in the opset before.",
)
@click.option(
    "--legend",
    metavar="MARK=MEANING",
    multiple=True,
    callback=_pairs,
    help="What a mark means: supported, limited, unsupported, planned, folded, decomposed, "
    "ignore, a data type, or version ranges.",
)
@click.option(
    "--table",
    "tables",
    metavar="N|TEXT",
    multiple=True,
    help="A table or list, by number or by words from its heading.",
)
@click.option(
    "--listed",
    metavar="N|TEXT=MEANING",
    multiple=True,
    callback=_pairs,
    help="What it means to be in that table or list: supported, limited, unsupported, planned "
    "or ignore.",
)
@click.option(
    "--column",
    "columns",
    metavar="HEADER[=ROLE]",
    multiple=True,
    callback=_columns,
    help="A column's role: status (the default), name, device, opset, versions, since, until, "
    "types, native, remarks, notes, category, domain, devices or ignore.",
)
@click.option(
    "--line",
    "lines",
    metavar="N=MEANING",
    multiple=True,
    callback=_pairs,
    help="For what starts on that line: ignore; for a limit, all or its operators; for a heading "
    "among the rows, a status.",
)
@click.option(
    "--accept",
    type=click.Choice(("nothing-supported", "few-supported", "unknown-names")),
    multiple=True,
    help="Go on despite this sanity check.",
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
@click.option(
    "--review",
    type=click.Path(path_type=Path),
    metavar="FILE.html",
    help="Also write a page with each row beside what it became.",
)
@click.option("--force", is_flag=True, help="Replace the output file if it exists.")
def command(
    file: Path, output: Path | None, review: Path | None, force: bool, **options: Any
) -> None:
    """Turn a vendor's table into a spec.

    Reads Markdown, reStructuredText, HTML, CSV, TSV, Excel workbooks and plain lists. Where
    the file can be read in two ways, it stops and gives the option for each.

    \b
    Examples:
      opmatrix import operators.md --opset ai.onnx --id acme --release 2.0
      opmatrix import ops.csv --opset tflite --id acme --release 2.0 \\
          --blank unsupported -o specs/backends/acme.yaml
    """
    from opmatrix import api
    from opmatrix.core.textfiles import display_path

    result = api.import_table(file, **options)
    api.save_import(result, output, force=force, review=review)
    if output is None:
        show_exactly(result.yaml)
    tell(result.summary())
    for path in filter(None, (output, review)):
        tell(f"wrote {display_path(path)}")
