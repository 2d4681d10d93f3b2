"""The parts of a condition, joined into one demand or statement."""

from __future__ import annotations

import re
from itertools import groupby

from opmatrix.core.definitions import Definition
from opmatrix.core.spans import RichText, joined, rich, rich_listing
from opmatrix.core.words import listing
from opmatrix.limits.conditions import AnyOf, Clause, Condition
from opmatrix.limits.prose.phrases import Phrase, phrases

_DIMENSION = re.compile(r"dimension (\d+) (?=of )")


def say(condition: Condition, definition: Definition | None, modal: str | None) -> RichText:
    """All parts of a condition: demanded with a modal verb, or stated without one."""
    parts = _join_phrases(clause_phrases(condition, definition), modal, "and")
    # Choices come last, where nothing can seem to belong to their final alternative.
    parts += [_choice(part, definition, modal) for part in condition if isinstance(part, AnyOf)]
    if len(parts) > 1 and any(" or " in part or " and " in part for part in parts):
        return rich(joined(parts[:-1], ", "), ", and ", parts[-1])
    return rich_listing(parts)


def clause_phrases(condition: Condition, definition: Definition | None) -> list[Phrase]:
    """The phrases of a condition's clauses, leaving out its choices."""
    said = []
    for part in condition:
        if isinstance(part, Clause):
            said += phrases(part, definition)
    return said


def _choice(choice: AnyOf, definition: Definition | None, modal: str | None) -> RichText:
    if singles := _one_phrase_each(choice, definition):
        options = _join_phrases(singles, modal, "or")
        if len(options) == 1:
            return options[0]
        if len(options) == 2:
            return rich("either ", options[0], ", or ", options[1])
    if len(choice.alternatives) == 1:
        return say(choice.alternatives[0], definition, modal)
    options = [say(option, definition, None) for option in choice.alternatives]
    if modal:
        opening = f"one of these {modal} hold: "
        return rich(opening, joined(options[:-1], "; "), "; or ", options[-1])
    return "either " + joined(options, ", or ")


def _one_phrase_each(choice: AnyOf, definition: Definition | None) -> list[Phrase] | None:
    singles = []
    for option in choice.alternatives:
        said = clause_phrases(option, definition)
        if len(option) != 1 or len(said) != 1:
            return None
        singles += said
    return singles


def _join_phrases(said: list[Phrase], modal: str | None, conjunction: str) -> list[RichText]:
    """Says a shared predicate once ("`W` and `R` must be constant"), and a shared noun once."""
    merged: list[Phrase] = []
    for _, group in groupby(said, lambda p: (p.verb, p.rest, p.negated, p.noun.startswith("no "))):
        first, *others = group
        if others:
            nouns = _join_nouns([phrase.noun for phrase in (first, *others)], conjunction)
            first = first._replace(noun=nouns, plural=conjunction == "and")
        merged.append(first)
    parts = []
    for noun, same_noun in groupby(merged, lambda phrase: phrase.noun):
        verb = "may" if modal == "must" and _denies(noun) else modal
        parts.append(rich(noun, " ", _join_predicates(list(same_noun), verb, conjunction)))
    return parts


def _denies(noun: RichText) -> bool:
    if noun.startswith(("no ", "none ")):
        return True
    return " of no " in noun or " in no " in noun


def _join_predicates(said: list[Phrase], modal: str | None, conjunction: str) -> RichText:
    """Says a shared verb once, unless a "not" could seem to cover what follows."""
    if modal is None:
        predicates = [phrase.statement() for phrase in said]
    else:
        predicates = [phrase.demand(modal) for phrase in said]
    first, *rest = predicates
    if modal and not any("not " in predicate for predicate in predicates):
        rest = [predicate.removeprefix(f"{modal} ") for predicate in rest]
    if all("have the same " in predicate for predicate in predicates):
        rest = [predicate.removeprefix("have ") for predicate in rest]
    return rich_listing([first, *rest], conjunction)


def _join_nouns(nouns: list[RichText], conjunction: str) -> RichText:
    """Says a shared tensor once: "dimensions 1 and 2 of `X`"."""
    numbers, tensors = [], set()
    for noun in nouns:
        match = _DIMENSION.match(noun.source)
        if match is None:
            return rich_listing(nouns, conjunction)
        numbers.append(match[1])
        tensors.add(noun.removeprefix(match[0]))
    if len(tensors) > 1:
        return rich_listing(nouns, conjunction)
    unit = "dimensions" if conjunction == "and" else "dimension"
    return f"{unit} {listing(numbers, conjunction)} " + tensors.pop()
