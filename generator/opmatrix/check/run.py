"""Choosing the backends and devices for a check."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from opmatrix.check.advice import Adviser
from opmatrix.check.model import ModelChecks, accepts_format
from opmatrix.check.request import Request
from opmatrix.check.results import OUTCOMES, CheckResult
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.words import listing, suggestion
from opmatrix.formats.registry import FORMATS
from opmatrix.graph.model import Model
from opmatrix.spec.model import Backend


class Specs(Protocol):
    """Where a check finds fallbacks and other releases."""

    def backend(self, reference: str | Path) -> Backend: ...

    def releases(self, backend_id: str) -> list[Backend]: ...


def check_read_model(
    model: Model,
    path: str,
    backends: Sequence[Backend],
    catalogue: Specs,
    request: Request,
    device: str | None = None,
    rank: bool = False,
) -> list[CheckResult]:
    """With `rank`, backends that do not fit are passed over, and the best result comes first."""
    model = request.resized(model, path)
    backends = list(dict.fromkeys(backends))
    fitting = [backend for backend in backends if accepts_format(backend, model)]
    if not fitting or (not rank and len(fitting) < len(backends)):
        others = [backend.reference for backend in backends if backend not in fitting]
        who = "no backend takes" if rank else f"{listing(others)} cannot take"
        raise OpmatrixError(f"{path} is in {FORMATS[model.framework].title} format, which {who}")
    named = {backend: _device(backend, device) for backend in fitting}
    if device is not None and not any(named.values()):
        known = [name for backend in fitting for name in backend.devices]
        where = listing(backend.reference for backend in fitting) if not rank else "any backend"
        hint = suggestion(device, known) or "leave out --device"
        raise OpmatrixError(f'"{device}" is not a device of {where}', hint)
    if rank and device is not None:
        fitting = [backend for backend in fitting if named[backend]]
    checks = ModelChecks(model, path, catalogue.backend, request.assumed)
    adviser, assumptions = Adviser(checks, catalogue.releases), tuple(request.sentences())
    results = []
    for backend in fitting:
        devices = (named[backend],) if named[backend] else backend.devices or (None,)
        for one in devices:
            suggest = partial(adviser.suggestions, backend, one)
            results.append(checks.on(backend, one, assumptions, suggest))
    return sorted(results, key=_standing) if rank else results


def _device(backend: Backend, name: str | None) -> str | None:
    alike = [device for device in backend.devices if name and device.lower() == name.lower()]
    return name if name in alike else next(iter(alike), None)


def _standing(result: CheckResult) -> tuple[int, float, int, float]:
    """By outcome, then compute, then partitions. Without shapes, nodes stand in for compute."""
    nodes = result.count("runs") / (result.total or 1)
    compute = nodes if result.compute is None else result.compute
    return OUTCOMES.index(result.outcome), -compute, result.partitions, -nodes
