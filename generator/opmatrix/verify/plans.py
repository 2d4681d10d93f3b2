"""Every probe that a spec calls for."""

from __future__ import annotations

import importlib
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Protocol

from opmatrix.check.unlisted import refused_opset, uncovered_opset
from opmatrix.formats.probe import Plan
from opmatrix.limits.limit import Limit
from opmatrix.spec.model import Backend
from opmatrix.spec.support import Coverage

FRAMEWORKS = ("onnx", "tflite")


class Planner(Protocol):
    def opsets(self, name: str) -> list[int]: ...

    def plain(self, name: str, opset: int) -> Plan: ...

    def by_type(self, name: str, opset: int) -> Iterator[Plan]: ...

    def by_limit(self, name: str, opset: int, limit: Limit) -> Iterator[Plan]: ...

    def at_random(self, names: Sequence[str], random: Random) -> Plan: ...


def probed_sets(backend: Backend, frameworks: Sequence[str]) -> list[Coverage]:
    coverages = backend.opsets.values()
    return [
        c for c in coverages if c.operator_set.framework in frameworks and c.operator_set.operators
    ]


def applying_limits(
    backend: Backend, coverage: Coverage, name: str, opset: int | None, device: str | None
) -> list[Limit]:
    entry = coverage.entry(name, opset, device)
    if entry is None or entry.status != "supported":
        return []
    version = coverage.version_of(name, opset)
    limits = (*backend.limits, *entry.limits)
    return [limit for limit in limits if limit.applies_to(coverage.id, name, version, device)]


def plan_probes(
    backend: Backend,
    coverages: list[Coverage],
    device: str | None,
    operators: Sequence[str],
    random_count: int,
    random: Random,
    all_cases: bool,
) -> Iterator[Plan]:
    """`operators` confines the probes to those names, unless it is empty."""
    wanted: set[tuple[str, str]] = set()
    drawn_from: list[tuple[Planner, list[str]]] = []
    for coverage in coverages:
        module = importlib.import_module(
            f"opmatrix.formats.{coverage.operator_set.framework}.probes.plans"
        )
        planner: Planner = module.Planner(coverage, device)
        names = [
            name for name in coverage.operator_set.operators if not operators or name in operators
        ]
        spoken = [
            name for name in names if name in coverage.operators or _is_expanded(coverage, name)
        ]
        wanted.update((coverage.id, name) for name in spoken)
        for name in spoken:
            yield from _operator_plans(backend, coverage, planner, name, device)
        if coverage.unlisted == "unsupported":
            for name in (name for name in names if name not in spoken):
                yield from (planner.plain(name, opset) for opset in planner.opsets(name)[-1:])
        drawn = names if all_cases and coverage.operator_set.framework == "onnx" else spoken
        drawn_from += [(planner, drawn)] * len(drawn)
    for _ in range(random_count if drawn_from else 0):
        planner, names = random.choice(drawn_from)
        yield planner.at_random(names, random)
    if any(coverage.operator_set.framework == "onnx" for coverage in coverages):
        yield from _case_plans(backend, wanted, every_case=all_cases and not operators)


def _case_plans(backend: Backend, wanted: set[tuple[str, str]], every_case: bool) -> Iterator[Plan]:
    from opmatrix.formats.onnx.probes.plans import case_plans

    for plan, case in case_plans():
        working = [held for held in case.operators if held[1] != "Constant"] or case.operators
        if every_case or (wanted.issuperset(working) and _speaks_of(backend, case.opsets)):
            yield plan


def _speaks_of(backend: Backend, opsets: Mapping[str, int]) -> bool:
    """An opset newer than the spec covers can show nothing, unless it is said to be refused."""
    return all(
        refused_opset(coverage, number) or not uncovered_opset(coverage, number)
        for set_id, number in opsets.items()
        if (coverage := backend.opsets.get(set_id))
    )


def _is_expanded(coverage: Coverage, name: str) -> bool:
    return coverage.functions != "keep" and any(
        d.function for d in coverage.operator_set.operators[name]
    )


def _operator_plans(
    backend: Backend, coverage: Coverage, planner: Planner, name: str, device: str | None
) -> Iterator[Plan]:
    newest: dict[Limit, int] = {}
    for opset in planner.opsets(name):
        yield from planner.by_type(name, opset)
        newest.update(dict.fromkeys(applying_limits(backend, coverage, name, opset, device), opset))
    for limit, opset in newest.items():
        if limit.kind != "text" and limit.effect != "slow":
            yield from planner.by_limit(name, opset, limit)
