from __future__ import annotations

import click

from opmatrix.cli.output import NO, show, spec_errors_mean_no, tell

_DRIFT = {
    "missing": "is missing",
    "stale": "is out of date",
    "orphaned": "is left over: nothing generates it any more",
}


@click.command("generate")
@click.option(
    "--check", is_flag=True, help="Write nothing; show the differences and exit 1 on any."
)
@click.option("--strict", is_flag=True, help="Exit 1 on a warning too.")
def command(check: bool, strict: bool) -> None:
    """Write every output that the project keeps in git.

    \b
    Examples:
      opmatrix generate
      opmatrix generate --check --strict
    """
    from opmatrix import api
    from opmatrix.core.diagnostics import Diagnostic
    from opmatrix.core.textfiles import display_path

    warnings: list[Diagnostic] = []
    with spec_errors_mean_no():
        changes = api.generate(check=check, on_warning=warnings.append)
    for warning in warnings:
        tell(str(warning))
    for change in changes:
        if check:
            show(f"{display_path(change.path)} {_DRIFT[change.state]}")
            if change.state == "stale":
                show(change.diff())
        else:
            done = "removed" if change.state == "orphaned" else "wrote"
            tell(f"{done} {display_path(change.path)}")
    if not changes:
        tell("Nothing else needs mending." if warnings else "Everything is up to date.")
    elif check:
        tell("Run `opmatrix generate` to mend this.")
        raise click.exceptions.Exit(NO)
    if strict and warnings:
        raise click.exceptions.Exit(NO)
