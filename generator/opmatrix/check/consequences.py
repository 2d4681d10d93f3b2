"""Telling a cause from a finding that only follows from it."""

from __future__ import annotations

from collections.abc import Mapping

from opmatrix.check import causes
from opmatrix.check.causes import Cause
from opmatrix.check.device import Judgement
from opmatrix.check.placement import is_tested_at_load
from opmatrix.graph.model import Tensor
from opmatrix.lower.units import Unit


def own_causes(judgement: Judgement) -> list[Cause]:
    """A node's causes, without those that another of them brings with it."""
    found = judgement.causes
    if judgement.verdict != "blocked":
        return found
    for cause in found:
        # No limit matters for an operator that the backend does not have.
        if isinstance(cause, causes.NoEntry) and cause.verdict == "blocked":
            return [cause, *filter(is_tested_at_load, found)]
    # A float node on an integer backend breaks every limit on types at once.
    of_types = [cause for cause in found if _is_of_types(cause)]
    first = min(
        of_types, key=lambda one: (not is_tested_at_load(one), _is_particular(one)), default=None
    )
    return [
        cause
        for cause in found
        if (cause is first or cause not in of_types or is_tested_at_load(cause))
        and not lacks_facts(cause)
    ]


def lacks_facts(cause: Cause) -> bool:
    """Whether it stands only because the model does not tell a type, a shape or a value."""
    if isinstance(cause, causes.InBody):
        return lacks_facts(cause.cause)
    if isinstance(cause, causes.UnmetLimit):
        return cause.verdict == "unknown" and bool(cause.findings)
    return isinstance(cause, causes.UnknownType | causes.UndecidedPattern | causes.UnbuiltBody)


def obscured_by(judgements: Mapping[Unit, Judgement]) -> dict[Unit, str]:
    """The units whose inputs are not known since an operator before them is not understood."""
    origins: dict[Tensor, str] = {}
    obscured = {}
    for unit, judgement in judgements.items():
        origin = next((origins[one] for one in unit.node.inputs if one in origins), None)
        if origin is not None:
            obscured[unit] = origin
        elif unit.node.pure is None and judgement.verdict != "runs":
            origin = judgement.operator
        for tensor in unit.node.outputs if origin else ():
            if origin and tensor and (tensor.type is None or tensor.shape is None):
                origins[tensor] = origin
    return obscured


def _is_of_types(cause: Cause) -> bool:
    if not isinstance(cause, causes.UnmetLimit):
        return isinstance(cause, causes.WrongType | causes.InnerType)
    facets = {finding.subject.facet for finding in cause.findings}
    return cause.verdict == "blocked" and bool(facets) and facets <= {"type", "quantized"}


def _is_particular(cause: Cause) -> bool:
    """A general limit reads the same on every node, so it makes one group of them all."""
    return not (isinstance(cause, causes.UnmetLimit) and cause.limit in cause.answer.general_limits)
