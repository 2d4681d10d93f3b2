"""What an answer means for a node of which only the principal data type is known."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from opmatrix.core.datatypes import stated_type
from opmatrix.core.definitions import Definition, Parameter
from opmatrix.graph.model import Node, Tensor
from opmatrix.limits.conditions import (
    AnyOf,
    Clause,
    Condition,
    OneOf,
    Scalar,
    simple_tests_in,
    subjects_in,
)
from opmatrix.limits.evaluate import clause_holds
from opmatrix.limits.facts import Facts
from opmatrix.limits.limit import Limit
from opmatrix.limits.values import Truth, all_of, any_of
from opmatrix.spec.answers import Answer
from opmatrix.spec.marks import Mark, mark_of, over_opsets

_IN_NO_LIST = "any other"
"""A type that no spec can name. A limit that refuses it must list the types that it takes."""


def marks_by_type(answer: Answer, names: Sequence[str]) -> dict[str, Mark]:
    """The mark for each of these data types that a valid model may give the operator."""
    admitted = answer.admitted_types(answer.principal_variable)
    if admitted is not None:
        names = [name for name in names if name in admitted]
    mark = mark_of(answer)
    if mark not in ("supported", "limited", "fused"):
        return dict.fromkeys(names, mark)
    # The statements cannot tell apart the types that they do not name, so one stands for all.
    named = {*answer.casts, *stated_types(answer)}
    for inside in answer.in_patterns.values():
        named.update(stated_types(inside))
    of_others = _type_mark(answer, _IN_NO_LIST, mark)
    return {name: _type_mark(answer, name, mark) if name in named else of_others for name in names}


def named_types(answer: Answer) -> Iterator[str]:
    """The data types that the operator set or the statements mention for an answer."""
    yield from answer.admitted_types(answer.principal_variable) or ()
    yield from answer.casts
    yield from stated_types(answer)


def stated_types(answer: Answer) -> Iterator[str]:
    """The data types that an answer's `types` and limits mention."""
    yield from answer.types.get(answer.principal_variable, ())
    codes = answer.definition.type_codes if answer.definition else None
    for limit in answer.limits:
        for option in _type_options(limit):
            if name := stated_type(option, codes):
                yield name


def _type_options(limit: Limit) -> Iterator[Scalar]:
    for clause in filter(_tests_types, limit.clauses()):
        for test in simple_tests_in(clause.test):
            if isinstance(test, OneOf):
                yield from test.options


def _type_mark(answer: Answer, name: str, mark: Mark) -> Mark:
    if mark == "fused":
        inside = [answer.in_patterns[role] for role in answer.running_roles] or [answer]
        found = {_narrowed(one, name, mark) for one in inside}
        return mark if mark in found else over_opsets(found)
    narrowed = _narrowed(answer, name, mark)
    if narrowed != mark and answer.is_exempt:
        return "exempt"
    if narrowed == "excluded":
        # A pattern may waive what stands against the type.
        for role in answer.running_roles:
            if _narrowed(answer.in_patterns[role], name, "fused") != "excluded":
                return "fused"
    return narrowed


def _narrowed(answer: Answer, name: str, mark: Mark) -> Mark:
    """A runtime looks for a kernel, then for a function body, then converts the type."""
    computed = name
    if not _has_kernel(answer, name):
        if answer.body is not None:
            return "excluded" if _rule_out(answer.body_limits, answer, name) else "expanded"
        cast = answer.cast_of(answer.principal_variable, name)
        if cast is None or not _has_kernel(answer, cast):
            return "excluded"
        computed = cast
    if _rule_out(answer.limits, answer, computed):
        return "excluded"
    return mark if _states_types(answer) else "untyped"


def _has_kernel(answer: Answer, name: str) -> bool:
    listed = answer.types.get(answer.principal_variable)
    if listed is not None and name not in listed:
        return False
    return not _rule_out(answer.kernel_limits, answer, name)


def _states_types(answer: Answer) -> bool:
    variable = answer.principal_variable
    if variable in answer.types or len(answer.admitted_types(variable) or ()) == 1:
        return True
    return _rule_out(answer.limits, answer, _IN_NO_LIST)


def _rule_out(limits: Sequence[Limit], answer: Answer, name: str) -> bool:
    """Whether every node of that type breaks one of the limits, whatever else is true of it."""
    for limit in limits:
        if limit.effect == "slow" or not any(map(_tests_types, limit.clauses())):
            continue
        forms = (_facts(answer, name, has_optional) for has_optional in (False, True))
        if all(_is_broken(limit, facts) for facts in forms):
            return True
    return False


def _is_broken(limit: Limit, facts: Facts) -> bool:
    if limit.kind == "text" or _truth(limit.when, facts, required=False) is not True:
        return False
    if limit.kind == "require":
        return _truth(limit.condition, facts, required=True) is False
    return _truth(limit.condition, facts, required=False) is True


def _truth(condition: Condition, facts: Facts, required: bool) -> Truth:
    """Whether a condition holds, where all but the tests of types may go either way."""
    truths: list[Truth] = []
    for part in condition:
        if isinstance(part, AnyOf):
            truths.append(any_of(_truth(option, facts, required) for option in part.alternatives))
        elif _tests_types(part):
            truths.append(clause_holds(part, facts, required))
        else:
            truths.append(None)
    return all_of(truths)


def _tests_types(clause: Clause) -> bool:
    return all(subject.facet == "type" for subject in subjects_in(clause))


def _facts(answer: Answer, name: str, has_optional: bool) -> Facts:
    """A node whose principal tensors have the type, and whose others have an unknown one."""
    definition = answer.definition
    inputs = _parameters(definition, "input")
    principal = _principal_parameters(definition, inputs)

    def tensor(parameter: Parameter) -> Tensor | None:
        if parameter.optional and not has_optional:
            return None
        is_principal = any(parameter is other for other in principal)
        return Tensor(parameter.name, name if is_principal else None)

    node = Node(
        name="",
        operator_set=answer.operator_set,
        operator=answer.operator,
        version=answer.version,
        inputs=tuple(map(tensor, inputs)),
        outputs=tuple(map(tensor, _parameters(definition, "output"))),
    )
    return Facts(node, definition)


def _parameters(definition: Definition | None, side: str) -> tuple[Parameter, ...]:
    parameters = definition.parameters(side) if definition else None
    return (Parameter(side),) if parameters is None else parameters


def _principal_parameters(
    definition: Definition | None, inputs: tuple[Parameter, ...]
) -> list[Parameter]:
    if definition is not None and definition.types:
        parameters = (*inputs, *(definition.outputs or ()))
        return [one for one in parameters if one.type == definition.principal_variable]
    # A selector's first input is its condition, which admits one type only.
    data = [one for one in inputs if one.role == "data" and one.name != "condition"]
    return data[:1]
