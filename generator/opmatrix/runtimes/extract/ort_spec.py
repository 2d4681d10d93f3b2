"""The `ort-cpu` spec: the registry's versions and types, with all that was written by hand kept."""

from __future__ import annotations

from datetime import date
from importlib import metadata
from pathlib import Path
from typing import Any

from opmatrix.core.diagnostics import Problems
from opmatrix.core.errors import OpmatrixError, SpecError
from opmatrix.core.located import as_list, plain
from opmatrix.core.textfiles import read_text, shown
from opmatrix.core.versions import Versions, parse_versions
from opmatrix.core.words import slug, unique
from opmatrix.lint.catalogue import Catalogue, sound
from opmatrix.runtimes.extract.kernels import COMBINATIONS_PREFIX, Registry, read_registry
from opmatrix.spec.documents import FORMAT, parse_document
from opmatrix.spec.rewrite import rewrite
from opmatrix.spec.write import TYPE_LIST_PREFIX, name_type_lists, to_yaml

BACKEND_ID = "ort-cpu"
_FOREIGN = {
    "unknown-operator": "ONNX Runtime registers it in this domain, though ONNX does not define it."
}

Entries = list[dict[str, Any]]


def extract_ort_cpu(output: Path | None, specs: Path, catalogue: Catalogue) -> tuple[Path, str]:
    """Starts from the file that is there, or else from the newest release in the catalogue."""
    registry = read_registry(catalogue.loader)
    headers = [header for header in catalogue.loader.headers() if header.id == BACKEND_ID]
    if output is None or output.is_dir() or not output.suffix:
        folder = output or specs / "backends"
        same = (
            h.path
            for h in headers
            if h.release == registry.release and h.path.is_relative_to(folder.absolute())
        )
        output = next(same, folder / f"{BACKEND_ID}-{slug(registry.release)}.yaml")
    earlier = output if output.exists() else headers[-1].path if headers else None
    if earlier is None:
        text = to_yaml(_updated(_blank(), registry, catalogue))
    else:
        old_text, problems = read_text(earlier), Problems()
        old = parse_document(old_text, shown(earlier), problems)
        if problems:
            raise SpecError(problems)
        if old.get("matching") != "kernel" or "extends" in old or earlier.suffix == ".json":
            raise OpmatrixError(
                f"{shown(earlier)} is not an extracted spec, and would be overwritten"
            )
        text = rewrite(old_text, old, _updated(old, registry, catalogue))
    sound(catalogue.inspect_text(text, shown(output)))
    return output, text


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
    new["opsets"] = {**old.get("opsets", {})}
    for set_id, settings in registry.opsets.items():
        kept = new["opsets"].get(set_id) or {}
        new["opsets"][set_id] = {
            **settings,
            **kept,
            **{k: settings[k] for k in ("through", "accepts") if k in settings},
        }
    operators = {}
    for set_id in unique((*old.get("operators", ()), *registry.operators)):
        before, after = (
            plain(old.get("operators", {}).get(set_id) or {}),
            registry.operators.get(set_id, {}),
        )
        known = catalogue.loader.operator_set(set_id)
        merged = {
            name: _operator(
                before.get(name), after.get(name, []), bool(known and name not in known.operators)
            )
            for name in sorted({*before, *after}, key=lambda name: (name.lower(), name))
        }
        operators[set_id] = {name: value for name, value in merged.items() if value}
    still_used = repr([old.get("limits"), old.get("shared_limits"), operators])
    values = {
        k: v
        for k, v in old.get("values", {}).items()
        if not k.startswith(TYPE_LIST_PREFIX) or f"'${k}'" in still_used
    }
    shared = {
        k: v
        for k, v in old.get("shared_limits", {}).items()
        if not k.startswith(COMBINATIONS_PREFIX)
    }
    new["values"] = _in_order_of(old.get("values", {}), {**values, **name_type_lists(operators)})
    new["shared_limits"] = _in_order_of(
        old.get("shared_limits", {}), {**shared, **registry.combinations}
    )
    new["operators"] = operators
    return new


def _in_order_of(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {key: new[key] for key in unique((*old, *new)) if key in new}


def _operator(written: Any, kernels: Entries, is_foreign: bool) -> Any:
    old: Entries = [{"status": written}] if isinstance(written, str) else as_list(written)
    # An entry that says how it runs, or that it does not, is wholly the author's.
    authored = [
        entry
        for entry in old
        if entry.get("how") or entry.get("status", "supported") != "supported"
    ]
    annotated = [entry for entry in old if entry not in authored]
    if (
        authored
        and not annotated
        and (not kernels or not all("versions" in entry for entry in authored))
    ):
        return written
    entries = [_with_remarks(entry, annotated) for entry in _outside(kernels, authored)] + authored
    if not kernels:
        remarks = _with_remarks({}, annotated)
        entries += [_without_kernel(remarks)] if remarks.keys() - {"suppress"} else []
    if is_foreign and entries:
        entries[0].setdefault("suppress", dict(_FOREIGN))
    if sorted(map(repr, entries)) == sorted(map(repr, old)):
        return written
    return entries[0] if len(entries) == 1 else entries


def _versions(entry: dict[str, Any]) -> Versions:
    if "versions" not in entry:
        return parse_versions("1+")
    return parse_versions(",".join(map(str, as_list(entry["versions"])))).closed("kernel")


def _outside(kernels: Entries, authored: Entries) -> Entries:
    """The kernels' entries, less the versions that the author speaks of."""
    kept = []
    for entry in kernels:
        numbers = [
            n for part in _versions(entry).ranges for n in range(part.first, (part.last or 0) + 1)
        ]
        free = [n for n in numbers if not any(_versions(other).holds(n) for other in authored)]
        if free:
            kept.append(
                entry if free == numbers else {**entry, "versions": str(Versions.covering(free))}
            )
    return kept


def _by_hand(entry: dict[str, Any]) -> dict[str, Any]:
    limits = [
        x for x in entry.get("limits", ()) if not str(x.get("use")).startswith(COMBINATIONS_PREFIX)
    ]
    rest = {
        key: value
        for key, value in entry.items()
        if key not in ("versions", "types", "limits", "status")
    }
    return {**({"limits": limits} if limits else {}), **rest}


def _with_remarks(entry: dict[str, Any], annotated: Entries) -> dict[str, Any]:
    """A new kernel version gets what was written of the one before it."""
    related = [old for old in annotated if _versions(old).common(_versions(entry)).ranges]
    entry = dict(entry)
    for key, value in (item for old in related or annotated[-1:] for item in _by_hand(old).items()):
        if isinstance(value, list):
            entry[key] = [
                *entry.get(key, ()),
                *(item for item in value if item not in entry.get(key, ())),
            ]
        else:
            entry.setdefault(key, value)
    return entry


def _without_kernel(remarks: dict[str, Any]) -> dict[str, Any]:
    reason = {"limits-on-unsupported": "Its kernel is gone; the limits are kept for review."}
    suppress = {**remarks.get("suppress", {}), **(reason if "limits" in remarks else {})}
    return {"status": "unsupported", **remarks, **({"suppress": suppress} if suppress else {})}
