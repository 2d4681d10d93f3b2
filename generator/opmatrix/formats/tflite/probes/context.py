"""What a TFLite recipe is asked for, and how it reads that."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, TypeVar, assert_never

import numpy

from opmatrix.core.datatypes import integer_range
from opmatrix.core.definitions import Definition
from opmatrix.formats.tflite.probes.writer import Operand
from opmatrix.formats.variation import ImpossibleError
from opmatrix.graph.model import Quantisation
from opmatrix.limits.boundaries import Boundary, Setting
from opmatrix.limits.settings import applied
from opmatrix.limits.subject import Facet, Subject

Choice = TypeVar("Choice")
Shape = tuple[int, ...]
Made = tuple[Sequence[Operand | None], Sequence[Operand]]
Recipe = Callable[["RecipeContext"], Made]

_SCALE = 1 / 64
_WEIGHT_SCALE = 1 / 128
_MOST_ELEMENTS = 1 << 25
_SHAPES = (
    *((1, 4, 6, 8), (2, 3, 5, 4), (1, 1, 1, 16), (3, 4, 6), (1, 12), (4, 6), (10,), (1, 5, 7)),
    *((1, 2, 3, 4, 6), (2, 2, 3, 2, 4), (1, 2, 2, 3, 2, 2)),
)
_ODD_SHAPES = ((), (1,), (1, 70000), (1, 66000, 1, 2), (1, 260, 260, 2), (70000, 2), (1, 2, 2, 200))


@dataclass
class RecipeContext:
    """Each value is the boundary's; else one at random, if there is a `random`; else plain."""

    definition: Definition
    type: str
    boundary: Boundary = ()
    random: Random | None = None
    options: dict[str, Any] = field(default_factory=dict)

    def vary(self, plain: Choice, *others: Choice) -> Choice:
        """`plain`, or any of these in a random probe."""
        return self.random.choice((plain, *others)) if self.random else plain

    def rarely(self, plain: Choice, *others: Choice) -> Choice:
        """For what would keep most random probes from running, if it were common."""
        return self.vary(*others) if self.random and self.random.random() < 0.08 else plain

    def shuffled(self, axes: list[int]) -> list[int]:
        """Plainly, with the last two swapped."""
        if self.random:
            return self.random.sample(axes, len(axes))
        return [*axes[:-2], axes[-1], axes[-2]]

    def activation(self) -> None:
        if "fused_activation_function" in (self.definition.attributes or ()):
            plain = self.rarely("NONE", "RELU_N1_TO_1", "TANH", "SIGN_BIT")
            self.option("fused_activation_function", plain, plain, "RELU", "RELU6")

    def option(self, name: str, plain: Any, *others: Any) -> Any:
        """Sets one of the operator's options, and gives its value."""
        value = self.vary(plain, *others)
        for subject, setting in self.boundary:
            if (subject.root, subject.name, subject.facet) == ("attr", name, "value"):
                value = applied(value, subject.steps, setting)
        declared = (self.definition.attributes or {}).get(name)
        if declared and declared.values and value not in declared.values:
            # A vendor may list a word that the file format has no number for.
            raise ImpossibleError
        self.options[name] = type(plain)(value)
        return self.options[name]

    def settings(self, side: str, position: int, facet: Facet) -> list[Setting]:
        """The boundary's settings of one facet of one tensor."""
        parameter = self.definition.parameter_at(side, position)
        # A count has no name, as it is of all the tensors.
        names = ["", "*", str(position), f"@{parameter.role if parameter else 'data'}"]
        if parameter:
            names.append(parameter.name)
        return [
            (subject, value)
            for subject, value in self.boundary
            if (subject.root, subject.facet) == (side, facet) and subject.name in names
        ]

    def facet(self, side: str, position: int, facet: Facet, plain: Any) -> Any:
        """One facet of a tensor: `plain`, with the boundary applied to it."""
        value = plain
        for subject, setting in self.settings(side, position, facet):
            value = _after(value, subject, setting)
        return value

    def count(self, side: str, plain: int, *others: int) -> int:
        """How many inputs or outputs there are."""
        return int(self.facet(side, 0, "count", self.vary(plain, *others)))

    def shape(self, position: int, plain: Shape, *others: Shape, side: str = "input") -> Shape:
        """A tensor's shape. Its rank is changed at the front."""
        shape = self.vary(plain, *others)
        rank = int(self.facet(side, position, "rank", len(shape)))
        shape = (*[1] * 8, *shape)[len(shape) + 8 - rank :]
        return tuple(int(size) for size in self.facet(side, position, "shape", shape))

    def any_shape(self, position: int = 0, least_rank: int = 1) -> Shape:
        usual, odd = ([s for s in each if len(s) >= least_rank] for each in (_SHAPES, _ODD_SHAPES))
        shape = self.shape(position, self.rarely(self.vary(*usual), *odd))
        if len(shape) < least_rank:
            raise ImpossibleError
        return shape

    def data(
        self,
        position: int,
        shape: Sequence[int],
        type: str | None = None,
        side: str = "input",
        constant: bool = False,
    ) -> Operand:
        """A feature map; `constant` is what it usually is."""
        name = self.facet(side, position, "type", type or self.type)
        usual = {"int8": self.vary(0, 0, -5, -128), "uint8": 128}.get(name, 0)
        zero = self.rarely(usual, 0, 3)
        scale = self.rarely(self.vary(_SCALE, _SCALE, _SCALE, 0.02), 1e-5, 1.0, 40.0)
        is_quantised = name != "bool" and integer_range(name) is not None and self._quantises(name)
        operand = Operand(
            name, tuple(shape), None, Quantisation((scale,), (zero,)) if is_quantised else None
        )
        return self._finish(side, position, operand, constant=self.rarely(constant, not constant))

    def _quantises(self, type: str) -> bool:
        is_wide = type in ("int32", "int64")
        return self.rarely(self._quantises_wide_types or not is_wide, False)

    @cached_property
    def _quantises_wide_types(self) -> bool:
        return self.vary(True, False)

    @cached_property
    def _has_dynamic_batch(self) -> bool:
        return self.rarely(False, True)

    def mixed(self, type: str) -> str:
        """An output's type, for an operator that may widen or narrow its input."""
        is_integer = type in ("int8", "uint8", "int16", "int32")
        return self.rarely(type, "int8", "int16", "int32") if is_integer else type

    def result(
        self,
        shape: Sequence[int],
        type: str | None = None,
        position: int = 0,
        like: Operand | None = None,
    ) -> Operand:
        """`like` is for operators that only move values, and so cannot change their meaning."""
        operand = self.data(position, shape, type or (like and like.type) or None, "output")
        if like:
            operand.quantisation = like.quantisation
            return self._finish("output", position, operand, constant=False)
        return operand

    def weights(self, position: int, shape: Sequence[int], channel_axis: int) -> Operand:
        name = self.facet(
            "input", position, "type", self.type if self.type in ("uint8", "float32") else "int8"
        )
        channels = shape[channel_axis] if name == "int8" and self.vary(False, True) else 1
        zero = 128 if name == "uint8" else 0
        quantisation = Quantisation((_WEIGHT_SCALE,) * channels, (zero,) * channels, channel_axis)
        values = numpy.arange(1, 8) + zero
        operand = Operand(name, tuple(shape), values, quantisation if integer_range(name) else None)
        return self._finish("input", position, operand, constant=self.rarely(True, False))

    def bias(self, position: int, data: Operand, weights: Operand, channels: int) -> Operand | None:
        if not self.facet("input", position, "present", self.vary(True, True, False)):
            return None
        wide = self.vary("int64", "int64", "int32")
        plain = {"int16": wide, "float32": "float32"}.get(data.type, "int32")
        quantisation = None
        if data.quantisation and weights.quantisation:
            scales = tuple(
                data.quantisation.scales[0] * scale for scale in weights.quantisation.scales
            )
            quantisation = Quantisation(scales, (0,) * len(scales))
        operand = Operand(
            self.facet("input", position, "type", plain), (channels,), [3], quantisation
        )
        return self._finish("input", position, operand, constant=self.rarely(True, False))

    def numbers(self, position: int, plain: Any, *others: Any) -> tuple[int, ...]:
        """The values of a parameter tensor, to work out shapes with before `parameter` makes it."""
        values = tuple(numpy.ravel(self.vary(plain, *others)).tolist())
        return tuple(int(value) for value in self.facet("input", position, "value", values))

    def parameter(
        self, position: int, values: Sequence[int], shape: Shape | None = None, type: str = "int32"
    ) -> Operand:
        name = self.facet("input", position, "type", type)
        operand = Operand(name, (len(values),) if shape is None else shape, list(values) or [0])
        operand.values = (
            operand.values
            if self.facet("input", position, "constant", self.rarely(True, False))
            else None
        )
        return operand

    def _finish(self, side: str, position: int, operand: Operand, constant: bool) -> Operand:
        if min(operand.shape, default=1) < 1 or math.prod(operand.shape) > _MOST_ELEMENTS:
            raise ImpossibleError
        operand.values = [1, 2] if operand.values is None else operand.values
        for subject, value in self.settings(side, position, "value"):
            is_sum = any(step.name == "abs_sum" for step in subject.steps)
            operand.values, constant = (
                _summing_to(value, operand, subject) if is_sum else value,
                True,
            )
        if side == "output" or not self.facet(side, position, "constant", constant):
            operand.values = None
        operand.quantisation = self._quantisation(side, position, operand)
        if operand.values is None:
            operand.dynamic = self._dynamic_axes(side, position, operand.shape)
        return operand

    def _quantisation(self, side: str, position: int, operand: Operand) -> Quantisation | None:
        if not self.facet(side, position, "quantized", operand.quantisation is not None):
            return None
        given = operand.quantisation or Quantisation((_SCALE,), (0,))
        axis = given.axis if given.axis or operand.values is not None else len(operand.shape) - 1
        per_axis = self.facet(side, position, "per_axis", len(given.scales) > 1)
        count = operand.shape[axis] if per_axis and operand.shape else 1
        scales = self.facet(side, position, "scale", given.scales[0])
        zeros = self.facet(side, position, "zero_point", given.zero_points[0])
        spread = [tuple(numpy.resize(value, count).tolist()) for value in (scales, zeros)]
        axis = self.facet(side, position, "quantized_axis", axis)
        return Quantisation(spread[0], spread[1], axis if count > 1 else 0)

    def _dynamic_axes(self, side: str, position: int, shape: Shape) -> tuple[int, ...]:
        rank = len(shape)
        varies: Any = (not self.facet(side, position, "static", True),) * rank
        if self._has_dynamic_batch and shape[:1] == (1,):
            varies = (True, *varies[1:])
        for subject, value in self.settings(side, position, "shape"):
            if subject.ends_with("static"):
                varies = applied(varies, subject.steps[:-1], not value)
        if any(varies[:1]) and shape[0] != 1:
            # A file gives 1 as the size of a dynamic batch, and the other tensors have to agree.
            raise ImpossibleError
        return tuple(axis for axis in range(rank) if varies[axis])


def _after(current: Any, subject: Subject, setting: Any) -> Any:
    """A facet's value after one setting. A recipe must ask for each facet that is set here."""
    match subject.facet:
        case "type" | "rank" | "count" | "quantized_axis":
            return setting
        case "present" | "constant" | "static" | "quantized" | "per_axis":
            return setting
        case "scale" | "zero_point":
            # One value, which `per_axis` repeats.
            return setting
        case "shape" if subject.ends_with("static"):
            return current
        case "shape" | "value":
            return applied(current, subject.steps, setting)
        case _:
            assert_never(subject.facet)


def _summing_to(total: int, operand: Operand, subject: Subject) -> Any:
    """Weights whose absolute values add up to `total` in each slice, as far as they can."""
    axis = subject.steps[0].number
    zero = operand.quantisation.zero_points[0] if operand.quantisation else 0
    rest = [size for position, size in enumerate(operand.shape) if position != axis]
    each, extra = divmod(int(total), math.prod(rest))
    magnitudes = numpy.minimum(each + (numpy.arange(math.prod(rest)) < extra), 127)
    slices = numpy.broadcast_to(magnitudes.reshape(rest), (operand.shape[axis], *rest))
    return zero + numpy.moveaxis(slices, 0, axis)
