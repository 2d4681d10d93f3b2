from __future__ import annotations

from typing import TYPE_CHECKING

import click

from opmatrix.cli.output import progress_display, report_error, spec_errors_mean_no, tell

if TYPE_CHECKING:
    from opmatrix.core.errors import OpmatrixError


@click.group("site")
def command() -> None:
    """Build or serve the static site."""


@command.command("build")
@click.option("--strict/--no-strict", default=True, help="Fail on MkDocs' warnings (the default).")
def build(strict: bool) -> None:
    """Generate, add the site's own pages, and run MkDocs into its `site_dir`.

    \b
    Example:
      opmatrix site build
    """
    from opmatrix import api
    from opmatrix.core.diagnostics import Diagnostic
    from opmatrix.core.textfiles import display_path

    warnings: list[Diagnostic] = []
    with spec_errors_mean_no(), progress_display() as progress:
        folder = api.build_site(strict=strict, progress=progress, on_warning=warnings.append)
    for warning in warnings:
        tell(str(warning))
    tell(f"The site is in {display_path(folder)}. To look at it, run `opmatrix site serve`.")


@command.command("serve")
@click.option(
    "-a",
    "--address",
    "--dev-addr",
    metavar="HOST:PORT",
    default="127.0.0.1:8000",
    help="Default: 127.0.0.1:8000.",
)
def serve(address: str) -> None:
    """Serve the site, and rebuild it when a spec or template changes.

    \b
    Example:
      opmatrix site serve -a 127.0.0.1:9000
    """
    import logging

    from opmatrix import api

    logging.basicConfig(format="%(message)s")
    logging.getLogger("mkdocs").setLevel(logging.INFO)
    api.serve_site(address, on_rebuild=_report)


def _report(error: OpmatrixError | None) -> None:
    if error:
        report_error(error)
    tell("Keeping the last good pages until this is mended." if error else "Pages are up to date.")
