"""What stands against a model as a whole, whatever its nodes are."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal

from opmatrix.check.causes import Cause, RefusedIrVersion, RefusedOpset, WrongModelType
from opmatrix.check.device import Judgement
from opmatrix.check.reasons import Verdict
from opmatrix.graph.model import Model, Tensor
from opmatrix.lower.assumptions import Assumptions
from opmatrix.lower.units import Unit
from opmatrix.spec.model import Backend, ModelTypes

_RARE_TYPES = ("float64", "bfloat16", "complex64", "complex128", "string")


def against_model(model: Model, backend: Backend, assumed: Assumptions) -> Iterator[Cause]:
    """A runtime refuses an opset that the model imports, even if no counted node is in it."""
    opsets = dict(model.opsets)
    if assumed.opset:
        opsets[assumed.opset[0]] = assumed.opset[1]
    for coverage in backend.opsets.values():
        if coverage.refuses(opsets.get(coverage.id)):
            yield RefusedOpset(coverage, opsets[coverage.id])
    yield from refused_ir_version(model, backend)
    main = model.graphs[0]
    yield from _wrong_types("input", main.inputs, backend.model_types, assumed)
    yield from _wrong_types("output", main.outputs, backend.model_types, assumed)


def refused_ir_version(model: Model, backend: Backend) -> Iterator[Cause]:
    """Nothing, if the backend loads files of the model's version."""
    for coverage in backend.opsets.values():
        loaded = coverage.ir_versions
        if coverage.operator_set.framework != model.framework or model.ir_version is None:
            continue
        if loaded and not loaded.holds(model.ir_version):
            yield RefusedIrVersion(model.ir_version, loaded)


def rare_unstated_types(judgements: Mapping[Unit, Judgement]) -> set[str]:
    """The rare types of nodes that run only because nothing is said of types."""
    found: set[str] = set()
    for unit, judgement in judgements.items():
        answer = judgement.answer
        if judgement.verdict != "runs" or not judgement.is_counted or answer.basis != "listed":
            continue
        rare = {one.type for one in unit.node.inputs if one and one.type in _RARE_TYPES}
        facets = (clause.subject.facet for limit in answer.limits for clause in limit.clauses())
        if rare and not answer.types and "type" not in facets:
            found.update(filter(None, rare))
    return found


def _wrong_types(
    side: Literal["input", "output"],
    tensors: tuple[Tensor, ...],
    types: ModelTypes,
    assumed: Assumptions,
) -> Iterator[Cause]:
    allowed = types.inputs if side == "input" else types.outputs
    for tensor in tensors:
        forms = {tensor.type}
        if tensor.is_float:
            # A quantiser can leave a model's boundary in float, or not.
            forms = {assumed.float_type or tensor.type, assumed.quantised_to} - {None}
        if forms.issubset(types.inner_only):
            yield WrongModelType("blocked", side, tensor.name, tensor.type, None)
        elif allowed is not None and forms.isdisjoint(allowed):
            verdict: Verdict = "blocked" if tensor.type else "unknown"
            yield WrongModelType(verdict, side, tensor.name, tensor.type, allowed)
