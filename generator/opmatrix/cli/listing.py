from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from opmatrix.cli.output import columns, format_option, show, show_json, spec_errors_mean_no

if TYPE_CHECKING:
    from opmatrix.spec.model import Backend


@click.command("list")
@format_option("json")
def command(form: str) -> None:
    """Show the project's backends and the built-in ones.

    \b
    Example:
      opmatrix list --format json
    """
    from opmatrix import api

    with spec_errors_mean_no():
        backends = api.list_backends()
    rows = [_row(backend) for backend in backends]
    limits = {limit for backend in backends for limit in backend.distinct_limits()}
    structured = sum(limit.kind != "text" for limit in limits)
    if form == "json":
        show_json({"backends": rows, "limits": len(limits), "structured_limits": structured})
        return
    table = [
        [
            f"{row['id']}@{row['release']}",
            row["name"],
            row["date"] or "-",
            str(row["operators"]),
            _share(row["structured_limits"], row["limits"]),
        ]
        for row in rows
    ]
    show(columns([["SPEC", "NAME", "DATE", "RUNS", "STRUCTURED LIMITS"], *table], right=(3, 4)))
    show(f"\nDistinct limits that are structured: {_share(structured, len(limits))}")


def _row(backend: Backend) -> dict[str, Any]:
    from opmatrix.spec.summary import listed_summaries

    limits = backend.distinct_limits()
    return {
        "id": backend.id,
        "release": backend.release,
        "name": backend.name,
        "date": backend.source.date,
        "source": backend.source.url or backend.source.title,
        "opsets": list(backend.opsets),
        "devices": backend.devices,
        "operators": sum(bool(summary.how) for summary in listed_summaries(backend)),
        "limits": len(limits),
        "structured_limits": sum(limit.kind != "text" for limit in limits),
    }


def _share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({100 * part // whole}%)" if whole else "-"
