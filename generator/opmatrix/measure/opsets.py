"""The opsets that a runtime loads at all, whatever the operator."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from opmatrix.core.definitions import OperatorSet
from opmatrix.formats.variation import Variation
from opmatrix.measure.observations import Observer, Trial

_FEWEST_WITNESSES, _MOST_WITNESSES = 2, 8


def refused_opsets(operator_set: OperatorSet, observers: Iterable[Observer]) -> set[int]:
    """Those in which a node is refused that runs in another, though its operator is the same.

    Each operator that runs is a witness for the opsets that its version spans.
    """
    refused: set[int] = set()
    loaded: set[int] = set()
    tried: set[int] = set()
    witnesses, newest = 0, operator_set.newest or 0
    for observer in observers if newest else ():
        if not any(one and one.runs for one in observer.observe(_plain(observer.versions))):
            continue
        seen = list(filter(None, observer.observe(_plain(range(observer.versions[0], newest + 1)))))
        running = {one.facts.definition for one in seen if one.runs}
        tried.update(one.version for one in seen)
        loaded.update(one.version for one in seen if one.runs)
        refused.update(
            one.version for one in seen if one.facts.definition in running and not one.timed_out
        )
        witnesses += 1
        is_sure = witnesses >= _FEWEST_WITNESSES or not refused - loaded
        if witnesses == _MOST_WITNESSES or (is_sure and tried <= loaded | refused):
            break
    return _with_outer_opsets(refused - loaded, loaded, newest)


def _with_outer_opsets(refused: set[int], loaded: set[int], newest: int) -> set[int]:
    """Past the first refused opset at either end, nothing ran, so the range ends there."""
    if loaded and min(loaded) - 1 in refused:
        refused |= set(range(1, min(loaded)))
    if loaded and max(loaded) + 1 in refused:
        refused |= set(range(max(loaded) + 1, newest + 1))
    return refused


def loaded_versions(versions: Sequence[int], refused: set[int], newest: int | None) -> list[int]:
    """For each version of an operator, the first of its opsets that the runtime loads."""
    ends = [*versions[1:], max((*versions, newest or 0)) + 1]
    firsts = (
        next((opset for opset in range(first, end) if opset not in refused), None)
        for first, end in zip(versions, ends, strict=False)
    )
    return list(filter(None, firsts))


def accepted_text(refused: set[int], newest: int) -> str:
    """As `accepts` takes it."""
    ranges = []
    for is_refused, group in groupby(range(1, newest + 1), refused.__contains__):
        first, *others = group
        if not is_refused:
            last = others[-1] if others else first
            ranges.append(f"{first}+" if last == newest else f"{first}-{last}")
    return ", ".join(ranges)


def _plain(opsets: Iterable[int]) -> list[Trial]:
    return [Trial(opset, Variation()) for opset in opsets]
