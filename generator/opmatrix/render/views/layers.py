"""The rows of a layer table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from opmatrix.render.views.rows import Row
from opmatrix.render.views.statements import (
    Said,
    Statements,
    pattern_statements,
    pooled,
    statements_of,
)
from opmatrix.render.words import Words
from opmatrix.spec.model import Backend


class LayerRow(NamedTuple):
    """A native layer. One without a name holds the operators that name none."""

    name: str | None
    operators: dict[str, list[Row | str]]
    """By operator set. A str is a pattern's chain of operators."""
    said: Said


class _Member(NamedTuple):
    set_id: str
    label: str
    statements: Statements
    row: Row | None = None


def layer_rows(backend: Backend, rows: Sequence[Row], say: Words) -> list[LayerRow]:
    """One row for each layer. In a spec that has no layers, each operator stands for itself."""
    members: dict[str | None, list[_Member]] = {name: [] for name in backend.layers}
    for row in rows:
        for layer in _layers_of(backend, row):
            member = _Member(row.coverage.id, row.name, row.qualified(with_versions=True), row)
            members.setdefault(layer, []).append(member)
    for pattern in backend.patterns:
        chain = " → ".join(node.operator for node in pattern.nodes)
        statements = pattern_statements(pattern, backend.opsets[pattern.operator_set], say)
        member = _Member(pattern.operator_set, chain, statements)
        members.setdefault(pattern.layer or pattern.name, []).append(member)
    return [_layer_row(backend, layer, some, say) for layer, some in members.items()]


def _layers_of(backend: Backend, row: Row) -> Sequence[str | None]:
    if row.answers.how and row.layers:
        return row.layers
    if {"folded", "fused"}.issuperset(row.answers.how):
        return []
    return [None if backend.layers else row.name]


def _layer_row(backend: Backend, layer: str | None, members: list[_Member], say: Words) -> LayerRow:
    said = pooled([(member.label, member.statements) for member in members], say)
    if layer is not None and layer in backend.layers:
        own = statements_of((), backend.layers[layer], say).said()
        said = Said([*said.items, *own.items], [*said.errata, *own.errata])
    operators: dict[str, list[Row | str]] = {set_id: [] for set_id in backend.opsets}
    for member in members:
        operators[member.set_id].append(member.row or member.label)
    return LayerRow(layer, operators, said)
