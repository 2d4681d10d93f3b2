"""`extra`: the author's own fields, which mean nothing to opmatrix."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import as_typed, plain

MAX_VALUES = 10_000
Extra = Mapping[str, object]


def read_extra(holder: Mapping[str, Any], problems: Problems) -> Extra:
    """The `extra` of a spec or an entry, as JSON can hold it.

    The reader has already bounded its depth, and has taken every key and every date as text.
    """
    extra = holder.get("extra", {})
    waiting = [extra]
    count = 0
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict | list):
            count += len(value)
            waiting += value.values() if isinstance(value, dict) else value
        elif isinstance(value, float) and not math.isfinite(value):
            message = f"JSON has no number {as_typed(value)}"
            problems.error(value, "schema", message, "put it in quotes")
        if count > MAX_VALUES:
            problems.error(extra, "too-large", f"`extra` holds more than {MAX_VALUES:,} values")
            return {}
    fields: Extra = plain(extra)
    return fields
