"""Statements to the data of a spec."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from opmatrix.core.versions import Matching
from opmatrix.core.words import unique
from opmatrix.importing.columns import devices_of, having
from opmatrix.importing.entries import as_written
from opmatrix.importing.overlaps import without_overlaps
from opmatrix.importing.page import Page
from opmatrix.importing.roles import Column
from opmatrix.importing.statements import Statement
from opmatrix.spec.catalogue import Catalogue
from opmatrix.spec.documents import FORMAT
from opmatrix.spec.write import name_type_lists


def assemble(
    statements: list[Statement], columns: list[Column], page: Page, catalogue: Catalogue
) -> dict[str, Any]:
    options, devices = page.options, devices_of(columns)
    operators = _operators(statements, devices, page)
    opsets: dict[str, dict[str, Any]] = {
        set_id: {} if catalogue.loader.operator_set(set_id) else {"custom": True}
        for set_id in operators
    }
    last_column = max((column.opset or 0 for column in having(columns, "opset")), default=None)
    if (through := options.through or last_column) and options.opset in opsets:
        opsets[options.opset]["through"] = through
    document = {
        "format": FORMAT,
        "kind": "backend",
        "id": options.id,
        "name": options.name or options.id,
        "release": options.release,
        "source": {"title": Path(page.document.file).name},
        "devices": list(devices),
        "matching": options.matching,
        "unlisted": options.unlisted,
        "opsets": opsets,
        "values": name_type_lists(operators),
        "limits": [{"text": text} for text in unique(page.sections.general)],
        "notes": list(unique(page.sections.notes)),
        "operators": operators,
    }
    # An empty id or release stays, for the schema to object to.
    return {key: value for key, value in document.items() if value or key in ("id", "release")}


def _operators(
    statements: list[Statement], devices: tuple[str, ...], page: Page
) -> dict[str, dict[str, Any]]:
    matching: Matching = "kernel" if page.options.matching == "kernel" else "opset"
    grouped: dict[tuple[str, str], list[Statement]] = {}
    for statement in statements:
        grouped.setdefault((statement.operator_set, statement.name), []).append(statement)
    operators: dict[str, dict[str, Any]] = {}
    for (set_id, name), said in grouped.items():
        pieces = without_overlaps(said, matching, devices, page.document.file)
        operators.setdefault(set_id, {})[name] = as_written(pieces, devices)
    return operators
