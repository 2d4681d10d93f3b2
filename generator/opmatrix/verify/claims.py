"""What a spec claims, in the form that probe builders are handed."""

from __future__ import annotations

from dataclasses import dataclass

from opmatrix.core.definitions import OperatorSet
from opmatrix.core.versions import VersionRange
from opmatrix.formats.probe import ListedTypes
from opmatrix.spec.lookup import Lookup
from opmatrix.spec.support import PRINCIPAL, Coverage


@dataclass(frozen=True)
class SpecClaims:
    """The `Claims` of a spec, for one operator set on one device."""

    lookup: Lookup
    coverage: Coverage
    device: str | None

    @property
    def operator_set(self) -> OperatorSet:
        """The set that is probed."""
        return self.coverage.operator_set

    def opset_ranges(self, name: str) -> list[VersionRange]:
        """The covered ranges within which neither the operator nor the spec changes."""
        ranges = self.lookup.opset_ranges(self.coverage.id, name)
        return [part for part in ranges if not self.coverage.is_too_new(part.first)]

    def listed_types(self, name: str, opset: int) -> ListedTypes:
        """The types that the spec lists for the operator in a model of this opset."""
        entry = self.lookup.answer(self.coverage.id, name, opset, self.device).entry
        if entry is None:
            return ListedTypes()
        by_variable = dict(entry.types)
        return ListedTypes(by_variable.pop(PRINCIPAL, ()), by_variable)
