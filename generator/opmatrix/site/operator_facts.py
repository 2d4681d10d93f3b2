"""An operator's definitions, arranged for its page."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypedDict, TypeVar

from opmatrix.core.definitions import Attribute, Definition, Description, OperatorSet, Parameter
from opmatrix.core.words import code
from opmatrix.diff.opsets import definition_changes
from opmatrix.limits.prose.literals import literal
from opmatrix.render.views.comments import type_list
from opmatrix.render.views.opset_index import version_label
from opmatrix.spec.support import Coverage

_Part = TypeVar("_Part", Attribute, Parameter)


class VersionFacts(TypedDict):
    """One version of an operator."""

    label: str
    opsets: str
    changes: str


class AttributeFacts(TypedDict):
    """An attribute, as the newest version that has it defines it."""

    name: str
    type: str
    default: str
    words: tuple[str, ...]
    versions: str


class OperatorFacts(TypedDict):
    """What an operator's page says of it, whatever the backend."""

    category: str | None
    summary: str | None
    url: str | None
    aliases: list[str]
    errata: list[str]
    deprecated: bool
    versions: list[VersionFacts]
    attributes: list[AttributeFacts]
    inputs: list[tuple[Parameter, str]]
    outputs: list[tuple[Parameter, str]]
    types: dict[str, str]


def operator_facts(
    operator_set: OperatorSet, name: str, coverages: Iterable[Coverage]
) -> OperatorFacts:
    """The facts of one operator. Where the set does not describe it, a backend may."""
    own = Description(
        operator_set.category_of(name),
        operator_set.summary_of(name),
        operator_set.definition_url(name),
    )
    listed = [c.operators[name].description for c in coverages if name in c.operators]
    description = Description.first_of((own, *listed))
    history = operator_set.operators.get(name, ())
    numbered = history if operator_set.newest else ()
    return {
        "category": description.category,
        "summary": description.summary,
        "url": description.url,
        "aliases": operator_set.aliases_of(name),
        "errata": [erratum.text for erratum in operator_set.errata if name in erratum.operators],
        "deprecated": bool(history) and history[-1].deprecated,
        "versions": [
            VersionFacts(label=version_label(d), opsets=str(d.opsets), changes=_changes(before, d))
            for before, d in zip((None, *numbered), numbered, strict=False)
        ][::-1],
        "attributes": [
            _attribute(attribute, versions)
            for attribute, versions in _across(history, lambda d: (d.attributes or {}).values())
        ],
        "inputs": _across(history, lambda d: d.inputs or ()),
        "outputs": _across(history, lambda d: d.outputs or ()),
        "types": {v: type_list(names) for v, names in history[-1].types.items()} if history else {},
    }


def _attribute(attribute: Attribute, versions: str) -> AttributeFacts:
    default = ""
    if attribute.required:
        default = "required"
    elif attribute.implied_default:
        default = attribute.implied_default.description
    if attribute.default is not None:
        default = code(literal(attribute.default).spans[0].text)
    return {
        "name": attribute.name,
        "type": attribute.type,
        "default": default,
        "words": attribute.values,
        "versions": versions,
    }


def _across(
    history: tuple[Definition, ...], parts: Callable[[Definition], Iterable[_Part]]
) -> list[tuple[_Part, str]]:
    """Each named part as its newest version has it, with the versions that have it."""
    holders: dict[str, list[Definition]] = {}
    newest: dict[str, _Part] = {}
    for definition in reversed(history):
        for part in parts(definition):
            newest.setdefault(part.name, part)
            holders.setdefault(part.name, []).insert(0, definition)
    return [
        (
            newest[name],
            "all" if len(having) == len(history) else ", ".join(map(version_label, having)),
        )
        for name, having in holders.items()
    ]


def _changes(before: Definition | None, definition: Definition) -> str:
    if before is None:
        return "First version."
    sentences, _ = definition_changes(before, definition)
    return " ".join(sentences) or "No attribute, input or type is added or dropped."
