"""What one clause requires of an operator, if its names and values are the operator's own."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, assert_never

from opmatrix.core.datatypes import canonical_type
from opmatrix.core.definitions import Definition, Parameter
from opmatrix.importing.offers import patterns
from opmatrix.importing.offers.patterns import Pattern
from opmatrix.limits.kinds import Kind, kind_of
from opmatrix.limits.subject import Subject

Required = dict[str, Any]
"""Tests by subject, as under `require`."""

_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,9})(\.[0-9]{1,9})?")
_TRUTHS = {"true": True, "1": True, "false": False, "0": False}
# "float" may be float32 or any floating-point type; the others are also plain words.
_VAGUE_TYPES = ("float", "single", "bin")


def required_by(
    pattern: Pattern, clause: str, definitions: Sequence[Definition]
) -> Required | None:
    """What the clause requires when it is read by this pattern. None if it cannot be."""
    match = pattern.regex.fullmatch(clause)
    if match is None:
        return None
    name = match["name"]
    match pattern.topic:
        case "value":
            return _value(name, match["test"], pattern.negated, definitions)
        case "constant":
            return _constants(name, definitions)
        case "rank" | "dimensions":
            return _rank(name, match["test"], pattern.topic == "dimensions", definitions)
        case "type":
            return _type(name, match["test"], pattern.negated, definitions)
        case "nothing":
            return {}
        case _:
            assert_never(pattern.topic)


def _value(
    word: str, text: str, negated: bool, definitions: Sequence[Definition]
) -> Required | None:
    subject = _setting(word, definitions)
    if subject is None:
        return None
    kinds = [kind_of(subject, definition) for definition in definitions]
    if len({(kind.element, kind.is_list) for kind in kinds}) > 1:
        return None
    words = tuple(dict.fromkeys(value for kind in kinds for value in kind.values))
    kind = kinds[-1]._replace(values=words)
    test = _test(text, kind, negated)
    if test is None:
        return None
    # The sentence may mean an axis as written, where the limit counts it from the front.
    if any(each.axis_of for each in kinds):
        is_bound = isinstance(test, dict) and not negated
        if kind.is_list or is_bound or (negated and "-" in text):
            return None
    return {str(subject): test}


def _constants(text: str, definitions: Sequence[Definition]) -> Required | None:
    required = {}
    for word in patterns.BETWEEN_VALUES.split(text):
        # Unquoted, "the input shape is constant" is as likely to mean a static shape.
        if word.lower() == "shape":
            return None
        parameter = _input(word, definitions)
        if parameter is None:
            return None
        # Of several inputs, the one that must be constant is seldom the data.
        if _is_the_input(word) and len(definitions[-1].inputs or ()) > 1:
            return None
        required[f"input.{parameter.name}.constant"] = True
    return required


def _rank(
    word: str, text: str, as_dimensions: bool, definitions: Sequence[Definition]
) -> Required | None:
    parameter = _input(word, definitions)
    if as_dimensions:
        text = re.sub(r"(?<=[0-9]) ?(-?[Dd]|维)", "", text)
    test = _test(text, Kind("int"), negated=False)
    if parameter is None or test is None or "-" in text or test in ({"min": 0}, {"below": 0}):
        return None
    # "2-D input" often counts only the spatial dimensions, of which there are at most three.
    largest = max(map(int, re.findall("[0-9]+", text)))
    if as_dimensions and largest <= 3 and parameter.role != "parameter":
        return None
    return {f"input.{parameter.name}.rank": test}


def _type(
    word: str, text: str, negated: bool, definitions: Sequence[Definition]
) -> Required | None:
    parameter = _input(word, definitions)
    if parameter is None:
        return None
    possible: list[str] = []
    for definition in definitions:
        for other in definition.inputs or ():
            if other.name == parameter.name and other.type:
                possible += definition.types.get(other.type, (other.type,))
    test = _test(text, Kind("type", values=tuple(possible)), negated)
    if test is None:
        return None
    return {f"input.{parameter.name}.type": test}


def _setting(word: str, definitions: Sequence[Definition]) -> Subject | None:
    """The attribute or param of that name, if every version has it."""
    name = _spelled(word, [*(definitions[-1].attributes or {}), *definitions[-1].params])
    if name is None:
        return None
    if all(name in (definition.attributes or {}) for definition in definitions):
        return Subject("attr", name)
    if all(name in definition.params for definition in definitions):
        return Subject("param", name)
    return None


def _input(word: str, definitions: Sequence[Definition]) -> Parameter | None:
    """The input of that name, or the only data input for "the input", in every version."""
    found = []
    for definition in definitions:
        inputs = definition.inputs or ()
        if _is_the_input(word):
            fitting = [parameter for parameter in inputs if parameter.role == "data"]
        else:
            name = _spelled(word, [parameter.name for parameter in inputs])
            fitting = [parameter for parameter in inputs if parameter.name == name]
        if len(fitting) != 1 or fitting[0].variadic:
            return None
        found.append(fitting[0])
    if len({parameter.name for parameter in found}) > 1:
        return None
    return found[-1]


def _is_the_input(word: str) -> bool:
    return word.lower() in ("input", "输入")


def _spelled(word: str, names: Sequence[str]) -> str | None:
    """The name as it is written, or with the capital that starts a sentence."""
    for name in (word.strip("`"), word[:1].lower() + word[1:]):
        if name in names:
            return name
    return None


def _test(text: str, kind: Kind, negated: bool) -> Any:
    """The test as spec data. None unless it suits the kind and some value can fail it."""
    text = text.replace("`", "").strip()
    # "`strides` must not be 1" may refuse any 1, or only all ones.
    if negated and kind.is_list:
        return None
    for bound in patterns.BOUNDS:
        if match := bound.fullmatch(text):
            return None if negated else _bounds(match.groupdict(), kind)
    if lead := patterns.ONE_OF.match(text):
        text = text[lead.end() :]
    separator = patterns.BETWEEN_VALUES
    # "1, 2" may be a whole list, "1/2" a fraction, and "1,200" one number.
    is_number_list = kind.is_list and kind.element != "string"
    if is_number_list or kind.element == "float" or re.search("[0-9],[0-9]{3}", text):
        separator = patterns.OR
    values = [_literal(word, kind) for word in separator.split(text)]
    if None in values or len(set(values)) < len(values):
        return None
    possible = {True, False} if kind.element == "bool" else set(kind.values)
    if possible and possible <= set(values):
        return None
    test = values[0] if len(values) == 1 else values
    return {"not": test} if negated else test


def _bounds(ends: dict[str, str], kind: Kind) -> dict[str, Any] | None:
    if kind.element not in ("int", "float"):
        return None
    bounds = {key: _literal(word, kind) for key, word in ends.items()}
    numbers = list(bounds.values())
    if None in numbers or numbers != sorted(numbers):
        return None
    return bounds


def _literal(word: str, kind: Kind) -> Any:
    """The value that a word stands for. None if the kind has no such value."""
    if kind.element == "string":
        return next((value for value in kind.values if value.lower() == word.lower()), None)
    if kind.element == "type":
        name = canonical_type(word)
        # A type that the operator never has is most likely that of a quantised form of it.
        if word.lower() in _VAGUE_TYPES or (kind.values and name not in kind.values):
            return None
        return name
    if kind.element == "bool":
        return _TRUTHS.get(word.lower())
    if kind.element not in ("int", "float") or not _NUMBER.fullmatch(word):
        return None
    if "." not in word:
        return int(word)
    return float(word) if kind.element == "float" else None
