"""What a source got wrong is kept, with an erratum beside it, so that the spec still loads."""

from __future__ import annotations

from bisect import bisect_right
from difflib import get_close_matches
from typing import Any, NamedTuple

from opmatrix.core.diagnostics import Diagnostic, errors_in
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.located import place_of
from opmatrix.spec.catalogue import Catalogue
from opmatrix.spec.model import Backend
from opmatrix.spec.write import to_yaml

_FILE = "the imported spec"


class Erratum(NamedTuple):
    operator_set: str
    name: str
    message: str


def with_errata(
    document: dict[str, Any], catalogue: Catalogue
) -> tuple[str, Backend, list[Erratum]]:
    """The spec's YAML, the spec resolved, and the errata that it needed."""
    text = to_yaml(document)
    loaded = catalogue.inspect_text(text, _FILE)
    errors, spec = errors_in(loaded.diagnostics), loaded.spec
    if not isinstance(spec, Backend):
        raise _unusable(errors[0])
    starts = sorted(
        (place_of(operator.written).line, coverage.id, str(operator.written))
        for coverage, operator in spec.operators()
    )
    added = []
    for error in errors:
        position = bisect_right(starts, error.line, key=lambda start: start[0]) - 1
        if position < 0:
            raise _unusable(error)
        _, set_id, name = starts[position]
        errata = _first_entry(document["operators"][set_id], name).setdefault("errata", [])
        erratum = {"text": f"{error.message}.", "suppress": error.code}
        if erratum not in errata:
            errata.append(erratum)
            hint = _whereabouts(name, set_id, catalogue) if error.code == "unknown-operator" else ""
            added.append(Erratum(set_id, name, error.message + hint))
    if added:
        text = to_yaml(document)
        if errors := errors_in(catalogue.inspect_text(text, _FILE).diagnostics):
            raise _unusable(errors[0])
    return text, spec, added


def _first_entry(listed: dict[str, Any], name: str) -> dict[str, Any]:
    if isinstance(listed[name], str):
        listed[name] = {} if listed[name] == "supported" else {"status": listed[name]}
    entry: dict[str, Any] = listed[name][0] if isinstance(listed[name], list) else listed[name]
    return entry


def _whereabouts(name: str, set_id: str, catalogue: Catalogue) -> str:
    """The sibling domain that has the name, or else the name of which it may be a misprint."""
    loader = catalogue.loader
    own = loader.operator_set(set_id)
    if own is None:
        return ""
    for other in filter(None, map(loader.operator_set, loader.operator_set_ids())):
        is_sibling = own.framework and other.framework == own.framework and not other.adds_to
        if is_sibling and name in other.operators:
            return f"; it belongs to {other.id}"
    # Most unknown names are real operators of the vendor's own, so only a slip is hinted at.
    near = {known.lower(): known for known in own.operators if abs(len(known) - len(name)) < 3}
    close = get_close_matches(name.lower(), near, n=1, cutoff=0.85)
    return f'; did you mean "{near[close[0]]}"?' if close else ""


def _unusable(error: Diagnostic) -> OpmatrixError:
    return OpmatrixError(f"the spec would not be valid: {error.message}", error.hint)
