"""What can be told of a function body from the operators in it, without a model."""

from __future__ import annotations

from opmatrix.core.definitions import Definition
from opmatrix.spec.answers import Answer
from opmatrix.spec.lookup import Lookup


def body_cannot_run(call: Answer, lookup: Lookup, device: str | None) -> bool:
    """Whether it is proved that no node runs by the body."""
    parts = _parts(call, lookup, device)
    # With a second input that is constant, the operator that does not run may be folded away.
    if parts is None or call.definition is None or len(call.definition.inputs or ()) != 1:
        return False
    return not all(part.runs for part in parts)


def types_that_body_runs(call: Answer, lookup: Lookup, device: str | None) -> list[str]:
    """The principal types for which it is proved that the body runs, whatever the node."""
    parts = _parts(call, lookup, device)
    if parts is None or not all(map(_runs_without_limits, parts)):
        return []
    admitted = call.admitted_types(call.principal_variable) or ()
    if not any(part.types for part in parts):
        return list(admitted)
    # Only where nothing can change a type is it known which types the parts get.
    if not all(_has_one_type(answer.definition) for answer in (call, *parts)):
        return []
    return [name for name in admitted if all(_takes(part, name) for part in parts)]


def _parts(call: Answer, lookup: Lookup, device: str | None) -> list[Answer] | None:
    """None if the body has constants or graphs, of which the operator set says too little."""
    if call.body is None or call.body.operators is None or call.coverage is None:
        return None
    if not call.coverage.operator_set.declarations.isdisjoint(call.body.operators):
        return None
    parts = []
    for operator in call.body.operators:
        part = lookup.answer(call.operator_set, operator, call.version, device)
        if part.definition is None:
            return None
        if any(item.type == "graph" for item in (part.definition.attributes or {}).values()):
            return None
        parts.append(part)
    return parts


def _runs_without_limits(part: Answer) -> bool:
    if not part.runs or part.basis != "listed":
        return False
    return all(limit.effect == "slow" for limit in part.limits)


def _has_one_type(definition: Definition | None) -> bool:
    if definition is None or len(definition.types) != 1:
        return False
    parameters = (*(definition.inputs or ()), *(definition.outputs or ()))
    return all(parameter.type in definition.types for parameter in parameters)


def _takes(part: Answer, name: str) -> bool:
    return part.type_basis(part.principal_variable, name) in ("listed", "cast")
