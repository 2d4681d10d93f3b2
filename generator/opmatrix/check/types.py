"""A node's data types against an entry's."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from opmatrix.check.results import Reason
from opmatrix.core.definitions import Definition
from opmatrix.core.graph import Node, Tensor
from opmatrix.core.words import code, listing
from opmatrix.rules.prose.nouns import owner
from opmatrix.rules.subject import Subject
from opmatrix.spec.support import PRINCIPAL, Entry

_MOST_NAMED = 10

Bound = tuple[Subject, Tensor]


def type_reasons(
    node: Node, definition: Definition | None, entry: Entry, computes_as: Mapping[str, str]
) -> list[Reason]:
    """Empty if the types fit as they are, or once the runtime has converted them."""
    reasons = list(_mismatches(node, definition, entry, {}))
    converts = any(tensor and tensor.type in computes_as for tensor in node.inputs)
    if reasons and converts and not any(_mismatches(node, definition, entry, computes_as)):
        return []
    return reasons


def _mismatches(
    node: Node, definition: Definition | None, entry: Entry, converted: Mapping[str, str]
) -> Iterator[Reason]:
    for variable, allowed in entry.types.items():
        bound = bound_tensors(node, definition, variable, only=len(entry.types) == 1)
        if bound is None:
            cause = f"Its types are given by variable, and {code(node.operator_set)} defines none."
            yield Reason("unknown", cause)
            return
        # Tensors of one variable share a type, so any whose type is known speaks for the rest.
        typed = [(subject, tensor.type) for subject, tensor in bound if tensor.type]
        if bound and not typed:
            missing = f"the type of {owner(bound[0][0], definition)} is not known"
            yield Reason("unknown", "It runs on some data types only.", missing)
        for subject, name in typed:
            if converted.get(name, name) not in allowed:
                alike = [other for other in allowed if ("(" in other) == ("(" in name)] or allowed
                names = [*map(code, alike[:_MOST_NAMED]), *["others"] * (len(alike) > _MOST_NAMED)]
                yield Reason(
                    "blocked",
                    f"The type {code(name)} is not supported.",
                    f"{owner(subject, definition)} is {name}",
                    f"It takes {listing(names, 'or')}.",
                )
                break


def bound_tensors(
    node: Node, definition: Definition | None, variable: str, only: bool = True
) -> list[Bound] | None:
    """The node's tensors that a type variable stands for; None if that cannot be told."""
    tensors = [
        (
            Subject(side, str(position)),
            definition and definition.parameter_at(side, position),
            tensor,
        )
        for side in ("input", "output")
        for position, tensor in enumerate(node.tensors(side))
        if tensor
    ]
    if definition and definition.types:
        variable = variable or definition.principal_variable or PRINCIPAL
        return [
            (s, tensor)
            for s, parameter, tensor in tensors
            if parameter and parameter.type == variable
        ]
    if variable != PRINCIPAL and not (only and variable == "T"):
        return None
    data = [
        (s, tensor) for s, parameter, tensor in tensors if not parameter or parameter.role == "data"
    ]
    first = definition and definition.parameter_at("input", 0)
    # A selector's first input is its condition, which admits one type only.
    return data[1:2] if first and first.name == "condition" else data[:1]
