from __future__ import annotations

from pathlib import Path

import click

from opmatrix.cli.output import spec_errors_mean_no, tell


class _Sources(click.Choice[str]):
    """Asks the registries when the choices are needed, so that other commands start quickly."""

    def __init__(self) -> None:
        self.case_sensitive = True

    @property
    def choices(self) -> tuple[str, ...]:  # type: ignore[override]
        from opmatrix.extracting.registry import sources

        return sources()


@click.command("extract")
@click.argument("source", type=_Sources())
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="A folder or a file. Default: among the project's specs.",
)
def command(source: str, output: Path | None) -> None:
    """Write an installed package's operator sets or kernel list.

    A project's operator sets take the place of the built-in ones, which is how to use a newer
    opset. `onnxruntime-operators` writes the sets that ONNX Runtime defines itself. `onnxruntime`
    writes the spec ort-cpu, and keeps the limits written there by hand.

    \b
    Examples:
      opmatrix extract onnx
      opmatrix extract onnxruntime -o ort-cpu.yaml
    """
    from opmatrix import api
    from opmatrix.core.textfiles import display_path

    with spec_errors_mean_no():
        for path in api.extract(source, output):
            tell(f"extracted {display_path(path)}")
