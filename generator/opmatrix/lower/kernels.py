"""Whether the backend has a kernel for a node's data types."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from opmatrix.core.definitions import Definition
from opmatrix.graph.model import Node
from opmatrix.limits.evaluate import limit_holds
from opmatrix.limits.facts import Facts
from opmatrix.spec.answers import Answer
from opmatrix.spec.support import PRINCIPAL

_SIDES: tuple[Literal["input", "output"], ...] = ("input", "output")


class Operand(NamedTuple):
    """One of a node's tensors, by its place and type."""

    side: Literal["input", "output"]
    position: int
    type: str | None


Signature = tuple[Operand, ...]


def signature_of(node: Node) -> Signature:
    """The tensors that the node is given, and those that it gives."""
    operands = []
    for side in _SIDES:
        for position, tensor in enumerate(node.tensors(side)):
            if tensor is not None and (side == "output" or position not in node.untyped_inputs):
                operands.append(Operand(side, position, tensor.type))
    return tuple(operands)


def cast_signature(signature: Signature, casts: Mapping[str, str]) -> Signature:
    """The types between the runtime's casts. Only an input's type makes it insert any."""
    if not any(operand.side == "input" and operand.type in casts for operand in signature):
        return signature
    return tuple(
        operand._replace(type=casts.get(operand.type or "", operand.type)) for operand in signature
    )


def operands_of(
    variable: str, signature: Signature, definition: Definition | None
) -> list[Operand] | None:
    """The operands that a type variable stands for; None if that cannot be told."""
    if definition is not None and definition.types:
        return [
            operand
            for operand in signature
            if (parameter := definition.parameter_at(operand.side, operand.position))
            and parameter.type == variable
        ]
    if variable != PRINCIPAL:
        return None
    if definition is None:
        return list(signature[:1])
    data = []
    for operand in signature:
        parameter = definition.parameter_at(operand.side, operand.position)
        if parameter is None or parameter.role == "data":
            data.append(operand)
    first = definition.parameter_at("input", 0)
    # A selector's first input is its condition, which admits one type only.
    if first is not None and first.name == "condition":
        return data[1:2]
    return data[:1]


def unlisted_types(signature: Signature, answer: Answer) -> Iterator[tuple[str, Operand]]:
    """Each type variable with a type that has no kernel, and the first operand of that type."""
    for variable, listed in answer.types.items():
        for operand in operands_of(variable, signature, answer.definition) or ():
            if operand.type is not None and operand.type not in listed:
                yield variable, operand
                break


def has_kernel(node: Node, answer: Answer) -> bool:
    """Whether nothing is known against its types, in `types` or in a list of their mixes."""
    if answer.status != "supported" or answer.basis == "function":
        return False
    if any(unlisted_types(signature_of(node), answer)):
        return False
    facts = Facts(node, answer.definition)
    return all(limit_holds(limit, facts) is not False for limit in answer.kernel_limits)
