"""Subjects as noun phrases."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal, NamedTuple, assert_never

from opmatrix.core.definitions import Definition
from opmatrix.core.spans import RichText, code_span, joined, parse_text, rich
from opmatrix.limits.kinds import Kind, kind_of, parameter_of
from opmatrix.limits.prose.length import word_count
from opmatrix.limits.prose.literals import literal
from opmatrix.limits.subject import Facet, Formula, Step, Subject

Determiner = Literal["every", "each", "at least one", "no", "any", "the matching"]
"""The word before a noun that stands for several tensors or elements."""

_ORDINALS = (
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
)
_FROM_END = {
    -1: "last",
    -2: "second-to-last",
    -3: "third-to-last",
    -4: "fourth-to-last",
    -5: "fifth-to-last",
    -6: "sixth-to-last",
}
_GROUP_NOUNS = {
    "*": "{side}",
    "@data": "data {side}",
    "@weights": "weight tensor",
    "@bias": "bias tensor",
    "@parameter": "parameter {side}",
}
_EXTREMES: dict[tuple[Step, ...], str] = {
    (Step("sorted"), Step("index", 0)): "smallest",
    (Step("sorted"), Step("index", -1)): "largest",
}
# In words. A longer formula is named, and explained in a sentence of its own.
_LONGEST_FORMULA = 12
_LONGEST_IN_BRACKETS = 5
_LONGEST_NOUN = 15


class QuantityName(NamedTuple):
    """What a derived quantity is called in a sentence."""

    words: RichText
    is_authors: bool = False
    is_explained: bool = False
    """No sentence need give its formula."""


def owner(
    subject: Subject, definition: Definition | None, quantifier: Determiner = "every"
) -> RichText:
    """The attribute or tensor itself: "`X`", "the first input", "every output"."""
    match subject.root:
        case "attr" | "param" | "derived":
            return code_span(subject.name)
        case "input" | "output":
            return _tensor(subject, definition, quantifier)
        case _:
            assert_never(subject.root)


def noun(
    subject: Subject, definition: Definition | None, quantifier: Determiner = "every"
) -> RichText:
    """The whole subject: "the last dimension of `X`"."""
    words = _noun(subject, definition, quantifier)
    if word_count(words) <= _LONGEST_NOUN or not subject.steps:
        return words
    if kind_of(subject, definition).several_tensors:
        return code_span(subject) + f" for {quantifier} tensor"
    return code_span(subject)


def element_noun(
    subject: Subject,
    definition: Definition | None,
    quantifier: Determiner = "every",
    tensors: Determiner = "every",
) -> RichText:
    """One element of a list: "every dimension of `X`"."""
    element = _element(subject.facet)
    last = subject.steps[-1] if subject.steps else None
    holder = owner(subject, definition, tensors)
    if last and last.name == "abs_sum":
        slices = rich(f"{quantifier} slice of ", holder, f" along axis {last.number}")
        return "the sum of absolute values in " + slices
    if subject.formula:
        return f"{_pronoun(quantifier)} of " + noun(subject, definition)
    if last and last.name == "from" and len(subject.steps) == 1:
        return f"{quantifier} {element}{_after_first(last.number)} in " + holder
    if last:
        return f"{quantifier} {element} in " + noun(subject, definition, tensors)
    return f"{quantifier} {element} of " + holder


def operand(
    value: Subject | float, definition: Definition | None, kind: Kind | None = None
) -> RichText:
    """What a subject of this kind is compared with."""
    if not isinstance(value, Subject):
        return literal(value, kind)
    if kind and kind.is_list and kind_of(value, definition).is_list is not False:
        return element_noun(value, definition, "the matching")
    return noun(value, definition)


def quantity_name(subject: Subject, spelled: RichText) -> QuantityName | None:
    """The name of a derived quantity, or None if it goes by its formula."""
    formula = subject.formula
    assert formula is not None
    called = parse_text(formula.called)
    if not called or word_count(called) > _LONGEST_NOUN:
        if word_count(spelled) <= _LONGEST_FORMULA:
            return None
        return QuantityName(code_span(subject.name))
    if formula.operation == "pick":
        return QuantityName(called, is_authors=True, is_explained=True)
    if _is_path(spelled, formula):
        return QuantityName(called, is_authors=True, is_explained=True)
    named = rich(called, " (", spelled, ")")
    if word_count(spelled) <= _LONGEST_IN_BRACKETS and word_count(named) <= _LONGEST_NOUN:
        return QuantityName(named, is_authors=True, is_explained=True)
    return QuantityName(called, is_authors=True)


def spelled_formula(formula: Formula, definition: Definition | None) -> RichText:
    """What a quantity is: "the product of `kernel_shape`", "`a` + 1"."""
    terms = spelled_terms(formula, definition)
    match formula.operation:
        case "pick":
            return rich("the values of ", terms[0], " at ", terms[1])
        case "product":
            return joined(terms, " × ")
        case "sum":
            return joined(terms, " + ")
        case "difference":
            return joined(terms, " − ")
        case "ratio":
            return joined(terms, " ÷ ")
        case _:
            assert_never(formula.operation)


def spelled_terms(formula: Formula, definition: Definition | None) -> list[RichText]:
    """The terms of a formula. In a product or a sum, a list counts with all its elements."""
    terms = []
    for term in formula.terms:
        if isinstance(term, Subject) and formula.operation in ("product", "sum"):
            is_list = kind_of(term, definition).is_list
            if is_list or (is_list is None and len(formula.terms) == 1):
                step = Step("product" if formula.operation == "product" else "sum")
                terms.append(noun(replace(term, steps=(*term.steps, step)), definition))
                continue
        terms.append(_term(term, definition))
    return terms


def _is_path(spelled: RichText, formula: Formula) -> bool:
    """Whether a formula has no better words than a subject as the spec writes it."""
    term = formula.terms[0]
    is_stepped = isinstance(term, Subject) and bool(term.steps)
    return is_stepped and all(span.is_code for span in spelled.spans)


def _noun(subject: Subject, definition: Definition | None, quantifier: Determiner) -> RichText:
    if subject.formula is None:
        holder = owner(subject, definition, quantifier)
    else:
        holder = spelled_formula(subject.formula, definition)
        if name := quantity_name(subject, holder):
            holder = name.words
    if not subject.steps:
        return _facet_noun(subject, holder)
    element, steps = _element(subject.facet), subject.steps
    is_whole_shape = subject.facet == "shape"
    if subject.dimension:
        name_of_one = subject.dimension if is_whole_shape else f"{subject.dimension} value"
        holder, steps = f"the {name_of_one} of " + holder, steps[1:]
    elif steps[:2] in _EXTREMES:
        holder, steps = f"the {_EXTREMES[steps[:2]]} {element} of " + holder, steps[2:]
    elif is_whole_shape and steps[0].name not in ("index", "from", "length", "product", "static"):
        holder = "the shape of " + holder
    elif subject.facet in ("scale", "zero_point") and steps[0].name not in ("index", "from"):
        holder = _facet_noun(subject, holder)
    counts_distinct = steps[-2:] == (Step("distinct"), Step("length"))
    for step in steps[:-2] if counts_distinct else steps:
        holder = _stepped(step, holder, element, is_whole_shape)
        is_whole_shape = False
    if counts_distinct:
        return f"the number of distinct {element}s in " + holder
    return holder


def _tensor(subject: Subject, definition: Definition | None, quantifier: Determiner) -> RichText:
    side = subject.root
    if subject.is_group:
        return rich(f"{quantifier} {_GROUP_NOUNS[subject.name].format(side=side)}")
    parameter = parameter_of(subject, definition)
    if subject.position is None:
        if parameter is not None and parameter.variadic:
            return f"{quantifier} tensor in " + code_span(subject.name)
        return code_span(subject.name)
    if parameter is not None and not parameter.variadic:
        return code_span(parameter.name)
    if subject.position < len(_ORDINALS):
        return rich(f"the {_ORDINALS[subject.position]} {side}")
    return rich(f"the {side} at index {subject.position}")


def _facet_noun(subject: Subject, holder: RichText) -> RichText:
    match subject.facet:
        case "count":
            return rich(f"the number of {subject.root}s")
        case "quantized_axis":
            return "the quantised axis of " + holder
        case "type" | "rank" | "shape" | "scale" | "zero_point":
            return f"the {subject.facet.replace('_', ' ')} of " + holder
        case "value" | "constant" | "static" | "present" | "quantized" | "per_axis":
            return holder
        case _:
            assert_never(subject.facet)


def _element(facet: Facet) -> str:
    match facet:
        case "shape":
            return "dimension"
        case "scale":
            return "scale"
        case "zero_point":
            return "zero point"
        case "value" | "type" | "rank" | "count" | "quantized_axis":
            return "value"
        case "constant" | "static" | "present" | "quantized" | "per_axis":
            return "value"
        case _:
            assert_never(facet)


def _pronoun(quantifier: Determiner) -> str:
    match quantifier:
        case "every" | "each":
            return "each"
        case "no":
            return "none"
        case "at least one" | "any":
            return quantifier
        case "the matching":
            return "the matching one"
        case _:
            assert_never(quantifier)


def _after_first(count: int) -> str:
    if count == 0:
        return ""
    return " after the first" if count == 1 else f" after the first {count}"


def _stepped(step: Step, holder: RichText, element: str, is_whole_shape: bool) -> RichText:
    match step.name:
        case "index":
            return f"{_indexed(element, step.number)} of " + holder
        case "from":
            return f"the {element}s{_after_first(step.number)} in " + holder
        case "first_half" | "second_half":
            return f"the {step.name.replace('_', ' ')} of " + holder
        case "sorted":
            return holder + " in ascending order"
        case "distinct":
            return f"the distinct {element}s in " + holder
        case "as_written":
            return holder + " as written"
        case "length":
            return f"the number of {element}s in " + holder
        case "product" if is_whole_shape:
            return "the number of elements in " + holder
        case "product" | "sum":
            return f"the {step.name} of " + holder
        case "abs_sum":
            return rich("the sums of absolute values of ", holder, f" along axis {step.number}")
        case "static":
            return holder
        case _:
            assert_never(step.name)


def _indexed(element: str, index: int) -> str:
    if index in _FROM_END:
        return f"the {_FROM_END[index]} {element}"
    if element != "dimension" and 0 <= index < len(_ORDINALS):
        return f"the {_ORDINALS[index]} {element}"
    return f"{element} {index}"


def _term(term: Subject | float, definition: Definition | None) -> RichText:
    if not isinstance(term, Subject) or term.formula is None or term.steps:
        return operand(term, definition)
    spelled = spelled_formula(term.formula, definition)
    if name := quantity_name(term, spelled):
        return name.words
    return rich("(", spelled, ")") if len(term.formula.terms) > 1 else spelled
