"""Subjects and values as noun phrases."""

from __future__ import annotations

import math
from typing import Any

from opmatrix.core.datatypes import named_type
from opmatrix.core.definitions import Definition
from opmatrix.core.words import code
from opmatrix.limits.kinds import Kind, kind_of, parameter_of
from opmatrix.limits.subject import Formula, Step, Subject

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
_ROLE_NOUNS = {
    "@data": "data {side}",
    "@weights": "weight tensor",
    "@bias": "bias tensor",
    "@parameter": "parameter {side}",
}
_ELEMENT_NOUNS = {"shape": "dimension", "scale": "scale", "zero_point": "zero point"}
_FACET_NOUNS = {
    "type": "the type of {}",
    "rank": "the rank of {}",
    "shape": "the shape of {}",
    "scale": "the scale of {}",
    "zero_point": "the zero point of {}",
}
_SIGNS = {"product": " × ", "sum": " + ", "difference": " − ", "ratio": " ÷ "}


def literal(value: Any, kind: Kind | None = None) -> str:
    element = kind.element if kind else "any"
    if isinstance(value, list | tuple):
        # In a list, the comma of 10,000 would read as the end of an item.
        items = (literal(item, kind) for item in value)
        bare = (item.strip("`") if "`" in item else item.replace(",", "") for item in items)
        return code(f"[{', '.join(bare)}]")
    if isinstance(value, bool):
        return str(int(value)) if element == "int" else str(value).lower()
    if element == "type":
        name = named_type(value, kind.type_codes if kind else None)
        return code(name or value)
    if isinstance(value, str):
        known = {name.lower(): name for name in (kind.values if kind else ())}
        return code(known.get(value.lower(), value))
    if isinstance(value, float):
        return str(value).replace("inf", "infinity") if math.isinf(value) else f"{value:.7g}"
    return f"{value:,}" if isinstance(value, int) and abs(value) > 9999 else str(value)


def owner(subject: Subject, definition: Definition | None, quantifier: str = "every") -> str:
    """The attribute or tensor itself: "`X`", "the first input", "every output"."""
    if not subject.is_tensor:
        return code(subject.name)
    side = subject.root
    if subject.is_group:
        return f"{quantifier} {_ROLE_NOUNS.get(subject.name, '{side}').format(side=side)}"
    parameter = parameter_of(subject, definition)
    if subject.position is None:
        several = parameter is not None and parameter.variadic
        return f"{quantifier} tensor in {code(subject.name)}" if several else code(subject.name)
    if parameter is not None and not parameter.variadic:
        return code(parameter.name)
    if subject.position < len(_ORDINALS):
        return f"the {_ORDINALS[subject.position]} {side}"
    return f"the {side} at index {subject.position}"


def noun(subject: Subject, definition: Definition | None, quantifier: str = "every") -> str:
    """The whole subject: "the last dimension of `X`"."""
    if subject.facet == "count":
        return f"the number of {subject.root}s"
    if subject.formula:
        holder = _formula(subject.formula, definition)
    else:
        holder = owner(subject, definition, quantifier)
    if not subject.steps:
        return _FACET_NOUNS.get(subject.facet, "{}").format(holder)
    element = _ELEMENT_NOUNS.get(subject.facet, "value")
    for position, step in enumerate(subject.steps):
        holder = _stepped(
            step, holder, element, whole_shape=(position, element) == (0, "dimension")
        )
    return holder


def element_noun(subject: Subject, definition: Definition | None, quantifier: str) -> str:
    """One element of a list: "every dimension of `X`"."""
    element = _ELEMENT_NOUNS.get(subject.facet, "value")
    last = subject.steps[-1] if subject.steps else None
    holder = owner(subject, definition, "every" if quantifier == "every" else "any")
    if last and last.name == "abs_sum":
        slices = f"{quantifier} slice of {holder} along axis {last.number}"
        return f"the sum of absolute values in {slices}"
    if last and last.name == "from" and len(subject.steps) == 1:
        return f"{quantifier} {element} of {holder} {_after_first(last.number)}"
    if subject.formula:
        pronoun = {"every": "each", "no": "none"}.get(quantifier, "one")
        return f"{pronoun} of {noun(subject, definition)}"
    if last:
        return f"{quantifier} {element} in {noun(subject, definition, quantifier)}"
    return f"{quantifier} {element} of {holder}"


def operand(value: Subject | float, definition: Definition | None, kind: Kind | None = None) -> str:
    if not isinstance(value, Subject):
        return literal(value, kind)
    if kind and kind.is_list and kind_of(value, definition).is_list:
        return element_noun(value, definition, "the matching")
    return noun(value, definition)


def _after_first(count: int) -> str:
    return "after the first" if count == 1 else f"after the first {count}"


def _stepped(step: Step, holder: str, element: str, whole_shape: bool) -> str:
    match step.name:
        case "index" if step.number in _FROM_END:
            return f"the {_FROM_END[step.number]} {element} of {holder}"
        case "index" if element != "dimension" and 0 <= step.number < len(_ORDINALS):
            return f"the {_ORDINALS[step.number]} {element} of {holder}"
        case "index":
            return f"{element} {step.number} of {holder}"
        case "from":
            return f"the {element}s of {holder} {_after_first(step.number)}"
        case "first_half" | "second_half":
            return f"the {step.name.replace('_', ' ')} of {holder}"
        case "sorted":
            return f"{holder} in ascending order"
        case "distinct":
            return f"{holder} without repeats"
        case "as_written":
            return f"{holder} as written"
        case "length":
            return f"the number of {element}s in {holder}"
        case "product" if whole_shape:
            return f"the number of elements in {holder}"
        case "product" | "sum":
            return f"the {step.name} of {holder}"
        case "abs_sum":
            return f"the sums of absolute values of {holder} along axis {step.number}"
    return holder


def _formula(formula: Formula, definition: Definition | None) -> str:
    terms = [_term(term, definition) for term in formula.terms]
    if formula.operation == "pick":
        return formula.called or f"the values of {terms[0]} at the positions in {terms[1]}"
    spelled = _SIGNS[formula.operation].join(terms)
    if not formula.called:
        return spelled
    # A long formula would bury the sentence; its name has to do.
    return f"{formula.called} ({spelled})" if len(spelled) <= 48 else formula.called


def _term(term: Subject | float, definition: Definition | None) -> str:
    if not isinstance(term, Subject) or term.formula is None or term.steps:
        return operand(term, definition)
    return term.formula.called or f"({_formula(term.formula, definition)})"
