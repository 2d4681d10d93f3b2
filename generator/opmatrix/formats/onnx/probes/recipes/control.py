"""Recipes for the operators that hold a graph. Each graph only hands its values on."""

from __future__ import annotations

from collections.abc import Sequence

import numpy
from onnx import GraphProto, ValueInfoProto, helper, numpy_helper

from opmatrix.formats.onnx.probes.draft import numpy_type
from opmatrix.formats.onnx.probes.recipes.context import NodeContext, Recipe, Shape
from opmatrix.formats.onnx.tensors import TYPE_CODES
from opmatrix.formats.variation import ImpossibleError

_TURNS = 3


def _value(name: str, type_name: str, shape: Shape) -> ValueInfoProto:
    return helper.make_tensor_value_info(name, TYPE_CODES[type_name], shape)


def _body(inputs: Sequence[ValueInfoProto], handed_on: Sequence[ValueInfoProto]) -> GraphProto:
    outputs = [helper.make_value_info(f"{one.name}_out", one.type) for one in handed_on]
    nodes = [helper.make_node("Identity", [one.name], [f"{one.name}_out"]) for one in handed_on]
    return helper.make_graph(nodes, "body", inputs, outputs)


def branch(context: NodeContext) -> None:
    shape, type_name = context.shape(0, 4, plain=2), context.type_of("V")
    context.tensor(0, context.choose.pick("shape of condition", (), (1,)), True)
    for number, name in enumerate(("else_branch", "then_branch")):
        value = numpy_helper.from_array(numpy.full(shape, number, numpy_type(type_name)))
        node = helper.make_node("Constant", [], [name], value=value)
        context.graph(name, helper.make_graph([node], name, [], [_value(name, type_name, shape)]))


def loop(context: NodeContext) -> None:
    shape = context.shape(0, 4, plain=2)
    context.tensor("M", (), _TURNS, constant=True)
    context.tensor("cond", (), True, constant=True)
    context.tensor(2, shape, constant=False)
    carried = [_value("going", "bool", ()), _value("state", context.type_of("V"), shape)]
    context.graph("body", _body([_value("turn", "int64", ()), *carried], carried))


def scan(context: NodeContext) -> None:
    if context.has("sequence_lens"):
        # The evaluator does not know this first version, which had a batch axis.
        raise ImpossibleError
    shape, type_name = context.shape(1, 4, plain=2), context.type_of("V")
    context.tensor(0, shape)
    context.tensor(1, (_TURNS, *shape))
    context.set("num_scan_inputs", 1)
    values = [_value("state", type_name, shape), _value("item", type_name, shape)]
    context.graph("body", _body(values, values))
    context.output_count = 2


RECIPES: dict[Recipe, str] = {branch: "If", loop: "Loop", scan: "Scan"}
