"""Carries sizes from a graph's inputs to its other tensors, by a format's rules."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import numpy

from opmatrix.formats.shapes.operands import Operands, Rule, apply_rule
from opmatrix.formats.shapes.sizes import LONGEST, Sizes, fill_in, product, shaped
from opmatrix.graph.model import Graph, InputShapes, Node, Tensor


class Rules(NamedTuple):
    """A format's rules, by operator. A size that none gives stays unknown."""

    operator_set: str
    shapes: Mapping[str, Rule]
    """Each gives the one shape of all of a node's results."""
    values: Mapping[str, Rule]
    """Each gives the elements of a result that is a vector or a scalar."""


def propagate(graph: Graph, rules: Rules, fixed: InputShapes) -> None:
    """Fixes these inputs, and fills in the sizes and the shape vectors that follow."""
    if not fixed and not _has_static_arithmetic(graph):
        return
    _fix_inputs(graph, fixed)
    vectors: dict[Tensor, Sizes] = {}
    for node in graph.nodes:
        if node.operator_set != rules.operator_set:
            continue
        operands = Operands(node, vectors)
        shape = apply_rule(rules.shapes.get(node.operator), operands)
        for output in filter(None, node.outputs):
            if shape is not None:
                fill_in(output, shaped(shape))
        _follow_values(node, rules.values.get(node.operator), vectors)


def _has_static_arithmetic(graph: Graph) -> bool:
    """In any other graph, the file already states all that its own runtime knows."""
    if any(tensor.dynamic_axes for tensor in graph.inputs):
        return False
    return any(node.role == "shape" for node in graph.nodes)


def _fix_inputs(graph: Graph, fixed: InputShapes) -> None:
    """What the file says varies after such an input may no longer vary, so that is forgotten."""
    reached = set()
    for tensor in graph.inputs:
        if tensor.name in fixed:
            tensor.shape = fixed[tensor.name]
            tensor.dynamic_axes = frozenset(
                n for n, size in enumerate(tensor.shape) if size is None
            )
            reached.add(tensor)
    for node in graph.nodes:
        if reached.isdisjoint(node.reads()):
            continue
        for body in node.bodies:
            forget_what_varies(body)
        for tensor in filter(None, node.outputs):
            tensor.dynamic_axes = frozenset()
            reached.add(tensor)


def forget_what_varies(graph: Graph) -> None:
    """For a graph that is called with fixed sizes, which are not followed into it."""
    for part in graph.walk():
        for tensor in (*part.inputs, *part.producers):
            tensor.dynamic_axes = frozenset()


def _follow_values(node: Node, rule: Rule | None, vectors: dict[Tensor, Sizes]) -> None:
    output = node.outputs[0] if len(node.outputs) == 1 else None
    if output is None or output.type not in ("int32", "int64") or output.quantisation:
        return
    if output.shape is None or len(output.shape) > 1:
        return
    values = apply_rule(rule, Operands(node, vectors))
    if values is None or len(values) > LONGEST or len(values) != product(output.shape):
        return
    vectors[output] = values
    if all(isinstance(value, int) for value in values):
        output.read = partial(numpy.reshape, values, [len(values)] if output.shape else [])
