"""What changed for a backend as a whole: devices, features, its own limits, fused patterns."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from opmatrix.core.versions import VersionRange, Versions
from opmatrix.core.words import code, listing, unique
from opmatrix.diff.changes import Difference
from opmatrix.diff.limits import limit_differences
from opmatrix.diff.operators import DevicePair
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.sentences import describe_versions
from opmatrix.spec.model import ANY_INPUT, Backend, Pattern

_ANY_OPERATOR = ("", "")


class _Case(NamedTuple):
    """Within one of these, the same backend-wide limits apply."""

    devices: DevicePair
    versions: VersionRange
    operator: tuple[str, str]
    """The set and name of an operator that some limit excepts, or _ANY_OPERATOR for the rest."""


def backend_wide_differences(
    old: Backend, new: Backend, devices: list[DevicePair]
) -> Iterator[Difference]:
    before, after = _possessions(old, devices), _possessions(new, devices)
    for noun in before:
        yield from (_lost(noun, name) for name in sorted(before[noun] - after[noun]))
        yield from (_gained(noun, name) for name in sorted(after[noun] - before[noun]))
    if old.folds_constants != new.folds_constants:
        lead = f"Constant nodes are {'now' if new.folds_constants else 'no longer'} folded"
        yield Difference("folding-changed", lead, "", old.folds_constants)
    yield from _limits(old, new, devices)
    yield from _patterns(old, new)


def _possessions(backend: Backend, devices: list[DevicePair]) -> dict[str, set[str]]:
    return {
        "Device": set(backend.devices),
        "Type conversion": {f"{code(a)} as {code(b)}" for a, b in backend.computes_as.items()},
        "Feature": {
            f"{feature.name} on {device}"
            for feature in backend.features
            for device in feature.devices
            if (device, device) in devices
        },
    }


def _lost(noun: str, name: str) -> Difference:
    return Difference(f"{noun.lower().replace(' ', '-')}-lost", f"{noun} lost", f"{name}.", True)


def _gained(noun: str, name: str) -> Difference:
    return Difference(
        f"{noun.lower().replace(' ', '-')}-gained", f"{noun} gained", f"{name}.", False
    )


def _limits(old: Backend, new: Backend, devices: list[DevicePair]) -> Iterator[Difference]:
    stretches = _stretches((*old.limits, *new.limits))
    operators = unique((_ANY_OPERATOR, *_excepted(old), *_excepted(new)))
    found: dict[Difference, list[_Case]] = {}
    for case in map(_Case._make, product(devices, stretches, operators)):
        before, after = _applying(old, case, case.devices[0]), _applying(new, case, case.devices[1])
        for difference in limit_differences(before, after, None):
            found.setdefault(difference, []).append(case)
    for difference, cases in found.items():
        yield difference._replace(
            lead=difference.lead + _scope(cases, len(devices), len(stretches))
        )


def _stretches(limits: tuple[Limit, ...]) -> list[VersionRange]:
    ranges = [part for limit in limits if limit.versions for part in limit.versions.ranges]
    firsts = sorted({1, *(r.first for r in ranges), *(r.last + 1 for r in ranges if r.last)})
    return list(map(VersionRange, firsts, [*(first - 1 for first in firsts[1:]), None]))


def _excepted(backend: Backend) -> Iterator[tuple[str, str]]:
    limits = [limit for limit in backend.limits if limit.excepted]
    for coverage, operator in backend.operators():
        if any(limit.excepts(coverage.id, operator.name) for limit in limits):
            yield coverage.id, operator.name


def _applying(backend: Backend, case: _Case, device: str | None) -> list[Limit]:
    version = case.versions.first
    return [limit for limit in backend.limits if limit.applies_to(*case.operator, version, device)]


def _scope(cases: list[_Case], device_count: int, stretch_count: int) -> str:
    pairs, parts, operators = (unique(column) for column in zip(*cases, strict=True))
    names = unique(code(name) for _, name in operators)
    scope = " for every operator" if _ANY_OPERATOR in operators else f" for {listing(names)}"
    if len(parts) < stretch_count:
        scope += f" {describe_versions(Versions.of(parts).joined(), 'opset')}"
    if len(pairs) < device_count:
        scope += f" on {listing(now or was for was, now in pairs)}"
    return scope


def _patterns(old: Backend, new: Backend) -> Iterator[Difference]:
    before, after = ({_shape(pattern): pattern for pattern in side.patterns} for side in (old, new))
    for shape, pattern in {**before, **after}.items():
        if shape not in after:
            yield _lost("Pattern", code(pattern.name))
        elif shape not in before:
            yield _gained("Pattern", code(pattern.name))
        else:
            for was, now in zip(before[shape].nodes, pattern.nodes, strict=True):
                where = f" for {code(now.operator)} in {code(pattern.name)}"
                for difference in limit_differences(was.limits, now.limits, None):
                    yield difference._replace(lead=difference.lead + where)


def _shape(pattern: Pattern) -> tuple[object, ...]:
    """A pattern is known by what it matches, not by its name or the names in it."""
    numbers: dict[str, int] = {}
    shape: list[object] = [pattern.operator_set]
    for position, node in enumerate(pattern.nodes):
        fed = [
            None if name == ANY_INPUT else numbers.setdefault(name, -1 - len(numbers))
            for name in node.inputs or ()
        ]
        shape.append((node.operator, node.when, *fed))
        numbers[node.id or f" {position}"] = position
    return tuple(shape)
