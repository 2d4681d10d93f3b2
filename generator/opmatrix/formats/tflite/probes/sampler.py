"""Valid TFLite nodes with every option and input varied, by the recipes that `verify` uses."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

import numpy

from opmatrix.core.definitions import Definition, OperatorSet
from opmatrix.formats.probe import Probe
from opmatrix.formats.tflite.probes.context import Choice, RecipeContext, Shape
from opmatrix.formats.tflite.probes.recipes import RECIPES, types_for
from opmatrix.formats.tflite.probes.writer import Operand, Operation, is_fed, write
from opmatrix.formats.tflite.reader import from_bytes
from opmatrix.formats.tflite.work import multiply_accumulates
from opmatrix.formats.variation import TYPE, Chooser, ImpossibleError
from opmatrix.graph.model import Quantisation

_PLAIN_SIZES = (8, 6, 4, 1, 2, 2)
_SCALE = 1 / 64
# A reference kernel would take so long over more that it would pass for a hang.
_MOST_WORK, _MOST_ELEMENTS = 20_000_000, 2_500_000
# The schema has these words, but no converter fuses them into another operator.
_NEVER_FUSED = ("TANH", "SIGN_BIT")
_ANY_NUMBER = ("stride_", "dilation_", "filter_", "depth_multiplier", "block_size")


class TfliteSampler:
    """The `Sampler` for the TFLite builtins. They keep to the quantisation specification."""

    tried_types = ("float32", "int8", "uint8", "int16", "int32", "int64", "bool", "float16")

    def __init__(self, operator_set: OperatorSet) -> None:
        self._set = operator_set

    def versions(self, name: str) -> list[int]:
        """A converter derives an operator's version from its types and options, which vary."""
        return [1] if name in RECIPES else []

    def draw(self, name: str, version: int, choose: Chooser) -> Probe | None:
        """None if no valid node has these choices."""
        definition = self._set.definition(name, None)
        assert definition is not None
        admitted = types_for(name)
        types = [one for one in self.tried_types if one in admitted or len(admitted) > 1]
        context = _ChosenContext(definition, choose.pick(TYPE, *types), choose)
        try:
            inputs, outputs = RECIPES[name](context)
        except ImpossibleError:
            return None
        for declared in (definition.attributes or {}).values():
            if declared.name not in context.options and declared.default is not None:
                context.options[declared.name] = declared.default
        if any(math.prod(one.shape) > _MOST_ELEMENTS for one in inputs if one):
            return None
        fed = {id(one): one for one in inputs if one and is_fed(one)}
        if not any(one.fed is None for one in fed.values()):
            return None
        data = write(Operation(name, inputs, outputs, context.options))
        model = from_bytes(data)
        if (multiply_accumulates(model.graphs[0].nodes[0]) or 0) > _MOST_WORK:
            return None
        names = (tensor.name for tensor in model.graphs[0].inputs)
        return Probe(data, model, dict(zip(names, map(_values, fed.values()), strict=True)))


def _values(operand: Operand) -> Any:
    """Small and positive, so that nothing is divided by zero."""
    zero = operand.quantisation.zero_points[0] if operand.quantisation else 0
    values = zero + 2 if operand.fed is None else operand.fed
    return numpy.resize(values, operand.shape).astype(operand.type)


class _ChosenContext(RecipeContext):
    """Takes each of a recipe's choices from a chooser."""

    def __init__(self, definition: Definition, type_name: str, choose: Chooser) -> None:
        super().__init__(definition, type_name)
        self._choose = choose
        self._counts: Counter[str] = Counter()

    def vary(self, plain: Choice, *others: Choice) -> Choice:
        options = [plain, *others]
        position: int = self._choose.pick(self._name("choice"), *range(len(options)))
        return options[position]

    def rarely(self, plain: Choice, *others: Choice) -> Choice:
        options = [plain, *others]
        position: int = self._choose.rarely(self._name("rare choice"), *range(len(options)))
        return options[position]

    def option(self, name: str, plain: Any, *others: Any) -> Any:
        if type(plain) is int and name.startswith(_ANY_NUMBER):
            self.options[name] = self._choose.number(name, plain, *others)
        else:
            self.options[name] = self._choose.pick(name, plain, *others)
        return self.options[name]

    def shuffled(self, axes: list[int]) -> list[int]:
        seed = self._choose.pick("order", *range(8))
        return Random(seed).sample(axes, len(axes)) if seed else super().shuffled(axes)

    def activation(self) -> None:
        declared = (self.definition.attributes or {}).get("fused_activation_function")
        if declared and self.type != "bool":
            words = [word for word in declared.values if word not in _NEVER_FUSED]
            self.options[declared.name] = self._choose.pick(declared.name, *words)

    def any_shape(self, position: int = 0, least_rank: int = 1) -> Shape:
        rank = self._choose.pick("rank", 4, *(n for n in range(least_rank, 7) if n != 4))
        sizes = [
            self._choose.number(f"size -{n + 1}", _PLAIN_SIZES[n], 1, 2, 3, 5, 16)
            for n in reversed(range(rank))
        ]
        large = self._choose.rarely("large axis", None, *sorted({0, min(1, rank - 1), rank - 1}))
        if large is not None:
            sizes = [min(size, 2) for size in sizes]
            sizes[large] = self._choose.number("large size", 300, 5000, 70_000)
        return tuple(sizes)

    def mixed(self, type: str) -> str:
        return type

    def data(
        self,
        position: int,
        shape: Sequence[int],
        type: str | None = None,
        side: str = "input",
        constant: bool = False,
    ) -> Operand:
        name, key = type or self.type, f"{side} {position}"
        quantisation = None
        is_requantised = self.definition.name == "QUANTIZE" and name == "int32"
        if name in ("int8", "uint8", "int16") or is_requantised:
            zeros = {"int8": (0, -5, -128), "uint8": (128, 0, 100)}.get(name, (0,))
            scale = self._choose.pick(f"scale of {key}", _SCALE, 0.02)
            quantisation = Quantisation((scale,), (self._choose.pick(f"zero of {key}", *zeros),))
        if side == "input" and position:
            constant = self._choose.pick(f"{key} constant", constant, not constant)
        operand = Operand(name, tuple(shape), None, quantisation)
        operand.values = numpy.ravel(_values(replace(operand, shape=(2,)))) + numpy.arange(2)
        return self._finish(side, position, operand, constant)

    def weights(self, position: int, shape: Sequence[int], channel_axis: int) -> Operand:
        if self.type not in ("float32", "int8", "uint8", "int16"):
            # A converter quantises weights only together with the data.
            raise ImpossibleError
        if self.definition.name.endswith("LSTM"):
            # Its many weights are constant, and each has one scale.
            return RecipeContext(self.definition, self.type).weights(position, shape, channel_axis)
        if self.type != "float32" or not self._choose.rarely("quantised weights", False, True):
            return super().weights(position, shape, channel_axis)
        # Dynamic-range quantisation leaves all but the weights in floating point.
        self.type = "int8"
        weights = super().weights(position, shape, channel_axis)
        self.type = "float32"
        return weights

    def parameter(
        self, position: int, values: Sequence[int], shape: Shape | None = None, type: str = "int32"
    ) -> Operand:
        operand = super().parameter(position, values, shape, type)
        operand.fed = list(values) or [0]
        return operand

    def _name(self, kind: str) -> str:
        """The recipes do not name their choices, so they are counted."""
        self._counts[kind] += 1
        return f"{kind} {self._counts[kind]}"
