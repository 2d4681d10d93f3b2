"""Subjects as noun phrases."""

from __future__ import annotations

from typing import Literal, assert_never

from opmatrix.core.definitions import Definition
from opmatrix.core.spans import RichText, code_span, joined, parse_text, rich
from opmatrix.limits.kinds import Kind, kind_of, parameter_of
from opmatrix.limits.prose.literals import literal as literal
from opmatrix.limits.subject import Facet, Formula, Step, Subject

Determiner = Literal["every", "at least one", "no", "any", "the matching"]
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
# A longer formula would bury the sentence; its name has to do.
_LONGEST_FORMULA = 48


def owner(
    subject: Subject, definition: Definition | None, quantifier: Determiner = "every"
) -> RichText:
    """The attribute or tensor itself: "`X`", "the first input", "every output"."""
    match subject.root:
        case "attr" | "derived":
            return code_span(subject.name)
        case "input" | "output":
            return _tensor(subject, definition, quantifier)
        case _:
            assert_never(subject.root)


def noun(
    subject: Subject, definition: Definition | None, quantifier: Determiner = "every"
) -> RichText:
    """The whole subject: "the last dimension of `X`"."""
    if subject.formula:
        holder = _formula(subject.formula, definition)
    else:
        holder = owner(subject, definition, quantifier)
    if not subject.steps:
        return _facet_noun(subject, holder)
    element = _element(subject.facet)
    is_whole_shape = subject.facet == "shape"
    for step in subject.steps:
        holder = _stepped(step, holder, element, is_whole_shape)
        is_whole_shape = False
    return holder


def element_noun(
    subject: Subject, definition: Definition | None, quantifier: Determiner = "every"
) -> RichText:
    """One element of a list: "every dimension of `X`"."""
    element = _element(subject.facet)
    last = subject.steps[-1] if subject.steps else None
    holder = owner(subject, definition, "every" if quantifier == "every" else "any")
    if last and last.name == "abs_sum":
        slices = rich(f"{quantifier} slice of ", holder, f" along axis {last.number}")
        return "the sum of absolute values in " + slices
    if last and last.name == "from" and len(subject.steps) == 1:
        return rich(f"{quantifier} {element} of ", holder, _after_first(last.number))
    if subject.formula:
        return f"{_pronoun(quantifier)} of " + noun(subject, definition)
    if last:
        return f"{quantifier} {element} in " + noun(subject, definition, quantifier)
    return f"{quantifier} {element} of " + holder


def operand(
    value: Subject | float, definition: Definition | None, kind: Kind | None = None
) -> RichText:
    """What a subject of this kind is compared with."""
    if not isinstance(value, Subject):
        return literal(value, kind)
    if kind and kind.is_list and kind_of(value, definition).is_list:
        return element_noun(value, definition, "the matching")
    return noun(value, definition)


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
        case "value" | "type" | "rank" | "count":
            return "value"
        case "constant" | "static" | "present" | "quantized" | "per_axis":
            return "value"
        case _:
            assert_never(facet)


def _pronoun(quantifier: Determiner) -> str:
    match quantifier:
        case "every":
            return "each"
        case "no":
            return "none"
        case "at least one" | "any" | "the matching":
            return "one"
        case _:
            assert_never(quantifier)


def _after_first(count: int) -> str:
    return " after the first" if count == 1 else f" after the first {count}"


def _stepped(step: Step, holder: RichText, element: str, is_whole_shape: bool) -> RichText:
    match step.name:
        case "index":
            return f"{_indexed(element, step.number)} of " + holder
        case "from":
            return rich(f"the {element}s of ", holder, _after_first(step.number))
        case "first_half" | "second_half":
            return f"the {step.name.replace('_', ' ')} of " + holder
        case "sorted":
            return holder + " in ascending order"
        case "distinct":
            return holder + " without repeats"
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


def _formula(formula: Formula, definition: Definition | None) -> RichText:
    terms = [_term(term, definition) for term in formula.terms]
    called = parse_text(formula.called)
    match formula.operation:
        case "pick":
            return called or rich("the values of ", terms[0], " at the positions in ", terms[1])
        case "product":
            spelled = joined(terms, " × ")
        case "sum":
            spelled = joined(terms, " + ")
        case "difference":
            spelled = joined(terms, " − ")
        case "ratio":
            spelled = joined(terms, " ÷ ")
        case _:
            assert_never(formula.operation)
    if not called:
        return spelled
    if len(spelled.source) > _LONGEST_FORMULA:
        return called
    return rich(called, " (", spelled, ")")


def _term(term: Subject | float, definition: Definition | None) -> RichText:
    if not isinstance(term, Subject) or term.formula is None or term.steps:
        return operand(term, definition)
    return parse_text(term.formula.called) or rich("(", _formula(term.formula, definition), ")")
