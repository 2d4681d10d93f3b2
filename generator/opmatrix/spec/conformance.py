"""A quick yes or no on whether a document fits one of our schemas.

Importing and running jsonschema costs more than all the rest of a render, so it is called only to
say what is wrong. A test holds the two to the same answers.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

Schema = Mapping[str, Any]
Check = Callable[[Any], object]

_TYPES: dict[str, tuple[type, ...]] = {
    "object": (dict,),
    "array": (list,),
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "null": (type(None),),
}
_ANNOTATIONS = ("$schema", "$defs", "title", "description", "errorMessage", "patternErrorMessage")
_READ_WITH_ANOTHER = ("then", "else")

# Each keyword with the type that it speaks of, and its test of a value against what it expects.
_BOUNDS: dict[str, tuple[str, Callable[[Any, Any], object]]] = {
    "required": ("object", lambda value, keys: all(key in value for key in keys)),
    "minProperties": ("object", lambda value, least: len(value) >= least),
    "minItems": ("array", lambda value, least: len(value) >= least),
    "maxItems": ("array", lambda value, most: len(value) <= most),
    "uniqueItems": ("array", lambda value, _: all(x not in value[:n] for n, x in enumerate(value))),
    "minLength": ("string", lambda value, least: len(value) >= least),
    "pattern": ("string", lambda value, pattern: re.search(pattern, value)),
    "minimum": ("number", lambda value, least: value >= least),
    "maximum": ("number", lambda value, most: value <= most),
    "exclusiveMinimum": ("number", lambda value, floor: value > floor),
}


class QuickCheck:
    """Says no to a keyword that is not known here, which leaves the answer to jsonschema."""

    def __init__(self, schema: Schema) -> None:
        self._named = {name: self._check(part) for name, part in schema.get("$defs", {}).items()}
        self.passes = self._check(schema)

    def _check(self, schema: Schema | bool) -> Check:
        if isinstance(schema, bool):
            return lambda value: schema
        keywords = [key for key in schema if key not in (*_ANNOTATIONS, *_READ_WITH_ANOTHER)]
        checks = [self._keyword(keyword, schema) for keyword in keywords]

        def passes(value: Any) -> bool:
            for check in checks:  # noqa: SIM110
                if not check(value):
                    return False
            return True

        return checks[0] if len(checks) == 1 else passes

    def _keyword(self, keyword: str, schema: Schema) -> Check:
        expected = schema[keyword]
        match keyword:
            case "type":
                return _of_type([expected] if isinstance(expected, str) else expected)
            case "enum" | "const":
                options = expected if keyword == "enum" else [expected]
                return lambda value: not isinstance(value, bool) and value in options
            case "$ref":
                name = expected.rpartition("/")[2]
                return lambda value: self._named[name](value)
            case "items":
                item = self._check(expected)
                return lambda value: not isinstance(value, list) or all(map(item, value))
            case "properties":
                named = {key: self._check(member) for key, member in expected.items()}
                return lambda value: (
                    not isinstance(value, dict)
                    or all(named[key](member) for key, member in value.items() if key in named)
                )
            case "additionalProperties":
                other, known = self._check(expected), schema.get("properties", ())
                return lambda value: (
                    not isinstance(value, dict)
                    or all(other(member) for key, member in value.items() if key not in known)
                )
            case "if":
                test, then, otherwise = (
                    self._check(schema.get(key, True)) for key in ("if", "then", "else")
                )
                return lambda value: then(value) if test(value) else otherwise(value)
            case "oneOf":
                choices = [self._check(choice) for choice in expected]
                return lambda value: sum(bool(choice(value)) for choice in choices) == 1
            case _ if keyword in _BOUNDS:
                applies, holds = _of_type([_BOUNDS[keyword][0]]), _BOUNDS[keyword][1]
                return lambda value: not applies(value) or holds(value, expected)
        return lambda value: False


def _of_type(names: list[str]) -> Check:
    types = tuple(kind for name in names for kind in _TYPES.get(name, ()))
    takes_booleans = "boolean" in names
    return lambda value: takes_booleans if type(value) is bool else isinstance(value, types)
