"""JSON Schema errors in a spec author's words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import Place, key_of, place_of
from opmatrix.core.words import counted, listing, suggestion, unique

if TYPE_CHECKING:
    from jsonschema import ValidationError

_TYPE_WORDS = {
    "object": "a mapping",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
}
_WORD_HINTS = {
    "limited": '"limited" is derived: write the operator\'s `limits`',
    "not supported": 'did you mean "unsupported"?',
}


def unknown_keys(error: ValidationError) -> list[str]:
    schema: Any = error.schema
    instance: Any = error.instance
    return [key for key in instance if key not in schema.get("properties", {})]


def explain(
    error: ValidationError, trail: list[Any], path: tuple[str | int, ...], problems: Problems
) -> None:
    """`trail` holds the values from the document down to the faulty one."""
    schema: Any = error.schema
    expected: Any = error.validator_value
    value = trail[-1]
    place = _place(trail, path)
    keys = [step for step in path if isinstance(step, str)]
    what = f'"{keys[-1]}"' if keys else "the file"
    if path and isinstance(path[-1], int):
        what = f"an item of {what}"
    match error.validator:
        case "additionalProperties":
            for key in unknown_keys(error):
                hint = _key_hint(key, value, schema["properties"])
                problems.error(key, "unknown-key", f'unknown key "{key}"', hint)
        case "required":
            missing = listing(f'"{key}"' for key in expected if key not in value)
            problems.error(place, "missing-key", f"{what} lacks {missing}")
        case "enum" | "const":
            options = [str(o) for o in (expected if error.validator == "enum" else [expected])]
            if options == ["remove"]:
                problems.error(place, "schema", f"{what} must be a mapping or a list, not text")
                return
            hint = _WORD_HINTS.get(str(value).lower()) or suggestion(str(value), options)
            problems.error(place, "unknown-word", f"{what} cannot be {_shown(value)}", hint)
        case "type":
            problems.error(place, "schema", *_wrong_type(what, value, expected))
        case "pattern":
            message = f"{what} cannot be {_shown(value)}"
            problems.error(place, "schema", message, schema.get("patternErrorMessage", ""))
        case "uniqueItems":
            again = next(item for n, item in enumerate(value) if item in value[:n])
            problems.error(place_of(again, place), "duplicate", f"{_shown(again)} appears twice")
        case "oneOf":
            if isinstance(value, dict):
                problems.error(place, "schema", schema["errorMessage"])
        case "minItems" | "minProperties" | "minLength" if expected == 1:
            problems.error(place, "schema", f"{what} is empty")
        case "minItems" | "maxItems":
            bound = "at least" if error.validator == "minItems" else "at most"
            problems.error(place, "schema", f"{what} takes {bound} {counted(expected, 'item')}")
        case _:
            problems.error(place, "schema", f"{what}: {error.message}")


def _place(trail: list[Any], path: tuple[str | int, ...]) -> Place:
    candidates = [trail[0]]
    for parent, step, value in zip(trail, path, trail[1:], strict=False):
        candidates += [key_of(parent, step) if isinstance(step, str) else None, value]
    return place_of(*reversed(candidates))


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    if value is None or isinstance(value, bool):
        return "empty" if value is None else str(value).lower()
    text = str(value)
    return f'"{text[:60]}"' if isinstance(value, str) else text


def _key_hint(key: str, mapping: dict[str, Any], known: dict[str, Any]) -> str:
    if key == "remove":
        return "to delete something inherited, give it the value remove, as in `Abs: remove`"
    if mapping[key] is None and place_of(key).line == place_of(mapping).line:
        return "inside { }, a comma ends the value; put the whole value in quotes"
    return suggestion(key, known)


def _wrong_type(what: str, value: Any, expected: str | list[str]) -> tuple[str, str]:
    names = [expected] if isinstance(expected, str) else expected
    if "number" in names and "string" in names and "boolean" not in names:
        names = [name for name in names if name != "number"]
    wanted = listing(unique(_TYPE_WORDS[name] for name in names if name != "null"), "or")
    if value is None:
        return f"{what} has no value", f"expected {wanted}"
    hint = ""
    if "string" in names and (isinstance(value, bool) or (isinstance(value, dict) and value)):
        hint = "if it is meant as text, put it in quotes"
    elif what == 'an item of "limits"' and isinstance(value, str):
        hint = 'for a limit in prose, start it with "text: "'
    elif names == ["array"]:
        hint = 'start each item with "- "'
    return f"{what} must be {wanted}, not {_shown(value)}", hint
