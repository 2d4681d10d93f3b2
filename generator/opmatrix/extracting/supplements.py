"""Hand-kept facts that complete what a package says of its operators."""

from __future__ import annotations

from typing import Literal, TypedDict, cast

from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import plain
from opmatrix.core.resources import builtin
from opmatrix.core.versions import parse_versions
from opmatrix.formats.extraction import (
    AttributeData,
    DefinitionData,
    Operators,
    ParameterData,
    Supplement,
)
from opmatrix.spec.documents import read_document

_SIDES: tuple[Literal["inputs", "outputs"], ...] = ("inputs", "outputs")
# A list gives the operator's inputs or outputs; a mapping amends them by name.
_ParameterChanges = list[str | ParameterData] | dict[str, ParameterData]


class _Amendment(TypedDict, total=False):
    operators: list[str]
    versions: str | int
    attributes: dict[str, AttributeData]
    inputs: _ParameterChanges
    outputs: _ParameterChanges
    commutative: bool
    url: str | None


class _Pages(TypedDict):
    url: str
    """An address in which `{page}` stands for what `of` gives."""
    of: dict[str, dict[str, str]]
    """By operator and version."""


def load_supplement(format_id: str) -> Supplement:
    """A format's supplement, which is empty if it needs none."""
    path = builtin("specs") / "supplements" / f"{format_id}.yaml"
    if not path.exists():
        return {}
    supplement: Supplement = plain(read_document(path, Problems()))
    return supplement


def facts_of_set(supplement: Supplement, set_id: str) -> dict[str, object]:
    """What the supplement says of a set as a whole, such as its name."""
    sets = cast(dict[str, dict[str, object]], supplement.get("sets", {}))
    return sets.get(set_id, {})


def amend(operators: Operators, supplement: Supplement) -> None:
    """Merges the supplement's amendments into the operators."""
    for amendment in cast(list[_Amendment], supplement.get("amend", [])):
        versions = parse_versions(str(amendment.get("versions", "1+")))
        for name in amendment.get("operators", operators):
            for definition in operators.get(name, ()):
                if versions.holds(definition["version"]):
                    _amend_definition(definition, amendment)
    if "pages" in supplement:
        _link_pages(operators, cast(_Pages, supplement["pages"]))


def _link_pages(operators: Operators, pages: _Pages) -> None:
    for name, by_version in pages["of"].items():
        for definition in operators.get(name, ()):
            if page := by_version.get(str(definition["version"])):
                definition["url"] = pages["url"].replace("{page}", page)


def _amend_definition(definition: DefinitionData, amendment: _Amendment) -> None:
    changes = amendment.get("attributes", {})
    for name, attribute in definition.get("attributes", {}).items():
        if name in changes:
            _amend_attribute(attribute, changes[name])
    for side in _SIDES:
        given = amendment.get(side, {})
        if isinstance(given, list):
            definition[side] = [_parameter(item) for item in given]
            continue
        for parameter in definition.get(side, []):
            parameter.update(given.get(parameter["name"], {}))
    if amendment.get("commutative"):
        definition["commutative"] = True
    if url := amendment.get("url"):
        definition["url"] = url
    elif "url" in amendment:
        definition.pop("url", None)


def _amend_attribute(attribute: AttributeData, changes: AttributeData) -> None:
    holds_words = changes.get("type", attribute["type"]) in ("string", "strings")
    if "values" in changes and not holds_words:
        return
    attribute.update(changes)
    if "default" in attribute:
        attribute.pop("required", None)


def _parameter(given: str | ParameterData) -> ParameterData:
    if isinstance(given, str):
        return {"name": given}
    return given.copy()
