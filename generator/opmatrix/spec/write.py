"""Data as the YAML that a person would write."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, count
from typing import Any

from opmatrix.core.located import as_list

WIDTH = 100
TYPE_LIST_PREFIX = "TYPES_"
# What either YAML 1.1 or 1.2 would read as something other than text.
_NOT_TEXT = re.compile(
    r"~|null|true|false|yes|no|on|off|y|n|=|<<|[-+]?\.(inf|nan)|0[xob][0-9a-f_]+"
    r"|[-+]?\.?[0-9][0-9_:]*\.?[0-9_]*(e[-+]?[0-9]+)?|[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}.*",
    re.IGNORECASE,
)
_PLAIN = re.compile(r"[\w$(](?!.*(: | #|:$| $)).*")
_SPECIAL_IN_FLOW = re.compile(r"[,\[\]{}:?]")
_SIGN_OR_WIDTH = re.compile(r"^(b(?=f)|u)|[0-9(].*")
_SHORTEST_NAMED, _FEWEST_USES = 6, 3
# These read better as a block even when they would fit on a line.
_ALWAYS_BLOCK = ("limits", "notes", "errata", "operators", "opsets", "values", "source")


def to_yaml(document: Mapping[str, Any]) -> str:
    lines: list[str] = []
    for key, value in document.items():
        block = key_lines(key, value, 0)
        if lines and (len(block) > 1 or lines[-1].startswith(" ")):
            lines.append("")
        lines += block
    return "\n".join(lines) + "\n"


def key_lines(key: str, value: Any, indent: int) -> list[str]:
    head = f"{' ' * indent}{_scalar(key, in_flow=False)}:"
    if not (isinstance(value, dict | list) and value):
        return [f"{head} {_flow(value, in_flow=False)}".rstrip()]
    line = f"{head} {_flow(value)}"
    is_words = isinstance(value, list) and not any(isinstance(item, dict) for item in value)
    is_section = key in _ALWAYS_BLOCK or (indent <= 2 and not is_words and _is_nested(value))
    if not is_section and (is_words or (len(line) <= WIDTH and not _wants_block(value))):
        return [line]
    return [head, *_block(value, indent + 2)]


def _block(value: Any, indent: int) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from key_lines(key, item, indent)
        return
    for item in value:
        line = f"{' ' * indent}- {_flow(item, in_flow=False)}"
        is_short = len(line) <= WIDTH and not _wants_block(item)
        if not isinstance(item, dict) or (is_short and len(item) != 1):
            yield line
        else:
            first, *rest = _block(item, indent + 2)
            yield from (f"{' ' * indent}- {first.lstrip(' ')}", *rest)


def _is_nested(value: Any) -> bool:
    return isinstance(value, list) or any(isinstance(item, dict | str) for item in value.values())


def _wants_block(value: Any) -> bool:
    if isinstance(value, list):
        return any(isinstance(item, dict) for item in value)
    return isinstance(value, dict) and any(k in (*_ALWAYS_BLOCK, "text", "suppress") for k in value)


def _flow(value: Any, in_flow: bool = True) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, str):
        return _scalar(value, in_flow)
    return getattr(value, "typed", None) or _literal(value)


def _literal(value: float | None) -> str:
    text = json.dumps(value).replace("Infinity", ".inf").replace("NaN", ".nan")
    # YAML 1.1 reads `1e-05` as text.
    return text.replace("e", ".0e") if isinstance(value, float) and "." not in text else text


def _scalar(text: str, in_flow: bool) -> str:
    is_plain = _PLAIN.fullmatch(text) and text.isprintable() and not _NOT_TEXT.fullmatch(text)
    if is_plain and not (in_flow and _SPECIAL_IN_FLOW.search(text)):
        return str(text)
    escaped = (c if c.isprintable() and c not in '"\\' else _escape(c) for c in text)
    return f'"{"".join(escaped)}"'


def _escape(character: str) -> str:
    return json.dumps(character)[1:-1] if character < "\x7f" else f"\\U{ord(character):08x}"


def name_type_lists(
    operators: Mapping[str, Mapping[str, Any]], taken: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    """Replaces long lists of types that recur with `$NAME`, and returns the lists by name.

    The names in `taken` keep their meaning, are used where they fit, and are returned too.
    """
    values = dict(taken or {})
    slots = list(_type_lists(operators))
    uses = Counter(tuple(holder[key]) for holder, key in slots)
    names = {tuple(values[name]): name for name in values if name.startswith(TYPE_LIST_PREFIX)}
    for listed in sorted(uses, key=lambda listed: (len(listed), listed)):
        if len(listed) >= _SHORTEST_NAMED and uses[listed] >= _FEWEST_USES and listed not in names:
            names[listed] = _free_name(listed, values)
            values[names[listed]] = list(listed)
    for holder, key in slots:
        if name := names.get(tuple(holder[key])):
            holder[key] = f"${name}"
    return values


def _type_lists(operators: Mapping[str, Mapping[str, Any]]) -> Iterator[tuple[dict[str, Any], str]]:
    """The mapping and key of each list of types."""
    written = (operator for listed in operators.values() for operator in listed.values())
    for entry in (entry for operator in written for entry in as_list(operator)):
        types = entry.get("types") if isinstance(entry, dict) else None
        if isinstance(types, list):
            yield entry, "types"
        elif isinstance(types, dict):
            yield from ((types, key) for key in types if isinstance(types[key], list))


def _free_name(types: tuple[str, ...], taken: Mapping[str, Any]) -> str:
    families = dict.fromkeys(_SIGN_OR_WIDTH.sub("", name) for name in types)
    stem = f"{TYPE_LIST_PREFIX}{len(types)}_{'_'.join(families).upper()}"
    candidates = chain([stem], (f"{stem}_V{number}" for number in count(2)))
    return next(name for name in candidates if name not in taken)
