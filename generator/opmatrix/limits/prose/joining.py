"""Claims joined into one demand or statement."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from opmatrix.core.definitions import Definition
from opmatrix.core.spans import RichText, code_span, joined, rich, rich_listing
from opmatrix.core.words import listing
from opmatrix.limits.prose.claims import Claim, Conjunction, Group, Tree, parts_of
from opmatrix.limits.prose.phrases import Modal, Phrase, phrase_of

_MOST_PARTS = 3
_DIMENSION = re.compile(r"dimension (\d+) of ")
_PART_OF = re.compile(r"(the [a-z -]+) of ")
_NUMBERED = re.compile(r"the ([a-z]+) (input|output)")
_SAME = re.compile(r"the same ([a-z ]+) as ")
_EVERY_PART = re.compile(
    r"(every (?:dimension|value|scale|zero point) (?:after the first )?)(?:of|in) "
)
_NUMERALS = tuple("-0123456789")


def in_one_line(tree: Tree, definition: Definition | None, modal: Modal | None) -> RichText | None:
    """Demanded with a modal verb, or stated without one. None if it is better as a list."""
    parts = parts_of(tree, "and")
    claims = [part for part in parts if isinstance(part, Claim)]
    said = joined_claims(claims, definition, modal, "and")
    # Choices come last, where nothing can seem to belong to their final alternative.
    choices = [_choice(part, definition, modal) for part in parts if isinstance(part, Group)]
    if said is None or None in choices or len(choices) > 1:
        return None
    said += filter(None, choices)
    if len(said) > _MOST_PARTS:
        return None
    if len(said) > 1 and any(" or " in part or " and " in part for part in said):
        return rich(joined(said[:-1], ", "), ", and ", said[-1])
    return rich_listing(said)


def joined_claims(
    claims: Sequence[Claim],
    definition: Definition | None,
    modal: Modal | None,
    conjunction: Conjunction,
) -> list[RichText] | None:
    """Says a shared predicate once ("`W` and `R` must be constant"), and a shared noun once.

    None if a claim needs a list of its own.
    """
    runs: list[list[Phrase]] = []
    for claim in claims:
        phrase = phrase_of(claim, definition)
        if phrase.listed:
            return None
        if runs and runs[-1][0].noun == phrase.noun and phrase.shares_noun(conjunction):
            runs[-1].append(phrase)
        else:
            runs.append([phrase])
    for run in runs:
        if likeness := _likeness(run, conjunction):
            run[:] = [likeness]
    parts = []
    for predicate, alike in groupby(runs, lambda run: _predicate(run, modal, conjunction)):
        first, *others = alike
        nouns = [run[0].noun for run in (first, *others)]
        if others and len(first) == 1 and not (first[0].denies and conjunction == "or"):
            parts.append(_shared(first[0], nouns, conjunction).said(modal))
        else:
            parts += [rich(noun, " ", predicate[0]) for noun in nouns]
    return parts


def _choice(choice: Group, definition: Definition | None, modal: Modal | None) -> RichText | None:
    claims = [part for part in choice.parts if isinstance(part, Claim)]
    if len(claims) < len(choice.parts):
        return None
    options = joined_claims(claims, definition, modal, "or")
    if options is None or len(options) > 2:
        return None
    if len(options) == 1:
        return options[0]
    return rich("either ", options[0], ", or ", options[1])


def _predicate(
    run: list[Phrase], modal: Modal | None, conjunction: Conjunction
) -> tuple[RichText, bool]:
    """What is said of one noun, and whether that noun has "no" in it."""
    predicates = [run[0].predicate(modal)]
    # After a "not", a bare predicate could seem to be under it.
    is_affirmed = not any(phrase.negated for phrase in run)
    for before, phrase in pairwise(run):
        predicate = phrase.predicate(modal)
        is_plain = not any(word in before.rest for word in (" or ", " and ", ","))
        # "Given and `[-1]`" would read as two values.
        starts_with_value = phrase.rest.spans[0].is_code or phrase.rest.startswith(_NUMERALS)
        is_value = phrase.verb == "be" and starts_with_value and conjunction == "and"
        if is_affirmed and is_plain and before.verb == phrase.verb and not is_value:
            predicate = phrase.rest
        elif is_affirmed and modal:
            predicate = predicate.removeprefix(f"{modal} ")
        predicates.append(predicate)
    return rich_listing(predicates, conjunction), run[0].denies


def _likeness(run: list[Phrase], conjunction: Conjunction) -> Phrase | None:
    """Several facets of one other tensor: "have the same scale and zero point as `X`"."""
    facets = _matches(_SAME, [phrase.rest for phrase in run], with_code=True)
    if len(facets) < 2 or any(phrase.negated for phrase in run):
        return None
    same = f"the same {listing((match[1] for match in facets), conjunction)} as "
    return run[0]._replace(rest=same + code_span(run[0].rest.spans[-1].text))


def _shared(phrase: Phrase, nouns: list[RichText], conjunction: Conjunction) -> Phrase:
    """One predicate of several nouns: "every scale of `X` and of `W` is 1"."""
    openings = [_EVERY_PART.match(noun.spans[0].text) for noun in nouns]
    first = openings[0]
    if first and conjunction == "and" and all(one and one[0] == first[0] for one in openings):
        holders = [noun.removeprefix(first[1]) for noun in nouns]
        return phrase._replace(noun=first[1] + rich_listing(holders))
    return phrase._replace(noun=_nouns(nouns, conjunction), plural=conjunction == "and")


def _nouns(nouns: list[RichText], conjunction: Conjunction) -> RichText:
    """Says what they share once: "the height and the width of `X`"."""
    plural = "s" if conjunction == "and" else ""
    if numbered := _matches(_NUMBERED, nouns, with_code=False):
        sides = {match[2] for match in numbered}
        if len(sides) == 1:
            ordinals = listing((match[1] for match in numbered), conjunction)
            return rich(f"the {ordinals} {sides.pop()}{plural}")
    tensor = code_span(nouns[0].spans[-1].text)
    if dimensions := _matches(_DIMENSION, nouns, with_code=True):
        numbers = listing((match[1] for match in dimensions), conjunction)
        return f"dimension{plural} {numbers} of " + tensor
    if parts := _matches(_PART_OF, nouns, with_code=True):
        return f"{listing((match[1] for match in parts), conjunction)} of " + tensor
    return rich_listing(nouns, conjunction)


def _matches(
    pattern: re.Pattern[str], nouns: list[RichText], with_code: bool
) -> list[re.Match[str]]:
    """A match for each noun's words, if all match and end in the same name, or in none."""
    ending = nouns[0].spans[1:]
    if [span.is_code for span in ending] != ([True] if with_code else []):
        return []
    matches = []
    for noun in nouns:
        match = pattern.fullmatch(noun.spans[0].text)
        if match is None or not noun.spans[0].is_plain or noun.spans[1:] != ending:
            return []
        matches.append(match)
    return matches
