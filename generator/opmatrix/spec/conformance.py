"""A quick yes or no on whether a document fits one of our schemas.

Importing and running jsonschema costs more than all the rest of a render, so it is called only to
say what is wrong. A test holds the two to the same answers.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

Schema = Mapping[str, Any]

_TYPES: dict[str, type | tuple[type, ...]] = {
    "object": dict,
    "array": list,
    "string": str,
    "integer": int,
    "number": (int, float),
    "null": type(None),
}
_ANNOTATIONS = frozenset(
    (
        "$schema",
        "$defs",
        "title",
        "description",
        "errorMessage",
        "patternErrorMessage",
        "then",
        "else",
    )
)
_HANDLED_ELSEWHERE = _ANNOTATIONS | {"properties", "additionalProperties"}
_KEYWORDS_BY_TYPE = {
    "object": ("required", "minProperties"),
    "array": ("minItems", "maxItems", "uniqueItems"),
    "string": ("minLength", "pattern"),
    "number": ("minimum", "maximum", "exclusiveMinimum"),
}
_APPLIES_TO = {key: _TYPES[name] for name, keys in _KEYWORDS_BY_TYPE.items() for key in keys}


def conforms(value: Any, schema: Schema, definitions: Mapping[str, Schema]) -> bool:
    if isinstance(value, dict) and not _members_conform(value, schema, definitions):
        return False
    for keyword, expected in schema.items():
        if keyword in _HANDLED_ELSEWHERE:
            continue
        if keyword == "type":
            names = (expected,) if isinstance(expected, str) else expected
            kind: type = type(value)
            holds = not _type_names(kind).isdisjoint(names)
        elif keyword == "$ref":
            holds = conforms(value, definitions[expected.rpartition("/")[2]], definitions)
        elif keyword == "items":
            items = value if isinstance(value, list) else ()
            holds = all(conforms(item, expected, definitions) for item in items)
        elif keyword == "if":
            branch = "then" if conforms(value, expected, definitions) else "else"
            holds = conforms(value, schema.get(branch, {}), definitions)
        elif keyword == "oneOf":
            holds = sum(conforms(value, option, definitions) for option in expected) == 1
        else:
            holds = _keeps(value, keyword, expected)
        if not holds:
            return False
    return True


def _members_conform(
    value: dict[str, Any], schema: Schema, definitions: Mapping[str, Schema]
) -> bool:
    named, others = schema.get("properties", {}), schema.get("additionalProperties")
    if not named and others is None:
        return True
    for key, member in value.items():
        own = named.get(key, others)
        if own is False or (own and not conforms(member, own, definitions)):
            return False
    return True


@cache
def _type_names(kind: type) -> frozenset[str]:
    if kind is bool:
        return frozenset(["boolean"])
    return frozenset(name for name, types in _TYPES.items() if issubclass(kind, types))


def _keeps(value: Any, keyword: str, expected: Any) -> bool:
    """False for a keyword that is not known here, which leaves the answer to jsonschema."""
    if keyword in ("enum", "const"):
        return not isinstance(value, bool) and value in (
            expected if keyword == "enum" else [expected]
        )
    if keyword not in _APPLIES_TO:
        return False
    if isinstance(value, bool) or not isinstance(value, _APPLIES_TO[keyword]):
        return True
    return _within(value, keyword, expected)


def _within(value: Any, keyword: str, expected: Any) -> bool:
    match keyword:
        case "required":
            return all(key in value for key in expected)
        case "minProperties" | "minItems" | "minLength":
            return bool(len(value) >= expected)
        case "maxItems":
            return bool(len(value) <= expected)
        case "uniqueItems":
            return all(item not in value[:n] for n, item in enumerate(value))
        case "pattern":
            return bool(re.search(expected, value))
        case "minimum":
            return bool(value >= expected)
        case "maximum":
            return bool(value <= expected)
    return bool(value > expected)
