"""What an ONNX recipe builds its node with."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy
from onnx import AttributeProto, GraphProto, helper

from opmatrix.core.definitions import Definition
from opmatrix.formats.onnx.probes.draft import NodeDraft, Operand, attribute, numpy_type
from opmatrix.formats.variation import TYPE, Chooser, ImpossibleError

Shape = tuple[int, ...]
Recipe = Callable[["NodeContext"], None]

TRIED_TYPES = (
    *("float32", "float16", "float64", "int64", "int32", "int16", "int8"),
    *("uint8", "uint16", "uint32", "uint64", "bool"),
)
"""Those that every runtime's Python interface can be handed, the plainest first."""
_MOST_ELEMENTS = 60_000
# From the last axis back. They differ, so that a mixed-up axis shows in the result.
_PLAIN_SIZES = (6, 5, 4, 2, 3, 2)
_OTHER_SIZES = (1, 1, 2, 3, 7, 8, 16, 33)
_LARGE_SIZES = (100, 300, 1100, 5000)
# Another value would not be valid, or would make the result one of chance.
_LEFT_ALONE = (
    *("seed", "stash_type", "training_mode", "softmax_precision", "precision", "saturate"),
    *("activation_alpha", "activation_beta", "momentum"),
)


class NodeContext:
    """Holds one node as it is made. A method does nothing about what this version lacks."""

    def __init__(self, definition: Definition, opset: int, choose: Chooser) -> None:
        self.definition, self.opset, self.choose = definition, opset, choose
        self.name = definition.name
        self.output_count = sum(not one.optional for one in definition.outputs or ()) or 1
        self.is_sure = True
        """Whether the reference evaluator's result for this node is to be trusted."""
        self.evaluated_in: int | None = opset
        """A later opset in which the node means the same, if the evaluator lacks this one.
        None if it is valid by its recipe alone."""
        self._attributes: dict[str, AttributeProto] = {}
        self._settled: set[str] = set()
        self._inputs: dict[int, Operand] = {}
        self._random = numpy.random.default_rng(0)

    def has(self, name: str) -> bool:
        """Whether this version has such an attribute or input."""
        return name in (self.definition.attributes or ()) or self._position(name) is not None

    def type_of(self, variable: str, *preferred: str) -> str:
        """The type that a variable stands for; the first of `preferred` that fits is plain."""
        admitted = self.definition.types.get(variable, (variable,))
        options = [name for name in dict.fromkeys((*preferred, *TRIED_TYPES)) if name in admitted]
        if not options:
            raise ImpossibleError
        if TYPE + variable in self.choose.made:
            return str(self.choose.made[TYPE + variable].value)
        return self.choose.pick(TYPE + variable, *options)

    def shape(self, least: int = 0, most: int = 6, plain: int = 4, key: str = "") -> Shape:
        """A shape of any rank between these. Now and then one of its sizes is large."""
        ranks = [rank for rank in range(least, most + 1) if rank != plain]
        rank = self.choose.pick(f"{key}rank", plain, *ranks)
        sizes = [self.size(f"{key}size -{n + 1}", _PLAIN_SIZES[n]) for n in reversed(range(rank))]
        large = self.choose.rarely(
            f"{key}large axis", None, *sorted({0, min(1, rank - 1), rank - 1})
        )
        if large is not None and rank:
            sizes = [min(size, 2) for size in sizes]
            sizes[large] = self.choose.number(f"{key}large size", *_LARGE_SIZES[::-1])
        return tuple(sizes)

    def size(self, name: str, plain: int) -> int:
        """One dimension."""
        return self.choose.number(name, plain, *_OTHER_SIZES)

    def axis(self, rank: int, plain: int = -1, key: str = "axis") -> int:
        """An axis, counted from either end where this opset allows that."""
        if rank < 1:
            raise ImpossibleError
        options = [plain % rank, *range(rank)]
        if self.opset >= 11:
            options += range(-rank, 0)
        return self.choose.pick(key, *dict.fromkeys(options))

    def axes(self, rank: int, plain: Sequence[int] = (-1,)) -> tuple[int, ...]:
        """Several different axes."""
        if rank < 1:
            raise ImpossibleError
        every = tuple(range(rank))
        sets = (
            plain,
            (0,),
            (1,),
            (-1,),
            (-2,),
            every,
            every[1:],
            every[2:],
            (0, -1),
            (-1, 1),
            (1, 2),
        )
        options = [tuple(dict.fromkeys(axis % rank for axis in one)) for one in sets if one]
        axes = self.choose.pick("axes", *dict.fromkeys(options))
        is_negative = self.opset >= 11 and self.choose.pick("negative axes", False, True)
        return tuple(axis - rank if is_negative else axis for axis in axes)

    def set(self, name: str, value: Any) -> None:
        """Gives an attribute this value, or leaves it out for None."""
        self._settled.add(name)
        declared = (self.definition.attributes or {}).get(name)
        if declared and value is not None:
            self._attributes[name] = attribute(name, value, declared.type)

    def graph(self, name: str, graph: GraphProto) -> None:
        """Gives an attribute a graph."""
        self._attributes[name] = helper.make_attribute(name, graph)

    def option(self, name: str, *values: Any) -> Any:
        """Leaves an attribute out, or gives it one of these. Gives the value that then holds."""
        declared = (self.definition.attributes or {}).get(name)
        if declared is None:
            return None
        options = values or declared.values
        value = self.choose.pick(name, *(options if declared.required else (None, *options)))
        self.set(name, value)
        return declared.default if value is None else value

    def stated(self, name: str, value: Any, is_default: bool) -> None:
        """Sets an attribute, but may leave out one that has its default."""
        is_omitted = is_default and not self.choose.pick(f"{name} stated", False, True)
        self.set(name, None if is_omitted else value)

    def gives(self, name: str, plain: bool = False) -> bool:
        """Whether the node is to have an optional input or attribute."""
        return self.has(name) and self.choose.pick(f"{name} present", plain, not plain)

    def tensor(
        self,
        where: str | int,
        shape: Sequence[int],
        values: Any = None,
        constant: bool | None = None,
    ) -> None:
        """An input, by name or position. As in real models, all but data is usually constant."""
        position = self._position(where) if isinstance(where, str) else where
        parameter = None if position is None else self.definition.parameter_at("input", position)
        if position is None or parameter is None:
            return
        if min(shape, default=1) < 0 or math.prod(shape) > _MOST_ELEMENTS:
            raise ImpossibleError
        dtype = numpy_type(self.type_of(parameter.type or ""))
        array = self._values(shape, dtype) if values is None else numpy.resize(values, shape)
        name = f"{parameter.name}{position}" if parameter.variadic else parameter.name
        usual = parameter.role != "data" if constant is None else constant
        choose = self.choose.pick if position and not usual else self.choose.rarely
        is_constant = choose(f"{name} constant", usual, not usual)
        dynamic: tuple[int, ...] = ()
        if not is_constant and parameter.role == "data" and constant is not True:
            choice = f"{name} dynamic axes" if position else "dynamic axes"
            count = self.choose.rarely(choice, 0, 1, 6)
            dynamic = tuple(range(min(count, len(shape))))
        self._inputs[position] = Operand(
            name, numpy.asarray(array).astype(dtype), None, is_constant, dynamic
        )

    def param(self, name: str, values: Any, input_name: str = "") -> None:
        """What is an attribute in some versions, and an input in others."""
        if self._position(input_name or name) is None:
            declared = (self.definition.attributes or {}).get(name)
            is_single = declared is not None and not declared.type.endswith("s")
            self.set(name, numpy.ravel(values)[0] if is_single else values)
        else:
            self._settled.add(name)
            self.tensor(input_name or name, numpy.shape(values), values, constant=True)

    def distinct(self, shape: Sequence[int]) -> Any:
        """Values with few ties, for an operator whose result says which element it took."""
        if math.prod(shape) > _MOST_ELEMENTS:
            raise ImpossibleError
        return self._random.permutation(math.prod(shape)) % 127

    def optional_outputs(self) -> None:
        """Lets the node give any number of its outputs."""
        counts = range(self.output_count, len(self.definition.outputs or ()) + 1)
        self.output_count = self.choose.pick("outputs", *counts)

    def draft(self, operator_set: str) -> NodeDraft:
        """The node, with each attribute that the recipe left alone varied by its sort."""
        for name, declared in (self.definition.attributes or {}).items():
            if name in self._settled or name in _LEFT_ALONE:
                continue
            if declared.values and declared.type == "string":
                self.option(name)
            elif declared.type == "int" and declared.default in (0, 1):
                self.option(name, 0, 1)
            elif declared.type == "float":
                self.option(name, *((1e-3, 1e-9) if name == "epsilon" else (0.5, 2.0, 1.0, 0.1)))
        inputs = tuple(self._inputs.get(n) for n in range(max(self._inputs, default=-1) + 1))
        outputs = (True,) * self.output_count
        return NodeDraft(
            operator_set, self.definition, self.opset, self._attributes, inputs, outputs
        )

    def _position(self, name: str) -> int | None:
        names = [parameter.name for parameter in self.definition.inputs or ()]
        return names.index(name) if name in names else None

    def _values(self, shape: Sequence[int], dtype: Any) -> Any:
        """None is zero, which some compilers fold away, and which nothing can be divided by."""
        if dtype.kind == "f":
            return self._random.uniform(0.1, 0.9, shape) * self._random.choice((1, 1, -1), shape)
        return self._random.integers(*((0, 2) if dtype.kind == "b" else (1, 4)), shape)
