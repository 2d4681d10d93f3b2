"""Running every rule on a backend."""

from __future__ import annotations

from dataclasses import replace

from opmatrix.core.definitions import OperatorSet
from opmatrix.core.diagnostics import Diagnostic, Suppression
from opmatrix.core.located import place_of
from opmatrix.core.words import suggestion
from opmatrix.lint.checks import (
    axes,
    clauses,
    devices,
    entries,
    layers,
    literals,
    operator_names,
    overlaps,
    patterns,
    subjects,
    unbreakable,
    versions,
)
from opmatrix.lint.context import LintContext
from opmatrix.lint.rule import Rule
from opmatrix.spec.model import Backend

# Each search for a near name reads the whole operator set.
_MOST_SUGGESTIONS = 500
_MODULES = (
    operator_names,
    versions,
    overlaps,
    entries,
    subjects,
    literals,
    clauses,
    axes,
    unbreakable,
    devices,
    layers,
    patterns,
)
RULES = tuple(
    item for module in _MODULES for item in vars(module).values() if isinstance(item, Rule)
)


def lint_backend(backend: Backend) -> list[Diagnostic]:
    """Every rule's findings, in the order of their places."""
    found = _apply_rules(backend)
    if not any(one.severity == "error" for one in found):
        return found
    undefined = _without_extensions(backend)
    if undefined is None:
        return found
    # A spec may be older than the definitions of a runtime's own operators, and must still load.
    errors = set(_apply_rules(undefined))
    return [one if one in errors else replace(one, severity="warning") for one in found]


def _without_extensions(backend: Backend) -> Backend | None:
    """The backend with no definition of a runtime's own operators; None if it uses none."""
    opsets = dict(backend.opsets)
    for set_id, coverage in backend.opsets.items():
        if coverage.operator_set.is_extension:
            empty = OperatorSet(set_id, set_id, {}, custom=True)
            opsets[set_id] = replace(coverage, operator_set=empty)
    return None if opsets == backend.opsets else replace(backend, opsets=opsets)


def _apply_rules(backend: Backend) -> list[Diagnostic]:
    diagnostics: set[Diagnostic] = set()
    used: set[Suppression] = set()
    context = LintContext(backend)
    for rule in RULES:
        for finding in rule.check(context):
            in_scope = finding.suppressions + backend.remarks.suppressions
            if silencers := [item for item in in_scope if item.code == rule.code]:
                used.update(silencers)
                continue
            place = place_of(finding.where, backend)
            hint = finding.hint
            if not isinstance(hint, str):
                hint = hint() if len(diagnostics) < _MOST_SUGGESTIONS else ""
            diagnostics.add(Diagnostic.at(place, rule.code, finding.message, hint, rule.severity))
    # An inherited suppression may still be needed by the spec that holds it.
    own = (item for item in backend.suppressions if item.place.file == backend.place.file)
    diagnostics.update(_unused(item) for item in own if item not in used)
    return sorted(diagnostics)


def _unused(suppression: Suppression) -> Diagnostic:
    codes = [rule.code for rule in RULES]
    message, hint = f'nothing here raises "{suppression.code}"', "remove the suppression"
    if suppression.code not in codes:
        message = f'"{suppression.code}" is not a lint code that can be suppressed'
        hint = suggestion(suppression.code, codes)
    return Diagnostic.at(suppression.place, "unused-suppression", message, hint, "warning")
