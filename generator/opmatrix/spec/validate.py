"""Holding a document against its JSON Schema."""

from __future__ import annotations

import json
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any

from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import Map
from opmatrix.core.resources import builtin
from opmatrix.spec.conformance import QuickCheck
from opmatrix.spec.schema_messages import explain, unknown_keys

if TYPE_CHECKING:
    from jsonschema import ValidationError

MAX_ERRORS = 1000

_Path = tuple[str | int, ...]


@cache
def load_schema(name: str) -> dict[str, Any]:
    path = builtin("specs") / "schema" / f"{name}.schema.json"
    schema: dict[str, Any] = json.loads(path.read_text("utf-8"))
    return schema


def validate(document: Map, schema: str, problems: Problems) -> set[_Path]:
    """Reports every error, then cuts the faulty parts out, so that the rest can still be linted.

    Returns the paths that were cut. The empty path means that nothing usable is left.
    """
    cut: set[_Path] = set()
    while errors := _errors(document, schema):
        # Later rounds only find the holes that cutting left.
        if not cut:
            for path, error in errors:
                explain(error, _trail(document, path), path, problems)
        faulty = {part for path, error in errors for part in _faulty_parts(path, error)}
        if len(errors) == MAX_ERRORS:
            problems.error(document, "too-large", f"stopped after {MAX_ERRORS:,} errors")
            faulty = {()}
        cut |= faulty
        if () in faulty:
            break
        _cut(document, faulty)
    return cut


def _faulty_parts(path: _Path, error: ValidationError) -> list[_Path]:
    if error.validator == "additionalProperties":
        return [(*path, key) for key in unknown_keys(error)]
    return [path]


@cache
def _quick_check(name: str) -> QuickCheck:
    return QuickCheck(load_schema(name))


def _errors(document: Map, name: str) -> list[tuple[_Path, ValidationError]]:
    if _quick_check(name).passes(document):
        return []
    from jsonschema import Draft202012Validator

    errors = Draft202012Validator(load_schema(name)).iter_errors(document)
    return [(tuple(error.absolute_path), error) for error in islice(errors, MAX_ERRORS)]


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
