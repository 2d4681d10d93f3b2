"""Statements that are made twice."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from opmatrix.core.versions import VersionRange, Versions
from opmatrix.lint.context import LintContext
from opmatrix.lint.rule import Finding, on_operator, rule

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
        for (earlier, its_scope), (later, scope) in combinations(scopes, 2):
            devices = earlier.devices or later.devices or (None,)
            if its_scope.overlaps(scope) and any(map(later.reaches, devices)):
                shared = its_scope.common(scope)
                where = "all versions" if shared == _ALL else f"version {shared}"
                message = f"two entries of {operator.name} overlap at {where}"
                hint = (
                    f"the other is on line {earlier.place.line}; narrow their versions or devices"
                )
                yield on_operator(operator, later.versions_place, message, hint)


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
