"""The opsets that a runtime loads at all, whatever the operator."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from opmatrix.core.definitions import OperatorSet
from opmatrix.formats.variation import Variation
from opmatrix.measure.observations import Observer, Trial

_WITNESSES = 2


def refused_opsets(operator_set: OperatorSet, observers: Iterable[Observer]) -> set[int]:
    """Those in which a node is refused that runs in another, though its operator is the same."""
    refused: set[int] = set()
    loaded: set[int] = set()
    witnesses = 0
    for observer in observers if operator_set.newest else ():
        if not any(one and one.runs for one in observer.observe(_plain(observer.versions))):
            continue
        opsets = range(observer.versions[0], (operator_set.newest or 0) + 1)
        seen = list(filter(None, observer.observe(_plain(opsets))))
        running = {one.facts.definition for one in seen if one.runs}
        loaded.update(one.version for one in seen if one.runs)
        refused.update(one.version for one in seen if one.facts.definition in running)
        witnesses += 1
        if witnesses == _WITNESSES or not refused - loaded:
            break
    return refused - loaded


def loaded_versions(versions: Sequence[int], refused: set[int], newest: int | None) -> list[int]:
    """For each version of an operator, the first of its opsets that the runtime loads."""
    ends = [*versions[1:], max((*versions, newest or 0)) + 1]
    firsts = (
        next((opset for opset in range(first, end) if opset not in refused), None)
        for first, end in zip(versions, ends, strict=False)
    )
    return list(filter(None, firsts))


def accepted_text(refused: set[int], newest: int) -> str:
    """As `accepts` takes it. An opset that was not tried is not said to be refused."""
    ranges = []
    for is_refused, group in groupby(range(1, newest + 1), refused.__contains__):
        first, *others = group
        if not is_refused:
            last = others[-1] if others else first
            ranges.append(f"{first}+" if last == newest else f"{first}-{last}")
    return ", ".join(ranges)


def _plain(opsets: Iterable[int]) -> list[Trial]:
    return [Trial(opset, Variation()) for opset in opsets]
