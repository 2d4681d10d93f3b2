"""An older release of `ort-cpu`, as what differs from the release after it."""

from __future__ import annotations

from typing import Any

from opmatrix.core.located import as_list
from opmatrix.core.versions import Versions, parse_versions
from opmatrix.extracting.onnxruntime.entries import is_left_for_review

_OWN_KEYS = ("format", "kind", "id", "name", "release")
_REMOVE = "remove"
_LOST = "lost-inheritance"


def differences(older: dict[str, Any], later: dict[str, Any], reference: str) -> dict[str, Any]:
    """The spec `older`, written to extend `later`. Both are whole."""
    spec = {key: older[key] for key in _OWN_KEYS}
    spec["extends"] = reference
    for key, value in older.items():
        if key in _OWN_KEYS or key == "extends" or value == later.get(key):
            continue
        if key == "operators":
            spec[key] = _operators(value, later[key])
        elif key == "opsets":
            spec[key] = {name: _changed(value[name], later[key].get(name, {})) for name in value}
        else:
            spec[key] = _changed(value, later.get(key, {})) if isinstance(value, dict) else value
    for key in spec.keys() & {"operators", "opsets"}:
        spec[key] = {name: value for name, value in spec[key].items() if value}
    return {key: value for key, value in spec.items() if value}


def without_later_kernels(operators: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """What was written of a kernel says nothing of a release that did not have it yet."""
    kept: dict[str, dict[str, Any]] = {}
    for set_id, by_name in operators.items():
        kept[set_id] = {}
        for name, written in by_name.items():
            entries = [one for one in as_list(written) if not is_left_for_review(one)]
            entries = [_within_its_versions(entry) for entry in entries]
            if entries:
                kept[set_id][name] = entries if len(entries) > 1 else entries[0]
    return kept


def _within_its_versions(entry: Any) -> Any:
    if not isinstance(entry, dict) or "versions" not in entry or "limits" not in entry:
        return entry
    last = _versions(entry).ranges[-1].last
    limits = [
        limit
        for limit in entry["limits"]
        if last is None or "versions" not in limit or _versions(limit).ranges[0].first <= last
    ]
    return {key: value for key, value in {**entry, "limits": limits}.items() if value != []}


def _versions(written: dict[str, Any]) -> Versions:
    return parse_versions(",".join(map(str, as_list(written["versions"]))))


def _operators(older: dict[str, Any], later: dict[str, Any]) -> dict[str, Any]:
    changed = {name: _changed(older[name], later.get(name) or {}) for name in older}
    for set_id, operators in changed.items():
        for name, written in operators.items():
            if written != _REMOVE:
                _explain_lost_limits(written, (later.get(set_id) or {}).get(name))
        changed[set_id] = dict(sorted(operators.items(), key=lambda item: item[0].lower()))
    return changed


def _explain_lost_limits(written: Any, inherited: Any) -> None:
    """The reason is not handed on to the next release, which has nothing more to lose."""
    first = as_list(written)[0]
    reasons = {code: why for code, why in first.pop("suppress", {}).items() if code != _LOST}
    if _has_limits(inherited) and not _has_limits(written):
        reasons[_LOST] = "The limits are those of kernels that came later."
    if reasons:
        first["suppress"] = reasons


def _has_limits(written: Any) -> bool:
    return any(isinstance(entry, dict) and "limits" in entry for entry in as_list(written))


def _changed(older: dict[str, Any], later: dict[str, Any]) -> dict[str, Any]:
    changed = {key: value for key, value in older.items() if value != later.get(key)}
    return {**changed, **dict.fromkeys((key for key in later if key not in older), _REMOVE)}
