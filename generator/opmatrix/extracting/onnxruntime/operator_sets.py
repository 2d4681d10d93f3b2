"""ONNX Runtime's own operators, from its schema registry."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any

import onnxruntime
from onnxruntime.capi import onnxruntime_pybind11_state as registry

from opmatrix.formats.extraction import ExtractedSet, Operators
from opmatrix.formats.onnx.operator_sets import definition_of, is_standard, parsed_attribute

ADDITIONS = "onnxruntime-additions"
# Its other domains hold ONNX's operators, or forms that only arise inside a session.
_SET_IDS = {
    "com.microsoft": "com.microsoft",
    "com.microsoft.nchwc": "com.microsoft.nchwc",
    "": ADDITIONS,
}


def extract() -> list[ExtractedSet]:
    """A set for each of its domains, and one for what it adds to the default domain."""
    sets: dict[str, Operators] = {set_id: {} for set_id in _SET_IDS.values()}
    for schema in sorted(registry.get_all_operator_schema(), key=lambda s: s.since_version):
        if schema.domain in _SET_IDS and not is_standard(schema):
            history = sets[_SET_IDS[schema.domain]].setdefault(schema.name, [])
            history.append(definition_of(_as_onnx_has_it(schema)))
    release = onnxruntime.__version__
    return [
        ExtractedSet(set_id, release, operators, custom=True) for set_id, operators in sets.items()
    ]


def _as_onnx_has_it(schema: Any) -> SimpleNamespace:
    """The runtime's binding spells a few fields differently, and offers no function bodies."""
    attributes = {}
    for name, attribute in schema.attributes.items():
        attributes[name] = SimpleNamespace(
            type=attribute.type,
            required=attribute.required,
            default_value=parsed_attribute(attribute._default_value),
        )
    return SimpleNamespace(
        since_version=schema.since_version,
        deprecated=schema.deprecated,
        has_function=False,
        has_context_dependent_function=False,
        attributes=attributes,
        inputs=list(map(_parameter, schema.inputs)),
        outputs=list(map(_parameter, schema.outputs)),
        type_constraints=schema.type_constraints,
    )


def _parameter(given: Any) -> SimpleNamespace:
    return SimpleNamespace(name=given.name, type_str=given.typeStr, option=given.option)
