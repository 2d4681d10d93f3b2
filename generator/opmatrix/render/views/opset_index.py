"""The members of one opset, and how it differs from the one before."""

from __future__ import annotations

from typing import TypedDict

from opmatrix.core.definitions import Definition, Opset


class Member(TypedDict):
    """An operator of an opset."""

    name: str
    version: str
    since: int
    deprecated: bool
    aliases: list[str]
    url: str | None


class NewVersion(TypedDict):
    """An operator that the opset before holds in another version."""

    name: str
    old: str
    new: str
    deprecated: bool


class OpsetIndex(TypedDict):
    """The `json` output for an opset, and each item of `opsets` in a template."""

    id: str
    name: str
    number: int | None
    previous: int | None
    source: str | None
    members: list[Member]
    added: list[str]
    removed: list[str]
    changed: list[NewVersion]
    errata: list[str]


def opset_index(opset: Opset) -> OpsetIndex:
    """The index of one opset."""
    operator_set, number = opset.operator_set, opset.number
    now = _members(opset)
    previous = number - 1 if number and number > 1 else None
    before = _members(Opset(operator_set, previous)) if previous else now
    return {
        "id": operator_set.id,
        "name": operator_set.name,
        "number": number,
        "previous": previous,
        "source": operator_set.source,
        "members": [
            {
                "name": name,
                "version": version_label(definition),
                "since": definition.version,
                "deprecated": definition.deprecated,
                "aliases": operator_set.aliases_of(name),
                "url": operator_set.definition_url(name, number),
            }
            for name, definition in now.items()
        ],
        "added": [name for name in now if name not in before],
        "removed": [name for name in before if name not in now],
        "changed": [
            {
                "name": name,
                "old": version_label(before[name]),
                "new": version_label(definition),
                "deprecated": definition.deprecated,
            }
            for name, definition in now.items()
            if before.get(name, definition) is not definition
        ],
        "errata": [
            erratum.text
            for erratum in operator_set.errata
            if not (erratum.opsets and number) or erratum.opsets.holds(number)
        ],
    }


def version_label(definition: Definition) -> str:
    return definition.label or str(definition.version)


def _members(opset: Opset) -> dict[str, Definition]:
    operator_set = opset.operator_set
    found = {name: operator_set.definition(name, opset.number) for name in operator_set.operators}
    return {name: definition for name, definition in found.items() if definition}
