"""ONNX Runtime's CPU provider: a model runs if a session loads it and gives a result."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from opmatrix.core.datatypes import canonical_type
from opmatrix.formats.onnx.type_codes import ONNX_TYPE_CODES
from opmatrix.runtimes.adapter import Adapter, Outcome, read_inputs, refusal
from opmatrix.runtimes.comparison import compared

_TYPE_CODES = {name: number for number, name in ONNX_TYPE_CODES.items()}
# The types that its Python interface cannot pass as arrays, and not even as OrtValues.
_NOT_AS_ARRAY = re.compile(r"bfloat|float[468]e|int[24]|complex")
_NOT_AS_VALUE = re.compile(r"float[46]e|int[24]|complex|string")


def _run(model: Path, target: str | None) -> Outcome:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = 1
    try:
        session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        results = _infer(session, read_inputs(model))
    except Exception as error:
        # Its exceptions share no base class of their own.
        refused = refusal(error, model)
        return refused._replace(kind="machine") if "construct locale" in refused.detail else refused
    return Outcome("runs") if results is None else compared(model, results)


def _infer(session: Any, inputs: dict[str, Any]) -> Any:
    """Some kernels refuse a node only when it runs. Values that Python cannot pass are not run."""
    from onnxruntime import OrtValue

    types = {item.name: canonical_type(item.type) or "" for item in session.get_inputs()}
    output_types = [canonical_type(item.type) or "" for item in session.get_outputs()]
    if not any(map(_NOT_AS_ARRAY.search, (*types.values(), *output_types))):
        return session.run(None, {name: inputs[name] for name in types})
    if any(name not in _TYPE_CODES or _NOT_AS_VALUE.search(name) for name in types.values()):
        return None
    # An OrtValue only borrows its array's memory.
    arrays = {name: inputs[name].copy() for name in types}
    values = {}
    for name, array in arrays.items():
        values[name] = OrtValue.ortvalue_from_numpy_with_onnx_type(array, _TYPE_CODES[types[name]])
    session.run_with_ort_values(None, values)
    return None


ADAPTER = Adapter(
    name="onnxruntime",
    formats=("onnx",),
    imports=("onnxruntime", "ml_dtypes"),
    distribution="onnxruntime",
    run=_run,
    extra="verify",
)
