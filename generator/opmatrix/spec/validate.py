"""Holding a document against its JSON Schema."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import Map
from opmatrix.core.resources import builtin
from opmatrix.spec.schema_messages import explain, unknown_keys

if TYPE_CHECKING:
    from jsonschema import ValidationError

_Path = tuple[str | int, ...]


def load_schema(name: str) -> dict[str, Any]:
    path = builtin("specs") / "schema" / f"{name}.schema.json"
    schema: dict[str, Any] = json.loads(path.read_text("utf-8"))
    return schema


def validate(document: Map, schema: str, problems: Problems) -> set[_Path]:
    """Reports every error, then cuts the faulty parts out, so that the rest can still be linted.

    Returns the paths that were cut. The empty path means that nothing usable is left.
    """
    cut: set[_Path] = set()
    while errors := list(_errors(document, schema)):
        # Later rounds only find the holes that cutting left.
        if not cut:
            for path, error in errors:
                explain(error, _trail(document, path), path, problems)
        faulty = {part for path, error in errors for part in _faulty_parts(path, error)}
        cut |= faulty
        if () in faulty:
            break
        _cut(document, faulty)
    return cut


def _faulty_parts(path: _Path, error: ValidationError) -> list[_Path]:
    if error.validator == "additionalProperties":
        return [(*path, key) for key in unknown_keys(error)]
    return [path]


def _errors(document: Map, schema: str) -> Iterator[tuple[_Path, ValidationError]]:
    sets = document.get("operators")
    if schema != "backend" or not isinstance(sets, dict):
        yield from _check(document, schema, None, ())
        return
    # Most entries repeat, and jsonschema is slow: each distinct one is validated once.
    listed = {name: ops for name, ops in sets.items() if isinstance(ops, dict)}
    rest = {name: ops for name, ops in sets.items() if name not in listed}
    yield from _check({**document, "operators": rest}, schema, None, ())
    valid: set[tuple[str, str]] = set()
    for set_id, operators in listed.items():
        for name, value in operators.items():
            path = ("operators", set_id, name)
            parts: list[tuple[_Path, str, Any]] = [(path, "operator", value)]
            if isinstance(value, dict):
                parts = [(path, "entry", value)]
            elif isinstance(value, list) and value:
                parts = [((*path, n), "entry", entry) for n, entry in enumerate(value)]
            for part_path, definition, part in parts:
                if (key := (definition, repr(part))) not in valid:
                    errors = list(_check(part, schema, definition, part_path))
                    yield from errors
                    if not errors:
                        valid.add(key)


def _check(
    value: Any, schema: str, definition: str | None, prefix: _Path
) -> Iterator[tuple[_Path, ValidationError]]:
    for error in _validator(schema, definition).iter_errors(value):
        yield (*prefix, *error.absolute_path), error


@cache
def _validator(name: str, definition: str | None) -> Any:
    from jsonschema import Draft202012Validator

    schema = _inlined(name)
    return Draft202012Validator(schema["$defs"][definition] if definition else schema)


@cache
def _inlined(name: str) -> dict[str, Any]:
    """The schema with each `$ref` replaced by its target; following them doubles the time."""
    schema = load_schema(name)

    def inline(node: Any) -> None:
        for key, child in list(node.items() if isinstance(node, dict) else enumerate(node)):
            if isinstance(child, dict) and "$ref" in child:
                node[key] = schema["$defs"][child["$ref"].rpartition("/")[2]]
            elif isinstance(child, dict | list):
                inline(child)

    inline(schema)
    return schema


def _trail(document: Any, path: _Path) -> list[Any]:
    """The values from the document down to the one at `path`."""
    trail = [document]
    for step in path:
        trail.append(trail[-1][step])
    return trail


def _cut(document: Map, paths: set[_Path]) -> None:
    # Aliases let two paths lead to one container, so all are found before any changes.
    doomed: dict[int, tuple[Any, set[str | int]]] = {}
    for path in paths:
        container = _trail(document, path[:-1])[-1]
        doomed.setdefault(id(container), (container, set()))[1].add(path[-1])
    for container, keys in doomed.values():
        for key in sorted(keys, reverse=True):
            del container[key]
