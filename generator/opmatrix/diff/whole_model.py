"""What changed in how a backend takes a whole model: fallback, lowering and boundary types."""

from __future__ import annotations

from collections.abc import Iterator

from opmatrix.core.words import code, listing
from opmatrix.diff.changes import Difference
from opmatrix.spec.model import Backend, ModelTypes


def whole_model_differences(old: Backend, new: Backend) -> Iterator[Difference]:
    """A fallback runs nothing on the backend, so its change is no loss of support."""
    if old.fallback != new.fallback:
        was, now = (code(one.fallback) if one.fallback else "none" for one in (old, new))
        yield Difference("fallback-changed", "Fallback changed", f"{was} to {now}.", False)
    for key, before, after in zip(old.lowering._fields, old.lowering, new.lowering, strict=True):
        if before == after:
            continue
        # A pass changes what every limit sees, so only one more compiled operator is a sure gain.
        is_gain = key == "compiled" and set(old.lowering.compiled) <= set(new.lowering.compiled)
        detail = f"{code(key)} was {_setting(before)}, and is {_setting(after)}."
        yield Difference("lowering-changed", "Lowering changed", detail, not is_gain, not is_gain)
    for key, before, after in zip(
        ModelTypes._fields, old.model_types, new.model_types, strict=True
    ):
        if before != after:
            detail = f"{code(key)} was {_setting(before)}, and is {_setting(after)}."
            loss = _is_narrower(key, before, after)
            yield Difference("model-types-changed", "Model types changed", detail, loss)


def _is_narrower(key: str, before: tuple[str, ...] | None, after: tuple[str, ...] | None) -> bool:
    if after is None or before is None:
        return after is not None
    if key in ("inputs", "outputs"):
        return not set(before) <= set(after)
    return not set(after) <= set(before)


def _setting(value: object) -> str:
    if value is None or value == ():
        return "not set"
    return listing(map(code, value)) if isinstance(value, tuple) else code(value)
