"""The values that made a limit fail, or that it lacked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from opmatrix.core.words import unique
from opmatrix.limits.conditions import Clause, clauses_in, subjects_in
from opmatrix.limits.evaluate import clause_holds
from opmatrix.limits.facts import Facts
from opmatrix.limits.limit import Limit
from opmatrix.limits.subject import Subject
from opmatrix.limits.values import UNKNOWN, Axis, DataType, Missing, Several, is_list

_MOST_ITEMS = 8
_MOST_CHARACTERS = 80


@dataclass(frozen=True, slots=True)
class Excerpt:
    """The first few items of a list."""

    items: tuple[Shown, ...]
    is_cut: bool = False


Shown = bool | int | float | str | Missing | Excerpt
"""As much of a value as a reader is shown. An axis is its number, and a type is its name."""


@dataclass(frozen=True, slots=True)
class Found:
    """The value that a subject has on a node."""

    subject: Subject
    value: Shown


@dataclass(frozen=True, slots=True)
class NotKnown:
    """A subject that could not be tested."""

    subject: Subject
    has_value: bool = False
    """Its value is known, but not what that means: an axis of a tensor of unknown rank."""


Finding = Found | NotKnown
"""It is small and hashable, and keeps nothing of the model alive."""


def values_found(limit: Limit, facts: Facts) -> tuple[Finding, ...]:
    """The values that break a limit."""
    required = limit.kind == "require"
    guilty = [
        clause
        for clause in _one_tensor_each(clauses_in(limit.condition), facts)
        if clause_holds(clause, facts, required) is not required
    ]
    return unique(_found(subject, facts) for subject in _subjects(guilty or limit.clauses()))


def facts_missing(limit: Limit, facts: Facts) -> tuple[Finding, ...]:
    """What would have to be known to evaluate a limit."""
    undecided = [
        clause
        for clause in _one_tensor_each(limit.clauses(), facts)
        if clause_holds(clause, facts, True) is None
    ]
    subjects = _subjects(undecided)
    unknown = [subject for subject in subjects if _has_unknown(facts.read(subject))]
    told = unknown or subjects
    unranked = {(subject.root, subject.name) for subject in told if subject.facet == "rank"}
    findings = []
    for subject in told:
        # Where the rank is not known, it goes without saying that the dimensions are not.
        if subject.facet != "shape" or (subject.root, subject.name) not in unranked:
            findings.append(NotKnown(subject, has_value=not unknown))
    return tuple(findings)


def _subjects(clauses: Iterable[Clause]) -> tuple[Subject, ...]:
    return unique(subject for clause in clauses for subject in subjects_in(clause))


def _one_tensor_each(clauses: Iterable[Clause], facts: Facts) -> Iterator[Clause]:
    """Turns a clause on several tensors into one for each, so that the culprit can be named."""
    for clause in clauses:
        tensors = facts.tensors(clause.subject) if clause.subject.is_tensor else None
        if not isinstance(tensors, Several):
            yield clause
            continue
        named = set(tensors)
        for position, tensor in enumerate(facts.node.tensors(clause.subject.root)):
            if tensor in named:
                yield replace(clause, subject=replace(clause.subject, name=str(position)))


def _found(subject: Subject, facts: Facts) -> Found:
    if subject.facet == "static" or subject.ends_with("static"):
        subject = replace(subject, facet="shape", steps=())
    return Found(subject, _shown(facts.read(subject)))


def _shown(value: Any) -> Shown:
    if is_list(value):
        return Excerpt(tuple(map(_shown, value[:_MOST_ITEMS])), len(value) > _MOST_ITEMS)
    if isinstance(value, Axis):
        return value.value
    if isinstance(value, DataType):
        return value.name
    if isinstance(value, int | float | Missing):
        return value
    return str(value)[:_MOST_CHARACTERS]


def _has_unknown(value: Any) -> bool:
    if isinstance(value, tuple):
        return any(map(_has_unknown, value))
    return value is UNKNOWN
