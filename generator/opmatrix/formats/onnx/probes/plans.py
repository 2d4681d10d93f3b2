"""The probes for an ONNX operator set."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from functools import cache, partial
from random import Random

from opmatrix.core.definitions import Definition
from opmatrix.formats.onnx.probes.boundaries import apply
from opmatrix.formats.onnx.probes.draft import NodeDraft, build, moved_to, retyped, words_exist
from opmatrix.formats.onnx.probes.sampler import OnnxSampler
from opmatrix.formats.onnx.probes.seeds import Case, node_cases, seeds
from opmatrix.formats.onnx.reader import from_proto
from opmatrix.formats.onnx.tensors import TYPE_CODES
from opmatrix.formats.probe import Claims, Family, Plan, Probe, ProbeBuilder, PublishedCase
from opmatrix.limits.boundaries import Boundary, boundaries_of, describe_boundary
from opmatrix.limits.facts import Facts
from opmatrix.limits.limit import Limit

# Runtimes promise nothing for older opsets, and exporters no longer write them.
_OLDEST_OPSET = 7
_SEEDS_TRIED = 12


class OnnxPlanner:
    """The `Planner` for one ONNX domain."""

    def __init__(self, claims: Claims) -> None:
        self.claims = claims
        self.operator_set = claims.operator_set
        self._oldest = _OLDEST_OPSET if self.operator_set.id == "ai.onnx" else 1
        self._seeds = cache(self._valid_seeds)

    def opsets(self, name: str) -> list[int]:
        """One opset from each range in which neither the operator nor the spec changes."""
        numbers = []
        for part in self.claims.opset_ranges(name):
            number = max(part.first, self._oldest)
            if number <= (part.last or number) and self._definition(name, number):
                numbers.append(number)
        return numbers

    def plain(self, name: str, opset: int) -> Plan:
        return self._plan(name, "type", f"opset {opset}", opset, {})

    def by_type(self, name: str, opset: int) -> Iterator[Plan]:
        definition = self._definition(name, opset)
        assert definition
        yield self.plain(name, opset)
        base = self._listed_types(definition, opset)
        for variable in definition.types:
            for type_name in _tensor_types(definition, variable):
                label = f"opset {opset}, {variable}={type_name}"
                yield self._plan(name, "type", label, opset, {**base, variable: type_name})

    def by_limit(self, name: str, opset: int, limit: Limit) -> Iterator[Plan]:
        for _, facts in self._seeds(name, opset)[:1]:
            for boundary in boundaries_of(limit, facts):
                label = f"opset {opset}, {describe_boundary(boundary)}"
                yield Plan(
                    self.operator_set.id,
                    name,
                    "limit",
                    label,
                    partial(self._at_boundary, name, opset, boundary),
                )

    def at_random(self, names: Sequence[str], random: Random) -> Plan:
        """Over operator, opset and type alike, whatever the spec says of them."""
        name, operator_set = random.choice(names), self.operator_set
        oldest = self._oldest
        opsets = [
            n for n in range(oldest, (operator_set.newest or 1) + 1) if self._definition(name, n)
        ]
        opset = random.choice(opsets or [oldest])
        definition = self._definition(name, opset)
        options = {v: _tensor_types(definition, v) for v in definition.types} if definition else {}
        types = {variable: random.choice(some) for variable, some in options.items() if some}
        label = ", ".join([f"opset {opset}", *(f"{key}={value}" for key, value in types.items())])
        return self._plan(name, "random", label, opset, types)

    def _definition(self, name: str, opset: int) -> Definition | None:
        definition = self.operator_set.definition(name, opset)
        return None if definition is None or definition.deprecated else definition

    def _listed_types(self, definition: Definition, opset: int) -> dict[str, str]:
        """A type that the spec claims for each variable, so that only the one under test varies."""
        claimed = self.claims.listed_types(definition.name, opset)
        by_variable = {
            definition.principal_variable or "": claimed.principal,
            **claimed.by_variable,
        }
        types = {}
        for variable, listed in by_variable.items():
            options = [name for name in _tensor_types(definition, variable) if name in listed]
            if options and not {"float32", "int64"} & set(options):
                types[variable] = options[0]
        return types

    def _valid_seeds(self, name: str, opset: int) -> list[tuple[NodeDraft, Facts]]:
        definition, found = self._definition(name, opset), []
        for seed in seeds(self.operator_set, name) if definition else ():
            assert definition
            draft = moved_to(seed, definition, opset)
            probe = build(draft) if draft and words_exist(draft) else None
            if draft and probe:
                found.append((draft, Facts(probe.model.graphs[0].nodes[0], definition)))
            if len(found) == _SEEDS_TRIED:
                break
        return found

    def _plan(
        self, name: str, family: Family, label: str, opset: int, types: dict[str, str]
    ) -> Plan:
        return Plan(
            self.operator_set.id, name, family, label, partial(self._typed, name, opset, types)
        )

    def _typed(self, name: str, opset: int, types: dict[str, str]) -> Probe | None:
        found = [seed for seed, _ in self._seeds(name, opset)]
        if self.operator_set.id == "ai.onnx.ml":
            # Its operators take other attributes for other types, so a seed that has them leads.
            found.sort(key=lambda seed: not _has_types(seed, types))
        return next(filter(None, (build(_with_types(seed, types)) for seed in found)), None)

    def _at_boundary(self, name: str, opset: int, boundary: Boundary) -> Probe | None:
        for seed, facts in self._seeds(name, opset):
            draft = apply(
                _with_types(seed, self._listed_types(seed.definition, opset)), boundary, facts
            )
            # Where the evaluator cannot run even the seed, its refusal would mean nothing.
            if draft and (probe := build(draft, evaluate=build(seed, evaluate=True) is not None)):
                return probe
        return None


def _published_cases() -> Iterator[PublishedCase]:
    for case in node_cases():
        set_id, name = case.operators[0]
        if len(case.operators) > 1:
            name = ""
        plan = Plan(set_id, name, "case", case.name, partial(_from_case, case))
        yield PublishedCase(plan, case.operators, case.opsets)


BUILDER = ProbeBuilder(OnnxPlanner, _published_cases, OnnxSampler)


def _from_case(case: Case) -> Probe:
    return Probe(case.model.SerializeToString(), from_proto(case.model), case.inputs)


def _with_types(draft: NodeDraft, types: dict[str, str]) -> NodeDraft:
    for variable, name in types.items():
        draft = retyped(draft, variable, name)
    return draft


def _has_types(draft: NodeDraft, types: dict[str, str]) -> bool:
    return all(map(operator.is_, draft.inputs, _with_types(draft, types).inputs))


def _tensor_types(definition: Definition, variable: str) -> list[str]:
    """The element types that a variable admits, also where it stands for a sequence."""
    elements = dict.fromkeys(
        name.rpartition("(")[2].rstrip(")") for name in definition.types.get(variable, ())
    )
    return [name for name in elements if name in TYPE_CODES] if len(elements) > 1 else []
