from __future__ import annotations

import math
import shutil
from pathlib import Path
from typing import TYPE_CHECKING

import click

from opmatrix.cli import output
from opmatrix.cli.completion import complete_device, complete_spec
from opmatrix.cli.output import columns, format_option, show
from opmatrix.cli.sizes import parse_dims, parse_shapes

if TYPE_CHECKING:
    from opmatrix.check.reasons import Verdict
    from opmatrix.check.results import CheckResult


@click.command("check")
@click.argument(
    "models", metavar="MODEL...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option(
    "-b",
    "--backend",
    "specs",
    metavar="SPEC",
    multiple=True,
    shell_complete=complete_spec,
    help="A backend to check against; may be repeated. Default: rank them all.",
)
@click.option(
    "--device", metavar="D", shell_complete=complete_device, help="One device. Default: each."
)
@click.option(
    "--dim",
    "dims",
    metavar="NAME=N",
    multiple=True,
    callback=parse_dims,
    help="Fix a dynamic dimension first; may be repeated.",
)
@click.option(
    "--shape",
    "shapes",
    metavar="INPUT=1x3x224x224",
    multiple=True,
    callback=parse_shapes,
    help="Fix the shape of an input first; may be repeated.",
)
@click.option(
    "--as-quantized",
    metavar="TYPE",
    help="Take a float model as quantised to int8, uint8, int16 or uint16.",
)
@click.option("--allow-unknown", is_flag=True, help="Exit 0, not 3, if nothing blocks.")
@click.option(
    "--allow-fallback", is_flag=True, help="Exit 0 if it runs with some nodes on the fallback."
)
@click.option(
    "--min-compute",
    type=click.FloatRange(0, 100),
    metavar="PERCENT",
    help="Exit 1 if a smaller share of the multiply-accumulates is on the backend.",
)
@click.option("--all", "everything", is_flag=True, help="Show every cause, not just a screenful.")
@format_option("json", "markdown", "html")
def command(
    models: tuple[Path, ...],
    specs: tuple[str, ...],
    device: str | None,
    dims: dict[str, int],
    shapes: dict[str, tuple[int, ...]],
    as_quantized: str | None,
    allow_unknown: bool,
    allow_fallback: bool,
    min_compute: float | None,
    everything: bool,
    form: str,
) -> None:
    """Will a model run? Reads .onnx, .tflite and OpenVINO .xml.

    Exits 1 if a model is blocked, and 3 if nothing blocks but something could not be checked.
    A ranking exits 0.

    \b
    Examples:
      opmatrix check model.onnx
      opmatrix check model.onnx -b ti-tidl --device AM68A
      opmatrix check model.onnx -b esp-dl --dim batch=1 --as-quantized int8
      opmatrix check models/*.tflite -b ethos-u55 --format markdown
      opmatrix check model.onnx --format html > report.html
    """
    from opmatrix import api
    from opmatrix.check.reasons import worst

    if (allow_fallback or min_compute is not None) and not specs:
        raise click.UsageError("--allow-fallback and --min-compute need a backend; add -b")
    if min_compute is not None and math.isnan(min_compute):
        raise click.UsageError("--min-compute takes a number from 0 to 100")
    checks = api.check_models(
        models,
        *specs,
        device=device,
        dims=dims,
        shapes=shapes,
        as_quantized=as_quantized,
        on_error=output.report_error,
    )
    found = list(checks)
    if form == "json" and found:
        output.show_json({"results": [result.as_json() for group in found for result in group]})
    elif form == "html" and found:
        from opmatrix.check.html import as_html

        output.show_exactly(as_html(found, is_ranking=not specs))
    elif found:
        show("\n\n".join(_report(group, form, not specs, everything) for group in found))
        if form == "text" and not specs:
            show("\nFor the reasons, add -b and a backend.")
    gated = [result for group in found for result in group if specs]
    verdict = worst(_gated(result, allow_fallback, min_compute) for result in gated)
    status = {"runs": 0, "blocked": output.NO, "unknown": 0 if allow_unknown else output.UNKNOWN}
    raise click.exceptions.Exit(output.FAILED if len(found) < len(models) else status[verdict])


def _gated(result: CheckResult, allow_fallback: bool, min_compute: float | None) -> Verdict:
    """What the exit status is to say of one result."""
    verdict = "runs" if allow_fallback and result.outcome == "split" else result.verdict
    if min_compute is None or verdict == "blocked":
        return verdict
    subject = f"{result.model} on {result.backend}"
    if result.compute is None:
        output.tell(f"{subject}: the shapes do not tell the share of compute; try --dim")
        return "unknown"
    least = min_compute / 100 - 1e-11
    if result.compute >= least:
        return verdict
    possible = result.share_of(node for node in result.nodes if node.verdict != "blocked")
    if result.count("unknown") and (possible is None or possible >= least):
        output.tell(f"{subject}: less than {min_compute:g}% of the compute is known to be on it")
        return "unknown"
    output.tell(f"{subject}: less than {min_compute:g}% of the compute is on the backend")
    return "blocked"


def _report(results: list[CheckResult], form: str, ranking: bool, everything: bool) -> str:
    from opmatrix.check import report
    from opmatrix.check.ranking import ranking_markdown, ranking_rows
    from opmatrix.render.writers.plain import to_plain

    if form == "markdown":
        return ranking_markdown(results) if ranking else report.as_markdown(results, everything)
    if not ranking:
        width = max(60, min(shutil.get_terminal_size((110, 0)).columns, 120))
        return report.as_text(results, width, everything)
    head, *rows = ranking_rows(results)
    table = columns([[title.upper() for title in head], *rows], right=(3, 4, 5))
    return "\n".join([results[0].model, *map(to_plain, results[0].assumptions), "", table])
