from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from opmatrix.cli import output
from opmatrix.cli.completion import complete_device, complete_spec
from opmatrix.cli.probing import probing_options


@click.command("verify")
@click.argument("spec", shell_complete=complete_spec)
@probing_options
@click.option(
    "--device",
    metavar="D",
    shell_complete=complete_device,
    help="The device that the runtime stands for. Default: the first.",
)
@click.option(
    "--sample",
    type=click.IntRange(1),
    metavar="N",
    help="Run only N of the probes, drawn at random.",
)
@click.option(
    "--random", type=click.IntRange(0), default=0, metavar="N", help="Add N models drawn at random."
)
@click.option(
    "--all-cases",
    is_flag=True,
    help="Also run the published cases of operators that the spec does not list.",
)
@click.option(
    "--seed", type=int, default=0, metavar="N", help="For --sample and --random. Default: 0."
)
@click.option(
    "--reproducers",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where to keep each finding's model and inputs. Default: under build/verify.",
)
@click.option(
    "--save-evidence", is_flag=True, help="Record beside the spec which statements were measured."
)
@click.option("--all", "everything", is_flag=True, help="List every finding and statement.")
@output.format_option("json", "junit")
def command(spec: str, everything: bool, form: str, **options: Any) -> None:
    """Hold a spec's claims against the real runtime. Exits 1 on a false claim.

    \b
    Examples:
      opmatrix verify ort-cpu --runtime onnxruntime --sample 500
      opmatrix verify ethos-u55 --runtime vela --operator CONV_2D
      opmatrix verify acme.yaml --runtime 'acme-cc --check {}' --save-evidence
    """
    from opmatrix import api
    from opmatrix.core.textfiles import display_path
    from opmatrix.spec.model import Backend
    from opmatrix.verify import report
    from opmatrix.verify.reproducers import evidence_destination

    # A run takes minutes, so evidence that cannot be saved is refused before it.
    loaded = api.load_spec(spec) if options["save_evidence"] else None
    destination = evidence_destination(loaded) if isinstance(loaded, Backend) else None
    with output.progress_display() as progress:
        found = api.verify_spec(spec, progress=progress, **options)
    if form == "json":
        output.show_json(found.as_json())
    else:
        output.show(
            report.as_junit(found) if form == "junit" else report.as_text(found, everything)
        )
    if destination:
        output.tell(f"Saved the evidence in {display_path(destination)}")
    if found.false_claims:
        raise click.exceptions.Exit(output.NO)
