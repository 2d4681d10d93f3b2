"""Judges every unit of a lowered model on one device."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from opmatrix.check.causes import Cause, InPattern, NoEntry, NotSupported
from opmatrix.check.judge import judge, verdict_on
from opmatrix.check.results import VERDICTS, Verdict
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


def judge_graphs(
    graphs: Iterable[UnitGraph], lookup: Lookup, device: str | None
) -> dict[Unit, Judgement]:
    """Each unit in order of execution, followed by those within it."""
    lowering = DeviceLowering(lookup, device)
    judgements: dict[Unit, Judgement] = {}
    for graph in graphs:
        _judge_graph(graph, lowering, judgements)
    return judgements


def _judge_graph(
    graph: UnitGraph, lowering: DeviceLowering, judgements: dict[Unit, Judgement]
) -> None:
    for unit in graph.units:
        lowered, answer = lowering.alone(unit)
        causes = judge(lowered, answer)
        judgements[unit] = Judgement(answer.operator, verdict_on(causes), causes, answer)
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
    for unit in fusion.members:
        alone = judgements[unit]
        # A member that fares better on its own runs on its own.
        if VERDICTS.index(verdict) <= VERDICTS.index(alone.verdict):
            name = fusion.pattern.name
            seen = [_as_seen_by(alone.operator, name, cause) for cause in causes]
            judgements[unit] = Judgement(alone.operator, verdict, seen, alone.answer, name)


def _as_seen_by(operator: str, pattern: str, cause: Cause) -> Cause:
    """A bare "Not supported" would read as the status of every operator in the pattern."""
    if isinstance(cause, NoEntry | NotSupported) and cause.answer.operator != operator:
        return InPattern(cause.verdict, pattern, cause.answer.operator, cause)
    return cause
