"""Findings to the data of a spec."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from opmatrix.core.versions import Matching
from opmatrix.core.words import unique
from opmatrix.importing.assemble.entries import as_written
from opmatrix.importing.assemble.overlaps import without_overlaps
from opmatrix.importing.interpret.statements import Findings, Statement
from opmatrix.importing.ledger import Operator
from opmatrix.importing.options import ImportOptions
from opmatrix.spec.catalogue import Catalogue
from opmatrix.spec.documents import FORMAT
from opmatrix.spec.write import name_type_lists


def by_operator(statements: Iterable[Statement]) -> dict[Operator, list[Statement]]:
    """In the order of the page."""
    grouped: dict[Operator, list[Statement]] = {}
    for statement in statements:
        grouped.setdefault((statement.operator_set, statement.name), []).append(statement)
    return grouped


def matching_of(options: ImportOptions) -> Matching:
    """What the page's versions range over."""
    return "kernel" if options.matching == "kernel" else "opset"


def assemble(
    findings: Findings, options: ImportOptions, file: str, catalogue: Catalogue
) -> dict[str, Any]:
    """The findings hold no contradiction."""
    devices = tuple(findings.devices)
    operators: dict[str, dict[str, Any]] = {}
    for (set_id, name), said in by_operator(findings.statements).items():
        pieces = without_overlaps(said, matching_of(options), devices)
        operators.setdefault(set_id, {})[name] = as_written(pieces, devices)
    opsets: dict[str, dict[str, Any]] = {}
    for set_id in operators:
        opsets[set_id] = {} if catalogue.loader.operator_set(set_id) else {"custom": True}
    if (through := options.through or findings.last_opset) and options.opset in opsets:
        opsets[options.opset]["through"] = through
    document = {
        "format": FORMAT,
        "kind": "backend",
        "id": options.id,
        "name": options.name or options.id,
        "release": options.release,
        "source": {"title": Path(file).name},
        "devices": list(devices),
        "matching": options.matching,
        "unlisted": options.unlisted,
        "opsets": opsets,
        "values": name_type_lists(operators),
        "limits": [{"text": text} for text in unique(findings.limits)],
        "notes": list(unique(findings.notes)),
        "operators": operators,
    }
    # An empty id or release stays, for the schema to object to.
    return {key: value for key, value in document.items() if value or key in ("id", "release")}
