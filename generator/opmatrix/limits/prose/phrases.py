"""One claim as a noun and a predicate, ready for either mood."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, assert_never

from opmatrix.core.definitions import Definition
from opmatrix.core.spans import RichText, code_span, rich
from opmatrix.limits.conditions import (
    Bound,
    Clause,
    OneOf,
    Quantifier,
    SameAs,
    WholeOneOf,
    subjects_in,
)
from opmatrix.limits.dump import dump_condition
from opmatrix.limits.evaluate import test_holds
from opmatrix.limits.kinds import Kind, kind_of
from opmatrix.limits.prose.claims import Claim, Conjunction, as_test, hindrance
from opmatrix.limits.prose.complements import EVEN, choices, complement, ends_of
from opmatrix.limits.prose.flags import flag_words
from opmatrix.limits.prose.length import word_count
from opmatrix.limits.prose.nouns import Determiner, element_noun, noun, operand, owner
from opmatrix.limits.subject import Step, Subject

Modal = Literal["must", "should"]
Verb = Literal["be", "have", "contain", "equal", "pass"]

# The rest of a sentence is left for a scope, or for the words that lead to a list.
_LONGEST_PHRASE = 27
_FINITE: dict[Verb, str] = {
    "be": "is",
    "have": "has",
    "contain": "contains",
    "equal": "equals",
    "pass": "passes",
}


class Phrase(NamedTuple):
    """A noun, and what is said of it."""

    noun: RichText
    verb: Verb
    rest: RichText
    negated: bool = False
    denies: bool = False
    """The noun has "no" in it."""
    quantifiers: tuple[Quantifier, ...] = ()
    """Those that the noun has in it."""
    plural: bool = False
    listed: tuple[RichText, ...] = ()
    """Values that are too many for a sentence, and follow it."""

    def predicate(self, modal: Modal | None) -> RichText:
        """Demanded with a modal verb ("must not be 2"), or stated without one ("is not 2")."""
        return rich(f"{self._verb(modal)} ", self.rest)

    def said(self, modal: Modal | None) -> RichText:
        """The noun with its predicate."""
        return rich(self.noun, f" {self._verb(modal)} ", self.rest)

    def shares_noun(self, conjunction: Conjunction) -> bool:
        """Whether "it is A and B" (or "A or B") means the same as the two said apart."""
        return not self.denies and hindrance(conjunction) not in self.quantifiers

    def _verb(self, modal: Modal | None) -> str:
        if modal is None:
            return self._finite_verb()
        if self.negated:
            return f"{modal} not {self.verb}"
        if self.denies and modal == "must":
            return f"may {self.verb}"
        return f"{modal} {self.verb}"

    def _finite_verb(self) -> str:
        if self.verb == "be":
            verb = "are" if self.plural else "is"
            return f"{verb} not" if self.negated else verb
        if self.negated:
            return f"do not {self.verb}" if self.plural else f"does not {self.verb}"
        return self.verb if self.plural else _FINITE[self.verb]


def phrase_of(claim: Claim, definition: Definition | None) -> Phrase:
    """A claim in words."""
    wording = _Wording(claim, definition, kind_of(claim.subject, definition))
    phrase = wording.phrase()
    if phrase is None:
        return _verbatim(claim)
    if _is_short(phrase):
        return phrase
    listed = wording.with_list()
    if listed and _is_short(listed):
        return listed
    return _verbatim(claim)


def _is_short(phrase: Phrase) -> bool:
    return word_count(phrase.said(None)) <= _LONGEST_PHRASE


def _verbatim(claim: Claim) -> Phrase:
    """The test as a spec writes it, for one that no plain sentence can hold."""
    [(path, test)] = dump_condition((Clause(claim.subject, as_test(claim)),)).items()
    written = json.dumps(test, ensure_ascii=False, separators=(",", ":"))
    return Phrase(code_span(path), "pass", "the test " + code_span(written))


def _determiner(quantifier: Quantifier | None) -> Determiner:
    match quantifier:
        case "every" | None:
            return "every"
        case "some":
            return "at least one"
        case _:
            assert_never(quantifier)


@dataclass(frozen=True, slots=True)
class _Wording:
    """The ways to say one claim. Each gives None where it does not suit."""

    claim: Claim
    definition: Definition | None
    kind: Kind

    def phrase(self) -> Phrase | None:
        subjects = subjects_in(Clause(self.claim.subject, self.claim.test))
        if any(flag_words(one.facet) or one.ends_with("static") for one in subjects):
            return self._flag()
        special = self._contents() or self._likeness() or self._order() or self._count()
        return special or self._plain()

    def with_list(self) -> Phrase | None:
        test = self.claim.test
        if not isinstance(test, OneOf | WholeOneOf):
            return None
        phrase = self._about(self.claim.subject, "be", "one of the following")
        return phrase._replace(listed=tuple(choices(test, self.kind)))

    def _plain(self) -> Phrase | None:
        subject, test = self.claim.subject, self.claim.test
        kind = self.kind._replace(is_list=self.claim.elements is not None)
        if isinstance(test, SameAs):
            return self._about(subject, "equal", operand(test.other, self.definition, kind))
        if self.claim.negated and test == EVEN and kind.element == "int":
            return self._affirmed()._about(subject, "be", "odd")
        if self.claim.negated and kind.element == "bool" and test in _TRUTHS:
            return self._affirmed()._about(subject, "be", _TRUTHS[test])
        rest = complement(test, kind, self.definition)
        if rest is None:
            return None
        if subject.facet == "type" and isinstance(test, OneOf):
            return self._about(_holder(subject), "be", "of type " + rest)
        return self._about(subject, "be", rest)

    def _contents(self) -> Phrase | None:
        """The short forms: "`strides` contains 2", "`pads` must be all zeros"."""
        claim, subject, test = self.claim, self.claim.subject, self.claim.test
        is_bare_list = subject.facet == "value" and not subject.steps and not subject.formula
        if not (is_bare_list and isinstance(test, OneOf) and claim.elements) or claim.tensors:
            return None
        name = noun(subject, self.definition)
        if (claim.elements == "every") == claim.negated:
            values = choices(test, self.kind)
            if len(values) < len(test.options):
                return None
            rest = complement(test, self.kind, self.definition) or rich()
            return Phrase(name, "contain", rest, claim.negated)
        is_number = self.kind.axis_of is None and self.kind.element not in ("bool", "type")
        if not claim.negated and test.options in ((0,), (1,)) and is_number:
            return Phrase(name, "be", rich("all ones" if test.options[0] else "all zeros"))
        return None

    def _flag(self) -> Phrase | None:
        """True or false: "`W` must be constant"."""
        subject, test = self.claim.subject, self.claim.test
        words = flag_words(subject.facet)
        if words and isinstance(test, SameAs) and test.other.facet == subject.facet:
            echo = "is" if words.verb == "be" else "does"
            echo += " not" if self.claim.negated else ""
            other = owner(test.other, self.definition)
            state = rich(f"{words.when_set} if and only if ", other, f" {echo}")
            return self._affirmed()._about(subject, words.verb, state)
        if {test_holds(test, True), test_holds(test, False)} != {True, False}:
            return None
        is_set = test_holds(test, True) != self.claim.negated
        if words:
            named = words.when_set if is_set else words.when_clear
            return self._affirmed()._about(subject, words.verb, named)
        dimensions = replace(subject, steps=subject.steps[:-1])
        claim = replace(self.claim, negated=False)
        if kind_of(dimensions, self.definition).is_list:
            claim = replace(claim, elements="every" if is_set else "some")
        wording = replace(self, claim=claim)
        return wording._about(dimensions, "be", "static" if is_set else "dynamic")

    def _likeness(self) -> Phrase | None:
        """One facet of two tensors: "`X` must have the same type as `W`"."""
        subject, test = self.claim.subject, self.claim.test
        if not isinstance(test, SameAs) or subject.facet in ("value", "count"):
            return None
        if test.other.facet != subject.facet or subject.steps or test.other.steps:
            return None
        if self.claim.elements:
            return None
        same = f"the same {subject.facet.replace('_', ' ')} as "
        return self._about(_holder(subject), "have", same + owner(test.other, self.definition))

    def _order(self) -> Phrase | None:
        """A list against itself, sorted: "`perm` must be in ascending order"."""
        subject = self.claim.subject
        if not isinstance(self.claim.test, SameAs):
            return None
        ascending = replace(subject, steps=(*subject.steps, Step("sorted")))
        if self.claim.test != SameAs(ascending) or self.claim.elements:
            return None
        return self._about(subject, "be", "in ascending order")

    def _count(self) -> Phrase | None:
        """Ranks and lengths: "`X` must have 4 dimensions"."""
        subject, test = self.claim.subject, self.claim.test
        is_rank = subject.facet == "rank"
        if not (is_rank or subject.ends_with("length")) or not (amount := self._amount()):
            return None
        whole = replace(subject, steps=subject.steps[:-1])
        unit = "value"
        if is_rank or (subject.facet == "shape" and not whole.steps):
            whole, unit = _holder(subject), "dimension"
        elif whole.ends_with("distinct"):
            whole, unit = replace(whole, steps=whole.steps[:-1]), "distinct value"
        if amount in ("0", "at most 0", "fewer than 1"):
            return self._about(whole, "be", "a scalar" if unit == "dimension" else "empty")
        if unit == "dimension" and isinstance(test, OneOf) and 0 in test.options:
            others = replace(self.claim, test=OneOf(tuple(filter(None, test.options))))
            if amount := replace(self, claim=others)._amount():
                rest = f"a scalar or a tensor with {_counted(amount, unit)}"
                return self._about(whole, "be", rest)
        return self._about(whole, "have", _counted(amount, unit))

    def _amount(self) -> str:
        """The test as a number of things. Empty if it does not read as one."""
        test = self.claim.test
        if ends := ends_of(test):
            low, high = ends
            if low <= 0:
                test = Bound("max", high)
            elif high == low + 1 and isinstance(low, int):
                test = OneOf((low, high))
        elif not isinstance(test, OneOf | Bound):
            return ""
        if isinstance(test, Bound) and isinstance(test.limit, Subject):
            return ""
        amount = complement(test, Kind("int"), self.definition)
        if not amount or not all(span.is_plain for span in amount.spans):
            return ""
        words = amount.spans[0].text
        return words.replace("greater than", "more than").replace("less than", "fewer than")

    def _affirmed(self) -> _Wording:
        """For a predicate that has the negation in its own words."""
        if not self.claim.negated:
            return self
        return replace(self, claim=replace(self.claim, negated=False))

    def _about(self, subject: Subject, verb: Verb, rest: RichText | str) -> Phrase:
        """The predicate, with the subject as a noun under the claim's quantifiers."""
        claim = self.claim
        tensors, elements = _determiner(claim.tensors), _determiner(claim.elements)
        # "Every input must not be" is ambiguous; "no input may be" is not.
        denies = claim.negated and (claim.elements or claim.tensors) == "every"
        if claim.elements:
            if claim.tensors == claim.elements and (denies or claim.elements == "some"):
                tensors = "any"
            elif claim.tensors == "every" and claim.elements == "some":
                tensors = "each"
            name = element_noun(subject, self.definition, "no" if denies else elements, tensors)
        else:
            name = noun(subject, self.definition, "no" if denies else tensors)
            if denies and not name.startswith("no "):
                name, denies = noun(subject, self.definition, "each"), False
        quantifiers = tuple(filter(None, (claim.tensors, claim.elements)))
        return Phrase(name, verb, rich(rest), claim.negated and not denies, denies, quantifiers)


_TRUTHS: dict[object, str] = {OneOf((True,)): "false", OneOf((False,)): "true"}


def _holder(subject: Subject) -> Subject:
    """The subject whose noun is the tensor itself."""
    return replace(subject, facet="value", steps=())


def _counted(amount: str, unit: str) -> str:
    is_one = amount.split()[-1] == "1" and " or " not in amount and " to " not in amount
    return f"{amount} {unit}" if is_one else f"{amount} {unit}s"
