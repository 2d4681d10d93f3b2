"""What was learned of an operator, as the entries of a spec."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import Any

from opmatrix.core.datatypes import type_order
from opmatrix.core.definitions import Definition, OperatorSet
from opmatrix.measure.kernels import Kernel
from opmatrix.measure.limits import limit_data, merged_rules, versions_of
from opmatrix.measure.study import Study
from opmatrix.spec.support import PRINCIPAL

_NOT_TRIED = "Such nodes were not tried."


class EntryWriter:
    """`versions` are all that the operator has, whether or not a probe could be made of each."""

    def __init__(
        self,
        found: Study,
        operator_set: OperatorSet,
        versions: Sequence[int],
        tried_types: Collection[str],
    ) -> None:
        self._found, self._set, self._versions = found, operator_set, versions
        self._tried_types = tried_types
        first = operator_set.operators[found.name][0].version
        self._has_all_versions = operator_set.newest is None or versions[0] <= first
        self._limits = [
            (limit_data(rule, found.observations), versions_of(rule, found.observations))
            for rule in merged_rules(found.rules)
        ]

    def operator(self) -> Any:
        """Neighbouring versions share an entry if one list of types is true of them all."""
        entries = []
        for versions in self._alike_versions():
            entry = self._range(versions, self._versions if self._has_all_versions else ())
            if not self._found.kernels[versions[0]].is_supported:
                entries.append({**entry, "status": "unsupported"})
                continue
            if types := self._types(versions):
                entry["types"] = types
            if limits := self.limits(versions) + self._untried(versions):
                entry["limits"] = limits
            entries.append(entry)
        if len(entries) > 1:
            return entries
        return (
            entries[0].get("status", "supported") if entries[0].keys() <= {"status"} else entries[0]
        )

    def limits(self, versions: Sequence[int]) -> list[dict[str, Any]]:
        """Those that hold in any of these versions, each saying in which if not in all."""
        limits = []
        for data, scope in self._limits:
            if within := [version for version in versions if version in scope]:
                limits.append({**data, **self._range(within, versions)})
        return _with_constants_together(limits)

    def _alike_versions(self) -> list[list[int]]:
        groups: list[list[int]] = [[]]
        for version in self._versions:
            if version not in self._found.kernels:
                groups.append([])
            elif all(self._agree(version, other) for other in groups[-1]):
                groups[-1].append(version)
            else:
                groups.append([version])
        return list(filter(None, groups))

    def _agree(self, version: int, other: int) -> bool:
        """A type that only one version's definition admits does not tell them apart."""
        first, second = self._found.kernels[version], self._found.kernels[other]
        principals = {self._definition(one).principal_variable for one in (version, other)}
        if not (first.is_supported and second.is_supported):
            return first.is_supported == second.is_supported
        if len(principals) > 1 or self._confined(version) - second.ran.keys():
            return False
        if self._confined(other) - first.ran.keys():
            return False
        return not any(
            (first.ran[name] ^ second.ran[name]) & first.tried[name] & second.tried[name]
            for name in first.ran.keys() & second.ran.keys()
        )

    def _confined(self, version: int) -> set[str]:
        """The principal type variable, and each that had a type refused."""
        kernel = self._found.kernels[version]
        principal = self._definition(version).principal_variable or PRINCIPAL
        return {
            name
            for name, ran in kernel.ran.items()
            if name == principal or ran != kernel.tried[name]
        }

    def _types(self, versions: Sequence[int]) -> Any:
        types = {}
        for variable in sorted(set().union(*map(self._confined, versions))):
            listed: set[str] = set()
            for version in versions:
                kernel = self._found.kernels[version]
                listed |= kernel.ran[variable] | self._unbuilt(
                    variable, kernel, self._definition(version)
                )
            types[variable] = sorted(listed, key=type_order)
        principal = self._definition(versions[0]).principal_variable or PRINCIPAL
        return types[principal] if types.keys() == {principal} else types

    def _unbuilt(self, variable: str, kernel: Kernel, definition: Definition) -> set[str]:
        admitted = definition.types.get(variable, ())
        return {name for name in admitted if name in self._tried_types} - kernel.tried[variable]

    def _untried(self, versions: Sequence[int]) -> list[dict[str, Any]]:
        """A type or a word that no probe had is not claimed."""
        scopes: dict[tuple[str, tuple[str, ...]], list[int]] = {}
        for version in versions:
            for subject, values in self._untried_in(version):
                scopes.setdefault((subject, values), []).append(version)
        return [
            {"when": {subject: list(values)}, "text": _NOT_TRIED, **self._range(scope, versions)}
            for (subject, values), scope in scopes.items()
        ]

    def _untried_in(self, version: int) -> Iterator[tuple[str, tuple[str, ...]]]:
        kernel, definition = self._found.kernels[version], self._definition(version)
        for variable in kernel.ran:
            subject = _type_subject(variable, definition)
            if subject and (unbuilt := self._unbuilt(variable, kernel, definition)):
                yield subject, tuple(sorted(unbuilt, key=type_order))
        for name, declared in (definition.attributes or {}).items():
            if declared.type == "string" and declared.values:
                seen = {str(one.facts.attribute(name)).lower() for one in self._found.observations}
                if words := tuple(word for word in declared.values if word.lower() not in seen):
                    yield f"attr.{name}", words

    def _definition(self, version: int) -> Definition:
        definition = self._set.definition(self._found.name, version)
        assert definition is not None
        return definition

    def _range(self, some: Sequence[int], among: Sequence[int]) -> dict[str, Any]:
        """The opsets of some versions, unless they are all that there are."""
        if list(some) == list(among):
            return {}
        ranges = []
        for is_in, group in groupby(self._versions, lambda version: version in some):
            run = list(group)
            later = [version for version in self._versions if version > run[-1]]
            if is_in and not later:
                ranges.append(f"{run[0]}+")
            elif is_in:
                ranges.append(str(run[0]) if later[0] - 1 == run[0] else f"{run[0]}-{later[0] - 1}")
        text = ", ".join(ranges)
        return {"versions": int(text) if text.isdigit() else text}


def _with_constants_together(limits: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """ "`starts` and `ends` must be constant" is one sentence. Limits with no condition lead."""
    joined: dict[object, dict[str, Any]] = {}
    for position, limit in enumerate(limits):
        tests = limit.get("require", {})
        is_constancy = any(name.endswith(".constant") and test for name, test in tests.items())
        is_plain = is_constancy and "when" not in limit
        key = (limit.get("effect"), limit.get("versions")) if is_plain else position
        if key in joined:
            joined[key] = {**limit, "require": {**joined[key]["require"], **tests}}
        else:
            joined[key] = limit
    return sorted(joined.values(), key=lambda limit: ("text" in limit, "when" in limit))


def _type_subject(variable: str, definition: Definition) -> str | None:
    for side in ("input", "output"):
        for position, parameter in enumerate(definition.parameters(side) or ()):
            if parameter.type == variable:
                return f"{side}.{position if parameter.variadic else parameter.name}.type"
    return None
