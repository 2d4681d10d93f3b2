"""The attributes, inputs and outputs that limits name."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from opmatrix.core.definitions import Definition
from opmatrix.core.words import listing, suggestion
from opmatrix.limits.kinds import exists_in
from opmatrix.limits.subject import Subject
from opmatrix.lint.context import LintContext
from opmatrix.lint.finding import Finding
from opmatrix.lint.rule import rule

_NOUNS = {"attr": "attribute", "param": "attribute or input", "input": "input", "output": "output"}


@rule("unknown-attribute", "error")
def unknown_attribute(context: LintContext) -> Iterator[Finding]:
    """A limit names an attribute that no covered version of the operator has."""
    return _unknown(context, "attr")


@rule("unknown-param", "error")
def unknown_param(context: LintContext) -> Iterator[Finding]:
    """A limit names a param that is no attribute or input of any covered version."""
    return _unknown(context, "param")


@rule("unknown-input", "error")
def unknown_input(context: LintContext) -> Iterator[Finding]:
    """A limit names an input that no covered version of the operator has."""
    return _unknown(context, "input")


@rule("unknown-output", "error")
def unknown_output(context: LintContext) -> Iterator[Finding]:
    """A limit names an output that no covered version of the operator has."""
    return _unknown(context, "output")


@rule("subject-not-in-all-versions", "warning")
def subject_not_in_all_versions(context: LintContext) -> Iterator[Finding]:
    """A limit names something that some covered versions of the operator lack."""
    for use, subject, having in context.namings:
        if use.coverage and 0 < len(having) < len(use.definitions):
            lacking = listing(d.version for d in use.definitions if d not in having)
            later = [d.version for d in use.definitions if d.version > having[-1].version]
            span = f"{having[0].version}-{later[0] - 1}" if later else f"{having[0].version}+"
            what = f'{_NOUNS[subject.root]} "{subject.name}"'
            hint = f"narrow the limit with `versions: {span}`"
            if param := _param_in_all(subject, use.definitions):
                hint = f"write {param}, which is the attribute or the input; or {hint}"
            message = f"{use.operator} has no {what} in version {lacking}"
            yield use.finding(use.place(subject), message, hint)


def _param_in_all(subject: Subject, definitions: list[Definition]) -> Subject | None:
    if subject.root == "output" or subject.facet not in ("value", "present"):
        return None
    if all(subject.name in definition.params for definition in definitions):
        return replace(subject, root="param")
    return None


def _unknown(context: LintContext, root: str) -> Iterator[Finding]:
    # A backend-wide limit may be meant for custom operators, of which nothing is known.
    has_custom = any(c.operator_set.custom and c.operators for c in context.backend.opsets.values())
    for use, subject, having in context.namings:
        if having or subject.root != root or not use.definitions:
            continue
        if has_custom and not use.coverage:
            continue
        what = f'{_NOUNS[root]} "{subject.name}"'
        message = (
            f"{use.operator} has no {what}" if use.coverage else f"no operator here has an {what}"
        )
        hint = suggestion(subject.name, (n for d in use.definitions for n in _names(d, root)))
        history = use.coverage.operator_set.operators[use.operator] if use.coverage else ()
        if versions := [d.version for d in history if exists_in(subject, d)]:
            hint = f"only version {listing(versions)} has it, which this limit does not cover"
        if use.limit.used_at:
            message += f" (the limit is on line {subject.place.line})"
        yield use.finding(use.place(subject), message, hint)


def _names(definition: Definition, root: str) -> list[str]:
    if root == "attr":
        return list(definition.attributes or ())
    if root == "param":
        return [*_names(definition, "attr"), *_names(definition, "input")]
    return [parameter.name for parameter in definition.parameters(root) or ()]
