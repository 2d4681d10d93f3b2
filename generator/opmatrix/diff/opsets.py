"""Two opsets, compared by their members."""

from __future__ import annotations

from collections.abc import Iterator

from opmatrix.core.datatypes import type_order
from opmatrix.core.definitions import Definition, Opset
from opmatrix.core.words import code, listing
from opmatrix.diff.changes import Change
from opmatrix.render.views.opset_index import version_label


def opset_changes(old: Opset, new: Opset) -> Iterator[Change]:
    set_id = new.operator_set.id
    for name in sorted({*old.operator_set.operators, *new.operator_set.operators}, key=str.lower):
        before, after = (side.operator_set.definition(name, side.number) for side in (old, new))
        if before and after:
            if before.version != after.version or _parts(before) != _parts(after):
                yield _revised(set_id, before, after)
        elif before:
            yield Change(set_id, name, "operator-lost", "Removed.", True)
        elif after:
            yield Change(set_id, name, "operator-gained", "Added.", False)


def _parts(definition: Definition) -> dict[str, set[str]]:
    return {
        "attribute": set(definition.attributes or ()),
        "input": {parameter.name for parameter in definition.inputs or ()},
        "output": {parameter.name for parameter in definition.outputs or ()},
        "type": {name for names in definition.types.values() for name in names if "(" not in name},
    }


def definition_changes(before: Definition, after: Definition) -> tuple[list[str], bool]:
    """Sentences on what a version adds and drops, and whether it drops anything."""
    if after.deprecated and not before.deprecated:
        return ["Deprecated."], True
    old, new = _parts(before), _parts(after)
    sentences = [
        _sentence(verb, noun, names)
        for noun in new
        for verb, names in (("Adds", new[noun] - old[noun]), ("Drops", old[noun] - new[noun]))
        if names
    ]
    return sentences, any(old[noun] - new[noun] for noun in new)


def _sentence(verb: str, noun: str, names: set[str]) -> str:
    nouns = f"{noun}s" if len(names) > 1 else noun
    return f"{verb} the {nouns} {listing(map(code, sorted(names, key=type_order)))}."


def _revised(set_id: str, before: Definition, after: Definition) -> Change:
    sentences, loss = definition_changes(before, after)
    lead = f"Version {version_label(before)} → {version_label(after)}."
    return Change(set_id, after.name, "operator-revised", " ".join((lead, *sentences)), loss)
