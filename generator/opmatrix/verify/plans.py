"""Every probe that a spec calls for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from opmatrix.core.definitions import Definition
from opmatrix.formats.format import Format
from opmatrix.formats.probe import Plan, Planner, ProbeBuilder, PublishedCase
from opmatrix.formats.registry import FORMATS, probed_formats
from opmatrix.limits.conditions import subjects_in
from opmatrix.limits.limit import Limit
from opmatrix.limits.params import located
from opmatrix.limits.subject import Subject
from opmatrix.spec.answers import Answer
from opmatrix.spec.lookup import lookup_of
from opmatrix.spec.model import Backend
from opmatrix.spec.support import Coverage
from opmatrix.verify.claims import SpecClaims


def probed_sets(backend: Backend, frameworks: Sequence[str]) -> list[Coverage]:
    """What the spec covers in those of these formats that have a probe builder."""
    usable = set(frameworks).intersection(probed_formats())
    probed = []
    for coverage in backend.opsets.values():
        known = coverage.operator_set
        if known.framework in usable and known.operators and not known.is_extension:
            probed.append(coverage)
    return probed


def probed_limits(answer: Answer) -> tuple[Limit, ...]:
    """A probe can show a limit only on an operator that is listed as supported."""
    if answer.basis != "listed" or answer.status != "supported":
        return ()
    return answer.limits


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
    builders = _builders(coverages)
    for coverage in coverages:
        builder = builders[format_of(coverage)]
        planner = builder.planner(SpecClaims(lookup_of(backend), coverage, device))
        names = [
            name for name in coverage.operator_set.held_in if not operators or name in operators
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
        drawn = names if all_cases and builder.published_cases else spoken
        drawn_from += [(planner, drawn)] * len(drawn)
    for _ in range(random_count if drawn_from else 0):
        planner, names = random.choice(drawn_from)
        yield planner.at_random(names, random)
    every_case = all_cases and not operators
    for known, builder in builders.items():
        for case in builder.published_cases() if builder.published_cases else ():
            if every_case or (_is_wanted(case, known, wanted) and _speaks_of(backend, case.opsets)):
                yield case.plan


def format_of(coverage: Coverage) -> Format:
    """The format of one of the `probed_sets`."""
    return FORMATS[coverage.operator_set.framework or ""]


def _builders(coverages: list[Coverage]) -> dict[Format, ProbeBuilder]:
    builders = {}
    for known in map(format_of, coverages):
        assert known.probe_builder
        builders[known] = known.probe_builder()
    return builders


def _is_wanted(case: PublishedCase, known: Format, wanted: set[tuple[str, str]]) -> bool:
    working = set(case.operators) - known.declarations
    return wanted.issuperset(working or case.operators)


def _speaks_of(backend: Backend, opsets: Mapping[str, int]) -> bool:
    """An opset newer than the spec covers can show nothing, unless it is said to be refused."""
    return all(
        coverage.refuses(number) or not coverage.is_too_new(number)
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
    # A param is probed both as an attribute and as an input.
    newest: dict[tuple[Limit, tuple[Subject, ...]], int] = {}
    for opset in planner.opsets(name):
        yield from planner.by_type(name, opset)
        answer = lookup_of(backend).answer(coverage.id, name, opset, device)
        definition = coverage.operator_set.definition(name, opset)
        for limit in probed_limits(answer):
            newest[limit, _located_subjects(limit, definition)] = opset
    for (limit, _), opset in newest.items():
        if limit.kind != "text" and limit.effect != "slow":
            yield from planner.by_limit(name, opset, limit)


def _located_subjects(limit: Limit, definition: Definition | None) -> tuple[Subject, ...]:
    found: list[Subject] = []
    for clause in limit.clauses():
        for subject in subjects_in(clause):
            found += [located(leaf, definition) for leaf in subject.leaves()]
    return tuple(found)
