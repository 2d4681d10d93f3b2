"""Data as the YAML that a person would write."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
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
# These read better as a block even when they would fit on a line.
_ALWAYS_BLOCK = ("limits", "notes", "errata", "operators", "opsets", "values", "source")


def to_yaml(document: Mapping[str, Any]) -> str:
    lines: list[str] = []
    for key, value in document.items():
        block = key_lines(key, value, 0)
        lines += [""] * (bool(lines) and len(block) > 1) + block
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
    return getattr(value, "typed", None) or json.dumps(value).replace("Infinity", ".inf")


def _scalar(text: str, in_flow: bool) -> str:
    is_plain = _PLAIN.fullmatch(text) and text.isprintable() and not _NOT_TEXT.fullmatch(text)
    if is_plain and not (in_flow and re.search(r"[,\[\]{}:?]", text)):
        return str(text)
    escaped = (c if c.isprintable() and c not in '"\\' else _escape(c) for c in text)
    return f'"{"".join(escaped)}"'


def _escape(character: str) -> str:
    return json.dumps(character)[1:-1] if character < "\x7f" else f"\\U{ord(character):08x}"


def name_type_lists(operators: Mapping[str, Mapping[str, Any]]) -> dict[str, list[str]]:
    """Replaces long lists of types that recur with `$NAME`, and returns those lists by name."""
    slots: list[tuple[dict[str, Any], str]] = []
    for entry in (
        e for listed in operators.values() for op in listed.values() for e in as_list(op)
    ):
        types = entry.get("types") if isinstance(entry, dict) else None
        if types:
            slots += (
                [(types, key) for key in types] if isinstance(types, dict) else [(entry, "types")]
            )
    uses = Counter(tuple(holder[key]) for holder, key in slots if isinstance(holder[key], list))
    names: dict[tuple[str, ...], str] = {}
    for listed in sorted(uses, key=lambda listed: (len(listed), listed)):
        if len(listed) > 5 and uses[listed] > 2:
            families = dict.fromkeys(re.sub(r"^(b(?=f)|u)|[0-9(].*", "", name) for name in listed)
            name = f"{TYPE_LIST_PREFIX}{len(listed)}_{'_'.join(families).upper()}"
            clashes = sum(
                other.startswith(f"{name}_V") or other == name for other in names.values()
            )
            names[listed] = f"{name}_V{clashes + 1}" if clashes else name
    for holder, key in slots:
        if isinstance(holder[key], list) and tuple(holder[key]) in names:
            holder[key] = f"${names[tuple(holder[key])]}"
    return {name: list(listed) for listed, name in names.items()}
