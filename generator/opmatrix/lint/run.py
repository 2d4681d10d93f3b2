"""Running every rule on a backend."""

from __future__ import annotations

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
