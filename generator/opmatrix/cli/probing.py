"""The options of the commands that put probes to a runtime."""

from __future__ import annotations

import click

from opmatrix.cli.output import Command

_OPTIONS = (
    click.option(
        "--runtime",
        required=True,
        metavar="R",
        help="A known runtime, such as onnxruntime, or a command that takes a model "
        "(at {} or last) and exits 0 if it runs.",
    ),
    click.option(
        "--python",
        metavar="PATH",
        help="The interpreter, or the environment, that the runtime is installed in.",
    ),
    click.option(
        "--runtime-version",
        metavar="TEXT",
        help="A command's version, for the report and the evidence.",
    ),
    click.option(
        "--target",
        metavar="NAME",
        help="The hardware that the runtime compiles for. Default: the spec's `target`.",
    ),
    click.option(
        "--operator",
        "operators",
        metavar="NAME",
        multiple=True,
        help="Probe only this operator; may be repeated.",
    ),
    click.option(
        "-j",
        "--jobs",
        type=click.IntRange(1),
        metavar="N",
        help="Probes at a time. Default: one per core.",
    ),
    click.option(
        "--timeout",
        type=click.FloatRange(0, min_open=True),
        default=60,
        metavar="SECONDS",
        help="For each probe. Default: 60.",
    ),
)


def probing_options(command: Command) -> Command:
    """Gives a command all of them."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command
