"""The authors' own sentences in a resolved spec."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace

from opmatrix.core.versions import VersionRange, Versions
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.own_words import as_generated
from opmatrix.spec.model import Backend, Pattern
from opmatrix.spec.support import Coverage, OperatorSupport


def with_says_pooled(limits: tuple[Limit, ...], coverage: Coverage, name: str) -> tuple[Limit, ...]:
    """Marks the limits of an operator that share a sentence and together cover every version."""
    if not any(limit.says and limit.versions for limit in limits):
        return limits
    ranges_of: dict[Hashable, list[VersionRange]] = {}
    for limit in limits:
        ranges = limit.versions.ranges if limit.versions else (VersionRange(1, None),)
        ranges_of.setdefault(_apart_from_versions(limit), []).extend(ranges)
    wanted = _all_versions(coverage, name)
    pooled = []
    for limit in limits:
        together = Versions.of(ranges_of[_apart_from_versions(limit)])
        is_whole = together.common(wanted).joined() == wanted
        pooled.append(replace(limit, says_in_all_versions=is_whole))
    return tuple(pooled)


def without_says(backend: Backend) -> Backend:
    """The same backend, with every structured limit in our words."""
    opsets = {}
    for set_id, coverage in backend.opsets.items():
        operators = {name: _operator(one) for name, one in coverage.operators.items()}
        opsets[set_id] = replace(coverage, operators=operators)
    patterns = tuple(map(_pattern, backend.patterns))
    return replace(backend, opsets=opsets, patterns=patterns, limits=_limits(backend.limits))


def _apart_from_versions(limit: Limit) -> Hashable:
    """All else that is shown with the sentence."""
    own_when = (limit.said_of or limit).when
    outer_when = tuple(part for part in limit.when if part not in own_when)
    return limit.says, limit.devices, limit.effect, limit.excepted, outer_when


def _all_versions(coverage: Coverage, name: str) -> Versions:
    history = coverage.operator_set.operators.get(name, ())
    existing = Versions((VersionRange(history[0].version if history else 1, None),))
    if coverage.matching == "kernel" or coverage.operator_set.newest is None:
        return existing
    return existing.common(coverage.covered).joined()


def _operator(operator: OperatorSupport) -> OperatorSupport:
    entries = tuple(replace(entry, limits=_limits(entry.limits)) for entry in operator.entries)
    return operator._replace(entries=entries, limits=_limits(operator.limits))


def _pattern(pattern: Pattern) -> Pattern:
    nodes = tuple(node._replace(limits=_limits(node.limits)) for node in pattern.nodes)
    return replace(pattern, nodes=nodes)


def _limits(limits: tuple[Limit, ...]) -> tuple[Limit, ...]:
    return tuple(map(as_generated, limits))
