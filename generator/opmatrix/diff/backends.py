"""Two backend specs, compared by meaning."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from opmatrix.core.versions import VersionRange, Versions
from opmatrix.core.words import code, listing, unique
from opmatrix.diff.changes import Change
from opmatrix.diff.limits import Finding, limit_findings
from opmatrix.diff.operators import DevicePair, operator_changes
from opmatrix.rules.limit import Limit
from opmatrix.spec.model import Backend, Pattern
from opmatrix.spec.support import Coverage


def backend_changes(old: Backend, new: Backend) -> list[Change]:
    devices = _device_pairs(old, new)
    changes = [
        Change(None, None, f.kind, f"{f.lead}{': ' + f.detail if f.detail else '.'}", f.loss)
        for f in _whole(old, new, devices)
    ]
    for set_id in unique((*old.opsets, *new.opsets)):
        known = new.opsets.get(set_id) or old.opsets[set_id]
        before, after = (
            side.opsets.get(set_id) or replace(known, operators={}, unlisted="unknown")
            for side in (old, new)
        )
        changes += _set_changes(before, after)
        for name in sorted(
            {*before.operators, *after.operators}, key=lambda name: (name.lower(), name)
        ):
            if before.operators.get(name) != after.operators.get(name) or _settings(
                before
            ) != _settings(after):
                changes += operator_changes(name, before, after, devices)
    return changes


def _settings(coverage: Coverage) -> tuple[object, ...]:
    return coverage.matching, coverage.unlisted


def _device_pairs(old: Backend, new: Backend) -> list[DevicePair]:
    """The devices on which the two can be compared."""
    if not (old.devices and new.devices):
        return [
            (before, after) for before in old.devices or (None,) for after in new.devices or (None,)
        ]
    shared = [(device, device) for device in new.devices if device in old.devices]
    return list(shared) or [(old.devices[0], new.devices[0])]


def _whole(old: Backend, new: Backend, devices: list[DevicePair]) -> Iterator[Finding]:
    def names(backend: Backend) -> dict[str, set[str]]:
        return {
            "Device": set(backend.devices),
            "Type conversion": {f"{code(a)} as {code(b)}" for a, b in backend.computes_as.items()},
            "Feature": {
                f"{f.name} on {device}"
                for f in backend.features
                for device in f.devices
                if (device, device) in devices
            },
        }

    before, after = names(old), names(new)
    for noun in before:
        for word, some in (
            ("lost", before[noun] - after[noun]),
            ("gained", after[noun] - before[noun]),
        ):
            kind = f"{noun.lower().replace(' ', '-')}-{word}"
            yield from (
                Finding(kind, f"{noun} {word}", f"{name}.", word == "lost") for name in sorted(some)
            )
    if old.folds_constants != new.folds_constants:
        lead = f"Constant nodes are {'now' if new.folds_constants else 'no longer'} folded"
        yield Finding("folding-changed", lead, "", old.folds_constants)
    yield from _backend_wide(old, new, devices)
    yield from _patterns(old, new)


def _backend_wide(old: Backend, new: Backend, devices: list[DevicePair]) -> Iterator[Finding]:
    """Compared for each device, stretch of versions and excepted operator that the limits name."""
    limits = (*old.limits, *new.limits)
    ranges = [part for limit in limits if limit.versions for part in limit.versions.ranges]
    versions = sorted(
        {1, *(part.first for part in ranges), *((part.last or 0) + 1 for part in ranges)}
    )
    operators = ["", *unique(name for limit in limits for name in limit.excepted)]

    def applying(
        some: tuple[Limit, ...], version: int, device: str | None, operator: str
    ) -> list[Limit]:
        return [
            limit
            for limit in some
            if limit.reaches(version, device) and operator not in limit.excepted
        ]

    found: dict[Finding, list[tuple[str | None, str]]] = {}
    for was_on, is_on in devices:
        for version in versions:
            for operator in operators:
                sides = (
                    applying(old.limits, version, was_on, operator),
                    applying(new.limits, version, is_on, operator),
                )
                for finding in limit_findings(*sides, None):
                    found.setdefault(finding, []).append((is_on or was_on, operator))
    for finding, where in found.items():
        on, named = unique(device for device, _ in where), unique(name for _, name in where)
        scope = " for every operator" if "" in named else f" for {listing(map(code, named))}"
        scope += f" on {listing(on)}" if len(on) < len(devices) else ""
        yield finding._replace(lead=finding.lead + scope)


def _patterns(old: Backend, new: Backend) -> Iterator[Finding]:
    def shape(pattern: Pattern) -> tuple[object, ...]:
        return (pattern.operator_set, *((node.operator, node.when) for node in pattern.nodes))

    before, after = ({shape(pattern): pattern for pattern in side.patterns} for side in (old, new))
    for key, pattern in {**before, **after}.items():
        if key not in before or key not in after:
            word = "gained" if key in after else "lost"
            yield Finding(
                f"pattern-{word}", f"Pattern {word}", f"{code(pattern.name)}.", word == "lost"
            )
            continue
        for was, now in zip(before[key].nodes, pattern.nodes, strict=True):
            for finding in limit_findings(was.limits, now.limits, None):
                yield finding._replace(
                    lead=f"{finding.lead} for {code(now.operator)} in {code(pattern.name)}"
                )


def _set_changes(old: Coverage, new: Coverage) -> Iterator[Change]:
    before, after = (
        {
            n
            for n in range(1, max(filter(None, (old.last_opset, new.last_opset, 1))) + 2)
            if _covers(side, n)
        }
        for side in (old, new)
    )
    for word, numbers in (("no longer", before - after), ("now", after - before)):
        if numbers:
            ranges = Versions.covering(numbers)
            message = f"Opset{'s' * (len(numbers) > 1)} {ranges} {'are' if len(numbers) > 1 else 'is'} {word} covered."
            yield Change(
                new.id,
                None,
                f"opsets-{'gained' if word == 'now' else 'lost'}",
                message,
                word != "now",
            )
    if old.unlisted != new.unlisted and old.operators and new.operators:
        message = f"Operators that are not listed are now {new.unlisted}."
        yield Change(new.id, None, "unlisted-changed", message, False)
    order = ("keep", "expand-unchanged", "expand")
    if old.functions != new.functions:
        loss = order.index(new.functions) < order.index(old.functions)
        message = f"{'Fewer' if loss else 'More'} functions are expanded."
        yield Change(new.id, None, "functions-changed", message, loss)


def _covers(coverage: Coverage, opset: int) -> bool:
    in_reach = VersionRange(1, coverage.last_opset).holds(opset)
    return in_reach and (not coverage.accepts or coverage.accepts.holds(opset))
