"""Data types gained, lost, and left to a function body or a cast."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from opmatrix.core.datatypes import type_order
from opmatrix.core.words import code, listing, unique
from opmatrix.diff.changes import Difference
from opmatrix.diff.proof.formulas import Formula
from opmatrix.diff.routes import Routes, hazards
from opmatrix.diff.wording import by_route
from opmatrix.spec.answers import TypeBasis
from opmatrix.spec.type_marks import stated_types


def type_differences(old: Routes, new: Routes, body_runs: Formula) -> Iterator[Difference]:
    """A type counts only if the limits let it through, so `types` may be restated as a limit."""
    for variable in unique((*old.answer.types, *new.answer.types)):
        admitted = new.answer.admitted_types(variable)
        had, has = (side.answer.types.get(variable, admitted) for side in (old, new))
        of = "" if variable == new.answer.principal_variable else f" for {code(variable)}"
        if _is_unstated(variable, old, new):
            # `check` now lets every type pass, but the spec does not say that every type runs.
            yield Difference("types-unstated", f"Types{of} no longer stated", "", False)
        elif had is not None and has is not None:
            lost = _usable(set(had).difference(has), variable, old)
            yield from _without_kernel(lost, variable, of, old, new, body_runs)
            if gained := _usable(set(has).difference(had), variable, new):
                yield Difference("types-gained", f"Types gained{of}", _named(gained), False)
        elif has is not None and not _is_confined(old, variable, has):
            yield Difference("types-lost", f"Types{of} now confined", _named(has), True)
        elif had is not None and not _is_confined(new, variable, had):
            yield Difference("types-gained", f"Types{of} no longer confined", "", False)


def _is_unstated(variable: str, old: Routes, new: Routes) -> bool:
    """Whether the entry dropped its types, and no limit or waiver stands in their place."""
    answer = new.answer
    if variable not in old.answer.types or variable in answer.types or answer.is_exempt:
        return False
    if answer.role and "types" in answer.role.pattern.nodes[answer.role.position].waives:
        return False
    in_limits = list(stated_types(replace(answer, types={})))
    named = unique([*in_limits, *old.answer.types[variable]])
    return not in_limits or not _is_confined(new, variable, named)


def _usable(names: Iterable[str], variable: str, routes: Routes) -> list[str]:
    """Those for which the kernel may run some valid node."""
    types = routes.variables.types
    return [name for name in names if routes.kernel.premises.allow(types.has(variable, name))]


def _is_confined(routes: Routes, variable: str, names: Iterable[str]) -> bool:
    within = routes.variables.types.within(variable, names, {})
    return routes.kernel.premises.prove(within) == "proved"


def _without_kernel(
    names: list[str], variable: str, of: str, old: Routes, new: Routes, body_runs: Formula
) -> Iterator[Difference]:
    lost = []
    moved: dict[tuple[TypeBasis, bool], list[str]] = defaultdict(list)
    for name in sorted(names, key=type_order):
        basis = new.answer.type_basis(variable, name)
        if basis is None:
            lost.append(name)
            continue
        among = new.variables.types.has(variable, name)
        moved[basis, any(hazards(old, new, body_runs, among))].append(name)
    if lost:
        yield Difference("types-lost", f"Types lost{of}", _named(lost), True)
    for (basis, is_unproved), alike in moved.items():
        kind = "types-lost" if is_unproved else "how-changed"
        lead = f"Types{of} now run {by_route(basis)}"
        yield Difference(kind, lead, _named(alike), is_unproved, is_unproved)


def _named(names: Iterable[str]) -> str:
    return f"{listing(map(code, sorted(names, key=type_order)))}."
