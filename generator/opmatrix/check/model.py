"""The verdict on a whole model: lower it, judge its units, and place them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from opmatrix.check.causes import RefusedOpset
from opmatrix.check.device import Judgement, judge_graphs
from opmatrix.check.partitions import count_partitions
from opmatrix.check.results import CheckResult, NodeResult, Reason
from opmatrix.check.wording import Wording, missing_weights
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.spans import joined, parse_text
from opmatrix.core.words import listing, unique
from opmatrix.graph.model import Model
from opmatrix.lower.inline import TooMuchToInlineError
from opmatrix.lower.pipeline import lower_model
from opmatrix.lower.units import Unit
from opmatrix.spec.lookup import lookup_of
from opmatrix.spec.model import Backend


def accepts_format(backend: Backend, model: Model) -> bool:
    """Whether the backend speaks of the model's format at all."""
    return any(
        coverage.operator_set.framework == model.framework or coverage.id in model.opsets
        for coverage in backend.opsets.values()
    )


def check_on(model: Model, label: str, backend: Backend, device: str | None) -> CheckResult:
    """One model on one device. `label` names the model in the result."""
    return check_on_each(model, label, backend, (device,))[0]


def check_on_each(
    model: Model, label: str, backend: Backend, devices: Sequence[str | None]
) -> list[CheckResult]:
    """A result for each device. The model is lowered once for all of them."""
    try:
        check = _ModelCheck(model, label, backend)
    except TooMuchToInlineError as error:
        raise OpmatrixError(f"{label}: {error}") from error
    return [check.on(device) for device in devices]


class _ModelCheck:
    def __init__(self, model: Model, label: str, backend: Backend) -> None:
        self._model = model
        self._label = label
        self._lookup = lookup_of(backend)
        self._graphs = lower_model(model, self._lookup)
        self._judgements: dict[str | None, dict[Unit, Judgement]] = {}
        self._other_devices = cache(self._devices_that_do_not_block)
        self._with_way_out = cache(_with_way_out)

    def on(self, device: str | None) -> CheckResult:
        backend, wording = self._lookup.backend, Wording(self._lookup, device)
        judgements = self._judged(device)
        nodes = [self._node(unit, judgement, wording) for unit, judgement in judgements.items()]
        running = {unit for unit, judgement in judgements.items() if judgement.verdict == "runs"}
        return CheckResult(
            self._label,
            str(backend.id),
            str(backend.name),
            str(backend.release),
            device and str(device),
            tuple(nodes),
            sum(count_partitions(graph, running) for graph in self._graphs),
            self._model_reasons(nodes, wording),
        )

    def _judged(self, device: str | None) -> dict[Unit, Judgement]:
        """Devices that the spec does not tell apart are judged once."""
        device = self._lookup.first_alike(device)
        if device not in self._judgements:
            self._judgements[device] = judge_graphs(self._graphs, self._lookup, device)
        return self._judgements[device]

    def _node(self, unit: Unit, judgement: Judgement, wording: Wording) -> NodeResult:
        reasons = unique(map(wording.reason, judgement.causes))
        if judgement.verdict == "blocked" and (way_out := self._other_devices(unit)):
            reasons = tuple(self._with_way_out(reason, way_out) for reason in reasons)
        return NodeResult(
            unit.node.name,
            str(judgement.operator),
            unit.node.operator_set,
            reasons,
            unit.is_counted,
            judgement.pattern and str(judgement.pattern),
        )

    def _devices_that_do_not_block(self, unit: Unit) -> str:
        devices = [
            device
            for device in self._lookup.backend.devices
            if self._judged(device)[unit].verdict != "blocked"
        ]
        return f"That does not block it on {listing(devices)}." if devices else ""

    def _model_reasons(self, nodes: Iterable[NodeResult], wording: Wording) -> tuple[Reason, ...]:
        """A runtime refuses an opset that the model imports, even if no counted node is in it."""
        reasons = []
        for coverage in self._lookup.backend.opsets.values():
            opset = self._model.opsets.get(coverage.id)
            if coverage.refuses(opset):
                reason = wording.reason(RefusedOpset(coverage, opset))
                if not any(reason in node.reasons for node in nodes):
                    reasons.append(reason)
        if self._model.missing_files:
            reasons.append(missing_weights(self._model.missing_files))
        return tuple(reasons)


def _with_way_out(reason: Reason, way_out: str) -> Reason:
    if reason.verdict != "blocked":
        return reason
    return replace(reason, way_out=joined((parse_text(reason.way_out), way_out)).source)
