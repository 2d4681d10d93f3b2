"""A node's data types against an entry's."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from opmatrix.check.results import Reason
from opmatrix.core.definitions import Definition
from opmatrix.core.words import code, listing
from opmatrix.graph.model import Node, Tensor
from opmatrix.limits.conditions import OneOf
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.nouns import owner
from opmatrix.limits.subject import Subject
from opmatrix.spec.support import PRINCIPAL, Entry

_MOST_NAMED = 10

BoundTensor = tuple[str, int, Tensor]
"""A tensor with its side and its position there."""


def converted(node: Node, computes_as: Mapping[str, str]) -> Node:
    """The node between the runtime's casts; the node itself if no input calls for one."""
    if not any(tensor and tensor.type in computes_as for tensor in node.inputs):
        return node

    def cast(tensor: Tensor | None) -> Tensor | None:
        if tensor is None or tensor.type is None or tensor.type not in computes_as:
            return tensor
        return replace(tensor, type=computes_as[tensor.type])

    inputs, outputs = tuple(map(cast, node.inputs)), tuple(map(cast, node.outputs))
    return replace(node, inputs=inputs, outputs=outputs)


def lists_kernels(limit: Limit) -> bool:
    """Whether it only lists the types that go together, and so says more of what `types` says."""
    is_plain = limit.kind == "require" and limit.effect == "rejected" and not limit.when
    return is_plain and all(
        clause.subject.facet == "type" and isinstance(clause.test, OneOf)
        for clause in limit.clauses()
    )


def takes_types(node: Node, definition: Definition | None, entry: Entry) -> bool:
    return next(_mismatches(node, definition, entry), None) is None


def type_reasons(node: Node, definition: Definition | None, entry: Entry) -> list[Reason]:
    return list(_mismatches(node, definition, entry))


def _mismatches(node: Node, definition: Definition | None, entry: Entry) -> Iterator[Reason]:
    for variable, allowed in entry.types.items():
        bound = bound_tensors(node, definition, variable, only=len(entry.types) == 1)
        if bound is None:
            cause = f"Its types are given by variable, and {code(node.operator_set)} defines none."
            yield Reason("unknown", cause)
            return
        # Tensors of one variable share a type, so any whose type is known speaks for the rest.
        typed = [(side, n, tensor.type) for side, n, tensor in bound if tensor.type]
        if bound and not typed:
            missing = f"the type of {_named(*bound[0][:2], definition)} is not known"
            yield Reason("unknown", "It runs on some data types only.", missing)
        for side, position, name in typed:
            if name not in allowed:
                alike = [other for other in allowed if ("(" in other) == ("(" in name)] or allowed
                names = [*map(code, alike[:_MOST_NAMED]), *["others"] * (len(alike) > _MOST_NAMED)]
                yield Reason(
                    "blocked",
                    f"The type {code(name)} is not supported.",
                    f"{_named(side, position, definition)} is {name}",
                    f"It takes {listing(names, 'or')}.",
                )
                break


def _named(side: str, position: int, definition: Definition | None) -> str:
    return owner(
        Subject("input" if side == "input" else "output", str(position)), definition
    ).source


def bound_tensors(
    node: Node, definition: Definition | None, variable: str, only: bool = True
) -> list[BoundTensor] | None:
    """The node's tensors that a type variable stands for; None if that cannot be told."""
    tensors = [
        ((side, position, tensor), definition and definition.parameter_at(side, position))
        for side in ("input", "output")
        for position, tensor in enumerate(node.tensors(side))
        if tensor
    ]
    if definition and definition.types:
        variable = variable or definition.principal_variable or PRINCIPAL
        return [bound for bound, parameter in tensors if parameter and parameter.type == variable]
    if variable != PRINCIPAL and not (only and variable == "T"):
        return None
    data = [bound for bound, parameter in tensors if not parameter or parameter.role == "data"]
    first = definition and definition.parameter_at("input", 0)
    # A selector's first input is its condition, which admits one type only.
    return data[1:2] if first and first.name == "condition" else data[:1]
