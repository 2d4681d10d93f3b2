"""`amend`: changing an inherited operator instead of replacing it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import (
    Map,
    Sequence,
    as_list,
    key_of,
    place_of,
    plain,
    text_at,
)
from opmatrix.core.words import suggestion
from opmatrix.spec.fields import read_versions, texts
from opmatrix.spec.merging import is_removal, merged_by_key
from opmatrix.spec.validate import validate

MAX_ADDED_VALUES = 500_000
_NOUNS = {"limits": "limit", "notes": "note", "links": "link", "errata": "erratum"}
# They do not change what a limit demands, so `drop` need not repeat them.
_LIMIT_REMARKS = ("says", "note", "links", "errata", "suppress")


def is_amendment(operator: object) -> bool:
    """Whether an operator, as written, asks to change the inherited one."""
    return isinstance(operator, dict) and "amend" in operator


class Amender:
    """Applies the amendments of one spec. It changes nothing that it is given."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._added_values = 0

    def amended(self, name: str, written: Map, inherited: dict[str, Any]) -> Any:
        """The inherited operator, with the amendments that are sound. None if there is none."""
        if name not in inherited:
            hint = suggestion(name, inherited, "`amend` changes an entry that `extends` brought in")
            self._problems.error(name, "unknown-reference", f'no inherited "{name}" to amend', hint)
            return None
        entries = _entries(inherited[name])
        if entries is None or not self._is_well_formed(name, written):
            return inherited[name]
        for amendment in as_list(written["amend"]):
            chosen = self._chosen(name, entries, amendment.get("where"))
            if chosen and self._has_room(amendment, len(chosen)):
                self._apply(name, amendment, chosen)
        return entries[0] if len(entries) == 1 else _sequence(entries, written)

    def _is_well_formed(self, name: str, written: Map) -> bool:
        """The merged spec no longer holds the amendment, so it meets the schema here."""
        for key in written:
            if key != "amend":
                hint = f"put it under `{'add' if key in _NOUNS else 'set'}`, inside `amend`"
                self._problems.error(key, "schema", f"`{key}` cannot stand beside `amend`", hint)
                return False
        amendments = written["amend"]
        if isinstance(amendments, list):
            amendments = _sequence(list(map(_without_removals, amendments)), amendments)
        operator = _mapping({**written, "amend": _without_removals(amendments)}, written)
        head = {"format": 1, "kind": "backend", "id": "a", "name": "a", "release": "1"}
        document = _mapping({**head, "operators": {"a": {name: operator}}}, written)
        return not validate(document, "backend", self._problems)

    def _chosen(self, name: str, entries: list[Map], where: Map | None) -> list[Map]:
        if where is None:
            return entries
        chosen = entries
        if "versions" in where:
            wanted = read_versions(where["versions"], self._problems)
            if wanted is None or not wanted.ranges:
                return []
            # A range that cannot be read is reported with the merged spec.
            chosen = [e for e in chosen if read_versions(e.get("versions"), Problems()) == wanted]
        if "devices" in where:
            devices = set(texts(where["devices"]))
            chosen = [entry for entry in chosen if set(texts(entry.get("devices"))) == devices]
        if not chosen:
            message = f"no inherited entry of {name} has just these {' and '.join(where)}"
            self._problems.error(where, "unknown-reference", message, _see(entries))
        return chosen

    def _has_room(self, amendment: Map, entries: int) -> bool:
        had_room = self._added_values <= MAX_ADDED_VALUES
        if had_room:
            self._added_values += entries * _size(amendment)
        if had_room and self._added_values > MAX_ADDED_VALUES:
            message = f"amendments add over {MAX_ADDED_VALUES:,} values"
            self._problems.error(amendment, "too-large", message)
        return self._added_values <= MAX_ADDED_VALUES

    def _apply(self, name: str, amendment: Map, entries: list[Map]) -> None:
        for key, items in amendment.get("drop", {}).items():
            self._drop(name, key, _items(key, items), entries)
        for key, value in amendment.get("set", {}).items():
            self._set(name, key, value, entries)
        for key, items in amendment.get("add", {}).items():
            running = [entry for entry in entries if entry.get("status") != "unsupported"]
            # Where none runs, lint is left to say that there is nothing to limit.
            for entry in running if key == "limits" and running else entries:
                entry[key] = _sequence([*as_list(entry.get(key)), *as_list(items)], items)

    def _drop(self, name: str, key: str, items: list[Any], entries: list[Map]) -> None:
        unwanted = {_identity(key, item): item for item in items}
        found = set()
        for entry in entries:
            kept = []
            for item in _items(key, entry.get(key)):
                if (identity := _identity(key, item)) in unwanted:
                    found.add(identity)
                else:
                    kept.append(item)
            if key in entry:
                entry[key] = _sequence(kept, entry[key])
        for identity, item in unwanted.items():
            if identity not in found:
                message = f"{name} inherits no such {_NOUNS[key]} to drop"
                self._problems.error(item, "unknown-reference", message, _see(entries))

    def _set(self, name: str, key: str, value: Any, entries: list[Map]) -> None:
        if is_removal(value) and not any(key in entry for entry in entries):
            self._problems.error(key, "unknown-reference", f"{name} inherits no `{key}` to remove")
        for entry in entries:
            old = entry.pop(key, None)
            if isinstance(value, Map):
                entry[key] = merged_by_key(old, value)
            elif not is_removal(value):
                entry[key] = value


def report_misplaced(entry: Mapping[str, Any], problems: Problems) -> None:
    """An `amend` that is still there after the merge was not where it has a meaning."""
    message = "`amend` belongs directly under the operator's name"
    hint = "to amend one of several entries, choose it with `where`"
    problems.error(key_of(dict(entry), "amend"), "schema", message, hint)


def _entries(operator: Any) -> list[Map] | None:
    """Copies that may be changed. None if the operator is malformed, which is reported later."""
    if isinstance(operator, str):
        return [_mapping({text_at("status", operator): operator}, operator)]
    if not operator or not all(isinstance(entry, dict) for entry in as_list(operator)):
        return None
    return [_mapping(entry, entry) for entry in as_list(operator)]


def _without_removals(amendment: Any) -> Any:
    """`remove` may stand in `set` where the schema takes no word."""
    if not isinstance(amendment, dict) or not isinstance(amendment.get("set"), dict):
        return amendment
    return _mapping({**amendment, "set": _kept(amendment["set"])}, amendment)


def _kept(written: dict[str, Any]) -> Map:
    kept = _mapping({}, written)
    for key, value in written.items():
        if not is_removal(value):
            kept[key] = _kept(value) if isinstance(value, dict) else value
    return kept


def _items(key: str, written: Any) -> list[Any]:
    """One `use` of several names counts as a limit for each, so that one can be dropped."""
    items = []
    for item in as_list(written):
        if key == "limits" and isinstance(item, dict) and isinstance(item.get("use"), list):
            items += [_mapping({**item, "use": name}, item) for name in item["use"]]
        else:
            items.append(item)
    return items


def _identity(key: str, item: Any) -> object:
    """What `drop` compares."""
    if not isinstance(item, dict):
        return _frozen(plain(item))
    if key != "limits":
        return _frozen(plain(item.get("url", item.get("text"))))
    return _frozen({name: plain(item[name]) for name in item if name not in _LIMIT_REMARKS})


def _frozen(value: Any) -> object:
    if isinstance(value, dict):
        return frozenset((key, _frozen(item)) for key, item in value.items())
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _size(value: Any) -> int:
    if isinstance(value, dict):
        return 1 + sum(map(_size, value.values()))
    return 1 + sum(map(_size, value)) if isinstance(value, list) else 1


def _see(entries: list[Map]) -> str:
    return f"write it as it is inherited; the entry starts at {place_of(entries[0])}"


def _mapping(items: dict[str, Any], source: object) -> Map:
    mapping = Map(items)
    mapping.place = place_of(source)
    return mapping


def _sequence(items: list[Any], source: object) -> Sequence:
    sequence = Sequence(items)
    sequence.place = place_of(source)
    return sequence
