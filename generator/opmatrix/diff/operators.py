"""What changed for one operator, opset by opset and device by device."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from opmatrix.diff.answers import GAINED, LOST, answer_differences, is_out_of_cover
from opmatrix.diff.cells import Cell, Grid, in_opsets, opsets_of
from opmatrix.diff.changes import Change, Difference
from opmatrix.diff.general import GeneralChanges
from opmatrix.diff.wording import Sentences
from opmatrix.spec.answers import Answer


def operator_changes(
    grid: Grid, set_id: str, name: str, general: GeneralChanges
) -> Iterator[Change]:
    """Changes to general limits are left with `general`."""
    cells = grid.cells(set_id, name)
    is_listed_in_both = grid.old.is_listed(set_id, name) and grid.new.is_listed(set_id, name)
    found: dict[Difference, list[Cell]] = defaultdict(list)
    ran, runs = set(), set()
    needs_no_entry = False
    said = Sentences()
    for cell in cells:
        old, new = grid.ask(set_id, name, cell)
        if _is_listed_as_running(old.answer):
            ran.add(cell)
        if _is_listed_as_running(new.answer):
            runs.add(cell)
        if cell in ran and cell in runs:
            general.note_compared(set_id, name, cell)
        if {old.answer.basis, new.answer.basis} & {"function", "declaration"}:
            needs_no_entry = True
        # That a spec covers more or fewer opsets is said once, of the operator set.
        if is_listed_in_both and (is_out_of_cover(old.answer) or is_out_of_cover(new.answer)):
            continue
        for difference in answer_differences(old, new, said):
            if difference.is_general:
                general.note(difference, set_id, name, cell)
            else:
                found[difference].append(cell)
    whole = opsets_of((ran & runs) or cells)
    for difference, where in found.items():
        if difference.kind in (GAINED, LOST):
            scoped = _gain_or_loss(
                difference, grid, where, cells, bool(ran and runs), needs_no_entry
            )
        elif difference.kind == "status" and (ran or runs):
            # Between two ways of not running, which matters only if it runs nowhere.
            continue
        else:
            scoped = difference.within(in_opsets(opsets_of(where), whole) + grid.on_devices(where))
        yield scoped.as_change(set_id, str(name))


def _is_listed_as_running(answer: Answer) -> bool:
    return answer.status == "supported" and answer.basis == "listed"


def _gain_or_loss(
    difference: Difference,
    grid: Grid,
    where: list[Cell],
    cells: list[Cell],
    is_partial: bool,
    needs_no_entry: bool,
) -> Difference:
    """Says whether it is the operator that came or went, or some of its devices or versions."""
    noun = "versions" if grid.is_on_all_devices(where) else "devices"
    scope = grid.on_devices(where)
    if noun == "versions" and is_partial:
        scope = in_opsets(opsets_of(where), None)
    elif noun == "devices" or needs_no_entry:
        scope = in_opsets(opsets_of(where), opsets_of(cells)) + scope
    kind = f"{noun if is_partial else 'operator'}-{difference.kind}"
    return difference._replace(kind=kind).within(scope)
