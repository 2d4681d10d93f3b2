"""The `opmatrix` command. Commands import their work when run, so that `--help` is quick."""

from __future__ import annotations

import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from opmatrix.cli import (
    check,
    diff,
    extract,
    generate,
    importing,
    init,
    lint,
    listing,
    measure,
    render,
    site,
    verify,
)
from opmatrix.cli.output import FAILED, PIPE_CLOSED, report_error


@contextmanager
def _quiet_when_pipe_closes() -> Iterator[None]:
    """click would exit 1, which here means that the answer is no."""
    try:
        yield
    except BrokenPipeError:
        # Python flushes both streams as it ends, and would complain again.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise click.exceptions.Exit(PIPE_CLOSED) from None


class _Group(click.Group):
    @_quiet_when_pipe_closes()
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, args)

    @_quiet_when_pipe_closes()
    def invoke(self, ctx: click.Context) -> Any:
        from opmatrix.core.errors import OpmatrixError

        try:
            return super().invoke(ctx)
        except OpmatrixError as error:
            report_error(error)
        except KeyboardInterrupt:
            # click would exit 1, which here means that the answer is no.
            report_error(OpmatrixError("interrupted"))
        except BrokenPipeError:
            raise
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            report_error(OpmatrixError(f"{place}{error.strerror or error}"))
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except Exception as error:
            if os.environ.get("OPMATRIX_DEBUG"):
                raise
            hint = "this is a bug in opmatrix; OPMATRIX_DEBUG=1 shows where"
            report_error(OpmatrixError(f"{type(error).__name__}: {error}", hint))
        raise click.exceptions.Exit(FAILED)


def _enter(context: click.Context, option: click.Parameter, folder: Path | None) -> None:
    if folder:
        os.chdir(folder)


# Eager, so that the paths in the other arguments are looked for in that folder.
_folder_option = click.option(
    "-C",
    "working_folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    is_eager=True,
    expose_value=False,
    callback=_enter,
    help="Run as if started in this folder.",
)


def _take_folder(command: click.Command) -> None:
    """Lets `-C` follow the command, too."""
    _folder_option(command)
    if isinstance(command, click.Group):
        for inner in command.commands.values():
            _take_folder(inner)


@click.group(cls=_Group, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="opmatrix")
@_folder_option
def cli() -> None:
    """Operator support tables for inference backends, generated from validated specs.

    \b
    Examples:
      opmatrix check model.onnx    which backends run this model?
      opmatrix render ti-tidl      one backend's operator table
      opmatrix init my-docs        document a backend of your own

    \b
    A SPEC is a path, or a name from `opmatrix list`:
      ti-tidl             a backend's newest release
      ti-tidl@09.02.07    one release
      openvino@5          an opset

    Exit status: 0 fine; 1 the answer is no; 2 the job could not be done; 3 (from `check`) nothing
    blocks, but something could not be checked.
    """


for _module in (
    init,
    lint,
    render,
    generate,
    site,
    listing,
    check,
    importing,
    diff,
    extract,
    verify,
    measure,
):
    _take_folder(_module.command)
    cli.add_command(_module.command)


def main() -> None:
    # Python has no stream for a descriptor that the shell closed.
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115
    # A job that is cancelled then ends its children and removes its files, as on Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Outputs are UTF-8 with LF, whatever the console's own habits.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    # Nearly all that a command builds lives until it ends, so frequent collection only costs time.
    gc.set_threshold(500_000, 20, 20)
    try:
        cli(prog_name="opmatrix")
    finally:
        gc.freeze()
