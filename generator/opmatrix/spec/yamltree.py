"""YAML 1.2 or JSON text to a tree whose values know their places.

PyYAML parses. Its constructor is not used: that takes duplicate keys silently, reads `NO` and
`22.10` by YAML 1.1's rules, and sets no bound on nesting or on the growth of aliases.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from opmatrix.core.diagnostics import Problems
from opmatrix.core.errors import SpecError
from opmatrix.core.located import Integer, Map, Place, Real, Sequence, Text, place_of
from opmatrix.core.textfiles import place_after

MAX_DEPTH = 64
MAX_VALUES = 1_000_000
MAX_TEXT_LENGTH = 100_000
MAX_ALIAS_VALUES = 500_000

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WORDS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_NUMBER = re.compile(
    r"(?P<decimal>[-+]?[0-9]{1,40})|(?P<based>0x[0-9a-fA-F]{1,32}|0o[0-7]{1,40})"
    r"|[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?|(?P<inf>[-+]?\.(inf|Inf|INF))"
)
# Valid inside a JSON string, but refused or folded by a YAML parser.
_JSON_ONLY = re.compile(
    r"\\\\|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]"
)
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_CHARACTERS_PER_VALUE = 32


def events(text: str, file: str) -> Iterator[Any]:
    """The parser's events. A syntax error becomes a SpecError."""
    if file.lower().endswith(".json"):
        text = _JSON_ONLY.sub(_as_yaml_escape, text)
    if control := _FORBIDDEN.search(text):
        message = f"control character U+{ord(control[0]):04X}: is this a text file?"
        raise SpecError.at(place_after(text[: control.start()], file), "syntax", message)
    parser = _Loader(text)
    try:
        yield from iter(parser.get_event, None)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from error


def parse_tree(text: str, file: str, problems: Problems) -> Any:
    """Duplicate keys go to `problems`; anything that leaves no tree raises SpecError."""
    # A count of separators spares a hopeless file the seconds that building its values takes.
    if text.count(",") + text.count("\n") > 2 * MAX_VALUES:
        raise SpecError.at(
            Place(file), "too-large", f"the file holds more than {MAX_VALUES:,} values"
        )
    stream = events(text, file)
    builder = _Builder(stream, file, problems)
    root = None
    for event in stream:
        if isinstance(event, yaml.DocumentStartEvent):
            document = builder.value(next(stream), 0)
            if root is not None and document is not None:
                message = "a second YAML document starts here"
                raise SpecError.at(builder.place(event), "syntax", message, "keep one per file")
            root = document if root is None else root
    return root


class _Builder:
    def __init__(self, stream: Iterator[Any], file: str, problems: Problems) -> None:
        self.stream = stream
        self.file = file
        self.problems = problems
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.values = 0
        self.aliased = 0
        self.deepest = 0

    def place(self, event: Any) -> Place:
        mark = event.start_mark
        return Place(self.file, mark.line + 1, mark.column + 1)

    def value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event, depth)
        values_before, deepest_before = self.values, self.deepest
        self.values += 1
        self.deepest = depth
        if self.values > MAX_VALUES:
            raise self._too_large(event, f"the file holds more than {MAX_VALUES:,} values")
        if depth > MAX_DEPTH:
            raise self._too_large(event, f"values nest more than {MAX_DEPTH} deep")
        if event.tag and not re.fullmatch(r"!|tag:yaml.org,2002:[a-z]+", event.tag):
            hint = "put text that starts with ! in quotes"
            raise SpecError.at(self.place(event), "syntax", f"unknown tag {event.tag}", hint)
        if kind is yaml.ScalarEvent:
            result = self._scalar(event)
        elif kind is yaml.SequenceStartEvent:
            result = self._sequence(event, depth)
        else:
            result = self._mapping(event, depth)
        if event.anchor:
            size = self.values - values_before
            self.anchors[event.anchor] = (result, size, self.deepest - depth)
        self.deepest = max(self.deepest, deepest_before)
        return result

    def _too_large(self, event: Any, message: str) -> SpecError:
        return SpecError.at(self.place(event), "too-large", message)

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            message = f"no finished value has the anchor &{event.anchor}"
            hint = "put text that starts with * in quotes"
            raise SpecError.at(self.place(event), "syntax", message, hint)
        value, size, height = self.anchors[event.anchor]
        self.values += size
        self.aliased += size
        self.deepest = max(self.deepest, depth + height)
        if self.aliased > MAX_ALIAS_VALUES:
            raise self._too_large(event, f"aliases expand to over {MAX_ALIAS_VALUES:,} values")
        if depth + height > MAX_DEPTH:
            raise self._too_large(event, f"values nest more than {MAX_DEPTH} deep")
        return value

    def _scalar(self, event: Any) -> Any:
        typed = event.value
        if len(typed) > MAX_TEXT_LENGTH:
            raise self._too_large(event, f"this text has more than {MAX_TEXT_LENGTH:,} characters")
        # Long text weighs more, so that aliases cannot multiply it without bound.
        self.values += len(typed) // _CHARACTERS_PER_VALUE
        if not event.style and not (event.tag or "").endswith(("str", "!")):
            if typed in _WORDS:
                return _WORDS[typed]
            if match := _NUMBER.fullmatch(typed):
                number = _number(match)
                number.typed, number.place = typed, self.place(event)
                return number
        return self._text(event)

    def _text(self, event: Any) -> Text:
        text = Text(event.value.rstrip("\n") if event.style in ("|", ">") else event.value)
        text.place = self.place(event)
        return text

    def _sequence(self, start: Any, depth: int) -> Sequence:
        items = Sequence()
        items.place = self.place(start)
        while type(event := next(self.stream)) is not yaml.SequenceEndEvent:
            items.append(self.value(event, depth + 1))
        return items

    def _mapping(self, start: Any, depth: int) -> Map:
        mapping = Map()
        mapping.place = self.place(start)
        keys: dict[str, Text] = {}
        merged: list[Map] = []
        while type(event := next(self.stream)) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                hint = "put text that holds braces, brackets or * in quotes"
                raise SpecError.at(self.place(event), "syntax", "a key must be plain text", hint)
            key, value = self._text(event), self.value(next(self.stream), depth + 1)
            is_merge = key == "<<" and not event.style
            sources = (value if isinstance(value, list) else [value]) if is_merge else ()
            if sources and all(isinstance(source, Map) for source in sources):
                merged += sources
            elif key in keys:
                hint = f"it first appears on line {place_of(keys[key]).line}"
                self.problems.error(key, "duplicate-key", f'"{key}" appears twice', hint)
            else:
                keys[key], mapping[key] = key, value
        for source in merged:
            mapping.update({key: value for key, value in source.items() if key not in mapping})
        return mapping


def _number(match: re.Match[str]) -> Integer | Real:
    if match["decimal"] or match["based"]:
        return Integer(int(match[0], 10 if match["decimal"] else 0))
    return Real(match[0].replace(".", "") if match["inf"] else match[0])


def _as_yaml_escape(match: re.Match[str]) -> str:
    try:
        character = json.loads(f'"{match[0]}"')
    except ValueError:
        return match[0]
    return match[0] if character == "\\" else f"\\U{ord(character):08x}"


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> SpecError:
    mark = error.problem_mark or error.context_mark
    place = Place(file, mark.line + 1, mark.column + 1) if mark else Place(file)
    line = "".join(text.split("\n")[place.line - 1 : place.line])
    hint = ""
    if "\t" in line[: place.column]:
        hint = "indent with spaces, not tabs"
    elif re.search(":\u00a0|^ *\u00a0", text, re.MULTILINE):
        hint = "the file has a no-break space after a colon or in an indent; type a plain one"
    elif line.startswith("```"):
        hint = "remove the Markdown fence from around the file"
    elif file.lower().endswith(".json") and re.search(r"^\s*/[/*]", text, re.MULTILINE):
        hint = "JSON has no comments"
    elif "mapping values" in str(error.problem) or "cannot start" in str(error.problem):
        hint = 'check the indentation, and quote text that holds ": " or starts with ` or @'
    elif error.context_mark and error.context_mark.line + 1 != place.line:
        hint = f"the unfinished part starts on line {error.context_mark.line + 1}"
    return SpecError.at(
        place, "syntax", " ".join(filter(None, (error.problem, error.context))), hint
    )
