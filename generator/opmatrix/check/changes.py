"""The changes to a model that are worth judging it with."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from opmatrix.check import causes
from opmatrix.check.causes import Cause
from opmatrix.check.model import ModelChecks
from opmatrix.check.results import CheckResult
from opmatrix.formats.registry import FORMATS
from opmatrix.graph.dimensions import open_dimensions
from opmatrix.graph.model import Model, Tensor
from opmatrix.spec.lookup import Lookup, lookup_of
from opmatrix.spec.model import Backend

# Exporters write no older one.
_OLDEST_OPSET = 7
# Any size that the model can take shows what being static changes.
_SIDES_AND_LENGTHS = ((224, 128), (32, 16), (64, 64), (28, 32), (256, 256))
_OF_TYPES = ("type", "quantized", "per_axis", "quantized_axis", "scale", "zero_point")

Sizes = tuple[tuple[str, int], ...]


class Change(NamedTuple):
    """One thing that a model's owner could do."""

    key: str
    """As in `Suggestion.changes`."""
    value: Any


def changes_to_try(
    checks: ModelChecks, backend: Backend, result: CheckResult, dims: Sizes
) -> list[Change]:
    """Those that bear on what was found. Only judging the model again tells which of them help."""
    model, changes = checks.model, []
    opset = _best_opset(checks, lookup_of(backend), result)
    if dims:
        changes.append(Change("dims", dims))
    floats = set()
    # What holds a node back in this opset may hide what another would say of its types.
    if opset or any(map(_may_hang_on_types, checks.causes_on(backend, result.device))):
        floats = {tensor.type for tensor in _results(model) if tensor.is_float}
    if floats - {"float32"}:
        changes.append(Change("float_type", "float32"))
    if floats and checks.assumed.quantised_to is None:
        changes.append(Change("as_quantized", "int8"))
    if opset:
        changes.append(Change("opset", opset))
    return changes


def _may_hang_on_types(cause: Cause) -> bool:
    if isinstance(cause, causes.UnmetLimit):
        if any(cause.answer.operator in (known.conversions or ()) for known in FORMATS.values()):
            return True
        return any(clause.subject.facet in _OF_TYPES for clause in cause.limit.clauses())
    return not isinstance(cause, causes.NoEntry | causes.NotSupported | causes.OutsidePattern)


def _results(model: Model) -> Iterator[Tensor]:
    for graph in model.graphs:
        yield from graph.producers


def trial_sizes(model: Model) -> Iterator[Sizes]:
    """Sizes for the open dimensions, the likeliest first. The last fixes only the batch."""
    dimensions = open_dimensions(model) if model.resized else {}
    for side, length in _SIDES_AND_LENGTHS:
        sizes = []
        for name, places in dimensions.items():
            size = side if len(places[0][0].shape or ()) == 4 else length
            if any(axis == 0 for _, axis in places):
                size = 1
            for tensor, axis in places:
                least, most = (tensor.bounds or {}).get(axis, (size, size))
                size = min(max(size, least), most)
            sizes.append((name, size))
        yield tuple(sizes)
    yield tuple(pair for pair in sizes if pair[1] == 1)


def _best_opset(checks: ModelChecks, lookup: Lookup, result: CheckResult) -> int | None:
    """The opset in which most of the model's operators run, and of those the nearest."""
    model = checks.model
    set_id = FORMATS[model.framework].main_set
    coverage, own = lookup.backend.opsets.get(set_id), model.opsets.get(set_id)
    if coverage is None or coverage.last_opset is None or own is None:
        return None
    nodes = [node for node in result.nodes if node.counted and node.operator_set == set_id]
    operators = {node.operator for node in nodes}
    held_back = {node.operator for node in nodes if node.verdict != "runs"}
    used = {checks.assumed.quantised_to, *(tensor.type for tensor in _results(model))}

    def merit(opset: int) -> tuple[int, int, int]:
        answers = [lookup.answer(set_id, name, opset, result.device) for name in operators]
        running = [answer for answer in answers if answer.runs and answer.definition]
        # An operator that is held back by its types may have them in another version.
        types = sum(
            len(used.intersection(names))
            for one in running
            if one.operator in held_back
            for names in one.types.values()
        )
        return len(running), types, -abs(opset - own)

    oldest = _OLDEST_OPSET
    # An opset that lacks one of its operators makes it another model, which is a last resort.
    if coverage.covered.holds(own):
        histories = filter(None, map(coverage.operator_set.operators.get, operators))
        oldest = max([oldest, *(history[0].version for history in histories)])
    candidates = range(oldest, coverage.last_opset + 1)
    best = max(filter(coverage.covered.holds, candidates), key=merit, default=own)
    return None if best == own else best
