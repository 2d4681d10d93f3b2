"""Holding a document against its JSON Schema.

jsonschema-rs says whether a document fits, some forty times sooner than jsonschema. Where it says
no, jsonschema has the last word and gives the errors.
"""

from __future__ import annotations

import json
import math
from collections import defaultdict
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any

from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import Map, Sequence, plain
from opmatrix.core.resources import builtin
from opmatrix.spec.schema_messages import explain, unknown_keys

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema_rs import Validator

MAX_ERRORS = 1000
# Like infinity, it is past every bound in our schemas, and is not a whole number.
_FOR_INFINITY = 2.0**51 + 0.5

KeyPath = tuple[str | int, ...]
"""The keys and indexes that lead to a part of a document. The empty path is the whole of it."""
_Error = tuple[KeyPath, "ValidationError"]


@cache
def load_schema(name: str) -> dict[str, Any]:
    """One of the schemas that come with opmatrix, such as `backend`."""
    path = builtin("specs") / "schema" / f"{name}.schema.json"
    schema: dict[str, Any] = json.loads(path.read_text("utf-8"))
    return schema


def validate(document: Map, schema: str, problems: Problems) -> set[KeyPath]:
    """Reports every error, and returns the paths of the faulty parts."""
    errors = _errors(document, schema)
    for path, error in errors:
        explain(error, _trail(document, path), path, problems)
    if len(errors) == MAX_ERRORS:
        problems.error(document, "too-large", f"stopped after {MAX_ERRORS:,} errors")
    return _faulty_parts(errors)


def salvage(document: Map, schema: str, faulty: set[KeyPath]) -> tuple[Map, set[KeyPath]]:
    """A copy without the faulty parts, so that the rest can be linted, and the paths that were cut.

    The empty path means that nothing usable is left.
    """
    cut = set(faulty)
    while faulty and () not in faulty:
        document = _without(document, faulty)
        # A cut may leave a hole, such as a required key that is now missing.
        faulty = _faulty_parts(_errors(document, schema))
        cut |= faulty
    return document, cut


def fits(document: Map, schema: str) -> bool:
    """The quick answer. A no may be wrong, since the two libraries read patterns differently."""
    return _quick_validator(schema).is_valid(_as_json(document))


@cache
def _quick_validator(schema: str) -> Validator:
    from jsonschema_rs import Draft202012Validator

    return Draft202012Validator(load_schema(schema), offline=True)


def _as_json(value: Any) -> Any:
    """jsonschema-rs refuses subclasses of str, int and float, and takes infinity for null."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, dict):
        return {str(key): _as_json(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_json(item) for item in value]
    if isinstance(value, float) and math.isinf(value):
        return math.copysign(_FOR_INFINITY, value)
    return plain(value)


def _errors(document: Map, schema: str) -> list[_Error]:
    if fits(document, schema):
        return []
    from jsonschema import Draft202012Validator

    errors = Draft202012Validator(load_schema(schema)).iter_errors(document)
    return [(tuple(error.absolute_path), error) for error in islice(errors, MAX_ERRORS)]


def _faulty_parts(errors: list[_Error]) -> set[KeyPath]:
    if len(errors) == MAX_ERRORS:
        return {()}
    faulty: set[KeyPath] = set()
    for path, error in errors:
        if error.validator == "additionalProperties":
            faulty.update((*path, key) for key in unknown_keys(error))
        else:
            faulty.add(path)
    return faulty


def _trail(document: Any, path: KeyPath) -> list[Any]:
    """The values from the document down to the one at `path`."""
    trail = [document]
    for step in path:
        trail.append(trail[-1][step])
    return trail


def _without(container: Any, paths: set[KeyPath]) -> Any:
    """Copies each container that it changes, since other releases may share the original."""
    copy: Any = Map(container) if isinstance(container, dict) else Sequence(container)
    copy.place = container.place
    below: dict[str | int, set[KeyPath]] = defaultdict(set)
    for path in paths:
        below[path[0]].add(path[1:])
    # From the end, so that a deletion moves no index that is still to come.
    for key in sorted(below, reverse=True):
        if () in below[key]:
            del copy[key]
        else:
            copy[key] = _without(copy[key], below[key])
    return copy
