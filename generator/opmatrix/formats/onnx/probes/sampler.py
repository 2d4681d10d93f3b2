"""Valid ONNX nodes with every attribute and input varied, each with its expected result."""

from __future__ import annotations

import warnings
from dataclasses import replace
from functools import cache
from typing import Any

import numpy
from onnx import ModelProto

from opmatrix.core.definitions import Definition, OperatorSet
from opmatrix.formats.onnx.probes.draft import NodeDraft, build, moved_to, retyped, words_exist
from opmatrix.formats.onnx.probes.recipes import arithmetic, control, layers, movement, windows
from opmatrix.formats.onnx.probes.recipes.context import TRIED_TYPES, NodeContext
from opmatrix.formats.onnx.probes.seeds import seeds
from opmatrix.formats.probe import Probe
from opmatrix.formats.variation import TYPE, Chooser, ImpossibleError, Variation

RECIPES = {
    name: recipe
    for module in (arithmetic, control, layers, movement, windows)
    for recipe, names in module.RECIPES.items()
    for name in names.split()
}
# Runtimes promise nothing for older opsets, and exporters no longer write them.
_OLDEST_OPSET = 7
_MOST_CASES = 16
# A node of constants is folded away, which says nothing of its operator, unless that is its use.
_GENERATORS = ("ConstantOfShape", "Range", "BlackmanWindow", "HammingWindow", "HannWindow")


class OnnxSampler:
    """The `Sampler` for one ONNX domain. An operator with no recipe varies onnx's own cases."""

    tried_types: tuple[str, ...] = TRIED_TYPES

    def __init__(self, operator_set: OperatorSet) -> None:
        self._set = operator_set
        self._cases = cache(self._cases_in)

    def versions(self, name: str) -> list[int]:
        """The first opset of each of its versions."""
        if name in self._set.declarations:
            return []
        oldest = _OLDEST_OPSET if self._set.id == "ai.onnx" else 1
        firsts = {max(one.version, oldest) for one in self._set.operators.get(name, ())}
        found = ((opset, self._set.definition(name, opset)) for opset in sorted(firsts))
        return [opset for opset, definition in found if definition and not definition.deprecated]

    def draw(self, name: str, version: int, choose: Chooser) -> Probe | None:
        """None unless ONNX's checker, its inference and its evaluator all accept the node."""
        definition = self._set.definition(name, version)
        if definition is None:
            return None
        if name not in RECIPES or self._set.id != "ai.onnx":
            draft = self._from_case(definition, version, choose)
            # A case's values were not chosen to suit every type, so results are not compared.
            return _valid(draft, False, version) if draft else None
        if probe := self._by_recipe(definition, version, choose):
            return probe
        # The evaluator lacks some types. A node that differs in nothing else is as valid.
        made = {key: choice.value for key, choice in choose.made.items()}
        others = {key: value for key, value in made.items() if not key.startswith(TYPE)}
        if not self._by_recipe(definition, version, Chooser(Variation(others))):
            return None
        return self._by_recipe(definition, version, Chooser(Variation(made)), evaluates=False)

    def _by_recipe(
        self, definition: Definition, opset: int, choose: Chooser, evaluates: bool = True
    ) -> Probe | None:
        context = NodeContext(definition, opset, choose)
        try:
            RECIPES[definition.name](context)
        except ImpossibleError:
            return None
        evaluated_in = context.evaluated_in if evaluates else None
        return _valid(context.draft(self._set.id), context.is_sure, evaluated_in)

    def _cases_in(self, definition: Definition, opset: int) -> list[NodeDraft]:
        moved = (moved_to(seed, definition, opset) for seed in seeds(self._set, definition.name))
        usable = (
            draft for draft in moved if draft and words_exist(draft) and _valid(draft, False, opset)
        )
        return [draft for draft, _ in zip(usable, range(_MOST_CASES), strict=False)]

    def _from_case(self, definition: Definition, opset: int, choose: Chooser) -> NodeDraft | None:
        cases = self._cases(definition, opset)
        if not cases:
            return None
        draft: NodeDraft = cases[choose.pick("case", *range(len(cases)))]
        for variable, admitted in definition.types.items():
            options = [name for name in TRIED_TYPES if name in admitted]
            if len(options) > 1 and (name := choose.pick(TYPE + variable, None, *options)):
                draft = retyped(draft, variable, name)
        inputs = []
        for operand in draft.inputs:
            if operand and choose.rarely(f"{operand.name} flipped", False, True):
                operand = replace(operand, constant=not operand.constant)
            inputs.append(operand)
        return replace(draft, inputs=tuple(inputs))


def _valid(draft: NodeDraft, is_sure: bool, evaluated_in: int | None) -> Probe | None:
    operands = [operand for operand in draft.inputs if operand]
    if any(one.type is not None for one in operands):
        return None
    if all(one.constant for one in operands) and draft.definition.name not in _GENERATORS:
        return None
    probe = build(draft)
    if probe is None:
        return None
    node = probe.model.graphs[0].nodes[0]
    if any(one and one.type not in TRIED_TYPES for one in (*node.inputs, *node.outputs)):
        return None
    if evaluated_in is None:
        return probe
    results = _evaluated(probe, draft.opset, evaluated_in)
    if results is None:
        return None
    for tensor, result in zip(filter(None, node.outputs), results, strict=True):
        sizes = result.shape if tensor.shape is None else tensor.shape
        # Where inference and the evaluator differ, nobody can say what the node means.
        if len(sizes) != result.ndim or result.size == 0:
            return None
        if any(size not in (None, found) for size, found in zip(sizes, result.shape, strict=True)):
            return None
    return replace(probe, expected=results) if is_sure else probe


def _evaluated(probe: Probe, opset: int, evaluated_in: int) -> list[Any] | None:
    from onnx.reference import ReferenceEvaluator

    feeds: Any = probe.inputs
    model = ModelProto.FromString(probe.data)
    if evaluated_in != opset:
        model.opset_import[0].version = evaluated_in
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            results: Any = ReferenceEvaluator(model).run(None, feeds)
    except Exception:
        # The evaluator raises anything at all for a node that it cannot compute.
        return None
    return list(map(numpy.asarray, results))
