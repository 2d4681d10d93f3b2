"""The `ort-cpu` spec: the registry's versions and types, with all that was written by hand kept."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from datetime import date
from importlib import metadata
from pathlib import Path
from typing import Any

from opmatrix.core.diagnostics import Problems, errors_in
from opmatrix.core.errors import OpmatrixError, SpecError
from opmatrix.core.located import plain
from opmatrix.core.textfiles import display_path, read_text
from opmatrix.core.words import release_order, slug, unique
from opmatrix.extracting.onnxruntime.entries import merge_operator
from opmatrix.extracting.onnxruntime.history import differences, without_later_kernels
from opmatrix.extracting.onnxruntime.kernels import (
    COMBINATIONS_PREFIX,
    Registry,
    known_set,
    read_registry,
)
from opmatrix.spec.catalogue import Catalogue, require_valid
from opmatrix.spec.documents import FORMAT, Header, parse_document
from opmatrix.spec.rewrite import rewrite
from opmatrix.spec.write import name_type_lists, to_yaml

BACKEND_ID = "ort-cpu"
_OLDER_NOTICE = "# `opmatrix extract onnxruntime` rewrites all of this file, from that release.\n"
_MEASURED = ("through", "accepts", "ir_versions")


def extract_ort_cpu(output: Path | None, specs: Path, catalogue: Catalogue) -> tuple[Path, str]:
    """Starts from the file that is there, or else from the newest release in the catalogue."""
    registry = read_registry(catalogue.loader)
    headers = [header for header in catalogue.loader.headers() if header.id == BACKEND_ID]
    if output is None or output.is_dir() or not output.suffix:
        output = _file_in(output or specs / "backends", registry.release, headers)
    later = [one for one in headers if release_order(one.release) > release_order(registry.release)]
    if later and (not output.exists() or read_text(output).startswith(_OLDER_NOTICE)):
        text = _OLDER_NOTICE + to_yaml(_older_than(later[0], registry, catalogue))
    elif output.exists() or headers:
        text = _rewritten(output if output.exists() else headers[-1].path, registry, catalogue)
    else:
        text = to_yaml(_updated(_blank(), registry, catalogue))
    require_valid(catalogue.inspect_text(text, display_path(output)))
    return output, text


def _older_than(later: Header, registry: Registry, catalogue: Catalogue) -> dict[str, Any]:
    inherited = plain(catalogue.loader.merged(later.path))
    whole = _updated(deepcopy(inherited), registry, catalogue)
    whole["operators"] = without_later_kernels(whole["operators"])
    return differences(whole, inherited, f"{later.id}@{later.release}")


def _file_in(folder: Path, release: str, headers: list[Header]) -> Path:
    """The folder's file for this release, whatever it is called, or else a new one."""
    for header in headers:
        if header.release == release and header.path.is_relative_to(folder.absolute()):
            return header.path
    return folder / f"{BACKEND_ID}-{slug(release)}.yaml"


def _rewritten(path: Path, registry: Registry, catalogue: Catalogue) -> str:
    text, problems = read_text(path), Problems()
    old = parse_document(text, display_path(path), problems)
    if problems:
        raise SpecError(problems)
    if old.get("matching") != "kernel" or "extends" in old or path.suffix == ".json":
        raise OpmatrixError(
            f"{display_path(path)} is not an extracted spec, and would be overwritten"
        )
    # Merging relies on a well-formed spec; what lint says of its content may well be mended by it.
    if errors := errors_in(catalogue.loader.load_text(text, display_path(path)).diagnostics):
        raise SpecError(errors)
    return rewrite(text, old, _updated(old, registry, catalogue))


def _blank() -> dict[str, Any]:
    return {
        "format": FORMAT,
        "kind": "backend",
        "id": BACKEND_ID,
        "name": "ONNX Runtime CPU",
        "release": "",
        "source": {},
        "matching": "kernel",
        "unlisted": "unsupported",
        "computes_as": {"float16": "float32"},
    }


def _updated(old: dict[str, Any], registry: Registry, catalogue: Catalogue) -> dict[str, Any]:
    new = dict(old)
    if old.get("release") != registry.release:
        title = f"The kernel registry of onnxruntime {metadata.version('onnxruntime')}"
        new["release"] = registry.release
        new["source"] = {**old.get("source", {}), "title": title, "date": str(date.today())}
    new["opsets"] = _opsets(old.get("opsets", {}), registry)
    operators = _operators(old, registry, catalogue)
    # Every name under `values` stays as it is, used or not: each is a released constant.
    values = name_type_lists(operators, old.get("values"))
    shared = {**old.get("shared_limits", {}), **registry.combinations}
    new.update(values=values, shared_limits=shared, operators=operators)
    new["shared_limits"] = _without_unused_combinations(shared, new)
    return {key: value for key, value in new.items() if value != {} or key in old}


def _opsets(old: dict[str, Any], registry: Registry) -> dict[str, Any]:
    """Which opsets load is measured each time; any other setting is the author's to change."""
    opsets = dict(old)
    for set_id, settings in registry.opsets.items():
        measured = {key: settings[key] for key in _MEASURED if key in settings}
        opsets[set_id] = {**settings, **(old.get(set_id) or {}), **measured}
    return opsets


def _operators(old: dict[str, Any], registry: Registry, catalogue: Catalogue) -> dict[str, Any]:
    listed, values = plain(old.get("operators", {})), plain(old.get("values", {}))
    operators = {}
    for set_id in unique((*listed, *registry.operators)):
        before, after = listed.get(set_id) or {}, registry.operators.get(set_id, {})
        known = known_set(set_id, catalogue.loader)
        merged = {
            name: merge_operator(name, before.get(name), after.get(name, []), known, values)
            for name in _in_order(list(before), list(after))
        }
        operators[set_id] = {name: value for name, value in merged.items() if value is not None}
    return operators


def _in_order(written: list[str], registered: list[str]) -> list[str]:
    """The file's own order, with each new name before the first that sorts after it."""
    names = list(written)
    for name in registered:
        if name not in names:
            later = (index for index, other in enumerate(names) if other.lower() > name.lower())
            names.insert(next(later, len(names)), name)
    return names


def _without_unused_combinations(shared: dict[str, Any], spec: dict[str, Any]) -> dict[str, Any]:
    """Drops the machine-made shared limits that nothing refers to any more."""
    used = set(_texts(spec))
    return {
        name: limit
        for name, limit in shared.items()
        if not name.startswith(COMBINATIONS_PREFIX) or name in used
    }


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
