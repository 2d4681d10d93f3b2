"""The probes for the TFLite builtins."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from opmatrix.formats.probe import Claims, Family, Plan, Probe, ProbeBuilder
from opmatrix.formats.tflite.probes.context import RecipeContext
from opmatrix.formats.tflite.probes.recipes import RECIPES, types_for
from opmatrix.formats.tflite.probes.sampler import TfliteSampler
from opmatrix.formats.tflite.probes.writer import Operation, write
from opmatrix.formats.tflite.reader import from_bytes
from opmatrix.formats.variation import ImpossibleError
from opmatrix.limits.boundaries import Boundary, boundaries_of, describe_boundary
from opmatrix.limits.facts import Facts
from opmatrix.limits.limit import Limit


class TflitePlanner:
    """The `Planner` for the TFLite builtins."""

    def __init__(self, claims: Claims) -> None:
        self.claims = claims
        self.operator_set = claims.operator_set

    def opsets(self, name: str) -> list[int]:
        return [1] if name in RECIPES else []

    def plain(self, name: str, opset: int) -> Plan:
        return self._plan(name, "type", self._usual_type(name), self._usual_type(name))

    def by_type(self, name: str, opset: int) -> Iterator[Plan]:
        return (self._plan(name, "type", type_name, type_name) for type_name in types_for(name))

    def by_limit(self, name: str, opset: int, limit: Limit) -> Iterator[Plan]:
        plain = self.plain(name, opset).build()
        if plain is None:
            return
        facts = Facts(plain.model.graphs[0].nodes[0], self.operator_set.definition(name, opset))
        for boundary in boundaries_of(limit, facts):
            yield self._plan(
                name, "limit", describe_boundary(boundary), self._usual_type(name), boundary
            )

    def at_random(self, names: Sequence[str], random: Random) -> Plan:
        name, seed = (
            random.choice([n for n in names if n in RECIPES] or names),
            random.getrandbits(32),
        )
        type_name = random.choice([*types_for(name), *[self._usual_type(name)] * 4])
        return self._plan(name, "random", f"{type_name}, variation {seed}", type_name, seed=seed)

    def _usual_type(self, name: str) -> str:
        listed = self.claims.listed_types(name, 1).principal
        return next(
            (type_name for type_name in types_for(name) if type_name in listed), types_for(name)[0]
        )

    def _plan(
        self,
        name: str,
        family: Family,
        label: str,
        type_name: str,
        boundary: Boundary = (),
        seed: int | None = None,
    ) -> Plan:
        return Plan(
            self.operator_set.id,
            name,
            family,
            label,
            partial(self._build, name, type_name, boundary, seed),
        )

    def _build(
        self, name: str, type_name: str, boundary: Boundary, seed: int | None
    ) -> Probe | None:
        definition = self.operator_set.definition(name, None)
        if definition is None or name not in RECIPES:
            return None
        # Setting the data's type sets the whole operator's.
        context = RecipeContext(
            definition, type_name, boundary, None if seed is None else Random(seed)
        )
        roles = [parameter.role for parameter in definition.inputs or ()]
        context.type = context.facet(
            "input", roles.index("data") if "data" in roles else 0, "type", type_name
        )
        try:
            inputs, outputs = RECIPES[name](context)
            for attribute in (definition.attributes or {}).values():
                if attribute.name not in context.options and attribute.default is not None:
                    context.option(attribute.name, attribute.default)
            data = write(Operation(name, inputs, outputs, context.options))
        except (ImpossibleError, ValueError, TypeError, IndexError, OverflowError, StopIteration):
            # A boundary can ask for what no shape, type or field can hold.
            return None
        model = from_bytes(data)
        # With no input that varies, nothing is left to run.
        if all(tensor.constant for tensor in model.graphs[0].nodes[0].inputs if tensor):
            return None
        return Probe(data, model)


BUILDER = ProbeBuilder(TflitePlanner, sampler=TfliteSampler)
