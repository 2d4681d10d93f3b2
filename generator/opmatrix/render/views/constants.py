"""The contents of a constants module."""

from __future__ import annotations

import builtins

from opmatrix.render.python_source import python_name, python_type
from opmatrix.render.resolved import Data
from opmatrix.render.views.comments import listed

# Names that the module itself defines or relies on.
_RESERVED = (
    *("VERSION", "OPERATORS", "OPERATOR_SUPPORT", "Final", "TypedDict", "OperatorSupport"),
    *("BACKEND_ID", "BACKEND_NAME", "BACKEND_DEVICES", "BACKEND_LIMITS", "annotations"),
    *dir(builtins),
)


def constants(spec: Data, values: Data) -> Data:
    names: dict[str, str] = {}
    taken = set(_RESERVED)
    for written in values:
        name = python_name(written).replace("__", "_")
        while name in taken:
            name += "_"
        names[written] = name
        taken.add(name)
    groups: dict[str, Data] = {opset["group"]: {} for opset in spec["opsets"].values()}
    support: dict[str, Data] = {set_id: {} for set_id in spec["opsets"]}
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
            "limits": [*operator["remarks"], *sentences(operator)],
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
        "limits": sentences(spec),
    }


def sentences(item: Data) -> list[str]:
    return [limit["sentence"] for limit in item["limits"]]
