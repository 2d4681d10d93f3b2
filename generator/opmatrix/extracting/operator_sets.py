"""`opmatrix extract` for operator sets."""

from __future__ import annotations

import importlib
import json
from typing import Any

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.resources import need_extra
from opmatrix.core.words import suggestion

SOURCES = ("onnx", "tflite", "openvino")


def extract_operator_sets(source: str) -> dict[str, str]:
    """The JSON text of each operator set that an installed package defines, by the set's id."""
    if source not in SOURCES:
        raise OpmatrixError(
            f'cannot extract operator sets from "{source}"', suggestion(source, SOURCES)
        )
    need_extra("extract", f"extracting from {source}", source)
    module = importlib.import_module(f"opmatrix.formats.{source}.operator_sets")
    return {document["id"]: _as_json(document) for document in module.extract()}


def _as_json(document: dict[str, Any]) -> str:
    """One line for each operator version, so that a new release makes a readable diff."""
    head = [f"  {json.dumps(k)}: {json.dumps(v)}," for k, v in document.items() if k != "operators"]
    operators = [
        f"    {json.dumps(name)}: [\n"
        + ",\n".join(f"      {json.dumps(item, separators=(',', ':'))}" for item in history)
        + "\n    ]"
        for name, history in document["operators"].items()
    ]
    return "\n".join(["{", *head, '  "operators": {', ",\n".join(operators), "  }", "}\n"])
