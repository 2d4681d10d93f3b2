"""Version numbers against the operator's real history."""

from __future__ import annotations

from collections.abc import Iterator

from opmatrix.core.definitions import Definition
from opmatrix.core.versions import VersionRange, Versions
from opmatrix.core.words import listing
from opmatrix.limits.limit import Limit
from opmatrix.lint.context import LintContext
from opmatrix.lint.finding import Finding, on_operator
from opmatrix.lint.rule import rule
from opmatrix.spec.support import Coverage, Entry, OperatorSupport


@rule("unknown-version", "error")
def unknown_version(context: LintContext) -> Iterator[Finding]:
    """A range holds no version of the operator, or names an opset that does not exist."""
    for coverage in context.backend.opsets.values():
        newest = coverage.operator_set.newest
        if newest and coverage.through and coverage.through > newest:
            yield Finding(coverage.through, *_no_opset(coverage, coverage.through))
    for coverage, operator, entry, part in _ranges(context):
        if problem := _problem(coverage, operator.name, part.closed(coverage.matching)):
            yield on_operator(operator, entry.versions_place, *problem)
    for use in context.limits:
        if use.coverage and use.limit.versions and _has_history(use.coverage, use.operator):
            # A borrowed limit may rightly name versions that this operator lacks.
            for part in () if use.limit.used_at else use.limit.versions.ranges:
                if problem := _problem(use.coverage, use.operator, part):
                    yield use.finding(use.limit.place, *problem)


@rule("loose-range", "warning")
def loose_range(context: LintContext) -> Iterator[Finding]:
    """A range starts before the operator exists or, for a kernel, at no version of it."""
    for coverage, operator, entry, part in _ranges(context):
        numbers = [d.version for d in coverage.operator_set.operators[operator.name]]
        loose = (
            part.first not in numbers if coverage.matching == "kernel" else part.first < numbers[0]
        )
        if loose and not _problem(coverage, operator.name, part.closed(coverage.matching)):
            message = f"{operator.name} has no version {part.first}, where the range {part} starts"
            yield on_operator(
                operator, entry.versions_place, message, _history(coverage, operator.name)
            )


@rule("overtaken-kernel", "warning")
def overtaken_kernel(context: LintContext) -> Iterator[Finding]:
    """An open kernel range reads as "and above", but a newer version of the operator has none."""
    for coverage, operator, entry, part in _ranges(context):
        if coverage.matching != "kernel" or part.last is not None or entry.status != "supported":
            continue
        versions = [d.version for d in coverage.definitions(operator.name)]
        missed = [
            version
            for version in versions
            if version > part.first
            and not any(
                not e.versions or e.versions.holds(version, "kernel") for e in operator.entries
            )
        ]
        later = (r.first for e in operator.entries if e.versions for r in e.versions.ranges)
        following = min((first for first in later if first > part.first), default=None)
        # Past the next kernel, a missing version is that kernel's to answer for.
        missed = [version for version in missed if following is None or version < following]
        if missed and part.first in versions:
            newer = listing(f"{operator.name}-{version}" for version in missed)
            message = f"{part} matches {operator.name}-{part.first} alone, not {newer}"
            hint = f"add the newer versions, or close the range: {part.first}-{missed[0] - 1}"
            yield on_operator(operator, entry.versions_place, message, hint)


@rule("split-version", "warning")
def split_version(context: LintContext) -> Iterator[Finding]:
    """A range of opsets treats one version of the operator as if it were two."""
    for coverage, operator, entry, part in _ranges(context):
        definition = _split_at(coverage, operator.name, part.first)
        if definition is None or _problem(coverage, operator.name, part):
            continue
        before = _entries_at(operator, entry, part.first - 1)
        differs = any(_claims(other) != _claims(entry) for other in before)
        if differs or (not before and _is_lone(definition, part)):
            yield on_operator(operator, entry.versions_place, *_no_version(definition, part))
    for coverage, operator in context.operators:
        for entry in operator.running:
            for limit in entry.limits:
                for definition, part in _limit_splits(coverage, operator.name, entry, limit):
                    suppressions = operator.remarks.suppressions + limit.suppressions
                    yield Finding(limit.place, *_no_version(definition, part), suppressions)


def _split_at(coverage: Coverage, name: str, opset: int) -> Definition | None:
    """The version that both this opset and the covered one before it hold, unchanged."""
    if coverage.matching != "opset" or not coverage.covered.holds(opset - 1):
        return None
    definition = coverage.operator_set.definition(name, opset)
    if definition is None or not definition.opsets.holds(opset - 1):
        return None
    return definition if definition.body_in(opset) == definition.body_in(opset - 1) else None


def _is_lone(definition: Definition, part: VersionRange) -> bool:
    """One opset amid a version reads as a version's name. A range is often just what was tried."""
    return part.last == part.first and definition.opsets.holds(part.first + 1)


def _entries_at(operator: OperatorSupport, entry: Entry, opset: int) -> list[Entry]:
    """Those that speak of this opset, on a device of `entry`."""
    found = []
    for other in operator.entries:
        shares_device = entry.devices is None or any(map(other.reaches, entry.devices))
        if shares_device and other.versions and other.versions.holds(opset):
            found.append(other)
    return found


def _claims(entry: Entry) -> object:
    return entry.status, entry.how, entry.types, frozenset(entry.limits)


def _limit_splits(
    coverage: Coverage, name: str, entry: Entry, limit: Limit
) -> Iterator[tuple[Definition, VersionRange]]:
    # A borrowed limit has the versions of the operator that it was written for.
    if limit.versions is None or limit.used_at or not _has_history(coverage, name):
        return
    for part in limit.versions.ranges:
        before = part.first - 1
        if limit.versions.holds(before) or (entry.versions and not entry.versions.holds(before)):
            continue
        definition = _split_at(coverage, name, part.first)
        if definition and _is_lone(definition, part) and not _problem(coverage, name, part):
            yield definition, part


def _no_version(definition: Definition, part: VersionRange) -> tuple[str, str]:
    name, first = definition.name, part.first
    message = f"{name} has no version {first}: it is the same in opsets {first - 1} and {first}"
    hint = f"opsets {definition.opsets} all hold {name}-{definition.version}"
    return message, f"{hint}; to leave out a whole opset, use `through` or `accepts`"


def _has_history(coverage: Coverage, name: str) -> bool:
    return coverage.operator_set.newest is not None and name in coverage.operator_set.operators


def _ranges(
    context: LintContext,
) -> Iterator[tuple[Coverage, OperatorSupport, Entry, VersionRange]]:
    for coverage, operator in context.operators:
        if _has_history(coverage, operator.name):
            for entry in operator.entries:
                for part in entry.versions.ranges if entry.versions else ():
                    yield coverage, operator, entry, part


def _problem(coverage: Coverage, name: str, part: VersionRange) -> tuple[str, str] | None:
    history = coverage.operator_set.operators[name]
    highest = part.last or part.first
    if coverage.matching == "kernel":
        if not any(part.holds(definition.version) for definition in history):
            return f"{name} has no version {part}", _history(coverage, name)
    elif not any(definition.opsets.overlaps(Versions((part,))) for definition in history):
        return f"{name} does not exist in opset {part}", _history(coverage, name)
    if highest > (coverage.operator_set.newest or highest):
        return _no_opset(coverage, highest)
    return None


def _history(coverage: Coverage, name: str) -> str:
    versions = [definition.version for definition in coverage.operator_set.operators[name]]
    return f"the versions of {name} are {', '.join(map(str, versions))}"


def _no_opset(coverage: Coverage, number: int) -> tuple[str, str]:
    hint = f"the newest known is {coverage.operator_set.newest}; `opmatrix extract` adds newer ones"
    return f"{coverage.id} has no opset {number}", hint
