"""A whole limit as a sentence."""

from __future__ import annotations

from dataclasses import replace
from typing import assert_never

from opmatrix.core.definitions import Definition
from opmatrix.core.spans import RichText, code_span, joined, parse_text, rich, rich_listing
from opmatrix.core.versions import Matching, Versions
from opmatrix.core.words import listing
from opmatrix.limits.conditions import AnyOf, Clause, Condition, OneOf
from opmatrix.limits.kinds import kind_of
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.complements import complement
from opmatrix.limits.prose.joining import clause_phrases, say
from opmatrix.limits.prose.own_words import as_authored
from opmatrix.limits.prose.phrases import negate, phrases

# A longer list would bury the demand, so it follows the sentence.
_MOST_OPENING_EXCEPTIONS = 2


def describe(
    limit: Limit, definition: Definition | None = None, matching: Matching = "opset"
) -> RichText:
    """The limit in English. The definition gives names to positions and tells lists apart."""
    limit = as_authored(limit, matching)
    parts = [_sentence(limit, definition, matching), _consequence(limit), parse_text(limit.note)]
    if len(limit.excepted) > _MOST_OPENING_EXCEPTIONS:
        spared = rich_listing(map(code_span, limit.excepted), "or")
        parts.append(rich("This does not apply to ", spared, "."))
    return joined(parts)


def describe_condition(condition: Condition, definition: Definition | None) -> RichText:
    """A condition as a statement: "`mode` is `nearest` and `X` has 4 dimensions"."""
    return say(condition, definition, None)


def describe_versions(versions: Versions, matching: Matching) -> str:
    """Versions as words: "from opset 18", "in opsets 7-12" or "in operator version 11"."""
    unit = "operator version" if matching == "kernel" else "opset"
    ranges = versions.joined().ranges
    if len(ranges) == 1 and ranges[0].last is None:
        return f"from {unit} {ranges[0].first}"
    if len(ranges) == 1 and ranges[0].first == ranges[0].last:
        return f"in {unit} {ranges[0]}"
    return f"in {unit}s {listing(ranges)}"


def _sentence(limit: Limit, definition: Definition | None, matching: Matching) -> RichText:
    modal = "should" if limit.effect == "slow" else "must"
    scope = _scope(limit, matching)
    match limit.kind:
        case "text":
            opening = joined(scope + _premises(limit.when, definition), ", ")
            return joined([opening.capitalised(), parse_text(limit.text)], ": ")
        case "require":
            when = limit.when
            demand = say(limit.condition, definition, modal)
        case "forbid":
            premises, demand = _forbidden(limit.condition, definition, modal)
            when = limit.when + premises
        case _:
            assert_never(limit.kind)
    return joined([*scope, *_premises(when, definition), demand], ", ").capitalised() + "."


def _consequence(limit: Limit) -> RichText:
    match limit.effect:
        case "rejected":
            return rich()
        case "crash":
            aside, otherwise = "Risk of a crash", "the runtime may crash"
        case "wrong-result":
            aside, otherwise = "Risk of a wrong result", "the result may be wrong"
        case "slow":
            aside, otherwise = "Affects speed only", "it runs more slowly"
        case _:
            assert_never(limit.effect)
    # "Otherwise" needs a demand before it, and an author's text may not be one.
    if limit.kind == "text":
        return rich(f"({aside}.)")
    return rich(f"Otherwise {otherwise}.")


def _scope(limit: Limit, matching: Matching) -> list[RichText]:
    scope = []
    if limit.devices:
        scope.append("on " + rich_listing(limit.devices))
    if limit.versions:
        scope.append(rich(describe_versions(limit.versions, matching)))
    if 0 < len(limit.excepted) <= _MOST_OPENING_EXCEPTIONS:
        scope.append("except in " + rich_listing(map(code_span, limit.excepted)))
    return scope


def _premises(when: Condition, definition: Definition | None) -> list[RichText]:
    openers = []
    rest: list[Clause | AnyOf] = []
    for part in when:
        if isinstance(part, Clause) and _names_modes(part):
            modes = complement(part.test, kind_of(part.subject, definition), definition)
            openers.append(rich("in ", modes, " mode"))
        else:
            rest.append(part)
    if rest:
        openers.append("when " + say(tuple(rest), definition, None))
    return openers


def _names_modes(clause: Clause) -> bool:
    return str(clause.subject) == "attr.mode" and isinstance(clause.test, OneOf)


def _forbidden(
    condition: Condition, definition: Definition | None, modal: str
) -> tuple[Condition, RichText]:
    """Premises and a demand: "not all of A, B and C" reads best as "when A and B, not C"."""
    said = clause_phrases(condition, definition)
    predicates = {(phrase.verb, phrase.rest, phrase.negated) for phrase in said}
    if len(predicates) == 1 and not said[0].negated and len(said) == len(condition) > 1:
        nouns = rich_listing(phrase.noun for phrase in said)
        together = "both" if len(said) == 2 else "all"
        return (), rich(nouns, f" {modal} not {together} {said[0].verb} ", said[0].rest)
    clauses = [part for part in condition if isinstance(part, Clause)]
    if clauses and len(phrases(clauses[-1], definition)) == 1:
        last = clauses[-1]
        premises = tuple(part for part in condition if part is not last)
        return premises, say((_opposite(last, definition),), definition, modal)
    return (), f"it {modal} not be the case that " + say(condition, definition, None)


def _opposite(clause: Clause, definition: Definition | None) -> Clause:
    test = clause.test
    is_flag = kind_of(clause.subject, definition).element == "bool"
    if is_flag and isinstance(test, OneOf) and len(test.options) == 1:
        return replace(clause, test=OneOf((not test.options[0],)))
    return replace(clause, test=negate(test))
