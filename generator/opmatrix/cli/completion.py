"""Shell completion of names that come from the catalogue."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import click


def complete_spec(ctx: click.Context, param: click.Parameter, typed: str) -> list[Any]:
    """Backends by id, or by release once an @ is typed; failing those, files."""
    from click.shell_completion import CompletionItem

    from opmatrix import api
    from opmatrix.core.errors import OpmatrixError

    try:
        references = api.list_references(project=ctx.find_root().params.get("folder"))
    except OpmatrixError:
        references = []
    names = {f"{name}@{release}" if "@" in typed else name for name, release in references}
    matches = [CompletionItem(name) for name in sorted(names) if name.startswith(typed)]
    return matches or [CompletionItem(typed, type="file")]


def complete_device(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    """Those of the backends named so far, or else of all."""
    from opmatrix import api
    from opmatrix.core.errors import OpmatrixError

    # Until the line is complete, click may leave a positional SPEC among the unparsed words.
    named = ctx.params["specs"] if "specs" in ctx.params else [ctx.params["spec"], *ctx.args]
    folder = ctx.find_root().params.get("folder")
    try:
        backends = api.choose_backends(*filter(None, named or ()), project=folder)
    except OpmatrixError:
        return []
    devices = {str(device) for backend in backends for device in backend.devices}
    return sorted(device for device in devices if device.startswith(typed))


def complete_from(*words: str) -> Callable[[click.Context, click.Parameter, str], list[Any]]:
    """Offers the usual words of an option that also takes others."""
    return lambda ctx, param, typed: [word for word in words if word.startswith(typed)]
