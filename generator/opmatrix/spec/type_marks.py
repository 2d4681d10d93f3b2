"""What an answer means for a node of which only the principal data type is known."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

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
_TypeTest = Callable[[Clause, bool], Truth]
"""Whether a clause on types holds, given whether it is required."""


def marks_by_type(answer: Answer, names: Sequence[str]) -> dict[str, Mark]:
    """The mark for each of these data types that a valid model may give the operator."""
    admitted = answer.admitted_types(answer.principal_variable)
    if admitted is not None:
        names = [name for name in names if name in admitted]
    return marks_of_types(answer, names)


def marks_of_types(answer: Answer, names: Sequence[str]) -> dict[str, Mark]:
    """The same for any types, as a quantised unit has some that its operator does not admit."""
    mark = mark_of(answer)
    if mark not in ("supported", "limited", "fused"):
        return dict.fromkeys(names, mark)
    # The statements cannot tell apart the types that they do not name, so one stands for all.
    named = {*answer.casts, *stated_types(answer)}
    for in_pattern in answer.in_patterns.values():
        named.update(stated_types(in_pattern))
    alone = _Types(answer)
    inside = [_Types(answer.in_patterns[role]) for role in answer.running_roles]
    marks = dict.fromkeys(names, _type_mark(alone, inside, _IN_NO_LIST, mark))
    for name in named.intersection(names):
        marks[name] = _type_mark(alone, inside, name, mark)
    return marks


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


def _type_mark(alone: _Types, inside: list[_Types], name: str, mark: Mark) -> Mark:
    """`inside` has the operator's places in the patterns that run."""
    if mark == "fused":
        found = {one.narrowed(name, mark) for one in inside or [alone]}
        return mark if mark in found else over_opsets(found)
    narrowed = alone.narrowed(name, mark)
    if narrowed != mark and alone.answer.is_exempt:
        return "exempt"
    if narrowed == "excluded":
        # A pattern may waive what stands against the type.
        for one in inside:
            if one.narrowed(name, "fused") != "excluded":
                return "fused"
    return narrowed


class _Types:
    """What one answer says of data types. What holds for every type is worked out once."""

    def __init__(self, answer: Answer) -> None:
        self.answer = answer
        self._listed = answer.types.get(answer.principal_variable)
        self._kernel_limits = _on_types(answer.kernel_limits)
        self._body_limits = _on_types(answer.body_limits)
        general = _on_types((*answer.general_limits, *answer.pattern_limits))
        self._other_limits = [*general, *self._body_limits]

    def narrowed(self, name: str, mark: Mark) -> Mark:
        """A runtime looks for a kernel, then for a function body, then converts the type."""
        answer = self.answer
        computed = name
        if not self._has_kernel(name):
            if answer.body is not None:
                return "excluded" if self._rule_out(self._body_limits, name) else "expanded"
            cast = answer.cast_of(answer.principal_variable, name)
            if cast is None or not self._has_kernel(cast):
                return "excluded"
            computed = cast
        if self._rule_out(self._other_limits, computed):
            return "excluded"
        return mark if self._are_stated else "untyped"

    def _has_kernel(self, name: str) -> bool:
        if self._listed is not None and name not in self._listed:
            return False
        return not self._rule_out(self._kernel_limits, name)

    @cached_property
    def _are_stated(self) -> bool:
        admitted = self.answer.admitted_types(self.answer.principal_variable)
        if self._listed is not None or len(admitted or ()) == 1:
            return True
        return self._rule_out([*self._kernel_limits, *self._other_limits], _IN_NO_LIST)

    def _rule_out(self, limits: Sequence[Limit], name: str) -> bool:
        """Whether every node of that type breaks one of the limits, whatever else is true of it."""
        if not limits:
            return False
        bare = _on_node(self.answer, name, has_optional=False)
        for limit in limits:
            if not _is_broken(limit, bare):
                continue
            if not self._has_optional:
                return True
            if _is_broken(limit, _on_node(self.answer, name, has_optional=True)):
                return True
        return False

    @cached_property
    def _has_optional(self) -> bool:
        definition = self.answer.definition
        parameters = (*_parameters(definition, "input"), *_parameters(definition, "output"))
        return any(parameter.optional for parameter in parameters)


def _on_types(limits: Sequence[Limit]) -> list[Limit]:
    """The limits that a type alone can break: those that are broken if its tests go worst."""
    found = []
    for limit in limits:
        if limit.effect == "slow" or not any(map(_tests_types, limit.clauses())):
            continue
        if _is_broken(limit, lambda clause, required: not required):
            found.append(limit)
    return found


def _is_broken(limit: Limit, holds: _TypeTest) -> bool:
    if limit.kind == "text" or _truth(limit.when, holds, required=False) is not True:
        return False
    if limit.kind == "require":
        return _truth(limit.condition, holds, required=True) is False
    return _truth(limit.condition, holds, required=False) is True


def _truth(condition: Condition, holds: _TypeTest, required: bool) -> Truth:
    """Whether a condition holds, where all but the tests of types may go either way."""
    truths: list[Truth] = []
    for part in condition:
        if isinstance(part, AnyOf):
            truths.append(any_of(_truth(option, holds, required) for option in part.alternatives))
        elif _tests_types(part):
            truths.append(holds(part, required))
        else:
            truths.append(None)
    return all_of(truths)


def _tests_types(clause: Clause) -> bool:
    if clause.subject.facet != "type":
        return False
    return all(subject.facet == "type" for subject in subjects_in(clause))


def _on_node(answer: Answer, name: str, has_optional: bool) -> _TypeTest:
    """Tests a node whose principal tensors have the type, and whose others have an unknown one."""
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
    facts = Facts(node, definition)
    return lambda clause, required: clause_holds(clause, facts, required)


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
