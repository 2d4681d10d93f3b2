"""The values that made a limit fail, or that it lacked, in words."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from opmatrix.core.words import listing, unique
from opmatrix.limits.conditions import Clause, clauses_in, subjects_in
from opmatrix.limits.evaluate import clause_holds
from opmatrix.limits.facts import Facts
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.nouns import noun, owner
from opmatrix.limits.subject import Subject
from opmatrix.limits.values import UNKNOWN, Axis, DataType, Missing, Several, is_list

_MOST_SHOWN = 8
_FLAG_WORDS = {
    "constant": ("computed at run time", "constant"),
    "present": ("omitted", "given"),
    "quantized": ("not quantised", "quantised"),
    "per_axis": ("not quantised per axis", "quantised per axis"),
}


def values_found(limit: Limit, facts: Facts) -> str:
    """For a broken limit: "`group` is 2"."""
    required = limit.kind == "require"
    guilty = [
        clause
        for clause in _one_tensor_each(clauses_in(limit.condition), facts)
        if clause_holds(clause, facts, required) is not required
    ]
    subjects = unique(s for clause in guilty or limit.clauses() for s in subjects_in(clause))
    return "; ".join(unique(_state(subject, facts) for subject in subjects))


def facts_missing(limit: Limit, facts: Facts) -> str:
    """For a limit that could not be evaluated: "the rank of `X` is not known"."""
    undecided = [
        clause
        for clause in _one_tensor_each(limit.clauses(), facts)
        if clause_holds(clause, facts, True) is None
    ]
    subjects = [subject for clause in undecided for subject in subjects_in(clause)]
    unknown = [subject for subject in subjects if _has_unknown(facts.read(subject))] or subjects
    unranked = {(subject.root, subject.name) for subject in unknown if subject.facet == "rank"}
    # Where the rank is not known, it goes without saying that the dimensions are not.
    told = (s for s in unknown if s.facet != "shape" or (s.root, s.name) not in unranked)
    nouns = unique(_unknown_noun(subject, facts) for subject in told)
    return f"{listing(nouns)} {'is' if len(nouns) == 1 else 'are'} not known" if nouns else ""


def _one_tensor_each(clauses: Iterator[Clause], facts: Facts) -> Iterator[Clause]:
    """Turns a clause on several tensors into one for each, so that the culprit can be named."""
    for clause in clauses:
        tensors = facts.tensors(clause.subject) if clause.subject.is_tensor else None
        if not isinstance(tensors, Several):
            yield clause
            continue
        for position, tensor in enumerate(facts.node.tensors(clause.subject.root)):
            if tensor in tensors:
                yield replace(clause, subject=replace(clause.subject, name=str(position)))


def _state(subject: Subject, facts: Facts) -> str:
    if subject.facet == "static" or (subject.steps and subject.steps[-1].name == "static"):
        subject = replace(subject, facet="shape", steps=())
    value = facts.read(subject)
    if subject.facet in _FLAG_WORDS and isinstance(value, bool):
        return f"{owner(subject, facts.definition)} is {_FLAG_WORDS[subject.facet][value]}"
    return f"{noun(subject, facts.definition)} is {_shown(value)}"


def _unknown_noun(subject: Subject, facts: Facts) -> str:
    holder = owner(subject, facts.definition)
    if subject.facet == "static":
        return f"the shape of {holder}"
    if subject.facet in _FLAG_WORDS:
        return f"whether {holder} is {_FLAG_WORDS[subject.facet][1]}"
    if subject.facet == "value" and not subject.steps and not subject.formula:
        value = facts.read(subject)
        return (
            f"the value of {holder}" if _has_unknown(value) else f"the rank that {holder} counts in"
        )
    return noun(subject, facts.definition)


def _has_unknown(value: Any) -> bool:
    return any(map(_has_unknown, value)) if isinstance(value, tuple) else value is UNKNOWN


def _shown(value: Any) -> str:
    if is_list(value):
        items = ["?" if item is UNKNOWN else _shown(item) for item in value[:_MOST_SHOWN]]
        return f"[{', '.join(items)}{', …' * (len(value) > _MOST_SHOWN)}]"
    if isinstance(value, Axis | Missing):
        return str(value.value)
    if isinstance(value, DataType):
        return value.name
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:.7g}" if isinstance(value, float) else str(value)[:80]
