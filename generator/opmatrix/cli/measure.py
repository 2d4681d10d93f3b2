from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from opmatrix.cli import output
from opmatrix.cli.completion import complete_spec
from opmatrix.cli.probing import probing_options


@click.command("measure")
@probing_options
@click.option("--opset", required=True, metavar="SET", help="The operator set: ai.onnx or tflite.")
@click.option("--id", required=True, metavar="ID", help="The backend's id.")
@click.option("--release", required=True, metavar="R", help="Its release.")
@click.option("--name", metavar="TEXT", help="Its name for people. Default: the id.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write the spec here, and its evidence beside it. Default: print the spec.",
)
@click.option(
    "--from",
    "start",
    metavar="SPEC",
    shell_complete=complete_spec,
    help="Start from this spec, keep its words, and mark where the runtime disagrees.",
)
@click.option(
    "--device",
    metavar="NAME",
    help="The device of that spec that the runtime stands for, if it has several.",
)
@click.option("--seed", type=int, default=0, metavar="N", help="The same seed gives the same spec.")
@click.option(
    "--effort",
    type=click.FloatRange(0.25, 20),
    default=1,
    metavar="FACTOR",
    help="Scales the number of probes. Default: 1, a few hundred for an operator with limits.",
)
@click.option(
    "--journal",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Keep every outcome here, and ask the runtime only about new probes.",
)
@click.option(
    "--force",
    is_flag=True,
    help="Replace a file that measure did not write, or mix two runtimes in one.",
)
def command(**options: Any) -> None:
    """Write a spec from what a runtime does.

    An interrupted run goes on where it stopped, when it is given again.

    \b
    Examples:
      opmatrix measure --runtime tract --opset ai.onnx --id tract --release 0.23 -o tract.yaml
      opmatrix measure --runtime 'acme-cc --check {}' --opset tflite --id acme --release 2.0
      opmatrix measure --runtime ./cc.sh --opset ai.onnx --id acme --release 2.0 --from acme.yaml
    """
    from opmatrix import api
    from opmatrix.core.errors import OpmatrixError
    from opmatrix.core.textfiles import display_path
    from opmatrix.measure.report import summary

    try:
        with output.progress_display() as progress:
            found = api.measure_runtime(progress=progress, **options)
    except KeyboardInterrupt:
        raise OpmatrixError("interrupted", "the same command goes on from here") from None
    for line in summary(found):
        output.tell(line)
    if options["output"]:
        output.tell(f"Wrote {display_path(options['output'])}, with its evidence beside it.")
    else:
        output.show_exactly(found.yaml)
