"""Fused patterns gained, lost and reordered, and what changed for the nodes in them.

No node is in two patterns, so one that is tried earlier can take nodes from another.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import pairwise

from opmatrix.core.words import code, first_few, unique
from opmatrix.diff.answers import GAINED, LOST, answer_differences, is_out_of_cover
from opmatrix.diff.cells import Cell, Grid, in_opsets, opsets_of
from opmatrix.diff.changes import Difference
from opmatrix.diff.pattern_shapes import match_alike, wiring
from opmatrix.diff.wording import Sentences
from opmatrix.spec.answers import PatternRole
from opmatrix.spec.model import Backend, Pattern

_MOST_NAMED = 3


def pattern_differences(grid: Grid) -> Iterator[Difference]:
    """A pattern is known by what it matches, not by its name."""
    old, new = _Patterns(grid.old.backend), _Patterns(grid.new.backend)
    former: dict[Pattern, Pattern] = {}
    for pattern in old.in_order:
        current = new.like(pattern, old.wirings[pattern])
        if current is None or current in former:
            yield Difference("pattern-lost", "Pattern lost", f"{code(pattern.name)}.", True)
            continue
        former[current] = pattern
        for position in range(len(pattern.nodes)):
            roles = PatternRole(pattern, position), PatternRole(current, position)
            yield from _node_differences(grid, *roles)
    kept = _by_operator([pattern for pattern in new.in_order if pattern in former])
    for pattern in new.in_order:
        if pattern not in former:
            yield _gained(pattern, kept, new.ranks)
    yield from unique(_reorderings(kept, {now: old.ranks[was] for now, was in former.items()}))


class _Patterns:
    """A spec's patterns in the order in which they are tried, less those that never match."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._by_wiring: dict[Hashable, list[Pattern]] = defaultdict(list)
        self.wirings: dict[Pattern, Hashable] = {}
        for pattern in sorted(backend.patterns, key=lambda pattern: -len(pattern.nodes)):
            shape = wiring(pattern, backend.opsets[pattern.operator_set].operator_set)
            if self.like(pattern, shape) is None:
                self._by_wiring[shape].append(pattern)
                self.wirings[pattern] = shape
        self.in_order = list(self.wirings)
        self.ranks = {pattern: rank for rank, pattern in enumerate(self.in_order)}

    def like(self, pattern: Pattern, shape: Hashable) -> Pattern | None:
        """The one that matches the same nodes."""
        for own in self._by_wiring.get(shape, ()):
            if match_alike(own, pattern, self._backend.opsets[own.operator_set].operator_set):
                return own
        return None


def _by_operator(patterns: list[Pattern]) -> dict[tuple[str, str], list[Pattern]]:
    found: dict[tuple[str, str], list[Pattern]] = defaultdict(list)
    for pattern in patterns:
        for operator in unique(node.operator for node in pattern.nodes):
            found[pattern.operator_set, operator].append(pattern)
    return found


def _gained(
    pattern: Pattern, kept: dict[tuple[str, str], list[Pattern]], ranks: dict[Pattern, int]
) -> Difference:
    rivals = []
    for node in pattern.nodes:
        for other in kept.get((pattern.operator_set, node.operator), ()):
            if ranks[other] > ranks[pattern]:
                rivals.append(code(other.name))
    risk = ""
    if rivals:
        risk = f" It can take nodes from {first_few(unique(rivals), _MOST_NAMED)}."
    elif any(limit.effect != "slow" for node in pattern.nodes for limit in node.limits):
        risk = " It has limits of its own."
    detail = f"{code(pattern.name)}.{risk}"
    return Difference("pattern-gained", "Pattern gained", detail, bool(risk), bool(risk))


def _reorderings(
    kept: dict[tuple[str, str], list[Pattern]], old_ranks: dict[Pattern, int]
) -> Iterator[Difference]:
    for rivals in kept.values():
        for first, second in pairwise(rivals):
            if old_ranks[first] > old_ranks[second]:
                detail = f"{code(first.name)} can now take nodes from {code(second.name)}."
                yield Difference("pattern-reordered", "Patterns reordered", detail, True, True)


def _node_differences(grid: Grid, was: PatternRole, now: PatternRole) -> Iterator[Difference]:
    """What changed for the node in the pattern, beyond what changed for its operator."""
    set_id, operator = now.pattern.operator_set, now.pattern.nodes[now.position].operator
    found: dict[Difference, list[Cell]] = defaultdict(list)
    compared = []
    for cell in grid.cells(set_id, operator):
        old, new = grid.ask(set_id, operator, cell)
        if is_out_of_cover(old.answer) or is_out_of_cover(new.answer):
            continue
        compared.append(cell)
        before = old._replace(answer=old.answer.in_patterns[was])
        after = new._replace(answer=new.answer.in_patterns[now])
        said = Sentences()
        differences = answer_differences(before, after, said)
        told = set(answer_differences(old, new, said)) if differences else set()
        for difference in differences:
            if difference not in told and difference.kind != "status":
                found[difference].append(cell)
    for difference, where in found.items():
        if difference.kind in (GAINED, LOST):
            difference = difference._replace(kind=f"pattern-{difference.kind}")
        scope = in_opsets(opsets_of(where), opsets_of(compared)) + grid.on_devices(where)
        yield difference.within(f" for {code(operator)} in {code(now.pattern.name)}{scope}")
