"""Rows for the support, layer and version tables."""

from __future__ import annotations

from typing import Any, NamedTuple

from opmatrix.core.versions import parse_versions
from opmatrix.core.words import code, counted, slug, unique
from opmatrix.limits.prose.sentences import describe_versions
from opmatrix.render.resolved import Data
from opmatrix.render.views.comments import comments, errata, listed, type_lines

_OPTIONAL_COLUMNS = ("versions", "types", "layers", "notes")
_COUNTED = {
    "supported": "supported",
    "limited": "supported with limits",
    "planned": "planned",
    "unsupported": "not supported",
    "not_listed": "not listed",
}


class SupportTable(NamedTuple):
    set_id: str
    opset: Data
    columns: list[str]
    """The optional ones that some row fills."""
    rows: list[Data]
    limited: list[Data]


def opset_title(opset: Data) -> str:
    through = f" through opset {opset['through']}" if opset["through"] else ""
    return f"{opset['name']}{through}"


def totals(opset: Data) -> str:
    counts = opset["totals"]
    parts = (
        f"{counts[key]} {words}"
        for key, words in _COUNTED.items()
        if counts[key] or key != "planned"
    )
    return f"Of {counted(counts['total'], 'operator')}: {', '.join(parts)}."


def support_tables(spec: Data) -> list[SupportTable]:
    """One table for each operator set, with a row for each operator that is listed."""
    taken: set[str] = set()
    tables = []
    for set_id, operators in spec["operators"].items():
        rows = [_support_row(name, operator) for name, operator in operators.items()]
        limited = [row for row in rows if row["status"] == "limited"]
        for row in limited:
            row["anchor"] = _anchor(spec, row["name"], taken)
        columns = [key for key in _OPTIONAL_COLUMNS if any(row[key] for row in rows)]
        tables.append(SupportTable(set_id, spec["opsets"][set_id], columns, rows, limited))
    return tables


def _support_row(name: str, operator: Data) -> Data:
    said = _said(operator)
    # A limited operator's comments stand in a section of their own.
    has_notes = operator["status"] != "limited" and any(said.values())
    types = type_lines(operator)
    return {**operator, **said, "name": name, "types": types, "notes": has_notes, "anchor": None}


def _anchor(spec: Data, name: str, taken: set[str]) -> str:
    """A distinct HTML id, also among the regions of one file."""
    anchor = slug(f"{spec['id']}-{spec['release']}-{name}").replace(".", "-")
    if anchor in taken:
        anchor = f"{anchor}-{len(taken)}"
    taken.add(anchor)
    return anchor


def _said(item: Data) -> Data:
    return {"comments": comments(item), "errata": errata(item)}


def pattern_rows(spec: Data) -> list[Data]:
    return [{**item, **_said(item), "name": name} for name, item in spec["patterns"].items()]


def rows_by_status(spec: Data, status: str) -> dict[str, list[Data]]:
    """By operator set; one that has no such operator is left out."""
    found: dict[str, list[Data]] = {}
    for set_id, name, operator in listed(spec):
        if operator["status"] == status:
            found.setdefault(set_id, []).append({"name": name, **_said(operator)})
    return found


def rows_by_how(spec: Data, how: str, title: str) -> list[Data]:
    """A comment that only repeats the table's title is left out."""
    rows = [
        {"name": name, "opset": set_id, **_said(_qualified(operator, spec["opsets"][set_id]))}
        for set_id, name, operator in listed(spec)
        if how in operator["how"]
    ]
    for row in rows:
        row["comments"] = [comment for comment in row["comments"] if comment != f"{title}."]
    return rows


def _qualified(operator: Data, opset: Data | None = None) -> Data:
    """For a table with no column for types or, if the set is given, for versions."""
    remarks = [f"Types: {line}." for line in type_lines(operator)]
    if opset and operator["versions"]:
        versions = parse_versions(operator["versions"]).closed(opset["matching"])
        remarks.insert(0, f"Runs {describe_versions(versions, opset['matching'])}.")
    return {**operator, "remarks": [*remarks, *operator["remarks"]]}


def version_rows(spec: Data) -> list[Data]:
    """One row for each operator name that runs, with its ranges in every operator set."""
    rows: dict[str, Data] = {}
    for set_id, name, operator in listed(spec):
        if operator["status"] in ("supported", "limited"):
            row = rows.setdefault(
                name, {"name": name, "opset": set_id, "ranges": [], "operators": {}}
            )
            ranges = (operator["versions"] or "all").replace(" ", "")
            row["ranges"].append(f"{set_id}({ranges})")
            row["operators"][set_id] = _qualified(operator)
    for row in rows.values():
        row.update(_pooled(list(row.pop("operators").items())))
    return sorted(rows.values(), key=lambda row: (row["name"].lower(), row["name"]))


def layer_rows(spec: Data) -> list[Data]:
    """One row for each native layer. An operator that names none stands for itself."""
    declared = bool(spec["layers"])
    members: dict[str | None, list[tuple[str, str, Data]]] = {name: [] for name in spec["layers"]}
    for set_id, name, operator in listed(spec):
        if operator["status"] in ("supported", "limited"):
            stands_alone = not {"folded", "fused"}.issuperset(operator["how"])
            item = _qualified(operator, spec["opsets"][set_id])
            for layer in operator["layers"] or [None if declared else name] * stands_alone:
                members.setdefault(layer, []).append((set_id, name, item))
    for name, pattern in spec["patterns"].items():
        chain = " → ".join(pattern["operators"])
        members.setdefault(pattern["layer"] or name, []).append((pattern["opset"], chain, pattern))
    return [_layer_row(spec, layer, members[layer]) for layer in members]


def _layer_row(spec: Data, layer: str | None, members: list[tuple[str, str, Data]]) -> Data:
    pooled = _pooled([(name, item) for _, name, item in members])
    own = spec["layers"].get(layer)
    return {
        "name": layer,
        "operators": {s: [name for of, name, _ in members if of == s] for s in spec["opsets"]},
        "comments": pooled["comments"] + (comments(own) if own else []),
        "errata": pooled["errata"] + (errata(own) if own else []),
    }


def _pooled(items: list[tuple[str, Data]]) -> dict[str, Any]:
    """Each sentence once. One that holds for only some of the items is labelled with them."""
    holders: dict[str, list[str]] = {}
    for label, item in items:
        for sentence in unique(comments(item)):
            holders.setdefault(sentence, []).append(label)
    return {
        "comments": [
            sentence if len(labels) == len(items) else f"{', '.join(map(code, labels))}: {sentence}"
            for sentence, labels in holders.items()
        ],
        "errata": list(unique(text for _, item in items for text in errata(item))),
    }
