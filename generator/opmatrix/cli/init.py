from __future__ import annotations

import shlex
from pathlib import Path

import click

from opmatrix.cli.output import spec_errors_mean_no, tell


@click.command("init")
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Start a project that generates and builds at once.

    Files that are already there are kept. Beside a mkdocs.yml, the pages become a section of
    that site.

    \b
    Example:
      opmatrix init my-docs
    """
    from opmatrix import api
    from opmatrix.core.textfiles import display_path

    advice: list[str] = []
    with spec_errors_mean_no():
        for path in api.init_project(folder, on_advice=advice.append):
            tell(f"wrote {display_path(path)}")
    for paragraph in advice:
        tell(f"\n{paragraph}")
    specs = display_path(folder / "specs" / "backends")
    there = "" if display_path(folder) == "." else f" -C {shlex.quote(display_path(folder))}"
    tell(f"\nNext: edit the spec in {specs}, then run `opmatrix{there} site serve`.")
