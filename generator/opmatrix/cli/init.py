from __future__ import annotations

import shlex
from pathlib import Path

import click

from opmatrix.cli.output import spec_errors_mean_no, tell


@click.command("init")
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Start a project that generates and builds at once.

    Files that are already there are kept.

    \b
    Example:
      opmatrix init my-docs
    """
    from opmatrix import api
    from opmatrix.core.textfiles import shown

    with spec_errors_mean_no():
        for path in api.init_project(folder):
            tell(f"wrote {shown(path)}")
    specs = shown(folder / "specs" / "backends")
    there = "" if shown(folder) == "." else f" -C {shlex.quote(shown(folder))}"
    tell(f"\nNext: edit the spec in {specs}, then run `opmatrix{there} site serve`.")
