"""The lookup's answers for an operator over all versions and devices, and for a whole set."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

from opmatrix.core.versions import VersionRange, Versions
from opmatrix.core.words import unique
from opmatrix.spec.answers import Answer
from opmatrix.spec.lookup import lookup_of
from opmatrix.spec.marks import Mark, mark_of, over_devices, over_opsets
from opmatrix.spec.model import Backend
from opmatrix.spec.support import Coverage, Entry, How, Status
from opmatrix.spec.type_marks import marks_by_type

_summaries: WeakKeyDictionary[Backend, dict[tuple[str, str], OperatorSummary]] = WeakKeyDictionary()


class Cell(NamedTuple):
    """A range of opsets and a group of devices that share one answer."""

    opsets: VersionRange
    devices: tuple[str | None, ...]
    answer: Answer

    @property
    def how(self) -> How | None:
        """The way in which an entry or a pattern runs the operator here, if one does."""
        if self.answer.basis == "listed" and self.answer.how is not None:
            return self.answer.how
        return "fused" if self.answer.running_roles and not self.answer.runs else None


class Scope(NamedTuple):
    """Some opsets on some devices. None stands for all that the spec covers."""

    opsets: Versions | None
    devices: tuple[str, ...] | None


class TypeMarks(NamedTuple):
    """Marks by data type. A type that no valid model gives the operator has none."""

    overall: dict[str, Mark]
    by_opsets: dict[VersionRange, dict[str, Mark]]


@dataclass(frozen=True, eq=False)
class OperatorSummary:
    """What a backend says of one operator, listed or not."""

    name: str
    coverage: Coverage
    backend_devices: tuple[str, ...]
    cells: tuple[Cell, ...]
    """Every opset that holds the operator, oldest first, on every device."""

    @property
    def is_listed(self) -> bool:
        """Whether it has an entry, for any version or device."""
        return self.name in self.coverage.operators

    @cached_property
    def covered(self) -> tuple[Cell, ...]:
        """The cells of the opsets that the spec covers and the runtime loads."""
        return tuple(cell for cell in self.cells if cell.answer.is_covered)

    @cached_property
    def running(self) -> tuple[Cell, ...]:
        """The cells in which an entry or a pattern runs it."""
        return tuple(cell for cell in self.covered if cell.how)

    @cached_property
    def is_out_of_cover(self) -> bool:
        """Whether it has entries, and none of them speaks of a covered cell."""
        if not self.is_listed or self.running:
            return False
        return all(cell.answer.entry is None for cell in self.covered)

    @cached_property
    def status(self) -> Status | None:
        """The best that is said of it. None if it is not listed."""
        if not self.is_listed:
            return None
        if self.how:
            return "limited" if self._is_limited() else "supported"
        if any(entry.status == "planned" for entry in self._entries()):
            return "planned"
        return "unsupported"

    @cached_property
    def how(self) -> tuple[How, ...]:
        """The ways in which it runs."""
        ways = [entry.how for entry in self._entries() if entry.status == "supported"]
        return unique([*ways, *(cell.how for cell in self.running if cell.how)])

    @cached_property
    def devices(self) -> tuple[str, ...] | None:
        """The devices that run it in some opset, unless all or none do."""
        reached = {device for cell in self.running for device in cell.devices}
        for entry in self._entries():
            if entry.status == "supported":
                reached.update(entry.devices or self.backend_devices)
        return self._some_devices(reached) or None

    @cached_property
    def mark(self) -> Mark:
        """Its mark over all opsets and devices."""
        mark = over_opsets(self.marks[cell.opsets] for cell in self.covered or self.cells)
        # A limit counts even if it is for an opset or a device that the spec does not cover.
        return "limited" if mark == "supported" and self.status == "limited" else mark

    @cached_property
    def marks(self) -> dict[VersionRange, Mark]:
        """Its mark in each range of opsets that holds it."""
        on_devices: dict[VersionRange, list[Mark]] = defaultdict(list)
        for cell in self.cells:
            on_devices[cell.opsets].append(mark_of(cell.answer))
        return {opsets: over_devices(marks) for opsets, marks in on_devices.items()}

    def mark_in(self, opset: int | None) -> Mark:
        """Its mark in one opset. Without a number, that over all."""
        if opset is None:
            return self.mark
        return over_opsets(mark for opsets, mark in self.marks.items() if opsets.holds(opset))

    def type_marks(self, names: Sequence[str]) -> TypeMarks:
        """Its marks for these data types."""
        on_devices: dict[VersionRange, list[dict[str, Mark]]] = defaultdict(list)
        for cell in self.cells:
            on_devices[cell.opsets].append(marks_by_type(cell.answer, names))
        by_opsets = {opsets: _merged(some, over_devices) for opsets, some in on_devices.items()}
        covered = [by_opsets[opsets] for opsets in unique(cell.opsets for cell in self.covered)]
        # The covered opsets speak for the rest, except of a type that only the rest admit.
        overall = _merged(list(by_opsets.values()), over_opsets) | _merged(covered, over_opsets)
        return TypeMarks(overall, by_opsets)

    def scopes(self, cells: Iterable[Cell]) -> list[Scope]:
        """Exactly these covered cells, as one scope for each set of devices that are alike."""
        on_group: dict[tuple[str | None, ...], list[Cell]] = defaultdict(list)
        for cell in cells:
            on_group[cell.devices].append(cell)
        devices_with: dict[Versions, set[str | None]] = defaultdict(set)
        for group, some in on_group.items():
            devices_with[opsets_of(some)].update(group)
        return [
            Scope(self._some_opsets(opsets), self._some_devices(devices))
            for opsets, devices in devices_with.items()
        ]

    def _entries(self) -> list[Entry]:
        """The entries that answer for a covered cell. Failing any, their own word is left."""
        written = self.coverage.operators[self.name].entries if self.is_listed else ()
        if self.is_out_of_cover:
            return list(written)
        answering = {id(cell.answer.entry) for cell in self.covered}
        return [entry for entry in written if id(entry) in answering]

    def _is_limited(self) -> bool:
        if "fused" in self.how or self.devices or self.coverage.operators[self.name].limits:
            return True
        return "limited" in self.marks.values()

    def _some_devices(self, devices: set[str | None]) -> tuple[str, ...] | None:
        if devices.issuperset(self.backend_devices):
            return None
        return tuple(device for device in self.backend_devices if device in devices)

    def _some_opsets(self, opsets: Versions) -> Versions | None:
        return None if opsets == self._covered_opsets else opsets

    @cached_property
    def _covered_opsets(self) -> Versions:
        return opsets_of(self.covered)


class Totals(NamedTuple):
    """The listed operators by status, and the number of members that are not listed."""

    supported: int
    limited: int
    planned: int
    unsupported: int
    not_listed: int


class CoverageSummary(NamedTuple):
    """What a backend says of an operator set. All but `totals` are of its unlisted members."""

    totals: Totals
    not_listed: tuple[str, ...]
    expanded: tuple[str, ...]
    """Those that run by their function body in the newest covered opset that holds them."""
    partly_expanded: dict[str, Versions]
    """Those that run by their body in some covered opsets only, with these opsets."""
    exempt: tuple[str, ...]
    """Those that only declare something."""
    in_patterns: tuple[str, ...]
    """Those that run inside a pattern."""
    others: tuple[str, ...]
    """Those for which only the set's `unlisted` speaks."""


def summary_of(backend: Backend, set_id: str, operator: str) -> OperatorSummary:
    """The summary of an operator, by its registered name, in a set that the backend speaks of."""
    known = _summaries.setdefault(backend, {})
    if (set_id, operator) not in known:
        lookup = lookup_of(backend)
        groups = lookup.device_groups(set_id, operator)
        cells = []
        for opsets in lookup.opset_ranges(set_id, operator):
            for devices in groups:
                answer = lookup.answer(set_id, operator, opsets.first, devices[0])
                cells.append(Cell(opsets, devices, answer))
        coverage = backend.opsets[set_id]
        known[set_id, operator] = OperatorSummary(operator, coverage, backend.devices, tuple(cells))
    return known[set_id, operator]


def listed_summaries(backend: Backend) -> list[OperatorSummary]:
    """The summary of every operator that has an entry."""
    return [summary_of(backend, coverage.id, one.name) for coverage, one in backend.operators()]


def coverage_summary(backend: Backend, set_id: str) -> CoverageSummary:
    """The summary of an operator set that the backend speaks of."""
    coverage = backend.opsets[set_id]
    not_listed = coverage.not_listed()
    expanded, exempt, in_patterns = [], [], []
    partly_expanded = {}
    for name in not_listed:
        summary = summary_of(backend, set_id, name)
        covered = summary.covered
        by_body = [cell for cell in covered if cell.answer.basis == "function"]
        if by_body and by_body[-1] is covered[-1]:
            expanded.append(name)
        if by_body and len(by_body) < len(covered):
            partly_expanded[name] = opsets_of(by_body)
        if any(cell.answer.is_exempt for cell in covered):
            exempt.append(name)
        elif any(cell.answer.running_roles for cell in covered):
            in_patterns.append(name)
    spoken_for = {*expanded, *partly_expanded, *exempt, *in_patterns}
    counts = Counter(summary_of(backend, set_id, name).status for name in coverage.operators)
    totals = Totals(
        counts["supported"],
        counts["limited"],
        counts["planned"],
        counts["unsupported"],
        len(not_listed),
    )
    return CoverageSummary(
        totals,
        tuple(not_listed),
        tuple(expanded),
        partly_expanded,
        tuple(exempt),
        tuple(in_patterns),
        tuple(name for name in not_listed if name not in spoken_for),
    )


def opsets_of(cells: Iterable[Cell]) -> Versions:
    """The opsets of some cells, in the fewest ranges."""
    return Versions.of(cell.opsets for cell in cells).joined()


def _merged(
    parts: list[dict[str, Mark]], merge: Callable[[Iterable[Mark]], Mark]
) -> dict[str, Mark]:
    """One mark for each data type that some part has."""
    merged: dict[str, Mark] = {}
    disputed: set[str] = set()
    for part in parts:
        disputed.update(name for name, _ in part.items() - merged.items() if name in merged)
        merged |= part
    for name in disputed:
        merged[name] = merge(part[name] for part in parts if name in part)
    return merged
