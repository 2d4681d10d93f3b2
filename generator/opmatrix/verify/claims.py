"""What a spec claims, in the form that probe builders are handed."""

from __future__ import annotations

from dataclasses import dataclass

from opmatrix.core.definitions import OperatorSet
from opmatrix.core.versions import VersionRange
from opmatrix.formats.probe import ListedTypes
from opmatrix.spec.support import PRINCIPAL, Coverage
from opmatrix.spec.timeline import opset_ranges


@dataclass(frozen=True)
class SpecClaims:
    """The `Claims` of a spec, for one operator set on one device."""

    coverage: Coverage
    device: str | None

    @property
    def operator_set(self) -> OperatorSet:
        """The set that is probed."""
        return self.coverage.operator_set

    def opset_ranges(self, name: str) -> list[VersionRange]:
        """The covered ranges within which neither the operator nor the spec changes."""
        ranges = opset_ranges(name, [self.coverage])
        last = self.coverage.last_opset
        return [part for part in ranges if last is None or part.first <= last]

    def listed_types(self, name: str, opset: int) -> ListedTypes:
        """The types that the spec lists for the operator in a model of this opset."""
        entry = self.coverage.entry(name, opset, self.device)
        if entry is None:
            return ListedTypes()
        by_variable = dict(entry.types)
        return ListedTypes(by_variable.pop(PRINCIPAL, ()), by_variable)
