"""An operator's support opset by opset, whatever way the spec spells it."""

from __future__ import annotations

from collections.abc import Iterable

from opmatrix.core.versions import VersionRange, Versions
from opmatrix.spec.support import Coverage


def opset_ranges(
    name: str, coverages: Iterable[Coverage], cuts: Iterable[Versions | None] = ()
) -> list[VersionRange]:
    """Ranges of opsets that hold the operator, and within which none of these specs changes."""
    starts = {1}
    ranges = list(cuts)
    coverages = list(coverages)
    for coverage in coverages:
        operator = coverage.operators.get(name)
        history = coverage.operator_set.operators.get(name, ())
        ranges += [coverage.accepts, *(d.opsets for d in history)]
        for entry in operator.entries if operator else ():
            ranges += [coverage.scope(entry), *(limit.versions for limit in entry.limits)]
        starts.add((coverage.through or 0) + 1)
    for versions in filter(None, ranges):
        for part in versions.ranges:
            starts.update((part.first, (part.last or 0) + 1))
    operator_set = coverages[-1].operator_set
    newest = operator_set.newest
    firsts = sorted(start for start in starts if 1 <= start <= (newest or start))
    lasts = [*(first - 1 for first in firsts[1:]), newest]
    is_defined = name in operator_set.operators
    return [
        VersionRange(first, last)
        for first, last in zip(firsts, lasts, strict=True)
        if not is_defined or operator_set.definition(name, first)
    ]
