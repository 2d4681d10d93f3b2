"""A release's marks under the matrix's filter by data type, quantised use included."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from opmatrix.core.versions import VersionRange
from opmatrix.formats.registry import FORMATS
from opmatrix.site.statuses import CellMark
from opmatrix.spec.marks import RUNNING, Mark, over_devices
from opmatrix.spec.model import Backend
from opmatrix.spec.summary import OperatorSummary, summary_of
from opmatrix.spec.type_marks import marks_of_types

ANY_TYPE = ""
Marks = dict[str, CellMark]
"""By data type, or ANY_TYPE. A type that no valid model gives the operator is absent."""
RUNS: tuple[CellMark, ...] = (*RUNNING, "quantised", "dequantised")
"""The marks by which some model of the chosen type runs."""

_FLOAT = "float32"
# A bias is dequantised from this, and no operator is.
_BIAS = "int32"
# When opsets differ, the first of these that any has speaks for all.
_PRECEDENCE: tuple[CellMark, ...] = (
    "quantised",
    "dequantised",
    "untyped",
    "untried",
    "unlisted",
    "excluded",
)


class FilteredMarks(NamedTuple):
    """Those of one operator."""

    overall: Marks
    by_opsets: dict[VersionRange, Marks]


class TypeFilter:
    """For one operator set of one release."""

    def __init__(self, backend: Backend, set_id: str, types: Sequence[str]) -> None:
        self._types, self._coverage = types, backend.opsets[set_id]
        self._fuses = backend.lowering.qdq == "fuse"
        self._untried = set(types) - set(self._coverage.tried_types or types)
        self._conversion: dict[VersionRange, dict[str, Mark]] = {}
        """The marks of the two conversions together, for each quantised type."""
        known = FORMATS.get(self._coverage.operator_set.framework or "")
        self._conversions = known.conversions if known and known.main_set == set_id else None
        if self._conversions:
            quantise, dequantise = (summary_of(backend, set_id, one) for one in self._conversions)
            self._conversion = dict(_of_conversions(quantise, dequantise, types))

    def marks(self, summary: OperatorSummary) -> FilteredMarks:
        """Over all opsets, and in each range of them."""
        overall, plain = summary.type_marks(self._types)
        by_opsets: dict[VersionRange, Marks] = {}
        added: dict[str, set[CellMark]] = {}
        for whole, mark in summary.marks.items():
            for opsets, changes in self._changes(summary, whole, plain[whole]):
                by_opsets[opsets] = {ANY_TYPE: mark, **plain[whole], **changes}
                if self._coverage.covered.holds(opsets.first):
                    for name, change in changes.items():
                        added.setdefault(name, set()).add(change)
        merged: Marks = {ANY_TYPE: summary.mark, **overall}
        for name, found in added.items():
            if name not in self._untried and overall.get(name) in (*RUNNING, "expanded"):
                continue
            if any(marks.get(name) == "untyped" for marks in by_opsets.values()):
                found.add("untyped")
            merged[name] = next((one for one in _PRECEDENCE if one in found), summary.mark)
        return FilteredMarks(merged, by_opsets)

    def _changes(
        self, summary: OperatorSummary, whole: VersionRange, plain: Mapping[str, Mark]
    ) -> Iterator[tuple[VersionRange, Marks]]:
        """A range is cut where the marks of the conversion change."""
        own: Marks = {**self._by_result(summary, whole, plain)}
        for name in self._untried.intersection(plain):
            if plain[name] in ("supported", "limited", "untyped", "excluded"):
                own[name] = "untried"
        if _FLOAT not in plain or not self._conversion or summary.name in (self._conversions or ()):
            yield whole, own
            return
        first = min(opsets.first for opsets in self._conversion)
        if before := whole.common(VersionRange(1, first - 1)):
            yield before, own
        for opsets, conversion in self._conversion.items():
            if common := whole.common(opsets):
                yield common, {**self._quantised(summary, whole, plain, conversion), **own}

    def _quantised(
        self,
        summary: OperatorSummary,
        opsets: VersionRange,
        plain: Mapping[str, Mark],
        conversion: Mapping[str, Mark],
    ) -> Marks:
        names = [name for name in conversion if plain.get(name, "excluded") == "excluded"]
        if self._fuses:
            answers = [cell.answer for cell in summary.cells if cell.opsets == opsets]
            on_devices = [marks_of_types(answer, names) for answer in answers]
            fused = {name: over_devices(one[name] for one in on_devices) for name in names}
            return {name: "quantised" if mark in RUNNING else mark for name, mark in fused.items()}
        if plain[_FLOAT] not in (*RUNNING, "untyped"):
            return {name: plain.get(name, plain[_FLOAT]) for name in names}
        return {name: self._between(name, plain[_FLOAT], conversion[name]) for name in names}

    def _between(self, name: str, in_float: Mark, conversion: Mark) -> CellMark:
        if conversion in ("unsupported", "planned", "excluded"):
            return "untried" if name in self._untried and conversion == "excluded" else "excluded"
        if conversion not in (*RUNNING, "untyped"):
            return "unlisted"
        return "dequantised" if conversion in RUNNING and in_float in RUNNING else "untyped"

    def _by_result(
        self, summary: OperatorSummary, opsets: VersionRange, plain: Mapping[str, Mark]
    ) -> Marks:
        """A vendor may state the types of an operator's result, and not those of its indices."""
        if "untyped" not in plain.values():
            return {}
        listed: set[str] = set()
        for answer in (cell.answer for cell in summary.cells if cell.opsets == opsets):
            result = answer.definition.parameter_at("output", 0) if answer.definition else None
            variable = (result.type or "") if result else ""
            if variable == answer.principal_variable or variable not in answer.types:
                return {}
            listed.update(answer.types[variable])
        untyped = (name for name, mark in plain.items() if mark == "untyped")
        return {name: "excluded" for name in untyped if name not in listed}


def _of_conversions(
    quantise: OperatorSummary, dequantise: OperatorSummary, types: Sequence[str]
) -> Iterator[tuple[VersionRange, dict[str, Mark]]]:
    """The second says which types run, as long as the first runs at all."""
    for some, marks in dequantise.type_marks(types).by_opsets.items():
        for others, first in quantise.marks.items():
            if common := some.common(others):
                both = marks if first in RUNNING else dict.fromkeys(marks, first)
                yield common, {name: mark for name, mark in both.items() if name != _BIAS}
