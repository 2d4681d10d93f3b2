"""One clause as a noun and a predicate, ready for either mood."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from opmatrix.core.definitions import Definition
from opmatrix.core.words import listing
from opmatrix.limits.conditions import (
    AllOf,
    Bound,
    Clause,
    MultipleOf,
    Not,
    OneOf,
    PowerOf,
    Quantified,
    SameAs,
    Test,
    WholeOneOf,
)
from opmatrix.limits.kinds import Kind, is_whole, kind_of
from opmatrix.limits.prose.nouns import element_noun, literal, noun, operand, owner
from opmatrix.limits.subject import Subject

_RELATIONS = {"min": "at least", "max": "at most", "above": "greater than", "below": "less than"}
_FLAGS = {
    "constant": (("be", "constant"), ("be", "computed at run time")),
    "static": (("have", "a static shape"), ("have", "a dynamic shape")),
    "present": (("be", "given"), ("be", "omitted")),
    "quantized": (("be", "quantised"), ("be", "unquantised")),
    "per_axis": (("be", "quantised per axis"), ("be", "quantised per tensor, if at all")),
}
_THIRD_PERSON = {"be": "is", "have": "has"}


class Phrase(NamedTuple):
    noun: str
    verb: str
    rest: str
    negated: bool = False
    plural: bool = False

    def demand(self, modal: str) -> str:
        return f"{modal} {'not ' * self.negated}{self.verb} {self.rest}"

    def statement(self) -> str:
        if self.verb == "be":
            return f"{'are' if self.plural else 'is'} {'not ' * self.negated}{self.rest}"
        if self.negated:
            return f"{'do' if self.plural else 'does'} not {self.verb} {self.rest}"
        verb = self.verb if self.plural else _THIRD_PERSON.get(self.verb, f"{self.verb}s")
        return f"{verb} {self.rest}"


def phrases(clause: Clause, definition: Definition | None) -> list[Phrase]:
    subject, test = clause.subject, clause.test
    if isinstance(test, AllOf) and not all(map(_is_simple, test.tests)):
        return [p for part in test.tests for p in phrases(Clause(subject, part), definition)]
    quantifier = "every"
    if isinstance(test, Not) and isinstance(test.test, Quantified):
        inner = test.test
        test = Quantified("some" if inner.quantifier == "every" else "every", negate(inner.test))
    explicit = isinstance(test, Quantified)
    while isinstance(test, Quantified):
        quantifier, test = test.quantifier, test.test
    negated = False
    if isinstance(test, Not) and test.test == MultipleOf(2):
        test = AllOf((test,))
    while isinstance(test, Not):
        negated, test = not negated, test.test
    kind = kind_of(subject, definition)
    is_list = bool(kind.is_list) or (kind.is_list is None and explicit)
    by_element = is_list and not is_whole(test, definition)
    if quantifier == "some":
        quantifier = "at least one"
    if by_element and not kind.several_tensors:
        short = _about_contents(subject, test, quantifier, negated, kind, definition)
        if short:
            return [short]
    if negated and quantifier == "every" and (by_element or kind.several_tensors):
        # "Every input must not be" is ambiguous; "no input may be" is not.
        quantifier, negated = "no", False
    phrase = _phrase(subject, test, quantifier, by_element, kind, definition)
    return [phrase._replace(negated=not phrase.negated) if negated else phrase]


def negate(test: Test) -> Test:
    return test.test if isinstance(test, Not) else Not(test)


def _is_simple(test: Test) -> bool:
    return isinstance(test, Bound | MultipleOf | PowerOf) or test == Not(MultipleOf(2))


def _about_contents(
    subject: Subject,
    test: Test,
    quantifier: str,
    negated: bool,
    kind: Kind,
    definition: Definition | None,
) -> Phrase | None:
    """The short forms: "`strides` contains 2", "`pads` must be all zeros"."""
    if not isinstance(test, OneOf) or subject.facet != "value" or subject.steps or subject.formula:
        return None
    name = noun(subject, definition)
    options = _complement(test, kind, definition)
    if (quantifier == "every") == negated:
        return Phrase(name, "contain", options, negated)
    if not negated and test.options in ((0,), (1,)) and kind.axis_of is None:
        return Phrase(name, "be", "all ones" if test.options[0] else "all zeros")
    return None


def _phrase(
    subject: Subject,
    test: Test,
    quantifier: str,
    by_element: bool,
    kind: Kind,
    definition: Definition | None,
) -> Phrase:
    holder = owner(subject, definition, quantifier)
    facet = subject.facet if not subject.steps else ""
    if kind.element == "bool" and isinstance(test, OneOf) and len(test.options) == 1:
        truth = bool(test.options[0])
        if facet in _FLAGS:
            return Phrase(holder, *_FLAGS[facet][not truth])
        if subject.steps and subject.steps[-1].name == "static":
            dimensions = replace(subject, steps=subject.steps[:-1])
            several = kind_of(dimensions, definition).is_list
            name = (element_noun if several else noun)(dimensions, definition, quantifier)
            return Phrase(name, "be", "static", negated=not truth)
    if isinstance(test, SameAs):
        other = test.other
        if facet and facet != "value" and (other.facet, other.steps) == (facet, ()):
            if facet in _FLAGS:
                state = _FLAGS[facet][0]
                return Phrase(
                    holder, state[0], f"{state[1]} exactly if {owner(other, definition)} is"
                )
            like = owner(other, definition)
            return Phrase(holder, "have", f"the same {facet.replace('_', ' ')} as {like}")
    elif facet == "rank" or (subject.steps and subject.steps[-1].name == "length"):
        if counted := _counted(subject, test, quantifier, definition):
            return counted
    elif facet == "type" and isinstance(test, OneOf):
        return Phrase(holder, "be", f"of type {_complement(test, kind, definition)}")
    name = (element_noun if by_element else noun)(subject, definition, quantifier)
    if isinstance(test, SameAs):
        return Phrase(name, "equal", noun(test.other, definition))
    return Phrase(name, "be", _complement(test, kind, definition))


def _counted(
    subject: Subject, test: Test, quantifier: str, definition: Definition | None
) -> Phrase | None:
    """Ranks and lengths: "`X` must have 4 dimensions"."""
    amount = _complement(test, Kind("int"), definition)
    if not amount[-1:].isdigit() or "`" in amount or " of " in amount:
        return None
    amount = amount.replace("greater than", "more than").replace("less than", "fewer than")
    unit = "dimension" if subject.facet in ("rank", "shape") else "value"
    if amount.rpartition(" ")[2] != "1" or " or " in amount or " and " in amount:
        unit += "s"
    whole = replace(subject, facet="value", steps=subject.steps[:-1])
    if (amount, unit) == ("0", "values"):
        return Phrase(noun(whole, definition, quantifier), "be", "empty")
    return Phrase(noun(whole, definition, quantifier), "have", f"{amount} {unit}")


def _complement(test: Test, kind: Kind, definition: Definition | None) -> str:
    match test:
        case OneOf() | WholeOneOf():
            return listing(("empty" if o == () else literal(o, kind) for o in test.options), "or")
        case Bound(relation, limit):
            return f"{_RELATIONS[relation]} {operand(limit, definition, kind)}"
        case MultipleOf(factor):
            return "even" if factor == 2 else f"a multiple of {operand(factor, definition, kind)}"
        case PowerOf(base):
            return f"a power of {base}"
        case SameAs(other):
            return f"equal to {noun(other, definition)}"
        case Not(MultipleOf(2)):
            return "odd"
        case Not(inner):
            return f"other than {_complement(inner, kind, definition)}"
        case Quantified(_, inner):
            return _complement(inner, kind, definition)
        case AllOf(tests):
            bounds = {t.relation: t.limit for t in tests if isinstance(t, Bound)}
            if bounds.keys() == {"min", "max"} and len(tests) == 2:
                low, high = (operand(bounds[end], definition, kind) for end in ("min", "max"))
                return f"between {low} and {high}"
            return listing(_complement(part, kind, definition) for part in tests)
