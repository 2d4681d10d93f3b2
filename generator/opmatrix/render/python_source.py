"""Values and names as Python source."""

from __future__ import annotations

import json
import keyword
import math
import re
from typing import Any


def python_literal(value: Any) -> str:
    if isinstance(value, str):
        if value.isprintable() and '"' not in value and "\\" not in value:
            return f'"{value}"'
        return '"' + "".join(map(_character, value)) + '"'
    if isinstance(value, dict):
        items = [f"{python_literal(key)}: {python_literal(item)}" for key, item in value.items()]
        return f"{{{', '.join(items)}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(python_literal, value))}]"
    if isinstance(value, float) and not math.isfinite(value):
        return f"float({json.dumps(str(value))})"
    return repr(value)


def python_type(values: list[Any]) -> str:
    """The annotation of a list."""
    nested = [item for value in values if isinstance(value, list) for item in value]
    names = {python_type(nested) if isinstance(v, list) else type(v).__name__ for v in values}
    return f"list[{' | '.join(sorted(names)) or 'object'}]"


def python_name(text: str) -> str:
    name = re.sub(r"\W", "_", text, flags=re.ASCII)
    if not name or name[0].isdigit():
        name = f"_{name}"
    return f"{name}_" if keyword.iskeyword(name) else name


def module_name(spec_id: str) -> str:
    return python_name(spec_id.lower())


def _character(character: str) -> str:
    if character == '"':
        return '\\"'
    return character if character.isprintable() and character != "\\" else repr(character)[1:-1]
