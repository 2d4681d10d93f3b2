"""The `opsets` and `operators` of a spec, resolved."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from opmatrix.core.datatypes import ELEMENT_TYPES, declared_type, type_order
from opmatrix.core.definitions import Description, OperatorSet
from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import as_list, place_of
from opmatrix.core.words import suggestion
from opmatrix.limits.limit import Limit
from opmatrix.spec.amend import report_misplaced
from opmatrix.spec.descriptions import builtin_description
from opmatrix.spec.extra import read_extra
from opmatrix.spec.fields import optional_text, optional_texts, read_remarks, read_versions, texts
from opmatrix.spec.resolve_limits import LimitResolver, with_layouts
from opmatrix.spec.says import with_says_pooled
from opmatrix.spec.support import (
    PRINCIPAL,
    Coverage,
    Entry,
    OperatorSupport,
    Remarks,
    merged_limits,
)


class OperatorSets(Protocol):
    def operator_set(self, set_id: str) -> OperatorSet | None: ...

    def operator_set_ids(self) -> list[str]: ...


def read_type(
    word: Any, own: Collection[str], problems: Problems, where: object = None
) -> str | None:
    """A built-in data type or one of `own`, under its one name."""
    name = declared_type(str(word), own)
    if name is None:
        hint = type_hint(str(word), own)
        problems.error(place_of(word, where), "unknown-type", f'"{word}" is not a data type', hint)
    return name


def type_hint(word: str, own: Collection[str]) -> str:
    """What to do about a word that is no data type."""
    hint = suggestion(word, (*sorted(own), *ELEMENT_TYPES), "types are named like float32 or int8")
    # `int48` is near `int8`, and yet may be just what was meant.
    if re.fullmatch(r"(u?int|float)[0-9]+", word.lower()):
        hint += " (a set of your own can declare more under `own_types`)"
    return hint


class OperatorResolver:
    def __init__(self, document: Mapping[str, Any], sets: OperatorSets, problems: Problems) -> None:
        self.limits = LimitResolver(document, self._limits_of, problems)
        self._document = document
        self._problems = problems
        self._devices = texts(document.get("devices"))
        self._resolved: dict[tuple[str, str], OperatorSupport] = {}
        self._named_types: dict[tuple[str, str], tuple[str, ...]] = {}
        listed = document.get("operators") or {}
        declared = document.get("opsets", dict.fromkeys(listed))
        for set_id in listed:
            if set_id not in declared:
                hint = suggestion(set_id, declared, f"add `{set_id}: {{}}` under `opsets`")
                problems.error(set_id, "unknown-opset", f'"{set_id}" is not under `opsets`', hint)
        self._empty = {
            set_id: self._coverage(set_id, options or {}, sets)
            for set_id, options in declared.items()
        }
        self._written = {
            set_id: self._by_registered_name(coverage.operator_set, listed.get(set_id) or {})
            for set_id, coverage in self._empty.items()
        }

    def coverages(self) -> dict[str, Coverage]:
        coverages = {}
        for set_id, empty in self._empty.items():
            names = sorted(self._written[set_id], key=lambda name: (name.lower(), name))
            found = (self._operator(set_id, name, name) for name in names)
            coverages[set_id] = replace(empty, operators={op.name: op for op in found if op})
        return coverages

    def _coverage(self, set_id: str, options: Mapping[str, Any], sets: OperatorSets) -> Coverage:
        known = sets.operator_set(set_id)
        if known is None and not options.get("custom"):
            hint = suggestion(set_id, sets.operator_set_ids(), "")
            hint = hint if "did you mean" in hint else "for a set of your own, add `custom: true`"
            self._problems.error(set_id, "unknown-opset", f'no operator set "{set_id}"', hint)
        # A spec that calls a runtime's own set custom was not written against its definitions.
        if known is None or (known.is_extension and options.get("custom")):
            described = partial(builtin_description, set_id)
            known = OperatorSet(set_id, set_id, {}, custom=True, default_description=described)
        elif options.get("custom"):
            known = replace(known, custom=True)
        if "own_types" in options:
            known = self._with_own_types(known, options["own_types"])
        if "additions" in options:
            known = self._with_additions(known, options["additions"], sets)
        settings = {**self._document, **options}
        return Coverage(
            known,
            {},
            through=options.get("through", settings.get("through") if known.newest else None),
            matching=settings.get("matching", "opset"),
            unlisted=settings.get("unlisted", "unknown"),
            accepts=read_versions(options.get("accepts"), self._problems),
            functions=options.get("functions", "keep"),
            group=options.get("group") or known.group or set_id,
            ir_versions=read_versions(options.get("ir_versions"), self._problems),
            tried_types=self._tried_types(options.get("tried_types"), known),
        )

    def _tried_types(self, words: Any, known: OperatorSet) -> tuple[str, ...] | None:
        if words is None:
            return None
        names = {read_type(word, known.own_types, self._problems, words) for word in as_list(words)}
        return tuple(sorted(filter(None, names), key=type_order))

    def _with_additions(self, known: OperatorSet, set_id: str, sets: OperatorSets) -> OperatorSet:
        additions = sets.operator_set(set_id)
        if additions is None or additions.adds_to != known.id:
            message = f'no operator set "{set_id}" adds to {known.id}'
            hint = suggestion(set_id, sets.operator_set_ids(), "its file must say `adds_to`")
            self._problems.error(set_id, "unknown-opset", message, hint)
            return known
        return known.with_additions(additions)

    def _with_own_types(self, operator_set: OperatorSet, words: list[str]) -> OperatorSet:
        if not operator_set.custom:
            message = f"{operator_set.id} is not a custom set, so a spec cannot give it types"
            hint = "a set that you define takes `own_types` in its own file"
            self._problems.error(words, "schema", message, hint)
        return replace(operator_set, own_types=operator_set.own_types | set(map(str, words)))

    def _by_registered_name(
        self, operator_set: OperatorSet, operators: Mapping[str, Any]
    ) -> dict[str, tuple[str, Any]]:
        named: dict[str, tuple[str, Any]] = {}
        for written, data in operators.items():
            name = operator_set.aliases.get(written, written)
            if name in named:
                message = f'"{written}" and "{named[name][0]}" are the same operator'
                self._problems.error(written, "duplicate", message, "keep one entry")
            else:
                named[name] = (written, data)
        return named

    def _operator(self, set_id: str, name: str, where: object) -> OperatorSupport | None:
        if (set_id, name) not in self._resolved:
            built = self.limits.follow(f"{set_id}/{name}", where, lambda: self._build(set_id, name))
            if built is None:
                return None
            self._resolved[set_id, name] = built
        return self._resolved[set_id, name]

    def _build(self, set_id: str, name: str) -> OperatorSupport:
        written, data = self._written[set_id][name]
        items = [{"status": data}] if isinstance(data, str) else as_list(data)
        entries = tuple(self._entry(item, set_id, name, written) for item in items)
        coverage = self._empty[set_id]
        limits = merged_limits(entries, coverage.matching, self._devices)
        return OperatorSupport(
            name,
            written,
            entries,
            with_says_pooled(limits, coverage, name),
            Remarks.joined(entry.remarks for entry in entries),
        )

    def _entry(self, data: Mapping[str, Any], set_id: str, name: str, written: str) -> Entry:
        if "amend" in data:
            report_misplaced(data, self._problems)
        limits = self.limits.limits(data["limits"], set_id) if "limits" in data else ()
        limits = with_layouts(limits, data.get("layouts", {}), self._problems)
        return Entry(
            status=data.get("status", "supported"),
            how=data.get("how", "native"),
            versions=read_versions(data.get("versions"), self._problems),
            devices=optional_texts(data.get("devices")),
            types=self._types(data["types"], set_id) if "types" in data else {},
            layers=texts(data.get("layer")),
            limits=tuple(limit for limit in limits if not limit.excepts(set_id, name)),
            remarks=read_remarks(data, self.limits.suppressions),
            place=place_of(data, written),
            versions_place=place_of(data.get("versions"), data, written),
            description=Description(
                optional_text(data.get("category")),
                optional_text(data.get("summary")),
                data.get("definition"),
            ),
            extra=read_extra(data, self._problems),
            workaround=optional_text(data.get("workaround")) or "",
        )

    def _types(self, data: Any, set_id: str) -> dict[str, tuple[str, ...]]:
        by_variable = data if isinstance(data, dict) else {PRINCIPAL: data}
        return {variable: self._type_list(words, set_id) for variable, words in by_variable.items()}

    def _type_list(self, words: Any, set_id: str) -> tuple[str, ...]:
        own = self._empty[set_id].operator_set.own_types
        names: set[str | None] = set()
        for word in as_list(words):
            if not str(word).startswith("$"):
                names.add(read_type(word, own, self._problems, words))
            elif (set_id, word) in self._named_types:
                names.update(self._named_types[set_id, word])
            elif (items := self.limits.parser.named_list(word)) is not None:
                found = (read_type(item, own, self._problems, word) for item in items)
                self._named_types[set_id, word] = tuple(filter(None, found))
                names.update(self._named_types[set_id, word])
        return tuple(sorted(filter(None, names), key=type_order))

    def _limits_of(self, reference: str, current: str | None) -> tuple[Limit, ...]:
        set_id, _, name = reference.partition("/")
        if not name or set_id not in self._written:
            listing = (key for key in sorted(self._written) if reference in self._written[key])
            set_id, name = current or next(listing, ""), reference
        operators = self._written.get(set_id, {})
        if operators:
            name = self._empty[set_id].operator_set.aliases.get(name, name)
        if name not in operators:
            message = f'this spec has no entry for "{name}" in {set_id or "any operator set"}'
            self._problems.error(
                reference, "unknown-reference", message, suggestion(name, operators)
            )
            return ()
        operator = self._operator(set_id, name, reference)
        return operator.limits if operator else ()
