"""Whether the statements that decided a check were measured."""

from __future__ import annotations

from collections.abc import Collection

from opmatrix.check.causes import Cause, NotSupported, UnmetLimit, WrongType
from opmatrix.check.device import Judgement
from opmatrix.check.results import Basis
from opmatrix.spec.answers import Answer
from opmatrix.spec.lookup import Lookup


def basis_of(judgements: Collection[Judgement], lookup: Lookup) -> Basis:
    """Each unit that runs needs a measured entry, and each other a measured cause."""
    if lookup.evidence is None:
        return "vendor"
    running = {id(one.answer): one.answer for one in judgements if one.verdict == "runs"}
    if not all(_is_measured(answer, lookup) for answer in running.values()):
        return "vendor"
    for judgement in judgements:
        blocking = [cause for cause in judgement.causes if cause.verdict == "blocked"]
        if judgement.verdict != "runs" and not any(_was_seen(one, lookup) for one in blocking):
            return "vendor"
        if judgement.pattern:
            # Probes hold one node, so none has tried a pattern.
            return "vendor"
    return "measured"


def _is_measured(answer: Answer, lookup: Lookup) -> bool:
    return lookup.standings(answer).entry == "measured"


def _was_seen(cause: Cause, lookup: Lookup) -> bool:
    if isinstance(cause, UnmetLimit):
        standings = zip(cause.answer.limits, lookup.standings(cause.answer).limits, strict=True)
        return any(limit is cause.limit and one == "measured" for limit, one in standings)
    return isinstance(cause, NotSupported | WrongType) and _is_measured(cause.answer, lookup)
