"""One clause as a noun and a predicate, ready for either mood."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, assert_never

from opmatrix.core.definitions import Definition
from opmatrix.core.spans import RichText, rich
from opmatrix.limits.conditions import (
    AllOf,
    Bound,
    Clause,
    MultipleOf,
    Not,
    OneOf,
    PowerOf,
    Quantified,
    Quantifier,
    SameAs,
    Test,
    opposite_quantifier,
)
from opmatrix.limits.kinds import Kind, is_whole, kind_of
from opmatrix.limits.prose.complements import ODD, complement
from opmatrix.limits.prose.flags import flag_words
from opmatrix.limits.prose.nouns import Determiner, element_noun, noun, owner
from opmatrix.limits.subject import Subject


class Phrase(NamedTuple):
    """A noun, and what is said of it."""

    noun: RichText
    verb: Literal["be", "have", "contain", "equal"]
    rest: RichText
    negated: bool = False
    plural: bool = False

    def demand(self, modal: str) -> RichText:
        """The predicate after a modal verb: "must not be 2"."""
        if self.negated:
            return f"{modal} not {self.verb} " + self.rest
        return f"{modal} {self.verb} " + self.rest

    def statement(self) -> RichText:
        """The predicate as a fact: "is not 2"."""
        return f"{self._finite_verb()} " + self.rest

    def _finite_verb(self) -> str:
        if self.verb == "be":
            verb = "are" if self.plural else "is"
            return f"{verb} not" if self.negated else verb
        if self.negated:
            return f"do not {self.verb}" if self.plural else f"does not {self.verb}"
        if self.plural:
            return self.verb
        return "has" if self.verb == "have" else f"{self.verb}s"


def phrases(clause: Clause, definition: Definition | None) -> list[Phrase]:
    """A clause in words. Tests that do not read well in one predicate get a phrase each."""
    subject, test = clause.subject, clause.test
    if isinstance(test, AllOf) and not all(map(_is_simple, test.tests)):
        said = []
        for part in test.tests:
            said += phrases(Clause(subject, part), definition)
        return said
    test, stated, negated = _unwrapped(test)
    kind = kind_of(subject, definition)
    is_list = bool(kind.is_list) or (kind.is_list is None and stated is not None)
    by_element = is_list and not is_whole(test, definition)
    wording = _Wording(subject, definition, kind, _determiner(stated or "every"), by_element)
    if by_element and not kind.several_tensors and (short := wording.contents(test, negated)):
        return [short]
    if negated and wording.quantifier == "every" and (by_element or kind.several_tensors):
        # "Every input must not be" is ambiguous; "no input may be" is not.
        return [replace(wording, quantifier="no").phrase(test)]
    phrase = wording.phrase(test)
    return [phrase._replace(negated=phrase.negated != negated)]


def negate(test: Test) -> Test:
    """The opposite test, without a double negative."""
    return test.test if isinstance(test, Not) else Not(test)


def _is_simple(test: Test) -> bool:
    return isinstance(test, Bound | MultipleOf | PowerOf) or test == ODD


def _unwrapped(test: Test) -> tuple[Test, Quantifier | None, bool]:
    """The test within its quantifiers and negations, the quantifier, and whether it is negated."""
    if isinstance(test, Not) and isinstance(test.test, Quantified):
        test = Quantified(opposite_quantifier(test.test.quantifier), negate(test.test.test))
    quantifier = None
    while isinstance(test, Quantified):
        quantifier, test = test.quantifier, test.test
    if test == ODD:
        return test, quantifier, False
    negated = False
    while isinstance(test, Not):
        negated, test = not negated, test.test
    return test, quantifier, negated


def _determiner(quantifier: Quantifier) -> Determiner:
    match quantifier:
        case "every":
            return "every"
        case "some":
            return "at least one"
        case _:
            assert_never(quantifier)


@dataclass(frozen=True, slots=True)
class _Wording:
    """The ways to say that one subject passes a test. Each gives None where it does not suit."""

    subject: Subject
    definition: Definition | None
    kind: Kind
    quantifier: Determiner
    by_element: bool

    def phrase(self, test: Test) -> Phrase:
        if special := self._flag(test) or self._likeness(test) or self._count(test):
            return special
        if self.subject.facet == "type" and isinstance(test, OneOf):
            return Phrase(self._owner(), "be", "of type " + self._complement(test))
        name = self._noun(self.subject, self.by_element)
        if isinstance(test, SameAs):
            return Phrase(name, "equal", noun(test.other, self.definition))
        return Phrase(name, "be", self._complement(test))

    def contents(self, test: Test, negated: bool) -> Phrase | None:
        """The short forms: "`strides` contains 2", "`pads` must be all zeros"."""
        subject = self.subject
        is_bare_list = subject.facet == "value" and not subject.steps and not subject.formula
        if not isinstance(test, OneOf) or not is_bare_list:
            return None
        name = noun(subject, self.definition)
        if (self.quantifier == "every") == negated:
            return Phrase(name, "contain", self._complement(test), negated)
        if not negated and test.options in ((0,), (1,)) and self.kind.axis_of is None:
            return Phrase(name, "be", rich("all ones" if test.options[0] else "all zeros"))
        return None

    def _flag(self, test: Test) -> Phrase | None:
        """True or false: "`W` must be constant"."""
        if self.kind.element != "bool" or not isinstance(test, OneOf) or len(test.options) != 1:
            return None
        is_set = bool(test.options[0])
        if words := flag_words(self.subject.facet):
            state = words.when_set if is_set else words.when_clear
            return Phrase(self._owner(), words.verb, rich(state))
        if not self.subject.ends_with("static"):
            return None
        dimensions = replace(self.subject, steps=self.subject.steps[:-1])
        name = self._noun(dimensions, bool(kind_of(dimensions, self.definition).is_list))
        return Phrase(name, "be", rich("static"), negated=not is_set)

    def _likeness(self, test: Test) -> Phrase | None:
        """One facet of two tensors: "`X` must have the same type as `W`"."""
        facet = self.subject.facet
        if not isinstance(test, SameAs) or facet == "value" or test.other.facet != facet:
            return None
        if self.subject.steps or test.other.steps:
            return None
        other = owner(test.other, self.definition)
        if words := flag_words(facet):
            state = rich(f"{words.when_set} exactly if ", other, " is")
            return Phrase(self._owner(), words.verb, state)
        return Phrase(self._owner(), "have", f"the same {facet.replace('_', ' ')} as " + other)

    def _count(self, test: Test) -> Phrase | None:
        """Ranks and lengths: "`X` must have 4 dimensions"."""
        subject = self.subject
        if isinstance(test, SameAs) or not (subject.facet == "rank" or subject.ends_with("length")):
            return None
        spans = complement(test, Kind("int"), self.definition).spans
        if len(spans) != 1 or not spans[0].is_plain:
            return None
        amount = spans[0].text
        if not amount[-1].isdigit() or " of " in amount:
            return None
        amount = amount.replace("greater than", "more than").replace("less than", "fewer than")
        unit = "dimension" if subject.facet in ("rank", "shape") else "value"
        if amount.rpartition(" ")[2] != "1" or " or " in amount or " and " in amount:
            unit += "s"
        whole = replace(subject, facet="value", steps=subject.steps[:-1])
        name = self._noun(whole, by_element=False)
        if (amount, unit) == ("0", "values"):
            return Phrase(name, "be", rich("empty"))
        return Phrase(name, "have", rich(f"{amount} {unit}"))

    def _owner(self) -> RichText:
        return owner(self.subject, self.definition, self.quantifier)

    def _noun(self, subject: Subject, by_element: bool) -> RichText:
        if by_element:
            return element_noun(subject, self.definition, self.quantifier)
        return noun(subject, self.definition, self.quantifier)

    def _complement(self, test: Test) -> RichText:
        return complement(test, self.kind, self.definition)
