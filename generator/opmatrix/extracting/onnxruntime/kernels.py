"""ONNX Runtime's CPU kernel registry, as the entries of a backend spec."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise, product
from typing import Any

import onnxruntime
from onnxruntime.capi import onnxruntime_pybind11_state as registry

from opmatrix.core.datatypes import canonical_type, type_order
from opmatrix.core.definitions import Definition, OperatorSet
from opmatrix.core.versions import VersionRange, Versions
from opmatrix.extracting.onnxruntime.operator_sets import ADDITIONS
from opmatrix.formats.onnx.probes.identity import identity_model
from opmatrix.spec.loader import Loader

PROVIDER = "CPUExecutionProvider"
COMBINATIONS_PREFIX = "kernel-types-"
_OPEN = 2**31 - 1
_IR_VERSIONS_TRIED = 40

Types = dict[str, frozenset[str]]


@dataclass
class Registry:
    release: str
    opsets: dict[str, dict[str, Any]] = field(default_factory=dict)
    operators: dict[str, dict[str, list[dict[str, Any]]]] = field(default_factory=dict)
    combinations: dict[str, Any] = field(default_factory=dict)
    """Shared limits for operators whose kernels do not cover every mix of their types."""


def read_registry(loader: Loader) -> Registry:
    kernels: dict[str, dict[str, list[Any]]] = {}
    for kernel in registry.get_all_opkernel_def():
        if kernel.provider == PROVIDER:
            in_domain = kernels.setdefault(kernel.domain or "ai.onnx", {})
            in_domain.setdefault(kernel.op_name, []).append(kernel)
    found = Registry(onnxruntime.__version__)
    for set_id, by_name in sorted(kernels.items()):
        known = known_set(set_id, loader)
        found.opsets[set_id] = _coverage(known, loader) if known else {"custom": True}
        found.operators[set_id] = {
            name: _entries(some, known.operators.get(name, ()) if known else (), found.combinations)
            for name, some in sorted(by_name.items(), key=lambda item: item[0].lower())
        }
    return found


def known_set(set_id: str, loader: Loader) -> OperatorSet | None:
    """An operator set as the runtime sees it."""
    known, additions = loader.operator_set(set_id), loader.operator_set(ADDITIONS)
    if known and additions and additions.adds_to == set_id:
        return known.with_additions(additions)
    return known


def _coverage(known: OperatorSet, loader: Loader) -> dict[str, Any]:
    """The runtime does not say which opsets it loads, so each is tried."""
    if known.newest is None:
        return {}
    loaded = [n for n in range(1, known.newest + 1) if _loads(identity_model(known.id, n))]
    settings: dict[str, Any] = {
        "through": max(loaded),
        "accepts": str(Versions.covering(loaded)),
        "functions": "expand-unchanged",
    }
    if known is not loader.operator_set(known.id):
        models = {n: identity_model(known.id, min(loaded), n) for n in range(1, _IR_VERSIONS_TRIED)}
        ir_versions = Versions.covering(n for n, model in models.items() if _loads(model))
        settings.update(additions=ADDITIONS, ir_versions=str(ir_versions))
    return settings


def _loads(model: bytes) -> bool:
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    try:
        onnxruntime.InferenceSession(model, options, [PROVIDER])
    except Exception:
        # Its exceptions share no base class of their own.
        return False
    return True


def _entries(
    kernels: list[Any], history: tuple[Definition, ...], combinations: dict[str, Any]
) -> list[dict[str, Any]]:
    """One entry for each distinct set of types, with every version that has it."""
    by_content: dict[str, tuple[dict[str, Any], list[VersionRange]]] = {}
    for part, definition in _versions(kernels, history):
        matching = [kernel for kernel in kernels if _range(kernel).holds(part.first, "kernel")]
        typed = [_types(kernel, definition) for kernel in matching]
        if not typed:
            continue
        merged = _merged(typed, definition)
        entry: dict[str, Any] = {"types": _as_written(merged, definition)} if merged else {}
        if definition and (rule := _combinations(typed, merged, definition)):
            entry["limits"] = [{"use": _share(rule, definition.name, part.first, combinations)}]
        by_content.setdefault(repr(entry), (entry, []))[1].append(part)
    return [
        {"versions": written_versions(Versions.of(parts).joined()), **entry}
        for entry, parts in by_content.values()
    ]


def _share(rule: Any, operator: str, version: int, combinations: dict[str, Any]) -> str:
    """Adds the rule to the shared limits, unless an earlier version has it, and gives its name."""
    prefix = f"{COMBINATIONS_PREFIX}{operator}-"
    same = (name for name in combinations if name.startswith(prefix) and combinations[name] == rule)
    name = next(same, f"{prefix}{version}")
    combinations[name] = rule
    return name


def written_versions(versions: Versions) -> str | int:
    return int(str(versions)) if str(versions).isdecimal() else str(versions)


def _range(kernel: Any) -> VersionRange:
    first, last = kernel.version_range
    return VersionRange(first, None if last == _OPEN else last)


def _versions(
    kernels: list[Any], history: tuple[Definition, ...]
) -> Iterator[tuple[VersionRange, Definition | None]]:
    """Closed ranges, since an open kernel matches one version alone."""
    for definition in history:
        first, last = definition.opsets.ranges[0]
        yield VersionRange(first, last or definition.version), definition
    if not history:
        starts = sorted({_range(kernel).first for kernel in kernels})
        end = max(_range(kernel).last or _range(kernel).first for kernel in kernels)
        for first, following in pairwise([*starts, end + 1]):
            yield VersionRange(first, following - 1), None


def _types(kernel: Any, definition: Definition | None) -> Types:
    """A kernel names a type variable, or an input; it may also list types that no model can use."""
    types: Types = {}
    for name, listed in sorted(kernel.type_constraints.items()):
        names = frozenset(filter(None, map(canonical_type, listed)))
        if definition is None:
            types[name] = names
            continue
        parameters = (*(definition.inputs or ()), *(definition.outputs or ()))
        bound = (parameter.type for parameter in parameters if parameter.name == name)
        variable = name if name in definition.types else next(bound, None)
        if variable and variable in definition.types:
            types[variable] = names.intersection(definition.types[variable])
    return types


def _merged(typed: list[Types], definition: Definition | None) -> Types:
    """A variable that some kernel leaves open is not confined."""
    shared = [variable for variable in typed[0] if all(variable in types for types in typed)]
    merged = {
        variable: frozenset().union(*(types[variable] for types in typed)) for variable in shared
    }
    return {v: names for v, names in merged.items() if _is_worth_saying(v, names, definition)}


def _is_worth_saying(variable: str, names: frozenset[str], definition: Definition | None) -> bool:
    if definition is None or variable == definition.principal_variable:
        return bool(names)
    return bool(names) and names != set(definition.types[variable])


def _as_written(types: Types, definition: Definition | None) -> Any:
    lists = {variable: sorted(names, key=type_order) for variable, names in types.items()}
    principal = definition.principal_variable if definition else "T"
    return lists[principal] if principal and list(lists) == [principal] else lists


def _combinations(typed: list[Types], merged: Types, definition: Definition) -> Any:
    variables = [v for v in definition.types if len({types.get(v) for types in typed}) > 1]
    rows = {
        combination
        for types in typed
        for combination in product(*(types.get(v, definition.types[v]) for v in variables))
    }
    every = set(product(*(merged.get(v, definition.types[v]) for v in variables)))
    if len(variables) < 2 or rows == every:
        return None
    subjects = [_subject(variable, definition) for variable in variables]
    ordered = sorted(rows, key=lambda row: [type_order(name) for name in row])
    # Rows that differ only in their last type are told as one.
    options = [
        {**dict(zip(subjects, head, strict=False)), subjects[-1]: [row[-1] for row in group]}
        for head, group in groupby(ordered, lambda row: row[:-1])
    ]
    return {"require": {"any": options}}


def _subject(variable: str, definition: Definition) -> str:
    """A tensor of that type which is always there, if there is one."""
    bound = [
        (parameter.optional, f"{side}.{parameter.name}.type")
        for side in ("input", "output")
        for parameter in definition.parameters(side) or ()
        if parameter.type == variable
    ]
    return min(bound, key=lambda item: item[0])[1]
