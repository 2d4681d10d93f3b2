"""Two answers to one question, compared."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from opmatrix.core.definitions import Definition
from opmatrix.diff.bodies import body_cannot_run, types_that_body_runs
from opmatrix.diff.changes import Difference
from opmatrix.diff.limits import limit_differences
from opmatrix.diff.proof.formulas import Formula, disjunction
from opmatrix.diff.proof.other_versions import completed
from opmatrix.diff.proof.variables import Variables
from opmatrix.diff.routes import Hazard, Routes, hazards
from opmatrix.diff.types import type_differences
from opmatrix.diff.wording import Sentences, by_route, sentences
from opmatrix.spec.answers import Answer
from opmatrix.spec.lookup import Lookup

GAINED, LOST = "gained", "lost"
"""The kinds of a difference that does not yet know if it is of an operator or only part of one."""

_Standing = Literal["kernel", "body", "none"]
_STATUSES = {"unsupported": "not supported", "planned": "planned", "unknown": "not listed"}


class Asked(NamedTuple):
    """An answer, with whom to ask about the operators of its function body."""

    answer: Answer
    lookup: Lookup
    device: str | None


def answer_differences(old: Asked, new: Asked, said: Sentences) -> list[Difference]:
    """If none is a loss, every node that ran by the old answer runs by the new one."""
    old, new = _in_effect(_as_declaration(old, new.answer)), _in_effect(new)
    if _statements(old.answer) == _statements(new.answer):
        return list(_definition_changes(old.answer, new.answer))
    if _follows_from_settings(old.answer) and _follows_from_settings(new.answer):
        return []
    was, now = _standing(old), _standing(new)
    if was == "none" or now == "none":
        return list(_status_changes(old.answer, new.answer, was, now))
    return [*_definition_changes(old.answer, new.answer), *_Comparison(old, new).differences(said)]


def is_out_of_cover(answer: Answer) -> bool:
    """Whether the opset is one that the spec says nothing of, or that the runtime refuses."""
    return answer.basis in ("uncovered", "refused")


def _as_declaration(old: Asked, new: Answer) -> Asked:
    """A constant passes in a set that the spec does not speak of, until an entry binds it."""
    if old.answer.basis != "unspoken" or new.coverage is None or new.is_exempt:
        return old
    if new.operator not in new.coverage.operator_set.declarations:
        return old
    exempt = replace(old.answer, basis="declaration", definition=new.definition, is_exempt=True)
    return old._replace(answer=exempt)


def _in_effect(asked: Asked) -> Asked:
    """Nothing that is stated of an exempt declaration stands against it."""
    answer = asked.answer
    if not answer.is_exempt:
        return asked
    free = replace(answer, status="supported", how="folded", types={}, casts={}, body=None)
    return asked._replace(answer=replace(free, general_limits=(), own_limits=(), pattern_limits=()))


def _statements(answer: Answer) -> tuple[object, ...]:
    routes = (answer.basis == "function", answer.body, answer.casts)
    limits = (answer.general_limits, answer.own_limits, answer.pattern_limits)
    return (answer.status, answer.runs, answer.types, routes, limits)


def _follows_from_settings(answer: Answer) -> bool:
    """A change of a set's settings is said once. A declaration hangs on having no entry at all."""
    return answer.basis not in ("listed", "pattern", "declaration")


def _standing(asked: Asked) -> _Standing:
    if asked.answer.status != "supported":
        return "none"
    if asked.answer.basis != "function":
        return "kernel"
    return "none" if body_cannot_run(*asked) else "body"


def _status_changes(
    old: Answer, new: Answer, was: _Standing, now: _Standing
) -> Iterator[Difference]:
    if now == "kernel":
        lead = "Now supported with limits" if new.own_limits else "Now supported"
        yield Difference(GAINED, lead, "", False)
    elif now == "body":
        yield Difference(GAINED, "Now left to its function body", "", False)
    elif old.basis == "declaration" and new.status == "unknown":
        yield Difference(LOST, "No longer known to run", "", True)
    elif was != "none":
        is_unlisted = _status(new) == "not listed" and not is_out_of_cover(new)
        yield Difference(LOST, f"No longer {'listed' if is_unlisted else 'supported'}", "", True)
    elif _status(old) != _status(new) and not is_out_of_cover(old) and not is_out_of_cover(new):
        yield Difference("status", f"Was {_status(old)}, is now {_status(new)}", "", False)


def _status(answer: Answer) -> str:
    """Of an answer by which nothing runs."""
    if answer.basis == "function" and answer.coverage is not None:
        return _STATUSES[answer.coverage.unlisted]
    return _STATUSES[answer.status]


def _definition_changes(old: Answer, new: Answer) -> Iterator[Difference]:
    """Specs of two projects may each have their own version of an operator set."""
    if old.definition is new.definition or not (old.runs and new.runs):
        return
    if (new.types or new.limits) and _meaning(old.definition) != _meaning(new.definition):
        yield Difference("operator-revised", "Its definition has changed", "", True, True)


def _meaning(definition: Definition | None) -> tuple[object, ...]:
    if definition is None:
        return ()
    return (definition.attributes, definition.inputs, definition.outputs, definition.types)


def _history(answer: Answer) -> tuple[Definition, ...]:
    if answer.coverage is None:
        return ()
    return answer.coverage.operator_set.operators.get(answer.operator, ())


class _Comparison:
    """Two answers that are both supported."""

    def __init__(self, old: Asked, new: Asked) -> None:
        self._old, self._new = old.answer, new.answer
        limits = (*old.answer.limits, *new.answer.limits)
        clauses = (clause for limit in limits for clause in limit.clauses())
        self._definition = completed(new.answer.definition, _history(new.answer))
        variables = Variables(self._definition, clauses)
        self._before, self._after = Routes(old.answer, variables), Routes(new.answer, variables)
        principal = new.answer.principal_variable
        proved = types_that_body_runs(*new)
        self._body_runs: Formula = disjunction(variables.types.has(principal, t) for t in proved)

    def differences(self, said: Sentences) -> list[Difference]:
        if self._new.basis == "function":
            return [self._left_to_body()]
        found = list(self._fusion_changes())
        if self._old.basis == "function":
            return found or [self._given_a_kernel()]
        found += type_differences(self._before, self._after, self._body_runs)
        found += limit_differences(self._before, self._after, said)
        # The other routes are searched last, since most losses on them have been said by now.
        if not any(difference.loss for difference in found) and self._may_reroute():
            hazard = self._first_hazard()
            if hazard is not None:
                found.append(self._rerouted(hazard))
        return found

    def _fusion_changes(self) -> Iterator[Difference]:
        if self._old.runs and not self._new.runs:
            yield Difference("how-changed", "Now runs only inside a pattern", "", True)
        elif self._new.runs and not self._old.runs:
            yield Difference("how-changed", "Now also runs outside a pattern", "", False)

    def _left_to_body(self) -> Difference:
        if self._first_hazard() is None:
            return Difference("how-changed", "Now runs by its function body", "", False)
        return Difference(LOST, "Now left to its function body", "", True, True)

    def _given_a_kernel(self) -> Difference:
        hazard = self._first_hazard()
        if hazard is not None:
            return self._rerouted(hazard)
        return Difference(GAINED, "Now supported", "", False)

    def _may_reroute(self) -> bool:
        """That a whole spec has fewer casts or bodies is a loss that is said once."""
        old, new = self._old, self._new
        if old.body is not None and new.body is None:
            return False
        if old.body is new.body is None and not old.casts.items() <= new.casts.items():
            return False
        return old.runs and bool(self._before.detour or self._after.detour)

    def _first_hazard(self) -> Hazard | None:
        return next(hazards(self._before, self._after, self._body_runs), None)

    def _rerouted(self, hazard: Hazard) -> Difference:
        was = by_route(hazard.was)
        if hazard.now is None:
            return Difference("types-lost", f"Types that ran {was} may be left out", "", True, True)
        detail = sentences([hazard.limit], self._definition) if hazard.limit else ""
        if hazard.now == hazard.was:
            return Difference("limit-added", f"Limit added where it runs {was}", detail, True, True)
        lead = f"Nodes that ran {was} now run {by_route(hazard.now)}"
        return Difference("how-changed", lead, detail, True, True)
