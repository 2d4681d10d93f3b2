"""Judges every unit of a lowered model on one device."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from opmatrix.check.causes import (
    Cause,
    InnerType,
    InPattern,
    NoEntry,
    NotSupported,
    UnmetLimit,
    is_declined,
    is_fatal,
)
from opmatrix.check.judge import judge, verdict_on
from opmatrix.check.reasons import VERDICTS, Verdict
from opmatrix.lower.assumptions import Assumptions
from opmatrix.lower.drop import shape_arithmetic
from opmatrix.lower.kernels import signature_of
from opmatrix.lower.pipeline import DeviceLowering
from opmatrix.lower.units import Fusion, Unit, UnitGraph
from opmatrix.spec.answers import Answer
from opmatrix.spec.lookup import Lookup


class Judgement(NamedTuple):
    """How one unit fares."""

    operator: str
    """The registered name."""
    verdict: Verdict
    causes: list[Cause]
    answer: Answer
    """What the spec says of it on its own."""
    pattern: str | None = None
    is_counted: bool = True
    """Whether it leaves the backend, or the fallback, something to do when the model runs."""
    kept_for: str | None = None
    """The operator that does not run, and but for which this unit would be left out."""


def judge_graphs(
    graphs: Sequence[UnitGraph], lookup: Lookup, device: str | None, assumed: Assumptions
) -> dict[Unit, Judgement]:
    """Each unit in order of execution, followed by those within it."""
    lowering = DeviceLowering(lookup, device, assumed)
    judgements: dict[Unit, Judgement] = {}
    for graph in graphs:
        _judge_graph(graph, lowering, judgements)
    if boundary_only := lookup.backend.model_types.boundary_only:
        _judge_inner_types(graphs[0], boundary_only, judgements)
    if lookup.backend.lowering.shapes == "drop":
        for graph in graphs:
            _drop_arithmetic(graph, judgements)
    return judgements


def _drop_arithmetic(graph: UnitGraph, judgements: dict[Unit, Judgement]) -> None:
    needs = shape_arithmetic(graph, lambda unit: judgements[unit].verdict == "runs")
    for unit, reshape in needs.items():
        if reshape is None:
            judgements[unit] = judgements[unit]._replace(
                verdict="runs", causes=[], is_counted=False
            )
        else:
            judgements[unit] = judgements[unit]._replace(kept_for=judgements[reshape].operator)


def _judge_inner_types(
    main: UnitGraph, boundary_only: tuple[str, ...], judgements: dict[Unit, Judgement]
) -> None:
    boundary = {*main.inputs, *main.outputs}
    for unit, judgement in judgements.items():
        for operand in signature_of(unit.node) if judgement.is_counted else ():
            tensor = unit.node.tensors(operand.side)[operand.position]
            if (
                tensor
                and tensor.type in boundary_only
                and not tensor.constant
                and tensor not in boundary
            ):
                causes = [*judgement.causes, InnerType(judgement.answer, operand)]
                judgements[unit] = judgement._replace(verdict="blocked", causes=causes)
                break


def _judge_graph(
    graph: UnitGraph, lowering: DeviceLowering, judgements: dict[Unit, Judgement]
) -> None:
    for unit in graph.units:
        lowered, answer = lowering.alone(unit)
        causes = judge(lowered, answer)
        verdict = verdict_on(causes)
        judgements[unit] = Judgement(
            answer.operator, verdict, causes, answer, None, unit.is_counted
        )
        for nested in unit.graphs:
            _judge_graph(nested, lowering, judgements)
    for fusion in graph.fusions:
        _judge_fusion(fusion, lowering, judgements)


def _judge_fusion(
    fusion: Fusion, lowering: DeviceLowering, judgements: dict[Unit, Judgement]
) -> None:
    # The pattern runs as one, so what stands against a member stands against all.
    causes: list[Cause] = []
    for member, answer in lowering.fused(fusion):
        causes += judge(member, answer)
    verdict = verdict_on(causes)
    # A runtime that fuses the nodes and then goes wrong does not try them one by one.
    goes_wrong = any(map(_is_fault_of_fusing, causes)) and not any(map(is_declined, causes))
    for unit in fusion.members:
        alone = judgements[unit]
        # Otherwise a member that fares better on its own runs on its own.
        if goes_wrong or VERDICTS.index(verdict) <= VERDICTS.index(alone.verdict):
            name = fusion.pattern.name
            seen = [_as_seen_by(alone.operator, name, cause) for cause in causes]
            judgements[unit] = alone._replace(verdict=verdict, causes=seen, pattern=name)


def _is_fault_of_fusing(cause: Cause) -> bool:
    is_patterns_own = isinstance(cause, UnmetLimit) and cause.limit in cause.answer.pattern_limits
    return is_patterns_own and is_fatal(cause)


def _as_seen_by(operator: str, pattern: str, cause: Cause) -> Cause:
    """A bare "Not supported" would read as the status of every operator in the pattern."""
    if isinstance(cause, NoEntry | NotSupported) and cause.answer.operator != operator:
        return InPattern(cause.verdict, pattern, cause.answer.operator, cause)
    return cause
