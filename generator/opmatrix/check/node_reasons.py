"""The reasons that one node is given, with all that may help its owner."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from opmatrix.check.causes import RefusedOpset, UncoveredOpset
from opmatrix.check.consequences import lacks_facts, own_causes
from opmatrix.check.device import Judgement
from opmatrix.check.reasons import Reason
from opmatrix.check.wording import Wording
from opmatrix.core.spans import joined, parse_text
from opmatrix.core.words import listing, unique
from opmatrix.spec.answers import Answer


class NodeReasons:
    """Large models repeat a few reasons many times, so each is made once."""

    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._completed = cache(_completed)

    def of(
        self, judgement: Judgement, devices: tuple[str, ...], origin: str | None
    ) -> tuple[Reason, ...]:
        """`devices` do not block the node. `origin` is an operator that obscures its inputs."""
        if not judgement.causes:
            return ()
        reasons = []
        workaround = _workaround(judgement.answer)
        for cause in own_causes(judgement):
            follows_from = judgement.kept_for or (origin if origin and lacks_facts(cause) else "")
            reason = self._wording.reason(cause)
            advised = "" if isinstance(cause, RefusedOpset | UncoveredOpset) else workaround
            reasons.append(self._completed(reason, devices, advised, str(follows_from)))
        return unique(reasons)


def _workaround(answer: Answer) -> str:
    """That of the entry that applies or, if none does, of any of the operator's."""
    if answer.entry is not None:
        return answer.entry.workaround
    operator = answer.coverage.operators.get(answer.operator) if answer.coverage else None
    entries = operator.entries if operator else ()
    return next((entry.workaround for entry in entries if entry.workaround), "")


def _completed(
    reason: Reason, devices: tuple[str, ...], workaround: str, follows_from: str
) -> Reason:
    if devices and reason.verdict == "blocked":
        elsewhere = f"That does not block it on {listing(devices)}."
        reason = replace(reason, way_out=joined((parse_text(reason.way_out), elsewhere)).source)
    if workaround and not follows_from:
        reason = replace(reason, workaround=str(workaround))
    return replace(reason, follows_from=follows_from) if follows_from else reason
