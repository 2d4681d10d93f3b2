"""The passes in the order in which a runtime applies them."""

from __future__ import annotations

from dataclasses import replace

from opmatrix.formats.registry import FORMATS
from opmatrix.graph.model import Model
from opmatrix.lower.adopt import Adopt
from opmatrix.lower.as_quantised import AsQuantised
from opmatrix.lower.assumptions import AS_IT_IS, Assumptions
from opmatrix.lower.batch import FixBatch
from opmatrix.lower.cast import Cast
from opmatrix.lower.compiled import MarkCompiled
from opmatrix.lower.expand import Expand
from opmatrix.lower.fold import Fold
from opmatrix.lower.fuse import Fuse
from opmatrix.lower.inline import Inline
from opmatrix.lower.quantised import GroupQuantised
from opmatrix.lower.retarget import Retarget
from opmatrix.lower.units import BodyUnit, Fusion, Unit, UnitGraph
from opmatrix.spec.answers import Answer, PatternRole
from opmatrix.spec.lookup import Lookup


def lower_model(model: Model, lookup: Lookup, assumed: Assumptions = AS_IT_IS) -> list[UnitGraph]:
    """The passes that go the same way on every device."""
    lowering = lookup.backend.lowering
    graphs = [UnitGraph.of(graph) for graph in model.graphs]
    if any(coverage.operator_set.custom for coverage in lookup.backend.opsets.values()):
        graphs = list(map(Adopt(lookup).run, graphs))
    if model.written_nodes:
        graphs = list(map(Inline(lookup, model.written_nodes).run, graphs))
    if assumed.opset:
        graphs = list(map(Retarget(lookup, *assumed.opset).run, graphs))
    if lowering.dynamic_batch:
        graphs = list(map(FixBatch(lowering.dynamic_batch).run, graphs))
    if lowering.compiled:
        graphs = list(map(MarkCompiled(lowering.compiled).run, graphs))
    graphs = [_folded(graph, lookup, assumed) for graph in graphs]
    if assumed.quantised_to:
        as_quantised, known = AsQuantised(assumed.quantised_to), FORMATS[model.framework]
        graphs = list(map(as_quantised.without_conversions, graphs))
        if lowering.qdq == "keep" and known.conversions:
            opset = assumed.opset[1] if assumed.opset else model.opsets.get(known.main_set)
            graphs[0] = as_quantised.with_conversions(
                graphs[0], known.main_set, opset, known.conversions
            )
    elif lowering.qdq == "fuse":
        graphs = list(map(GroupQuantised(lookup).run, graphs))
    if lookup.backend.patterns:
        graphs = list(map(Fuse(lookup).run, graphs))
    return graphs


def _folded(graph: UnitGraph, lookup: Lookup, assumed: Assumptions) -> UnitGraph:
    if name := assumed.float_type:
        graph = graph.with_tensors(lambda one: replace(one, type=name) if one.is_float else one)
    backend = lookup.backend
    if assumed.quantised_to:
        # Every quantiser folds constants, whatever the backend does.
        return Fold(True, backend.lowering._replace(qdq="fold")).run(graph)
    if backend.folds_constants or backend.lowering.shapes == "fold":
        return Fold(backend.folds_constants, backend.lowering).run(graph)
    return graph


class DeviceLowering:
    """The passes that depend on the kernels that a device has."""

    def __init__(self, lookup: Lookup, device: str | None, assumed: Assumptions = AS_IT_IS) -> None:
        self._assumed = assumed
        self._lookup = lookup
        self._device = device
        self._expand = Expand(self._lower_body)
        self._cast = Cast()

    def alone(self, unit: Unit) -> tuple[Unit, Answer]:
        """A runtime looks for a kernel, then for a function body, and then converts the types."""
        answer = self._answer(unit)
        if unit.made_by in ("fold", "absorb", "compiled"):
            return unit, answer
        unit = self._expand.apply(self._as_quantised(unit, answer), answer)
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
            member = replace(self._as_quantised(unit, answer), made_by="fuse")
            members.append((self._cast.apply(member, answer), answer))
        return members

    def _as_quantised(self, unit: Unit, answer: Answer) -> Unit:
        if self._assumed.quantised_to is None or self._lookup.backend.lowering.qdq == "keep":
            return unit
        return AsQuantised(self._assumed.quantised_to).apply(unit, answer)

    def _answer(self, unit: Unit) -> Answer:
        node = unit.node
        return self._lookup.answer(node.operator_set, node.operator, node.version, self._device)

    def _lower_body(self, body: UnitGraph) -> tuple[BodyUnit, ...]:
        if self._assumed.opset:
            body = Retarget(self._lookup, *self._assumed.opset).run(body)
        body = _folded(body, self._lookup, self._assumed)
        return tuple(BodyUnit(*self.alone(unit)) for unit in body.every_unit())
