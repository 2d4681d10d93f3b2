"""Statements to a spec that loads."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from typing import Any

from opmatrix.core.diagnostics import errors_in
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.located import place_of
from opmatrix.lint.catalogue import Catalogue
from opmatrix.spec.model import Backend
from opmatrix.spec.write import to_yaml

Document = dict[str, Any]


def with_errata(
    document: Document, catalogue: Catalogue
) -> tuple[str, Backend, list[tuple[str, str, str]]]:
    """The spec's YAML, in which what its source got wrong is kept, with an erratum beside it.

    Also returns the resolved spec, and the operator set, name and text of each erratum.
    """
    text = to_yaml(document)
    loaded = catalogue.inspect_text(text, "the imported spec")
    errors, spec = errors_in(loaded.diagnostics), loaded.spec
    if not isinstance(spec, Backend):
        raise _unusable(errors)
    starts = sorted(
        (place_of(op.written).line, c.id, str(op.written)) for c, op in spec.operators()
    )
    flagged = []
    for error in errors:
        position = bisect_right(starts, error.line, key=lambda start: start[0]) - 1
        if position < 0:
            raise _unusable(errors)
        _, set_id, name = starts[position]
        erratum = {"text": f"{error.message}.", "suppress": error.code}
        listed = document["operators"][set_id]
        if isinstance(listed[name], str):
            listed[name] = {} if listed[name] == "supported" else {"status": listed[name]}
        entry = listed[name][0] if isinstance(listed[name], list) else listed[name]
        if erratum not in entry.setdefault("errata", []):
            entry["errata"].append(erratum)
            hint = f"; {error.hint}" if "did you mean" in error.hint else ""
            flagged.append((set_id, name, f"{error.message}{hint}"))
    if flagged:
        text = to_yaml(document)
        if errors := errors_in(catalogue.inspect_text(text, "the imported spec").diagnostics):
            raise _unusable(errors)
    return text, spec, flagged


def _unusable(errors: Iterable[Any]) -> OpmatrixError:
    first = next(iter(errors))
    return OpmatrixError(f"the spec would not be valid: {first.message}", first.hint)
