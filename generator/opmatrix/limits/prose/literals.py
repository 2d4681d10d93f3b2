"""The values that a spec writes in a test, as words."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import assert_never

from opmatrix.core.datatypes import stated_type
from opmatrix.core.spans import RichText, code_span, rich
from opmatrix.limits.conditions import Scalar
from opmatrix.limits.kinds import Kind

# A longer list is written as one word.
_MOST_SPACED = 10


def literal(value: Scalar | Sequence[Scalar], kind: Kind | None = None) -> RichText:
    """A value or a list of them: a number as text, a word, type or list as code."""
    kind = kind or Kind()
    if not isinstance(value, Scalar):
        between = ", " if len(value) <= _MOST_SPACED else ","
        return code_span(f"[{between.join(_list_item(item, kind) for item in value)}]")
    match kind.element:
        case "int" if isinstance(value, bool):
            return rich(str(int(value)))
        case "type" if not isinstance(value, bool):
            return code_span(stated_type(value, kind.type_codes) or value)
        case "int" | "float" | "bool" | "string" | "type" | "any" | "opaque":
            return _as_written(value, kind)
        case _:
            assert_never(kind.element)


def _list_item(value: Scalar, kind: Kind) -> str:
    [span] = literal(value, kind).spans
    if span.is_code:
        return span.text
    # In a list, the comma of 10,000 would read as the end of an item.
    return span.text.replace(",", "")


def _as_written(value: Scalar, kind: Kind) -> RichText:
    if isinstance(value, bool):
        return rich(str(value).lower())
    if isinstance(value, str):
        spellings = {name.lower(): name for name in kind.values}
        return code_span(spellings.get(value.lower(), value))
    if isinstance(value, int):
        return rich(f"{value:,}" if abs(value) > 9999 else str(int(value)))
    if math.isinf(value):
        return rich("infinity" if value > 0 else "-infinity")
    digits = f"{float(value):,}" if abs(value) > 9999 else str(float(value))
    return rich(digits.removesuffix(".0"))
