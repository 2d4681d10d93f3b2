"""What stands against one unit, given what the spec says of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import assert_never

from opmatrix.check import causes
from opmatrix.check.causes import Cause
from opmatrix.check.reasons import Verdict, worst
from opmatrix.core.words import unique
from opmatrix.graph.model import Node
from opmatrix.limits.evaluate import limit_holds, triggers
from opmatrix.limits.facts import Facts
from opmatrix.limits.findings import facts_missing, values_found
from opmatrix.limits.limit import Limit
from opmatrix.lower.cast import Cast
from opmatrix.lower.kernels import operands_of, signature_of, unlisted_types
from opmatrix.lower.units import BodyUnit, Unit
from opmatrix.spec.answers import Answer
from opmatrix.spec.support import Coverage

_WHEN_UNLISTED: dict[str, Verdict] = {"unsupported": "blocked", "unknown": "unknown"}


def verdict_on(found: Iterable[Cause]) -> Verdict:
    """The worst of the causes' verdicts."""
    return worst(cause.verdict for cause in found)


def judge(unit: Unit, answer: Answer) -> list[Cause]:
    """Nothing, or only advice, if the unit runs."""
    if unit.lacking_opset and (unit.is_counted or unit.made_by == "absorb"):
        return [causes.NotInOpset(unit.lacking_opset)]
    if unit.misfit_batch:
        return [causes.MisfitBatch(unit.misfit_batch)]
    found = _as_it_is(unit, answer)
    if unit.decomposed is None or verdict_on(found) == "runs":
        return found
    # A composite fares as well as the better of itself and its decomposition.
    inside = _against_body(unit.decomposed)
    if verdict_on(inside) == verdict_on(found):
        return [*found, *inside]
    return found if verdict_on(inside) == "blocked" else inside


def _as_it_is(unit: Unit, answer: Answer) -> list[Cause]:
    if unit.made_by in ("fold", "absorb") or answer.is_exempt:
        return []
    if unit.made_by == "compiled":
        return [causes.AlreadyCompiled()]
    if unit.node.structural and answer.basis in ("unspoken", "refused"):
        return []
    coverage = answer.coverage
    if coverage is None:
        return [causes.UnspokenSet(_WHEN_UNLISTED[answer.status], answer.operator_set)]
    match answer.basis:
        case "refused":
            return [causes.RefusedOpset(coverage, answer.version)]
        case "uncovered":
            return [causes.UncoveredOpset(coverage, answer.version), *_in_last_opset(unit, answer)]
        case "unlisted" | "function" | "unspoken":
            found = _without_entry(unit, answer, coverage)
        case "listed" | "pattern" | "declaration":
            found = _with_entry(unit, answer)
        case _:
            assert_never(answer.basis)
    return [*found, *_undecided_pattern(unit.node, answer)]


def _in_last_opset(unit: Unit, answer: Answer) -> Iterator[Cause]:
    """The spec says nothing of this opset, but what it says of the last is a fair warning."""
    last = answer.last_covered
    # The node has no function body for an opset other than its own.
    if last is None or last.body is not None:
        return
    older = replace(unit, node=replace(unit.node, version=last.version))
    for cause in judge(Cast().apply(older, last), last):
        if cause.verdict == "blocked":
            yield causes.InLastOpset(last.version, cause)


def _without_entry(unit: Unit, answer: Answer, coverage: Coverage) -> list[Cause]:
    verdict = _WHEN_UNLISTED[coverage.unlisted]
    if unit.made_by == "expand":
        found = _against_body(unit.body)
        # A blocked body settles nothing while the operator may have a kernel of its own.
        if verdict == "blocked" or verdict_on(found) != "blocked":
            return found
    if unit.outdated_body and verdict == "blocked":
        return [causes.UnusedBody(answer, unit.outdated_body)]
    return [causes.NoEntry(verdict, answer), *_against_limits(unit.node, answer, answer.limits)]


def _with_entry(unit: Unit, answer: Answer) -> list[Cause]:
    if answer.status != "supported":
        return [causes.NotSupported(answer)]
    if not answer.runs:
        return [causes.OutsidePattern(answer)]
    if answer.coverage and (tried := answer.coverage.tried_types):
        for operand in signature_of(unit.node):
            if operand.type and operand.type not in tried:
                return [causes.UntriedType(operand.type)]
    if unit.made_by == "expand":
        found = _against_body(unit.body)
        if verdict_on(found) != "blocked":
            return [*found, *_against_limits(unit.node, answer, answer.body_limits)]
    return [*_against_types(unit.node, answer), *_against_limits(unit.node, answer, answer.limits)]


def _against_types(node: Node, answer: Answer) -> Iterator[Cause]:
    if not answer.types:
        return
    signature = signature_of(node)
    for variable, operand in unlisted_types(signature, answer):
        yield causes.WrongType(answer, variable, operand, signature)
    for variable, listed in answer.types.items():
        operands = operands_of(variable, signature, answer.definition)
        if operands is None:
            yield causes.NoTypeVariables(answer.operator_set)
            return
        # The operands of one variable share a type, so any that is known speaks for the rest.
        if not operands or any(operand.type for operand in operands):
            continue
        admitted = answer.admitted_types(variable)
        if not admitted or not set(listed).issuperset(admitted):
            yield causes.UnknownType(answer, operands[0])


def _against_limits(node: Node, answer: Answer, limits: Iterable[Limit]) -> Iterator[Cause]:
    facts = Facts(node, answer.definition)
    for limit in limits:
        holds = limit_holds(limit, facts)
        if holds:
            continue
        verdict: Verdict = "unknown" if holds is None else "blocked"
        if limit.effect == "slow":
            if holds is None and limit.kind != "text":
                continue
            verdict = "runs"
        findings = facts_missing(limit, facts) if holds is None else values_found(limit, facts)
        yield causes.UnmetLimit(verdict, answer, limit, findings)


def _undecided_pattern(node: Node, answer: Answer) -> list[Cause]:
    if answer.role is None:
        return []
    pattern, position = answer.role
    when, facts = pattern.nodes[position].when, Facts(node, answer.definition)
    if triggers(when, facts) is not None:
        return []
    findings = facts_missing(Limit("require", when), facts)
    return [causes.UndecidedPattern(answer, pattern.name, findings)]


def _against_body(body: tuple[BodyUnit, ...] | None) -> list[Cause]:
    if body is None:
        return [causes.UnbuiltBody()]
    found = []
    for unit, answer in body:
        for cause in (*_mixed_types(unit.source, answer), *judge(unit, answer)):
            found.append(causes.InBody(cause.verdict, unit.node.operator, cause))
    return list(unique(found))


def _mixed_types(node: Node, answer: Answer) -> Iterator[Cause]:
    """A body may be invalid for types that its operator admits, and then no runtime loads it."""
    # The tensors that pass through a loop or a branch share a variable, but not a type.
    if answer.definition is None or node.bodies:
        return
    signature = signature_of(node)
    for variable in answer.definition.types:
        operands = operands_of(variable, signature, answer.definition) or ()
        types = unique(operand.type for operand in operands if operand.type)
        if len(types) > 1:
            yield causes.MixedTypes(types)
