"""What the commands share: exit statuses, the format option, messages and progress."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from opmatrix.core.errors import OpmatrixError
    from opmatrix.core.progress import Progress

NO = 1
FAILED = 2
UNKNOWN = 3
PIPE_CLOSED = 141
"""As a shell reports a program that SIGPIPE has ended."""

Command = TypeVar("Command", bound=Callable[..., Any])
# Control codes, Unicode's own line breaks, and the marks that reorder the text after them.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# GitHub Actions obeys a line of its log that starts with the first, or holds the second.
_CI_COMMAND = re.compile(r"(?m)^([^\S\n]*:)(?=:)|(##)(?=\[)")


def format_option(*formats: str) -> Callable[[Command], Command]:
    choice = click.Choice(("text", *formats), case_sensitive=False)
    return click.option("--format", "form", type=choice, default="text", help="Default: text.")


def show(text: str, error: bool = False) -> None:
    """Prints a report. Text from a file must not be able to drive the terminal, or CI."""
    click.echo(_CI_COMMAND.sub(r"\g<0>\\", _printable(text)), err=error)


def show_ci_command(line: str) -> None:
    click.echo(_printable(line))


def _printable(text: str) -> str:
    return _CONTROLS.sub(lambda match: repr(match[0])[1:-1], text)


def tell(message: str) -> None:
    show(message, error=True)


def show_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def show_exactly(text: str) -> None:
    sys.stdout.write(text)
    sys.stdout.flush()


def report_error(error: OpmatrixError) -> None:
    from opmatrix.core.errors import SpecError

    tell(str(error) if isinstance(error, SpecError) else f"error: {error}")


@contextmanager
def spec_errors_mean_no() -> Iterator[None]:
    """For the commands whose question includes whether the specs are sound."""
    from opmatrix.core.errors import SpecError

    try:
        yield
    except SpecError as error:
        report_error(error)
        is_template = all(found.code == "template" for found in error.diagnostics)
        raise click.exceptions.Exit(FAILED if is_template else NO) from error


def columns(rows: list[list[str]], right: tuple[int, ...] = ()) -> str:
    """Aligned rows. Unlike a terminal table, nothing is cut or wrapped, so it can be piped."""
    rows = [[" ".join(cell.splitlines()) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            cell.rjust(widths[n]) if n in right else cell.ljust(widths[n])
            for n, cell in enumerate(row)
        ).rstrip()
        for row in rows
    )


@contextmanager
def progress_display() -> Iterator[Progress]:
    """A bar on a terminal; elsewhere a line for each quarter of a stage."""
    if not sys.stderr.isatty():
        told: set[tuple[str, int]] = set()

        def log(stage: str, done: int, total: int) -> None:
            quarter = (stage, 4 * done // max(total, 1) if total >= 200 else 0)
            if quarter not in told:
                told.add(quarter)
                tell(f"{stage}: {done}/{total}" if total > 1 else stage)

        yield log
        return
    from rich.console import Console
    from rich.progress import Progress as Bar

    with Bar(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda stage, done, total: bar.update(
            task, description=stage, completed=done, total=total
        )
