"""Limits as written to limits that stand alone: `use` and `limits_of` are followed."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from opmatrix.core.diagnostics import Problems, Suppression
from opmatrix.core.located import as_list, as_typed, place_of
from opmatrix.core.words import suggestion, unique
from opmatrix.limits.limit import Limit, LimitKind
from opmatrix.limits.parse import ConditionParser
from opmatrix.limits.subject import Root, Subject
from opmatrix.spec.fields import optional_texts, read_remarks, read_versions, texts

MAX_CHAIN = 32
MAX_LIMITS = 1000
_KINDS: tuple[LimitKind, ...] = ("require", "forbid", "text")

Result = TypeVar("Result")
LimitsOf = Callable[[str, str | None], tuple[Limit, ...]]
"""Gives another operator's limits, from its name and the operator set that names it."""


class LimitResolver:
    def __init__(
        self, document: Mapping[str, Any], limits_of: LimitsOf, problems: Problems
    ) -> None:
        self.parser = ConditionParser(
            document.get("values", {}), document.get("derived", {}), problems
        )
        self.suppressions: list[Suppression] = []
        self._shared = document.get("shared_limits", {})
        self._limits_of = limits_of
        self._problems = problems
        self._resolved: dict[tuple[str, str | None], tuple[Limit, ...]] = {}
        self._chain: list[str] = []

    def limits(self, items: Any, operator_set: str | None) -> tuple[Limit, ...]:
        limits = [limit for item in as_list(items) for limit in self._limit(item, operator_set)]
        if len(limits) > MAX_LIMITS:
            self._problems.error(items, "too-large", f"this expands to over {MAX_LIMITS} limits")
            return ()
        return tuple(limits)

    def check_unused(self) -> None:
        """Reports mistakes in the shared limits and quantities that nothing uses."""
        used = {name for name, _ in self._resolved}
        for name in self._shared:
            if name not in used:
                self._use(name, None)
        self.parser.check_derived()

    def follow(self, name: str, where: object, resolve: Callable[[], Result]) -> Result | None:
        """Follows a reference, unless it leads in a circle."""
        if name in self._chain:
            cycle = " -> ".join((*self._chain[self._chain.index(name) :], name))
            self._problems.error(where, "cycle", f"these refer to each other in a cycle: {cycle}")
            return None
        if len(self._chain) >= MAX_CHAIN:
            self._problems.error(where, "too-large", f"references nest over {MAX_CHAIN} deep")
            return None
        self._chain.append(name)
        try:
            return resolve()
        finally:
            self._chain.pop()

    def _limit(self, data: Mapping[str, Any], operator_set: str | None) -> list[Limit]:
        remarks = read_remarks(data, self.suppressions)
        kind = next((kind for kind in _KINDS if kind in data), _KINDS[-1])
        own = Limit(
            kind,
            condition=() if kind == "text" else self.parser.condition(data[kind]),
            text=as_typed(data.get("text", "")),
            when=self.parser.condition(data.get("when", {})),
            devices=optional_texts(data.get("devices")),
            versions=read_versions(data.get("versions"), self._problems),
            excepted=texts(data.get("except")),
            effect=data.get("effect", "rejected"),
            at_load=data.get("at_load", False),
            note=as_typed(data.get("note", "")),
            links=remarks.links,
            errata=remarks.errata,
            suppressions=remarks.suppressions,
            place=place_of(data),
        )
        if "says" in data:
            if kind != "text":
                return [replace(own, says=as_typed(data["says"]), said_of=own)]
            message = "`says` words a `require` or a `forbid`, and this limit has neither"
            hint = "put it on the limit that has the tests, or write a `note`"
            self._problems.error(place_of(data["says"], data), "schema", message, hint)
        if kind in data:
            return [own]
        if "use" in data:
            found = [(n, limit) for n in texts(data["use"]) for limit in self._use(n, operator_set)]
        else:
            source = data["limits_of"]
            borrowed = self._limits_of(source, operator_set)
            found = [(source, replace(limit, inherited_from=source)) for limit in borrowed]
        return [_through(limit, own, reference, "effect" in data) for reference, limit in found]

    def _use(self, name: str, operator_set: str | None) -> tuple[Limit, ...]:
        if name not in self._shared:
            hint = suggestion(name, self._shared, "declare it under `shared_limits`")
            self._problems.error(name, "unknown-reference", f'no shared limit "{name}"', hint)
            return ()
        key = (name, operator_set)
        if key not in self._resolved:
            limits = self.follow(name, name, lambda: self.limits(self._shared[name], operator_set))
            if limits is None:
                return ()
            self._resolved[key] = tuple(replace(one, name=one.name or name) for one in limits)
        return self._resolved[key]


def with_layouts(
    limits: tuple[Limit, ...], data: Mapping[str, str], problems: Problems
) -> tuple[Limit, ...]:
    """An entry's limits with its `layouts`, in place of those of an operator that lent them."""
    stated = []
    for key, layout in data.items():
        root, _, name = key.partition(".")
        sides: tuple[Root, ...] = ("input", "output", "attr")
        side = next((side for side in sides if side == root), None)
        if side is None or not name or "." in name:
            hint = "a layout is of input.NAME, output.NAME or attr.NAME"
            problems.error(key, "bad-subject", f'"{key}" is not a tensor or an attribute', hint)
        else:
            stated.append((Subject(side, name, place=place_of(key)), str(layout)))
    if not stated and not any(limit.layouts for limit in limits):
        return limits
    return tuple(replace(limit, layouts=tuple(stated)) for limit in limits)


def _through(limit: Limit, site: Limit, reference: str, sets_effect: bool) -> Limit:
    """A limit, narrowed and annotated by the place that refers to it."""
    return replace(
        limit.narrowed(site.devices, site.versions),
        when=site.when + limit.when,
        excepted=unique(limit.excepted + site.excepted),
        effect=site.effect if sets_effect else limit.effect,
        at_load=site.at_load or limit.at_load,
        note=site.note or limit.note,
        links=limit.links + site.links,
        errata=limit.errata + site.errata,
        suppressions=limit.suppressions + site.suppressions,
        used_at=place_of(reference),
    )
