"""One operator of `ort-cpu`: the registry's entries, merged with what was written by hand."""

from __future__ import annotations

from copy import deepcopy
from typing import Any

from opmatrix.core.definitions import OperatorSet
from opmatrix.core.located import as_list
from opmatrix.core.versions import Versions, parse_versions
from opmatrix.extracting.onnxruntime.kernels import COMBINATIONS_PREFIX, written_versions

WrittenEntry = dict[str, Any]

_FOREIGN = {
    "unknown-operator": "ONNX Runtime registers it in this domain, though ONNX does not define it."
}
_GONE = {"limits-on-unsupported": "Its kernel is gone; the limits are kept for review."}


def merge_operator(
    name: str,
    written: Any,
    kernels: list[WrittenEntry],
    known: OperatorSet | None,
    values: WrittenEntry,
) -> Any:
    """`written` itself if it says the same already; None if nothing is left to say."""
    old: list[WrittenEntry] = (
        [{"status": written}] if isinstance(written, str) else as_list(written)
    )
    authored = [entry for entry in old if _is_authored(entry, bool(kernels))]
    extracted = [entry for entry in old if entry not in authored]
    by_version = {
        number: _annotated(kernel, _nearest(extracted, number))
        for kernel in kernels
        for number in _numbers(kernel)
        if not any(_holds(entry, number) for entry in authored)
    }
    history = known.operators.get(name, ()) if known else ()
    real = [d.version for d in history] or [n for e in (*kernels, *extracted) for n in _numbers(e)]
    if _says_the_same(extracted, by_version, real, values):
        return written
    entries = _joined(by_version) + authored
    if not kernels:
        entries += filter(None, map(_without_kernel, extracted))
    if entries and known and not history:
        entries[0].setdefault("suppress", dict(_FOREIGN))
    return entries[0] if len(entries) == 1 else entries or None


def is_left_for_review(entry: Any) -> bool:
    """Whether an entry only holds what was written of a kernel that is not there."""
    return isinstance(entry, dict) and entry.get("status") == "unsupported" and "versions" in entry


def _is_authored(entry: WrittenEntry, has_kernels: bool) -> bool:
    """Extraction writes `versions` always, and a status or a `how` never."""
    if entry.get("how") or entry.get("status", "supported") != "supported":
        return True
    return not has_kernels and "versions" not in entry


def _numbers(entry: WrittenEntry) -> list[int]:
    text = ",".join(map(str, as_list(entry.get("versions"))))
    ranges = parse_versions(text).ranges if text else ()
    return [n for first, last in ranges for n in range(first, (last or first) + 1)]


def _holds(entry: WrittenEntry, number: int) -> bool:
    return "versions" not in entry or number in _numbers(entry)


def _nearest(entries: list[WrittenEntry], number: int) -> WrittenEntry:
    """The entry for this version. A new version gets what was written of the one before it."""
    for earlier in range(number, 0, -1):
        for entry in entries:
            if _holds(entry, earlier):
                return entry
    return entries[0] if entries else {}


def _by_hand(entry: WrittenEntry) -> WrittenEntry:
    limits = [x for x in entry.get("limits", ()) if not _is_extracted_limit(x)]
    rest = {k: v for k, v in entry.items() if k not in ("versions", "types", "limits", "status")}
    return {"limits": limits, **rest} if limits else rest


def _is_extracted_limit(limit: WrittenEntry) -> bool:
    return str(limit.get("use")).startswith(COMBINATIONS_PREFIX)


def _annotated(kernel: WrittenEntry, old: WrittenEntry) -> WrittenEntry:
    by_hand = _by_hand(old)
    entry = {key: value for key, value in {**kernel, **by_hand}.items() if key != "versions"}
    if "limits" in kernel:
        entry["limits"] = kernel["limits"] + by_hand.get("limits", [])
    return entry


def _says_the_same(
    old: list[WrittenEntry],
    by_version: dict[int, WrittenEntry],
    numbers: list[int],
    values: WrittenEntry,
) -> bool:
    """Whether the old entries agree with the registry on every version, however they are split."""
    if not numbers:
        return not old
    for number in numbers:
        entry = next((entry for entry in old if _holds(entry, number)), None)
        if _extracted_part(entry, values) != _extracted_part(by_version.get(number), values):
            return False
    return bool(old) or not by_version


def _extracted_part(entry: WrittenEntry | None, values: WrittenEntry) -> object:
    if entry is None:
        return None
    limits = list(filter(_is_extracted_limit, entry.get("limits", ())))
    return _spelled_out(entry.get("types"), values), limits


def _spelled_out(types: Any, values: WrittenEntry) -> Any:
    if isinstance(types, dict):
        return {variable: _spelled_out(listed, values) for variable, listed in types.items()}
    return values.get(types.removeprefix("$")) if isinstance(types, str) else types


def _joined(by_version: dict[int, WrittenEntry]) -> list[WrittenEntry]:
    alike: dict[str, list[int]] = {}
    for number in sorted(by_version):
        alike.setdefault(repr(by_version[number]), []).append(number)
    return [
        {"versions": written_versions(Versions.covering(some)), **deepcopy(by_version[some[0]])}
        for some in alike.values()
    ]


def _without_kernel(old: WrittenEntry) -> WrittenEntry | None:
    """What was written by hand outlives the kernel, for its author to review."""
    kept = _by_hand(old)
    if not kept.keys() - {"suppress"}:
        return None
    if "limits" in kept:
        kept["suppress"] = {**kept.get("suppress", {}), **_GONE}
    return {"versions": old["versions"], "status": "unsupported", **kept}
