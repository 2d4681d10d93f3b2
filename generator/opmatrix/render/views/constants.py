"""The contents of a constants module."""

from __future__ import annotations

import builtins
import re
from collections.abc import Mapping
from typing import TypedDict

from opmatrix.render.data import OperatorData, SpecData
from opmatrix.render.python_source import python_name, python_type
from opmatrix.render.views.comments import listed

# Names that the module itself defines or relies on.
_RESERVED = (
    *("VERSION", "OPERATORS", "OPERATOR_SUPPORT", "Final", "TypedDict", "OperatorSupport"),
    *("BACKEND_ID", "BACKEND_NAME", "BACKEND_DEVICES", "BACKEND_LIMITS", "annotations"),
    *("typing", "OperatorStatus", "OperatorCase", "_Stated", "_Case", "_support"),
    *dir(builtins),
)


class SupportData(TypedDict):
    """An item of `OPERATOR_SUPPORT`."""

    status: str
    versions: str | None
    limits: list[str]


class ModuleData(TypedDict):
    """What the template of a constants module writes out."""

    names: dict[str, str]
    groups: dict[str, dict[str, dict[str, str]]]
    list_type: str
    support: dict[str, dict[str, SupportData]]
    limits: list[str]


def constants(spec: SpecData, values: Mapping[str, list[object]]) -> ModuleData:
    """`values` are the spec's named lists, which get names that Python allows."""
    names: dict[str, str] = {}
    taken = set(_RESERVED)
    for written in values:
        name = python_name(written).replace("__", "_")
        while name in taken or re.fullmatch(r"_TYPES_\d+", name):
            name += "_"
        names[written] = name
        taken.add(name)
    groups: dict[str, dict[str, dict[str, str]]] = {
        opset["group"]: {} for opset in spec["opsets"].values()
    }
    support: dict[str, dict[str, SupportData]] = {set_id: {} for set_id in spec["opsets"]}
    for set_id, name, operator in listed(spec):
        if operator["how"] not in ([], ["fused"]):
            groups[spec["opsets"][set_id]["group"]][name] = {
                limit["name"]: names[limit["named_values"]]
                for limit in operator["limits"]
                if {"name", "named_values"} <= limit.keys()
                and limit.keys().isdisjoint(("when", "devices", "versions"))
            }
        support[set_id][name] = {
            "status": operator["status"],
            "versions": operator["versions"],
            "limits": [*operator["remarks"], *_sentences(operator)],
        }
    used = {
        name for group in groups.values() for lists in group.values() for name in lists.values()
    }
    types = sorted({python_type(values[key]) for key, name in names.items() if name in used})
    return {
        "names": names,
        "groups": groups,
        "list_type": " | ".join(types) or "list[str]",
        "support": support,
        "limits": _sentences(spec),
    }


def _sentences(item: SpecData | OperatorData) -> list[str]:
    return [limit["sentence"] for limit in item["limits"]]
