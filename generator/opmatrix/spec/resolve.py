"""A schema-valid document to a Backend."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from opmatrix.core.datatypes import type_order
from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import Map, as_list, as_typed, place_of, text_at
from opmatrix.core.words import suggestion, unique
from opmatrix.spec.extra import read_extra
from opmatrix.spec.fields import optional_text, optional_texts, read_remarks, texts
from opmatrix.spec.model import (
    Backend,
    Feature,
    Lowering,
    ModelTypes,
    Pattern,
    PatternNode,
    Source,
    ValidatedTool,
)
from opmatrix.spec.resolve_limits import LimitResolver
from opmatrix.spec.resolve_operators import OperatorResolver, OperatorSets, read_type
from opmatrix.spec.says import with_says_pooled
from opmatrix.spec.support import Coverage, own_types_in


def resolve(document: Map, path: Path | None, sets: OperatorSets, problems: Problems) -> Backend:
    operators = OperatorResolver(document, sets, problems)
    resolver = operators.limits
    opsets = operators.coverages()
    limits = resolver.limits(document.get("limits"), None)
    patterns = [
        _pattern(name, data, opsets, resolver, problems)
        for name, data in document.get("patterns", {}).items()
    ]
    layers = {
        name: read_remarks(data or {}, resolver.suppressions)
        for name, data in document.get("layers", {}).items()
    }
    remarks = read_remarks(document, resolver.suppressions)
    resolver.check_unused()
    own = own_types_in(opsets.values())
    source = document.get("source", {})
    return Backend(
        id=document["id"],
        name=as_typed(document["name"]),
        release=document["release"],
        opsets=opsets,
        description=as_typed(document.get("description", "")),
        source=Source(
            optional_text(source.get("title")),
            source.get("url"),
            source.get("date"),
            source.get("states", "everything"),
        ),
        template=document.get("template") or _suited_template(bool(layers), opsets),
        devices=texts(document.get("devices")),
        unlisted=document.get("unlisted", "unknown"),
        computes_as={
            read_type(given, own, problems) or "": read_type(used, own, problems) or ""
            for given, used in document.get("computes_as", {}).items()
        },
        target=document.get("target"),
        fallback=document.get("fallback"),
        folds_constants=document.get("folds_constants", True),
        values={name: tuple(items) for name, items in document.get("values", {}).items()},
        derived=resolver.parser.formulas,
        limits=limits,
        layers=layers,
        patterns=tuple(filter(None, patterns)),
        features=tuple(
            Feature(
                as_typed(row["name"]), texts(row["devices"]), optional_text(row.get("footnote"))
            )
            for row in document.get("features", ())
        ),
        validated=tuple(
            ValidatedTool(
                as_typed(row["name"]), as_typed(row["version"]), optional_text(row.get("note"))
            )
            for row in document.get("validated", ())
        ),
        remarks=remarks,
        suppressions=unique(resolver.suppressions),
        path=path,
        place=place_of(document["id"]),
        extra=read_extra(document, problems),
        vendor=optional_text(document.get("vendor")),
        hardware=document.get("hardware"),
        lowering=_lowering(document.get("lowering", {})),
        model_types=_model_types(document.get("model_types", {}), own, problems),
    )


def _lowering(data: Mapping[str, Any]) -> Lowering:
    return Lowering(**{**data, "compiled": texts(data.get("compiled"))})


def _model_types(data: Mapping[str, Any], own: Collection[str], problems: Problems) -> ModelTypes:
    lists = {}
    for key, words in data.items():
        names = {read_type(word, own, problems, words) for word in as_list(words)}
        lists[key] = tuple(sorted(filter(None, names), key=type_order))
    return ModelTypes(**lists)


def _suited_template(has_layers: bool, opsets: Mapping[str, Coverage]) -> str:
    if has_layers:
        return "layer-table"
    by_kernel = any(coverage.matching == "kernel" for coverage in opsets.values())
    return "version-table" if by_kernel else "support-table"


def _set_of(nodes: list[Any], opsets: Mapping[str, Coverage]) -> str:
    """The operator set that knows most of these operators, whatever the order of the keys."""

    def fit(set_id: str) -> tuple[int, bool]:
        coverage = opsets[set_id]
        known = (coverage.operators, coverage.operator_set.operators)
        count = sum(any(node["operator"] in names for names in known) for node in nodes)
        return count, not coverage.operator_set.custom

    return max(sorted(opsets), key=fit, default="")


def _pattern(
    name: str,
    data: Mapping[str, Any],
    opsets: Mapping[str, Coverage],
    resolver: LimitResolver,
    problems: Problems,
) -> Pattern | None:
    nodes_data: list[Any] = [{"operator": n} if isinstance(n, str) else n for n in data["nodes"]]
    set_id = data.get("opset") or _set_of(nodes_data, opsets)
    if set_id not in opsets:
        message = f'the operator set "{set_id}" of this pattern is not under `opsets`'
        problems.error(place_of(set_id, name), "unknown-opset", message, suggestion(set_id, opsets))
        return None
    aliases = opsets[set_id].operator_set.aliases
    nodes = []
    for node in nodes_data:
        written = node["operator"]
        operator = text_at(aliases.get(written, written), written)
        limits = resolver.limits(node.get("limits"), set_id)
        nodes.append(
            PatternNode(
                operator,
                node.get("id"),
                optional_texts(node.get("inputs")),
                resolver.parser.condition(node.get("when", {})),
                with_says_pooled(limits, opsets[set_id], operator),
                frozenset(node.get("waives", ())),
            )
        )
    remarks = read_remarks(data, resolver.suppressions)
    return Pattern(name, set_id, tuple(nodes), optional_text(data.get("layer")), remarks)
