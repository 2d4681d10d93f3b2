"""Two backend specs, compared by what their lookups answer."""

from __future__ import annotations

from opmatrix.core.words import unique
from opmatrix.diff.backend_wide import backend_wide_differences
from opmatrix.diff.cells import Grid
from opmatrix.diff.changes import Change
from opmatrix.diff.coverage import coverage_differences
from opmatrix.diff.general import GeneralChanges
from opmatrix.diff.operators import operator_changes
from opmatrix.diff.patterns import pattern_differences
from opmatrix.spec.model import Backend


def backend_changes(old: Backend, new: Backend) -> list[Change]:
    """If none is a loss, every valid model that ran on the old spec runs on the new one."""
    grid = Grid(old, new)
    general = GeneralChanges(grid)
    of_sets: list[Change] = []
    for set_id in unique((*old.opsets, *new.opsets)):
        of_sets += _set_changes(grid, set_id, general)
    wide = backend_wide_differences(old, new, grid.devices)
    return [
        *(difference.as_change(None, None) for difference in wide),
        *general.changes(),
        *(difference.as_change(None, None) for difference in pattern_differences(grid)),
        *of_sets,
    ]


def _set_changes(grid: Grid, set_id: str, general: GeneralChanges) -> list[Change]:
    old, new = grid.old.backend.opsets.get(set_id), grid.new.backend.opsets.get(set_id)
    changes = []
    if new is not None:
        changes += [item.as_change(set_id, None) for item in coverage_differences(old, new)]
    names = {name for coverage in (old, new) if coverage for name in coverage.operators}
    for name in sorted(names, key=lambda name: (name.lower(), name)):
        changes += operator_changes(grid, set_id, name, general)
    # Even with no operator listed, a set lets its constants and its functions through.
    if new is None and not any(change.loss for change in changes):
        changes.append(Change(set_id, None, "opsets-lost", "No longer covered.", True))
    return changes
