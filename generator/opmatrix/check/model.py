"""The verdict on a whole model: lower it, judge its units, and place them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, cached_property, partial

from opmatrix.check.basis import basis_of
from opmatrix.check.causes import RefusedOpset
from opmatrix.check.device import Judgement, judge_graphs
from opmatrix.check.partitions import count_partitions
from opmatrix.check.placement import Place, compute_share, outcome_of, place_of
from opmatrix.check.results import CheckResult, NodeResult, Reason, verdict_of
from opmatrix.check.wording import Wording, missing_weights
from opmatrix.core.errors import OpmatrixError, SpecError
from opmatrix.core.spans import joined, parse_text
from opmatrix.core.words import listing, unique
from opmatrix.formats.registry import FORMATS
from opmatrix.graph.model import Model, Node
from opmatrix.lower.inline import TooMuchToInlineError
from opmatrix.lower.pipeline import lower_model
from opmatrix.lower.units import Unit
from opmatrix.spec.lookup import lookup_of
from opmatrix.spec.model import HOST, Backend


def accepts_format(backend: Backend, model: Model) -> bool:
    """Whether the backend speaks of the model's format at all."""
    return any(
        coverage.operator_set.framework == model.framework or coverage.id in model.opsets
        for coverage in backend.opsets.values()
    )


def check_on(model: Model, label: str, backend: Backend, device: str | None) -> CheckResult:
    """One model on one device, with no catalogue to find a fallback in."""
    return ModelChecks(model, label).on(backend, device)


class ModelChecks:
    """One model on any backends. It is lowered once for each, be that as a fallback of others."""

    def __init__(
        self, model: Model, label: str, find: Callable[[str], Backend] | None = None
    ) -> None:
        """`label` names the model in the results, and `find` gives a fallback by its name."""
        self.model, self.label, self._find = model, label, find
        self._checks: dict[Backend, _ModelCheck] = {}

    def on(self, backend: Backend, device: str | None) -> CheckResult:
        """The result on one device."""
        return self._check(backend).on(device)

    def fallback_of(self, backend: Backend) -> _ModelCheck | None:
        """None if its spec is not at hand."""
        if backend.fallback is None or self._find is None:
            return None
        try:
            return self._check(self._find(backend.fallback))
        except SpecError:
            raise
        except OpmatrixError as error:
            message = f"the fallback of {backend.reference}: {error.message}"
            raise OpmatrixError(message, error.hint) from error

    def _check(self, backend: Backend) -> _ModelCheck:
        if backend not in self._checks:
            try:
                self._checks[backend] = _ModelCheck(self, backend)
            except TooMuchToInlineError as error:
                raise OpmatrixError(f"{self.label}: {error}") from error
        return self._checks[backend]


class _ModelCheck:
    def __init__(self, checks: ModelChecks, backend: Backend) -> None:
        self._checks = checks
        self._model = checks.model
        self._lookup = lookup_of(backend)
        self._graphs = lower_model(self._model, self._lookup)
        self._judgements: dict[str | None, dict[Unit, Judgement]] = {}
        self._other_devices = cache(self._devices_that_do_not_block)
        self._with_way_out = cache(_with_way_out)
        self._count = cache(FORMATS[self._model.framework].multiply_accumulates)

    def on(self, device: str | None) -> CheckResult:
        backend, wording = self._lookup.backend, Wording(self._lookup, device)
        judgements = self._judged(device)
        nodes = [self._node(unit, judgement, wording) for unit, judgement in judgements.items()]
        running = {unit for unit, judgement in judgements.items() if judgement.verdict == "runs"}
        reasons = self._model_reasons(nodes, wording)
        places = {self._place(unit, judgement, ()) for unit, judgement in judgements.items()}
        counted = [judgement for unit, judgement in judgements.items() if unit.is_counted]
        return CheckResult(
            self._checks.label,
            str(backend.id),
            str(backend.name),
            str(backend.release),
            device and str(device),
            tuple(nodes),
            sum(count_partitions(graph, running) for graph in self._graphs),
            reasons,
            "fails" if verdict_of(reasons) == "blocked" else outcome_of(places),
            compute_share(judgements, running, self._count),
            backend.fallback and str(backend.fallback),
            partial(basis_of, counted, self._lookup),
        )

    def _place(self, unit: Unit, judgement: Judgement, tried: tuple[_ModelCheck, ...]) -> Place:
        return place_of(judgement, partial(self._on_fallback, unit.source, (*tried, self)))

    def _on_fallback(self, node: Node, tried: tuple[_ModelCheck, ...]) -> Place:
        backend = self._lookup.backend
        if backend.fallback is None:
            return "nowhere"
        if backend.fallback == HOST:
            return "fallback"
        fallback = self._fallback
        if fallback is None:
            return "unknown"
        return "nowhere" if fallback in tried else fallback._takes(node, tried)

    @cached_property
    def _fallback(self) -> _ModelCheck | None:
        return self._checks.fallback_of(self._lookup.backend)

    def _takes(self, node: Node, tried: tuple[_ModelCheck, ...]) -> Place:
        """As the fallback of those that were `tried`. Its devices, if it has any, must agree."""
        places = set()
        for unit in self._units_by_name.get(_name_of(node), ()):
            for device in self._lookup.backend.devices or (None,):
                places.add(self._place(unit, self._judged(device)[unit], tried))
        return places.pop() if len(places) == 1 else "unknown"

    @cached_property
    def _units_by_name(self) -> dict[tuple[str, ...], list[Unit]]:
        """Each backend inlines functions for itself, so nodes are matched by name."""
        units: dict[tuple[str, ...], list[Unit]] = {}
        for graph in self._graphs:
            for unit in graph.every_unit():
                units.setdefault(_name_of(unit.source), []).append(unit)
        return units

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


def _name_of(node: Node) -> tuple[str, ...]:
    return node.name, node.operator, *(tensor.name for tensor in node.outputs if tensor)


def _with_way_out(reason: Reason, way_out: str) -> Reason:
    if reason.verdict != "blocked":
        return reason
    return replace(reason, way_out=joined((parse_text(reason.way_out), way_out)).source)
