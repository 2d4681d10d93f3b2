"""Statements that are made twice."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from opmatrix.core.versions import VersionRange, Versions
from opmatrix.lint.context import LintContext
from opmatrix.lint.finding import Finding, on_operator
from opmatrix.lint.rule import rule
from opmatrix.spec.support import Entry

_ALL = Versions((VersionRange(0, None),))


@rule("overlap", "error")
def overlap(context: LintContext) -> Iterator[Finding]:
    """Two ranges or entries of an operator speak of the same version on the same device."""
    for coverage, operator in context.operators:
        scopes = [(entry, coverage.scope(entry) or _ALL) for entry in operator.entries]
        for entry, scope in scopes:
            for first, second in zip(scope.ranges, scope.ranges[1:], strict=False):
                if first.overlaps(second):
                    message = f"the ranges {first} and {second} of {operator.name} overlap"
                    yield on_operator(operator, entry.versions_place, message)
        for first_index, second_index in _sharing_a_device(operator.entries):
            earlier, its_scope = scopes[first_index]
            later, scope = scopes[second_index]
            if its_scope.overlaps(scope):
                shared = its_scope.common(scope)
                where = "all versions" if shared == _ALL else f"version {shared}"
                message = f"two entries of {operator.name} overlap at {where}"
                hint = (
                    f"the other is on line {earlier.place.line}; narrow their versions or devices"
                )
                yield on_operator(operator, later.versions_place, message, hint)


def _sharing_a_device(entries: Sequence[Entry]) -> Iterator[tuple[int, int]]:
    """The indexes of each two entries that reach one device, the earlier first."""
    on_all: list[int] = []
    on_device: dict[str, list[int]] = defaultdict(list)
    for index, entry in enumerate(entries):
        if entry.devices is None:
            earlier = set(range(index))
            on_all.append(index)
        else:
            earlier = set(on_all)
            for device in set(entry.devices):
                earlier.update(on_device[device])
                on_device[device].append(index)
        for other in sorted(earlier):
            yield other, index


@rule("duplicate-limit", "warning")
def duplicate_limit(context: LintContext) -> Iterator[Finding]:
    """The same limit is stated twice for one operator."""
    for _, operator in context.operators:
        for entry in (entry for entry in operator.entries if len(entry.limits) > 1):
            seen = set()
            for limit in entry.limits:
                if limit in seen and (limit.condition or limit.text):
                    message = f"{operator.name} has this limit already"
                    yield on_operator(operator, limit.used_at or limit.place, message)
                seen.add(limit)
