"""Hand-kept facts that complete what a package says of its operators."""

from __future__ import annotations

from collections.abc import Mapping
from importlib import metadata
from typing import Any

from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import plain
from opmatrix.core.resources import builtin
from opmatrix.core.versions import parse_versions
from opmatrix.render.resolved import GENERATED
from opmatrix.spec.documents import FORMAT, read_document

Operators = dict[str, list[dict[str, Any]]]


def load_supplement(source: str) -> dict[str, Any]:
    path = builtin("specs") / "supplements" / f"{source}.yaml"
    supplement: dict[str, Any] = plain(read_document(path, Problems()))
    return supplement


def operator_set(
    source: str, set_id: str, operators: Operators, supplement: Mapping[str, Any], **facts: Any
) -> dict[str, Any]:
    """The document of one operator set, with the supplement merged in."""
    for rule in supplement["amend"]:
        versions = parse_versions(str(rule.get("versions", "1+")))
        for name in rule.get("operators", operators):
            for definition in operators.get(name, ()):
                if versions.holds(definition["version"]):
                    _amend(definition, rule)
    return {
        "generated": f"{GENERATED} extract {source}. Do not edit.",
        "format": FORMAT,
        "kind": "opset",
        "id": set_id,
        "name": set_id,
        "release": metadata.version(source),
        "source": source,
        "framework": source,
        **facts,
        **supplement["sets"].get(set_id, {}),
        "operators": dict(sorted(operators.items())),
    }


def _amend(definition: dict[str, Any], rule: Mapping[str, Any]) -> None:
    for name, attribute in definition.get("attributes", {}).items():
        changes = rule.get("attributes", {}).get(name, {})
        if "values" in changes and changes.get("type", attribute["type"]) not in (
            "string",
            "strings",
        ):
            continue
        attribute.update(changes)
        if "default" in attribute:
            attribute.pop("required", None)
    for side in ("inputs", "outputs"):
        given = rule.get(side, {})
        if isinstance(given, list):
            definition[side] = [dict(p) if isinstance(p, dict) else {"name": p} for p in given]
        else:
            for parameter in definition.get(side, ()):
                parameter.update(given.get(parameter["name"], {}))
    if rule.get("commutative"):
        definition["commutative"] = True
