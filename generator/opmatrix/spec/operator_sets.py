"""Loading `kind: opset` files."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from opmatrix.core.datatypes import TypeCodes, declared_type
from opmatrix.core.definitions import (
    Attribute,
    Definition,
    FunctionBody,
    OperatorSet,
    OpsetErratum,
    Parameter,
)
from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import as_list, as_typed
from opmatrix.core.resources import builtin
from opmatrix.core.versions import VersionRange, Versions, parse_versions
from opmatrix.core.words import suggestion
from opmatrix.formats.registry import FORMATS, implied_defaults, type_codes
from opmatrix.spec.descriptions import builtin_description
from opmatrix.spec.documents import read_document
from opmatrix.spec.fields import read_versions, texts
from opmatrix.spec.params import with_params
from opmatrix.spec.resolve_operators import read_type
from opmatrix.spec.validate import validate


@cache
def builtin_set_paths() -> dict[str, Path]:
    return {path.stem: path for path in sorted((builtin("specs") / "opsets").glob("*.json"))}


@cache
def load_builtin_set(set_id: str) -> OperatorSet:
    """Machine-written and tested against the schema, so read without positions or checks."""
    return operator_set_from(json.loads(builtin_set_paths()[set_id].read_bytes()))


def load_own_set(path: Path, problems: Problems) -> OperatorSet | None:
    document = read_document(path, problems)
    if validate(document, "opset", problems):
        return None
    before = len(problems)
    operators = document.get("operators", {})
    _check_choice(document.get("framework"), "framework", FORMATS, problems)
    for item in (*document.get("errata", ()), *(d for ds in operators.values() for d in ds)):
        read_versions(item.get("opsets"), problems)
        for attribute in item.get("attributes", {}).values():
            _check_choice(attribute.get("implied"), "implied", implied_defaults(), problems)
        for words in item.get("types", {}).values():
            for word in words:
                read_type(word, document.get("own_types", ()), problems)
    for target in document.get("aliases", {}).values():
        if target not in operators:
            message = f'this set has no operator "{target}"'
            problems.error(target, "unknown-reference", message, suggestion(target, operators))
    return operator_set_from(document) if len(problems) == before else None


def _check_choice(word: str | None, key: str, choices: Collection[str], problems: Problems) -> None:
    """For the words that the registry of formats knows, and the schema therefore does not."""
    if word is not None and word not in choices:
        message = f'`{key}` cannot be "{word}"'
        problems.error(word, "unknown-word", message, suggestion(word, choices))


class _Histories(Mapping[str, tuple[Definition, ...]]):
    """Builds an operator's definitions when they are first asked for."""

    def __init__(
        self, data: Mapping[str, list[dict[str, Any]]], framework: str | None, own: frozenset[str]
    ) -> None:
        self._own_types = own
        self._data = data
        self._framework = framework
        self._built: dict[str, tuple[Definition, ...]] = {}

    def __getitem__(self, name: str) -> tuple[Definition, ...]:
        if name not in self._built:
            rows = _spans(self._data[name])
            history = tuple(
                _definition(name, *row, self._framework, self._own_types) for row in rows
            )
            self._built[name] = with_params(history)
        return self._built[name]

    def __contains__(self, name: object) -> bool:
        return name in self._data

    def __iter__(self) -> Iterator[str]:
        return iter(self._data)

    def __len__(self) -> int:
        return len(self._data)


def operator_set_from(data: Mapping[str, Any]) -> OperatorSet:
    """From a document that is known to be valid."""
    operators = dict(sorted(data.get("operators", {}).items(), key=lambda item: item[0].lower()))
    own_types = frozenset(map(str, data.get("own_types", ())))
    return OperatorSet(
        id=data["id"],
        name=data["name"],
        operators=_Histories(operators, data.get("framework"), own_types),
        held_in={name: _held_in(items) for name, items in operators.items()},
        framework=data.get("framework"),
        newest=data.get("newest"),
        custom=data.get("custom", False),
        group=data.get("group"),
        url=data.get("url"),
        source=f"{data.get('source', data['id'])} {as_typed(data['release'])}",
        aliases=data.get("aliases", {}),
        errata=tuple(
            OpsetErratum(item["text"], tuple(item.get("operators", ())), _opsets(item))
            for item in data.get("errata", ())
        ),
        declarations=_declarations(data["id"], data.get("framework")),
        default_description=partial(builtin_description, data["id"]),
        own_types=own_types,
        is_extension=data.get("extension", False),
        adds_to=data.get("adds_to"),
    )


def _opsets(data: Mapping[str, Any]) -> Versions | None:
    if "opsets" not in data:
        return None
    return parse_versions(",".join(map(str, as_list(data["opsets"]))))


def _spans(items: list[dict[str, Any]]) -> Iterator[tuple[dict[str, Any], Versions]]:
    """Each version with its opsets: those stated, or else all until the next version."""
    items = sorted(items, key=lambda item: item.get("version", 1))
    ends = [*(item.get("version", 1) - 1 for item in items[1:]), None]
    for item, last in zip(items, ends, strict=True):
        yield item, _opsets(item) or Versions((VersionRange(item.get("version", 1), last),))


def _held_in(items: list[dict[str, Any]]) -> Versions:
    if not any("opsets" in item for item in items):
        return parse_versions(f"{min(item.get('version', 1) for item in items)}+")
    return Versions(tuple(part for _, opsets in _spans(items) for part in opsets.ranges))


def _definition(
    name: str, data: Mapping[str, Any], opsets: Versions, framework: str | None, own: frozenset[str]
) -> Definition:
    attributes = data.get("attributes")
    return Definition(
        name=name,
        version=data.get("version", 1),
        opsets=opsets,
        label=data.get("label", ""),
        url=data.get("url"),
        attributes=attributes
        and {key: _attribute(key, item, framework) for key, item in attributes.items()},
        inputs=_parameters(data.get("inputs")),
        outputs=_parameters(data.get("outputs")),
        types={
            variable: tuple(filter(None, (declared_type(word, own) for word in words)))
            for variable, words in data.get("types", {}).items()
        },
        deprecated=data.get("deprecated", False),
        function=data.get("function", False),
        commutative=data.get("commutative", False),
        type_codes=_type_codes(framework, own),
        bodies=_bodies(data),
        category=data.get("category"),
        summary=data.get("summary"),
    )


def _type_codes(framework: str | None, own: frozenset[str]) -> TypeCodes | None:
    codes = type_codes(framework)
    if not own:
        return codes
    return TypeCodes(codes.names if codes else {}, own)


def _attribute(name: str, data: Mapping[str, Any], framework: str | None) -> Attribute:
    lists = {"values": tuple(data.get("values", ())), "layout": texts(data.get("layout"))}
    attribute = Attribute(name, **{**data, **lists})
    if attribute.implied is None:
        return attribute
    return attribute._replace(implied_default=implied_defaults(framework)[attribute.implied])


def _bodies(data: Mapping[str, Any]) -> tuple[FunctionBody, ...]:
    if "bodies" not in data:
        return (FunctionBody(data.get("version", 1)),) if data.get("function") else ()
    bodies = []
    for item in sorted(data["bodies"], key=lambda item: item["since"]):
        operators = tuple(item["operators"]) if "operators" in item else None
        bodies.append(FunctionBody(item["since"], operators))
    return tuple(bodies)


def _declarations(set_id: str, framework: str | None) -> frozenset[str]:
    if framework is None:
        return frozenset()
    return frozenset(name for owner, name in FORMATS[framework].declarations if owner == set_id)


def _parameters(items: list[dict[str, Any]] | None) -> tuple[Parameter, ...] | None:
    if items is None:
        return None
    return tuple(Parameter(**{**item, "layout": texts(item.get("layout"))}) for item in items)
