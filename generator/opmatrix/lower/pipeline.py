"""The passes in the order in which a runtime applies them."""

from __future__ import annotations

from dataclasses import replace

from opmatrix.graph.model import Model
from opmatrix.lower.adopt import Adopt
from opmatrix.lower.cast import Cast
from opmatrix.lower.expand import Expand
from opmatrix.lower.fold import Fold
from opmatrix.lower.fuse import Fuse
from opmatrix.lower.inline import Inline
from opmatrix.lower.units import BodyUnit, Fusion, Unit, UnitGraph
from opmatrix.spec.answers import Answer, PatternRole
from opmatrix.spec.lookup import Lookup


def lower_model(model: Model, lookup: Lookup) -> list[UnitGraph]:
    """Inlines, folds and fuses. These passes go the same way on every device."""
    graphs = [UnitGraph.of(graph) for graph in model.graphs]
    if any(coverage.operator_set.custom for coverage in lookup.backend.opsets.values()):
        graphs = list(map(Adopt(lookup).run, graphs))
    if model.written_nodes:
        graphs = list(map(Inline(lookup, model.written_nodes).run, graphs))
    if lookup.backend.folds_constants:
        graphs = list(map(Fold().run, graphs))
    if lookup.backend.patterns:
        graphs = list(map(Fuse(lookup).run, graphs))
    return graphs


class DeviceLowering:
    """Expands and casts. These passes depend on the kernels that a device has."""

    def __init__(self, lookup: Lookup, device: str | None) -> None:
        self._lookup = lookup
        self._device = device
        self._expand = Expand(self._lower_body)
        self._cast = Cast()

    def alone(self, unit: Unit) -> tuple[Unit, Answer]:
        """A runtime looks for a kernel, then for a function body, and then converts the types."""
        answer = self._answer(unit)
        if unit.made_by == "fold":
            return unit, answer
        unit = self._expand.apply(unit, answer)
        if unit.made_by != "expand":
            unit = self._cast.apply(unit, answer)
        if graph := unit.node.decomposition:
            arguments = zip(graph.inputs, unit.node.inputs, strict=False)
            rewiring = {inner: outer for inner, outer in arguments if outer}
            unit = replace(unit, decomposed=self._lower_body(UnitGraph.of(graph).rewired(rewiring)))
        return unit, answer

    def fused(self, fusion: Fusion) -> list[tuple[Unit, Answer]]:
        """The members of a fusion. Patterns are matched first, so none of them is expanded."""
        members = []
        for position, unit in enumerate(fusion.members):
            answer = self._answer(unit).in_patterns[PatternRole(fusion.pattern, position)]
            members.append((self._cast.apply(replace(unit, made_by="fuse"), answer), answer))
        return members

    def _answer(self, unit: Unit) -> Answer:
        node = unit.node
        return self._lookup.answer(node.operator_set, node.operator, node.version, self._device)

    def _lower_body(self, body: UnitGraph) -> tuple[BodyUnit, ...]:
        if self._lookup.backend.folds_constants:
            body = Fold().run(body)
        return tuple(BodyUnit(*self.alone(unit)) for unit in body.every_unit())
