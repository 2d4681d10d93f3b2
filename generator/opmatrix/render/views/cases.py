"""Where an operator runs, as the fewest ranges of opsets that share their devices and types."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import NamedTuple

from opmatrix.core.datatypes import ELEMENT_TYPES, type_order
from opmatrix.spec.answers import Answer
from opmatrix.spec.marks import RUNNING
from opmatrix.spec.model import Backend
from opmatrix.spec.summary import Cell, OperatorSummary, listed_summaries, opsets_of
from opmatrix.spec.type_marks import marks_by_type, named_types

Types = tuple[str, ...] | None
_FEW_TYPES = 3


class Case(NamedTuple):
    """A range of opsets in which an operator runs."""

    first: int
    last: int | None
    types: Types
    """None if the spec names none."""
    devices: tuple[str, ...] | None
    """None for all."""
    fused: bool
    """Whether it runs only inside a pattern."""


class Cases(NamedTuple):
    """The cases of a backend."""

    by_operator: dict[tuple[str, str], list[Case]]
    """By operator set and name, oldest first."""
    shared_types: dict[Types, str]
    """A constant's name for each long list of types that several cases have."""


def cases_of(backend: Backend) -> Cases:
    """The cases of every listed operator."""
    by_operator = {}
    uses: Counter[Types] = Counter()
    for summary in listed_summaries(backend):
        cases = _cases(summary)
        by_operator[summary.coverage.id, summary.name] = cases
        uses.update(case.types for case in cases)
    shared: dict[Types, str] = {}
    for types, count in uses.items():
        if types and len(types) > _FEW_TYPES and count > 1:
            shared[types] = f"_TYPES_{len(shared) + 1}"
    return Cases(by_operator, shared)


def _cases(summary: OperatorSummary) -> list[Case]:
    alike: dict[tuple[Types, bool], list[Cell]] = defaultdict(list)
    for cell in summary.running:
        types = _types(cell)
        if types != ():
            alike[types, cell.how == "fused"].append(cell)
    cases = []
    for (types, fused), cells in alike.items():
        for scope in summary.scopes(cells):
            opsets = scope.opsets or opsets_of(summary.covered)
            for first, last in opsets.ranges:
                cases.append(Case(first, last, types, scope.devices, fused))
    return sorted(cases, key=lambda case: case.first)


def _possible_types(answer: Answer) -> set[str]:
    """Those that the operator set admits. If it does not say, all that have a name."""
    admitted = answer.admitted_types(answer.principal_variable)
    if admitted is not None:
        return set(admitted)
    names = {*ELEMENT_TYPES, *named_types(answer)}
    for inside in answer.in_patterns.values():
        names.update(named_types(inside))
    return names


def _types(cell: Cell) -> Types:
    """The types that the operator computes in, with a kernel or by a cast to one."""
    answer = cell.answer
    marks = marks_by_type(answer, sorted(_possible_types(answer), key=type_order))
    if "untyped" in marks.values():
        return None
    if answer.is_exempt and answer.principal_variable not in answer.types:
        return None
    running = set(RUNNING)
    if cell.how != "fused":
        running.remove("fused")
    return tuple(name for name, mark in marks.items() if mark in running)
