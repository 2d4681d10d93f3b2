"""The verdict on a whole model: lower it, judge its units, and place them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, cached_property, partial

from opmatrix.check.basis import basis_of
from opmatrix.check.causes import Cause
from opmatrix.check.consequences import obscured_by
from opmatrix.check.device import Judgement, judge_graphs
from opmatrix.check.node_reasons import NodeReasons
from opmatrix.check.partitions import partitions_of
from opmatrix.check.placement import compute_share, least_work, outcome_of, place_of
from opmatrix.check.reasons import NodeResult, Place, Reason, verdict_of
from opmatrix.check.results import CheckResult, Details, Outcome, Suggestion
from opmatrix.check.whole_model import against_model, rare_unstated_types, refused_ir_version
from opmatrix.check.wording import Wording, missing_weights, unstated_types
from opmatrix.core.errors import OpmatrixError, SpecError
from opmatrix.formats.registry import FORMATS
from opmatrix.graph.model import Model, Node
from opmatrix.lower.assumptions import AS_IT_IS, Assumptions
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
        self,
        model: Model,
        label: str,
        find: Callable[[str], Backend] | None = None,
        assumed: Assumptions = AS_IT_IS,
    ) -> None:
        """`label` names the model in the results, and `find` gives a fallback by its name."""
        self.model, self.label, self.find, self.assumed = model, label, find, assumed
        self.work_of = cache(self._work_of)
        self._checks: dict[Backend, _ModelCheck] = {}

    def on(
        self,
        backend: Backend,
        device: str | None,
        assumptions: tuple[str, ...] = (),
        suggest: Callable[[], tuple[Suggestion, ...]] = tuple,
    ) -> CheckResult:
        """The result on one device. The last two arguments are handed on to it."""
        return self._check(backend).on(device, assumptions, suggest)

    def causes_on(self, backend: Backend, device: str | None) -> Iterator[Cause]:
        """All that stands against the model or its nodes, as data."""
        yield from against_model(self.model, backend, self.assumed)
        for judgement in self._check(backend).judged(device).values():
            yield from judgement.causes

    def fallback_of(self, backend: Backend) -> _ModelCheck | None:
        """None if its spec is not at hand."""
        if backend.fallback is None or self.find is None:
            return None
        try:
            return self._check(self.find(backend.fallback))
        except SpecError:
            raise
        except OpmatrixError as error:
            message = f"the fallback of {backend.reference}: {error.message}"
            raise OpmatrixError(message, error.hint) from error

    def fallback_spec(self, backend: Backend) -> Backend | None:
        """None also if it cannot be loaded, which is reported once a node needs it."""
        if backend.fallback in (None, HOST) or self.find is None:
            return None
        try:
            return self.find(str(backend.fallback))
        except OpmatrixError:
            return None

    def _check(self, backend: Backend) -> _ModelCheck:
        if backend not in self._checks:
            try:
                self._checks[backend] = _ModelCheck(self, backend)
            except TooMuchToInlineError as error:
                raise OpmatrixError(f"{self.label}: {error}") from error
        return self._checks[backend]

    def _work_of(self, node: Node) -> tuple[int | None, int]:
        count = FORMATS[self.model.framework].multiply_accumulates
        work = count(node)
        return work, least_work(node, count) if work is None else work


class _ModelCheck:
    def __init__(self, checks: ModelChecks, backend: Backend) -> None:
        self._checks = checks
        self._model = checks.model
        self._lookup = lookup_of(backend)
        self._graphs = lower_model(self._model, self._lookup, checks.assumed)
        self._judgements: dict[str | None, dict[Unit, Judgement]] = {}
        self._result = cache(self._on_devices_like)
        self._other_devices = cache(self._devices_that_do_not_block)

    def on(
        self,
        device: str | None,
        assumptions: tuple[str, ...],
        suggest: Callable[[], tuple[Suggestion, ...]],
    ) -> CheckResult:
        counted = [one for one in self.judged(device).values() if one.is_counted]
        return replace(
            self._result(self._lookup.first_alike(device)),
            device=device and str(device),
            assumptions=assumptions,
            details=Details(partial(basis_of, counted, self._lookup), suggest),
        )

    def _on_devices_like(self, device: str | None) -> CheckResult:
        backend, wording = self._lookup.backend, Wording(self._lookup, device)
        nodes = self._nodes(self.judged(device), wording)
        reasons = self._model_reasons(nodes, wording)
        if rare := rare_unstated_types(self.judged(device)):
            reasons += (unstated_types(rare),)
        return CheckResult(
            self._checks.label,
            str(backend.id),
            str(backend.name),
            str(backend.release),
            device,
            tuple(nodes),
            max((node.partition or 0 for node in nodes), default=0),
            reasons,
            _outcome(nodes, reasons),
            compute_share(nodes),
            backend.fallback and str(backend.fallback),
        )

    def _nodes(self, judgements: dict[Unit, Judgement], wording: Wording) -> list[NodeResult]:
        partitions = partitions_of(self._graphs, judgements)
        obscured, reasons = obscured_by(judgements), NodeReasons(wording)
        nodes = []
        for unit, judgement in judgements.items():
            elsewhere = self._other_devices(unit) if judgement.verdict == "blocked" else ()
            result = NodeResult(
                unit.node.name,
                str(judgement.operator),
                unit.node.operator_set,
                reasons.of(judgement, elsewhere, obscured.get(unit)),
                judgement.is_counted,
                judgement.pattern and str(judgement.pattern),
                self._place(unit, judgement, ()),
                partitions.get(unit),
                *self._checks.work_of(unit.node),
            )
            nodes.append(result)
        return nodes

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
                places.add(self._place(unit, self.judged(device)[unit], tried))
        return places.pop() if len(places) == 1 else "unknown"

    @cached_property
    def _units_by_name(self) -> dict[tuple[str, ...], list[Unit]]:
        """Each backend inlines functions for itself, so nodes are matched by name."""
        units: dict[tuple[str, ...], list[Unit]] = {}
        for graph in self._graphs:
            for unit in graph.every_unit():
                units.setdefault(_name_of(unit.source), []).append(unit)
        return units

    def judged(self, device: str | None) -> dict[Unit, Judgement]:
        """Devices that the spec does not tell apart are judged once."""
        device = self._lookup.first_alike(device)
        if device not in self._judgements:
            self._judgements[device] = judge_graphs(
                self._graphs, self._lookup, device, self._checks.assumed
            )
        return self._judgements[device]

    def _devices_that_do_not_block(self, unit: Unit) -> tuple[str, ...]:
        devices = self._lookup.backend.devices
        return tuple(one for one in devices if self.judged(one)[unit].verdict != "blocked")

    def _model_reasons(self, nodes: Iterable[NodeResult], wording: Wording) -> tuple[Reason, ...]:
        backend, assumed = self._lookup.backend, self._checks.assumed
        found = list(against_model(self._model, backend, assumed))
        if not any(coverage.ir_versions for coverage in backend.opsets.values()):
            # A fallback is part of the runtime that reads the file.
            loader = self._checks.fallback_spec(backend)
            found += refused_ir_version(self._model, loader) if loader else ()
        reasons = [
            reason
            for reason in map(wording.reason, found)
            if not any(reason in node.reasons for node in nodes)
        ]
        if self._model.missing_files:
            reasons.append(missing_weights(self._model.missing_files))
        return tuple(reasons)


def _outcome(nodes: Iterable[NodeResult], of_model: Iterable[Reason]) -> Outcome:
    """No fallback helps with what stands against the model as a whole."""
    whole: dict[str, Place] = {"runs": "backend", "unknown": "unknown", "blocked": "nowhere"}
    return outcome_of({whole[verdict_of(of_model)], *(node.place for node in nodes)})


def _name_of(node: Node) -> tuple[str, ...]:
    return node.name, node.operator, *(tensor.name for tensor in node.outputs if tensor)
