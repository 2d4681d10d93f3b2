"""Rules as the limits that a person would write."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from opmatrix.core.datatypes import type_order
from opmatrix.core.definitions import Definition
from opmatrix.limits.evaluate import limit_holds, triggers
from opmatrix.limits.kinds import exists_in
from opmatrix.limits.limit import Limit
from opmatrix.limits.subject import parse_subject
from opmatrix.measure.observations import Observation
from opmatrix.measure.predicates import VERSION, Predicate
from opmatrix.measure.rules import Rule
from opmatrix.measure.table import condition_of

_UNEXPLAINED = {
    "rejected": "Some such nodes were refused, and no rule was found that tells which.",
    "crash": "Some such nodes crashed the runtime, and no rule was found that tells which.",
    "wrong-result": "Some such nodes gave a wrong result, and no rule was found that tells which.",
}


def merged_rules(rules: Sequence[Rule]) -> list[Rule]:
    """Two rules that differ only in one value of one subject are one."""
    merged = [rule._replace(predicates=_joined(rule.predicates)) for rule in rules]
    while pair := next(filter(_differ_in_a_value, combinations(merged, 2)), None):
        first, second = pair
        (old,), (new,) = _only_in(first, second), _only_in(second, first)
        both = _with_values(old, new)
        predicates = tuple(both if one == old else one for one in first.predicates)
        union = first._replace(predicates=predicates, examples=first.examples + second.examples)
        merged = [union if rule is first else rule for rule in merged if rule is not second]
    return merged


def versions_of(rule: Rule, observations: Sequence[Observation]) -> set[int]:
    """Those that the rule holds in, and that have all that it speaks of."""
    definitions = {one.version: one.facts.definition for one in observations}
    versions = set(definitions)
    for predicate in rule.predicates:
        if predicate.subject == VERSION:
            is_above = predicate.relation == "above"
            last = predicate.operand if is_above else predicate.operand - 1
            versions = {one for one in versions if (one > last) == is_above}
            continue
        versions = {one for one in versions if _has_words(definitions[one], predicate)}
        for subject in map(
            parse_subject, filter(None, (predicate.subject, predicate.other_subject))
        ):
            versions = {
                one for one in versions if (d := definitions[one]) and exists_in(subject, d)
            }
    return versions or {one.version for one in rule.examples}


def _has_words(definition: Definition | None, predicate: Predicate) -> bool:
    """A mode may be newer than its attribute."""
    declared = (definition and definition.attributes) or {}
    attribute = declared.get(predicate.subject.removeprefix("attr."))
    if not attribute or not attribute.values or predicate.relation != "is" or predicate.is_negated:
        return True
    return not set(predicate.operand).isdisjoint(attribute.values)


def limit_data(rule: Rule, observations: Sequence[Observation]) -> dict[str, Any]:
    """A `require` under a `when` where that says the same, and else a `forbid`."""
    predicates = [one for one in rule.predicates if one.subject != VERSION]
    effect = {} if rule.effect == "rejected" else {"effect": rule.effect}
    if not rule.is_firm:
        return {**_when(predicates), "text": _UNEXPLAINED[rule.effect]}
    if not predicates:
        return {"require": {"output.count": 0}, "says": "No node of it came out right.", **effect}
    versions = versions_of(rule, observations)
    running = [one for one in observations if one.runs and one.version in versions]
    if rule.effect == "wrong-result":
        running = [one for one in running if one.is_compared]
    for head in sorted(predicates, key=_fitness_as_requirement, reverse=True):
        others = [one for one in predicates if one is not head]
        data = {**_when(others), "require": {head.subject: head.as_requirement()}}
        limit = Limit(
            "require", condition_of(data["require"]), when=condition_of(data.get("when", {}))
        )
        if all(limit_holds(limit, one.facts) or _may_apply(rule, one) for one in running):
            return {**data, **effect}
    return {"forbid": _condition(predicates), **effect}


def _may_apply(rule: Rule, observation: Observation) -> bool:
    tests = [one for one in rule.predicates if one.subject != VERSION]
    return triggers(condition_of(_condition(tests)), observation.facts) is not False


def _when(predicates: Sequence[Predicate]) -> dict[str, Any]:
    return {"when": _condition(predicates)} if predicates else {}


def _condition(predicates: Iterable[Predicate]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for predicate in sorted(predicates, key=_fitness_as_requirement):
        test = predicate.as_trigger()
        if predicate.subject in data:
            data.setdefault("all", []).append({predicate.subject: test})
        else:
            data[predicate.subject] = test
    return data


def _fitness_as_requirement(predicate: Predicate) -> tuple[bool, bool, bool, float, str]:
    """People say "in this mode, the size must be at most 3", not the other way round."""
    subject = predicate.subject
    is_mode = predicate.relation == "is" and isinstance(predicate.operand[0], str)
    is_setting = subject.endswith((".rank", ".type"))
    return not predicate.is_guard, not is_mode, not is_setting, predicate.cost, subject


def _joined(predicates: Sequence[Predicate]) -> tuple[Predicate, ...]:
    """ "Not 3, and not 4" is "not 3 or 4"."""
    joined: dict[object, Predicate] = {}
    for predicate in predicates:
        is_exclusion = (
            predicate.relation == "is" and predicate.is_negated and not predicate.quantifier
        )
        key = predicate.subject if is_exclusion else predicate
        joined[key] = _with_values(joined[key], predicate) if key in joined else predicate
    return tuple(joined.values())


def _only_in(rule: Rule, other: Rule) -> list[Predicate]:
    return [predicate for predicate in rule.predicates if predicate not in other.predicates]


def _differ_in_a_value(pair: tuple[Rule, Rule]) -> bool:
    first, second = pair
    if (first.effect, first.is_firm) != (second.effect, second.is_firm):
        return False
    match _only_in(first, second), _only_in(second, first):
        case [one], [other] if replace(one, operand=other.operand) == other:
            is_flag = one.relation == "is" and isinstance(one.operand[0], bool)
            return one.relation == "is" and not (
                one.is_negated or is_flag or one.quantifier == "every"
            )
    return False


def _with_values(first: Predicate, second: Predicate) -> Predicate:
    values = {*first.operand, *second.operand}
    order = type_order if first.subject.endswith(".type") else None
    return replace(first, operand=tuple(sorted(values, key=order)))
