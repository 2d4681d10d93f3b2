"""What stands against a model as a whole, whatever its nodes are."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from opmatrix.check.causes import Cause, RefusedIrVersion, RefusedOpset, WrongModelType
from opmatrix.check.reasons import Verdict
from opmatrix.graph.model import Model, Tensor
from opmatrix.lower.assumptions import Assumptions
from opmatrix.spec.model import Backend


def against_model(model: Model, backend: Backend, assumed: Assumptions) -> Iterator[Cause]:
    """A runtime refuses an opset that the model imports, even if no counted node is in it."""
    opsets = dict(model.opsets)
    if assumed.opset:
        opsets[assumed.opset[0]] = assumed.opset[1]
    for coverage in backend.opsets.values():
        if coverage.refuses(opsets.get(coverage.id)):
            yield RefusedOpset(coverage, opsets[coverage.id])
        loaded = coverage.ir_versions
        if coverage.operator_set.framework != model.framework or model.ir_version is None:
            continue
        if loaded and not loaded.holds(model.ir_version):
            yield RefusedIrVersion(model.ir_version, loaded)
    main, allowed = model.graphs[0], backend.model_types
    yield from _wrong_types("input", main.inputs, allowed.inputs, assumed)
    yield from _wrong_types("output", main.outputs, allowed.outputs, assumed)


def _wrong_types(
    side: Literal["input", "output"],
    tensors: tuple[Tensor, ...],
    allowed: tuple[str, ...] | None,
    assumed: Assumptions,
) -> Iterator[Cause]:
    for tensor in tensors if allowed else ():
        assert allowed is not None
        # A quantiser can leave a model's boundary in float, or not.
        forms = {assumed.float_type or tensor.type, assumed.quantised_to}
        if (forms if tensor.is_float else {tensor.type}).isdisjoint(allowed):
            verdict: Verdict = "blocked" if tensor.type else "unknown"
            yield WrongModelType(verdict, side, tensor.name, tensor.type, allowed)
