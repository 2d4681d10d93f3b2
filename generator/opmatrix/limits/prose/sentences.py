"""A whole limit as a sentence."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import groupby

from opmatrix.core.definitions import Definition
from opmatrix.core.versions import Matching, Versions
from opmatrix.core.words import capitalised, code, listing
from opmatrix.limits.conditions import AnyOf, Clause, Condition, OneOf
from opmatrix.limits.kinds import kind_of
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.nouns import literal
from opmatrix.limits.prose.phrases import Phrase, negate, phrases

# A longer list would bury the demand, so it follows the sentence.
_MOST_OPENING_EXCEPTIONS = 2
_CONSEQUENCES = {
    "crash": "Otherwise the runtime may crash.",
    "wrong-result": "Otherwise the result may be wrong.",
    "slow": "Otherwise it runs more slowly.",
}
_TEXT_CONSEQUENCES = {
    "crash": "(Risk of a crash.)",
    "wrong-result": "(Risk of a wrong result.)",
    "slow": "(Affects speed only.)",
}


def describe(
    limit: Limit, definition: Definition | None = None, matching: Matching = "opset"
) -> str:
    """The limit in English. The definition gives names to positions and tells lists apart."""
    when, demand = limit.when, limit.text
    if limit.kind != "text":
        modal = "should" if limit.effect == "slow" else "must"
        if limit.kind == "require":
            demand = _say(limit.condition, definition, modal)
        else:
            premises, demand = _forbidden(limit.condition, definition, modal)
            when += premises
    openers = _scope(limit, matching) + (_premises(when, definition) if when else [])
    if limit.kind == "text":
        sentence = f"{capitalised(', '.join(openers))}: {demand}" if openers else demand
        consequence = _TEXT_CONSEQUENCES.get(limit.effect)
    else:
        sentence = capitalised(", ".join([*openers, demand])) + "."
        consequence = _CONSEQUENCES.get(limit.effect)
    spared = len(limit.excepted) > _MOST_OPENING_EXCEPTIONS and (
        f"This does not apply to {listing(map(code, limit.excepted), 'or')}."
    )
    return " ".join(part for part in (sentence, consequence, limit.note, spared) if part)


def describe_condition(condition: Condition, definition: Definition | None) -> str:
    """A condition as a statement: "`mode` is `nearest` and `X` has 4 dimensions"."""
    return _say(condition, definition, None)


def describe_versions(versions: Versions, matching: Matching) -> str:
    """ "from opset 18", "in opsets 7-12" or, for kernels, "in operator version 11"."""
    unit = "operator version" if matching == "kernel" else "opset"
    ranges = versions.joined().ranges
    if len(ranges) == 1 and ranges[0].last is None:
        return f"from {unit} {ranges[0].first}"
    single = len(ranges) == 1 and ranges[0].first == ranges[0].last
    return f"in {unit}{'' if single else 's'} {listing(ranges)}"


def _scope(limit: Limit, matching: Matching) -> list[str]:
    scope = []
    if limit.devices:
        scope.append(f"on {listing(limit.devices)}")
    if limit.versions:
        scope.append(describe_versions(limit.versions, matching))
    if 0 < len(limit.excepted) <= _MOST_OPENING_EXCEPTIONS:
        scope.append(f"except in {listing(map(code, limit.excepted))}")
    return scope


def _premises(when: Condition, definition: Definition | None) -> list[str]:
    openers, rest = [], []
    for part in when:
        if (
            isinstance(part, Clause)
            and str(part.subject) == "attr.mode"
            and isinstance(part.test, OneOf)
        ):
            kind = kind_of(part.subject, definition)
            openers.append(
                f"in {listing((literal(o, kind) for o in part.test.options), 'or')} mode"
            )
        else:
            rest.append(part)
    return [*openers, f"when {_say(tuple(rest), definition, None)}"] if rest else openers


def _forbidden(
    condition: Condition, definition: Definition | None, modal: str
) -> tuple[Condition, str]:
    """ "Not all of A, B and C" reads best as "when A and B, not C"."""
    clauses = [part for part in condition if isinstance(part, Clause)]
    said = [phrase for clause in clauses for phrase in phrases(clause, definition)]
    alike = len({(p.verb, p.rest, p.negated) for p in said}) == 1 and not said[0].negated
    if alike and len(said) == len(condition) > 1:
        nouns, together = listing(p.noun for p in said), "both" if len(said) == 2 else "all"
        return (), f"{nouns} {modal} not {together} {said[0].verb} {said[0].rest}"
    if clauses and len(phrases(clauses[-1], definition)) == 1:
        last = clauses[-1]
        premises = tuple(part for part in condition if part is not last)
        return premises, _say((_opposite(last, definition),), definition, modal)
    return (), f"it {modal} not be the case that {_say(condition, definition, None)}"


def _opposite(clause: Clause, definition: Definition | None) -> Clause:
    test = clause.test
    is_flag = kind_of(clause.subject, definition).element == "bool"
    if is_flag and isinstance(test, OneOf) and len(test.options) == 1:
        return replace(clause, test=OneOf((not test.options[0],)))
    return replace(clause, test=negate(test))


def _say(condition: Condition, definition: Definition | None, modal: str | None) -> str:
    """All parts of a condition: demanded with a modal verb, or stated without one."""
    said = [x for part in condition if isinstance(part, Clause) for x in phrases(part, definition)]
    parts = _joined(said, modal, "and")
    # Choices come last, where nothing can seem to belong to their final alternative.
    parts += [_choice(part, definition, modal) for part in condition if isinstance(part, AnyOf)]
    if len(parts) > 1 and any(" or " in part or " and " in part for part in parts):
        return f"{', '.join(parts[:-1])}, and {parts[-1]}"
    return listing(parts)


def _choice(choice: AnyOf, definition: Definition | None, modal: str | None) -> str:
    singles = [
        phrases(option[0], definition)
        for option in choice.alternatives
        if len(option) == 1 and isinstance(option[0], Clause)
    ]
    if len(singles) == len(choice.alternatives) and all(len(said) == 1 for said in singles):
        options = _joined([said[0] for said in singles], modal, "or")
        if len(options) < 3:
            return options[0] if len(options) == 1 else f"either {options[0]}, or {options[1]}"
    options = [_say(option, definition, None) for option in choice.alternatives]
    if len(options) == 1:
        return _say(choice.alternatives[0], definition, modal)
    if modal:
        return f"one of these {modal} hold: {'; '.join(options[:-1])}; or {options[-1]}"
    return f"either {', or '.join(options)}"


def _joined(said: list[Phrase], modal: str | None, conjunction: str) -> list[str]:
    """Says a shared predicate once ("`W` and `R` must be constant"), and a shared noun once."""
    merged: list[Phrase] = []
    for _, group in groupby(said, lambda p: (p.verb, p.rest, p.negated, p.noun[:3] == "no ")):
        first, *others = group
        if others:
            nouns = _nouns([phrase.noun for phrase in (first, *others)], conjunction)
            first = first._replace(noun=nouns, plural=conjunction == "and")
        merged.append(first)
    parts = []
    for noun, same_noun in groupby(merged, lambda phrase: phrase.noun):
        denies = noun.startswith(("no ", "none ")) or " of no " in noun or " in no " in noun
        verb = "may" if denies and modal == "must" else modal
        predicates = [p.demand(verb) if verb else p.statement() for p in same_noun]
        rest = [predicate.removeprefix(f"{verb} ") for predicate in predicates[1:]]
        if any("not " in predicate for predicate in predicates):
            rest = predicates[1:]
        if all("have the same " in predicate for predicate in predicates):
            rest = [predicate.removeprefix("have ") for predicate in rest]
        parts.append(f"{noun} {listing([predicates[0], *rest], conjunction)}")
    return parts


def _nouns(nouns: list[str], conjunction: str) -> str:
    """Says a shared tensor once: "dimensions 1 and 2 of `X`"."""
    parts = [match for noun in nouns if (match := re.fullmatch(r"dimension (\d+) (of .*)", noun))]
    if len(parts) == len(nouns) and len({match[2] for match in parts}) == 1:
        numbers = listing((match[1] for match in parts), conjunction)
        return f"dimension{'s' * (conjunction == 'and')} {numbers} {parts[0][2]}"
    return listing(nouns, conjunction)
