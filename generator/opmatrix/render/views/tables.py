"""Rows for the support, layer and version tables."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from opmatrix.core.versions import parse_versions
from opmatrix.core.words import code, counted, slug, unique
from opmatrix.limits.prose.sentences import describe_versions
from opmatrix.render.data import CoverageData, Described, OperatorData, SpecData
from opmatrix.render.views.comments import comments, errata, listed, type_lines
from opmatrix.spec.support import How, Status

_OPTIONAL_COLUMNS = ("versions", "types", "layers", "notes")
_COUNTED = {
    "supported": "supported",
    "limited": "supported with limits",
    "planned": "planned",
    "unsupported": "not supported",
    "not_listed": "not listed",
}


class Said(TypedDict):
    """The text of a row's last cell."""

    comments: list[str]
    errata: list[str]


class OperatorRow(Said):
    """An operator in a list or a table that has no other columns."""

    name: str
    opset: str


class SupportRow(Said):
    """A row of a support table."""

    name: str
    aliases: list[str]
    status: Status
    versions: str | None
    types: list[str]
    layers: list[str]
    notes: bool
    anchor: str | None


class PatternRow(OperatorRow):
    """A row of the table of patterns."""

    operators: list[str]


class VersionRow(OperatorRow):
    """A row of a version table."""

    ranges: list[str]


class LayerRow(Said):
    """A row of a layer table."""

    name: str | None
    operators: dict[str, list[str]]


class SupportTable(NamedTuple):
    """The table of one operator set."""

    set_id: str
    opset: CoverageData
    columns: list[str]
    """The optional ones that some row fills."""
    rows: list[SupportRow]
    limited: list[SupportRow]


class _Member(NamedTuple):
    """An operator or a pattern in a layer."""

    set_id: str
    label: str
    item: Described


def opset_title(opset: CoverageData) -> str:
    """The set's name, with the newest opset covered."""
    through = f" through opset {opset['through']}" if opset["through"] else ""
    return f"{opset['name']}{through}"


def totals(opset: CoverageData) -> str:
    """The counts of operators as a sentence."""
    counts = opset["totals"]
    parts = (
        f"{counts[key]} {words}"
        for key, words in _COUNTED.items()
        if counts[key] or key != "planned"
    )
    return f"Of {counted(counts['total'], 'operator')}: {', '.join(parts)}."


def support_tables(spec: SpecData) -> list[SupportTable]:
    """One table for each operator set, with a row for each operator that is listed."""
    taken: set[str] = set()
    tables = []
    for set_id, operators in spec["operators"].items():
        rows = [_support_row(name, operator) for name, operator in operators.items()]
        limited = [row for row in rows if row["status"] == "limited"]
        for row in limited:
            row["anchor"] = _anchor(spec, row["name"], taken)
        columns = [key for key in _OPTIONAL_COLUMNS if any(row.get(key) for row in rows)]
        tables.append(SupportTable(set_id, spec["opsets"][set_id], columns, rows, limited))
    return tables


def _support_row(name: str, operator: OperatorData) -> SupportRow:
    said = _said(operator)
    return {
        "name": name,
        "aliases": operator["aliases"],
        "status": operator["status"],
        "versions": operator["versions"],
        "types": type_lines(operator),
        "layers": operator["layers"],
        # A limited operator's comments stand in a section of their own.
        "notes": operator["status"] != "limited" and any(said.values()),
        "anchor": None,
        **said,
    }


def _anchor(spec: SpecData, name: str, taken: set[str]) -> str:
    """A distinct HTML id, also among the regions of one file."""
    anchor = slug(f"{spec['id']}-{spec['release']}-{name}").replace(".", "-")
    if anchor in taken:
        anchor = f"{anchor}-{len(taken)}"
    taken.add(anchor)
    return anchor


def _said(item: Described) -> Said:
    return {"comments": comments(item), "errata": errata(item)}


def pattern_rows(spec: SpecData) -> list[PatternRow]:
    """One row for each fused pattern."""
    return [
        {"name": name, "opset": item["opset"], "operators": item["operators"], **_said(item)}
        for name, item in spec["patterns"].items()
    ]


def rows_by_status(spec: SpecData, status: Status) -> dict[str, list[OperatorRow]]:
    """By operator set; one that has no such operator is left out."""
    found: dict[str, list[OperatorRow]] = {}
    for set_id, name, operator in listed(spec):
        if operator["status"] == status:
            found.setdefault(set_id, []).append({"name": name, "opset": set_id, **_said(operator)})
    return found


def rows_by_how(spec: SpecData, how: How, title: str) -> list[OperatorRow]:
    """A comment that only repeats the table's title is left out."""
    rows: list[OperatorRow] = []
    for set_id, name, operator in listed(spec):
        if how in operator["how"]:
            said = _said(_qualified(operator, spec["opsets"][set_id]))
            said["comments"] = [comment for comment in said["comments"] if comment != f"{title}."]
            rows.append({"name": name, "opset": set_id, **said})
    return rows


def _qualified(operator: OperatorData, opset: CoverageData | None = None) -> OperatorData:
    """For a table with no column for types or, if the set is given, for versions."""
    remarks = [f"Types: {line}." for line in type_lines(operator)]
    if opset and operator["versions"]:
        versions = parse_versions(operator["versions"]).closed(opset["matching"])
        remarks.insert(0, f"Runs {describe_versions(versions, opset['matching'])}.")
    return {**operator, "remarks": [*remarks, *operator["remarks"]]}


def version_rows(spec: SpecData) -> list[VersionRow]:
    """One row for each operator name that runs, with its ranges in every operator set."""
    namesakes: dict[str, list[tuple[str, OperatorData]]] = {}
    for set_id, name, operator in listed(spec):
        if operator["how"]:
            namesakes.setdefault(name, []).append((set_id, _qualified(operator)))
    rows: list[VersionRow] = []
    for name, operators in namesakes.items():
        ranges = []
        for set_id, operator in operators:
            versions = (operator["versions"] or "all").replace(" ", "")
            ranges.append(f"{set_id}({versions})")
        rows.append(
            {"name": name, "opset": operators[0][0], "ranges": ranges, **_pooled(operators)}
        )
    return sorted(rows, key=lambda row: (row["name"].lower(), row["name"]))


def layer_rows(spec: SpecData) -> list[LayerRow]:
    """One row for each native layer. An operator that names none stands for itself."""
    members: dict[str | None, list[_Member]] = {name: [] for name in spec["layers"]}
    for set_id, name, operator in listed(spec):
        member = _Member(set_id, name, _qualified(operator, spec["opsets"][set_id]))
        for layer in _layers_of(spec, name, operator):
            members.setdefault(layer, []).append(member)
    for name, pattern in spec["patterns"].items():
        member = _Member(pattern["opset"], " → ".join(pattern["operators"]), pattern)
        members.setdefault(pattern["layer"] or name, []).append(member)
    return [_layer_row(spec, layer, members[layer]) for layer in members]


def _layers_of(spec: SpecData, name: str, operator: OperatorData) -> Sequence[str | None]:
    if operator["how"] and operator["layers"]:
        return operator["layers"]
    if {"folded", "fused"}.issuperset(operator["how"]):
        return []
    return [None if spec["layers"] else name]


def _layer_row(spec: SpecData, layer: str | None, members: list[_Member]) -> LayerRow:
    said = _pooled([(member.label, member.item) for member in members])
    if layer is not None and layer in spec["layers"]:
        said["comments"] += comments(spec["layers"][layer])
        said["errata"] += errata(spec["layers"][layer])
    operators: dict[str, list[str]] = {set_id: [] for set_id in spec["opsets"]}
    for member in members:
        operators[member.set_id].append(member.label)
    return {"name": layer, "operators": operators, **said}


def _pooled(items: Sequence[tuple[str, Described]]) -> Said:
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
