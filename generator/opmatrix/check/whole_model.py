"""What stands against a model as a whole, whatever its nodes are."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from opmatrix.check.causes import Cause, RefusedIrVersion, RefusedOpset, WrongModelType
from opmatrix.check.reasons import Verdict
from opmatrix.graph.model import Model, Tensor
from opmatrix.lower.assumptions import Assumptions
from opmatrix.spec.model import Backend, ModelTypes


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
