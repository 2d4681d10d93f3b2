"""One limit as a sentence, with a list where a sentence would be too long."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import tee
from typing import assert_never

from opmatrix.core.definitions import Definition
from opmatrix.core.outline import Outline
from opmatrix.core.spans import RichText, in_sequence, joined, parse_text, rich, rich_listing
from opmatrix.core.versions import Matching
from opmatrix.limits.conditions import OneOf
from opmatrix.limits.kinds import kind_of
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.claims import Claim, Group, Tree, claims_of, grouped, opposite, parts_of
from opmatrix.limits.prose.complements import choices
from opmatrix.limits.prose.joining import in_one_line
from opmatrix.limits.prose.length import MOST_WORDS, fits, word_count
from opmatrix.limits.prose.lists import Passage, as_list, items_of, passage
from opmatrix.limits.prose.phrases import Modal, phrase_of
from opmatrix.limits.prose.quantities import explanations
from opmatrix.limits.prose.scope import Scope, scope_apart, scope_of

_MOST_MODES = 3


def worded(limit: Limit, definition: Definition | None, matching: Matching) -> Outline:
    """A limit whose `says` and layouts have been seen to."""
    premises = parts_of(claims_of(limit.when, definition), "and")
    wording = _Wording(definition, "should" if limit.effect == "slow" else "must")
    demands: Iterable[Passage | None]
    match limit.kind:
        case "text":
            return _in_prose(limit, premises, definition, matching)
        case "require":
            demands = wording.required(premises, claims_of(limit.condition, definition))
        case "forbid":
            premises, demands = wording.forbidden(premises, claims_of(limit.condition, definition))
        case _:
            assert_never(limit.kind)
    remarks = (*explanations(limit, definition), _consequence(limit), parse_text(limit.note))
    for opening, later in _scopes(limit, matching):
        # The ways are kept for the next round, and each is worded only when it is first tried.
        demands, tried = tee(demands)
        for said in wording.sentences(premises, filter(None, tried)):
            sentence = said.after(opening)
            if fits(sentence.words):
                return sentence.as_outline(*remarks, *later)
    ways = list(filter(None, demands))
    opening, later = scope_of(limit, matching)
    if said_first := _demand_first(ways, opening):
        when = _applies_when("this", premises, definition).as_outline()
        text = said_first.as_outline(*remarks, *later).text
        return Outline(joined([text, when.text]), when.children)
    return wording.in_two_steps(premises, ways).after(opening).as_outline(*remarks, *later)


def premise_line(premises: tuple[Tree, ...], definition: Definition | None) -> RichText | None:
    """Premises as the opening of a sentence: "in `linear` mode, when `X` has 4 dimensions"."""
    modes, rest = [], []
    for part in premises:
        if named := _modes(part, definition):
            modes.append(named)
        else:
            rest.append(part)
    if not rest:
        return joined(modes, ", ")
    line = in_one_line(grouped("and", rest), definition, None)
    return None if line is None else joined([*modes, "when " + line], ", ")


@dataclass(frozen=True, slots=True)
class _Wording:
    """The ways to word a structured limit. Where there are several, the best comes first."""

    definition: Definition | None
    modal: Modal

    def line(self, demand: Tree) -> Passage | None:
        words = in_one_line(demand, self.definition, self.modal)
        return None if words is None else Passage(words)

    def required(self, premises: tuple[Tree, ...], demand: Tree) -> Iterator[Passage | None]:
        yield from self.with_pronoun(premises, demand)
        yield self.line(demand)
        yield as_list(demand, self.definition, self.modal)

    def with_pronoun(self, premises: tuple[Tree, ...], demand: Tree) -> list[Passage | None]:
        """After a premise on the same thing: "when `bits` is given, it must be 4"."""
        if len(premises) != 1 or not (_is_single(premises[0]) and _is_single(demand)):
            return []
        assert isinstance(premises[0], Claim) and isinstance(demand, Claim)
        before, phrase = (phrase_of(claim, self.definition) for claim in (premises[0], demand))
        if before.noun != phrase.noun or phrase.listed or _modes(premises[0], self.definition):
            return []
        if " every " in before.said(None) or before.noun.startswith(("every ", "at least one ")):
            return []
        # With a second name in the premise, "it" could mean either.
        if any(span.is_code for span in before.rest.spans) or before.listed:
            return []
        said = Passage(phrase._replace(noun=rich("it")).said(self.modal))
        opening = "when " + before.said(None)
        return [said] if fits(said.after(opening).words) else []

    def forbidden(
        self, premises: tuple[Tree, ...], forbidden: Tree
    ) -> tuple[tuple[Tree, ...], list[Passage | None]]:
        """Premises and a demand: "not all of A, B and C" reads best as "when A and B, not C"."""
        parts = parts_of(forbidden, "and")
        if together := self._not_together(parts):
            return premises, [together]
        last = next((part for part in reversed(parts) if isinstance(part, Claim)), parts[-1])
        others = [part for part in parts if part is not last]
        premises = parts_of(grouped("and", (*premises, *others)), "and")
        demand = opposite(last)
        if isinstance(last, Claim):
            listed = as_list(demand, self.definition, self.modal)
            return premises, [*self.with_pronoun(premises, demand), listed]
        verb = "may" if self.modal == "must" else self.modal
        lead = rich(f"none of the following {verb} hold")
        listed = Passage(lead, items_of(last, self.definition))
        if all(isinstance(part, Claim) for part in last.parts):
            return premises, [self.line(demand), listed]
        return premises, [listed]

    def sentences(self, premises: tuple[Tree, ...], ways: Iterable[Passage]) -> Iterator[Passage]:
        """With at most one list, which is of the demands or of the premises."""
        opening = premise_line(premises, self.definition)
        demands = []
        for demand in ways:
            demands.append(demand)
            if opening is not None and len(demand.items) != 1:
                yield demand.after(opening)
        if premises:
            listed = as_list(grouped("and", premises), self.definition, None)
            for demand in demands:
                if listed.items and not demand.items and not demand.words.startswith("it "):
                    yield demand.after("when " + listed.words)._replace(items=listed.items)
        # A list of one item is the last resort.
        if opening is not None:
            yield from (demand.after(opening) for demand in demands if len(demand.items) == 1)

    def in_two_steps(self, premises: tuple[Tree, ...], demands: list[Passage]) -> Passage:
        """For when both the premises and the demand are long."""
        first = _applies_when("it", premises, self.definition)
        named = [demand for demand in demands if not demand.words.startswith("it ")]
        ways = [demand._replace(words="then " + demand.words) for demand in named]
        second = next((way for way in ways if fits(way.words)), ways[-1])
        return Passage(rich("this limit is conditional"), (first.as_outline(), second.as_outline()))

    def _not_together(self, parts: tuple[Tree, ...]) -> Passage | None:
        """One predicate of several things: "`a` and `b` must not both be 1"."""
        claims = [part for part in parts if isinstance(part, Claim) and _is_single(part)]
        said = [phrase_of(claim, self.definition) for claim in claims]
        predicates = {phrase._replace(noun=rich()) for phrase in said}
        if len(claims) < max(len(parts), 2) or len(predicates) > 1:
            return None
        if said[0].negated or said[0].listed:
            return None
        nouns = rich_listing(phrase.noun for phrase in said)
        together = "both" if len(said) == 2 else "all"
        words = rich(nouns, f" {self.modal} not {together} {said[0].verb} ", said[0].rest)
        return Passage(words) if word_count(words) < MOST_WORDS else None


def _scopes(limit: Limit, matching: Matching) -> Iterator[Scope]:
    """The ways to word where a limit applies, the best first."""
    yield scope_of(limit, matching)
    yield scope_apart(limit, matching)


def _demand_first(demands: list[Passage], opening: RichText) -> Passage | None:
    """A demand that is a whole sentence, so that its premises can follow it."""
    for demand in demands:
        said = demand.after(opening)
        if not demand.items and not demand.words.startswith("it ") and fits(said.words):
            return said
    return None


def _is_single(tree: Tree) -> bool:
    """Whether it is a claim on one thing, not on some or all of several."""
    if isinstance(tree, Group) or tree.tensors or tree.elements:
        return False
    steps = tree.subject.steps
    return not (tree.subject.ends_with("static") and all(step.keeps_list for step in steps[:-1]))


def _modes(part: Tree, definition: Definition | None) -> RichText | None:
    if not (isinstance(part, Claim) and _is_single(part)) or part.negated:
        return None
    if str(part.subject) != "attr.mode" or not isinstance(part.test, OneOf):
        return None
    options = part.test.options
    if len(options) > _MOST_MODES or not all(isinstance(option, str) for option in options):
        return None
    names = choices(part.test, kind_of(part.subject, definition))
    return rich("in ", rich_listing(names, "or"), " mode")


def _applies_when(what: str, premises: tuple[Tree, ...], definition: Definition | None) -> Passage:
    tree, lead = grouped("and", premises), f"{what} applies when "
    said = passage(tree, definition, None)
    if not fits(lead + said.words):
        said = as_list(tree, definition, None)
    return said._replace(words=lead + said.words)


def _in_prose(
    limit: Limit, premises: tuple[Tree, ...], definition: Definition | None, matching: Matching
) -> Outline:
    text = parse_text(limit.text)
    remarks = (*explanations(limit, definition), parse_text(limit.note))
    opening, later = scope_of(limit, matching)
    line = premise_line(premises, definition)
    if line is not None:
        opening = joined([opening, line], ", ")
        if not opening or word_count(opening) + _first_sentence_length(text) <= MOST_WORDS:
            sentence = joined([opening.capitalised(), text], ": ")
            return Outline(in_sequence(sentence, joined([*remarks, *later])))
    if not text.endswith((".", "!", "?", "。", ".)")):
        text += "."
    said = joined([text, *remarks, *scope_apart(limit, matching).remarks])
    if not premises:
        return Outline(said)
    when = _applies_when("this", premises, definition).as_outline()
    return Outline(joined([said, when.text]), when.children)


def _first_sentence_length(text: RichText) -> int:
    plain = "".join(span.text for span in text.spans)
    return len(re.split(r"[.!?]\s", plain, maxsplit=1)[0].split())


def _consequence(limit: Limit) -> RichText:
    match limit.effect:
        case "rejected":
            return rich()
        case "crash":
            return rich("Otherwise the runtime may crash.")
        case "wrong-result":
            return rich("Otherwise the result may be wrong.")
        case "slow":
            return rich("Otherwise it runs more slowly.")
        case _:
            assert_never(limit.effect)
