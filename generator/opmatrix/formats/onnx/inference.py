"""Types and shapes: onnx's own inference, then a second pass with the values that it lacked."""

from __future__ import annotations

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any

import numpy
import onnx
from onnx import GraphProto, ModelProto, NodeProto, helper, numpy_helper

from opmatrix.formats.errors import BadModelError
from opmatrix.formats.onnx.sizes import SizeTracker
from opmatrix.formats.onnx.tensors import TYPE_CODES, bodies_of, describe
from opmatrix.formats.shapes.sizes import LONGEST, fill_in, shaped
from opmatrix.graph.model import Node, Tensor

# For any other operator, only integers can decide a shape.
_SIZED_BY_FLOATS = ("Resize", "Upsample", "Range", "OneHot")


def inferred_graph(model: ModelProto) -> GraphProto:
    """The main graph in order of execution, with the types and shapes that onnx infers."""
    model = in_order(model)
    try:
        return onnx.shape_inference.infer_shapes(model).graph
    except Exception:
        # onnx's C++ raises several unrelated classes. What is not inferred stays unknown.
        return model.graph


def in_order(model: ModelProto) -> ModelProto:
    """Not every exporter sorts its nodes, and runtimes forgive that."""
    nodes = list(model.graph.node)
    makers = {name: n for n, node in enumerate(nodes) for name in node.output if name}
    needs = {
        n: [makers[name] for name in names_read(node) if name in makers]
        for n, node in enumerate(nodes)
    }
    if all(maker < n for n, earlier in needs.items() for maker in earlier):
        return model
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        raise BadModelError("its nodes form a cycle") from error
    ordered = ModelProto()
    ordered.CopyFrom(model)
    del ordered.graph.node[:]
    ordered.graph.node.extend(nodes[n] for n in order)
    return ordered


def names_read(node: NodeProto) -> Iterator[str]:
    """Its inputs, and what the graphs within it take from outside."""
    yield from node.input
    for _, body in bodies_of(node):
        own = {name for inner in body.node for name in inner.output}
        own.update(item.name for item in (*body.input, *body.initializer))
        yield from (name for inner in body.node for name in names_read(inner) if name not in own)


class Refiner:
    """Takes a model's nodes in order, and works out the shapes that hang on computed values."""

    def __init__(self) -> None:
        self.refined: set[Tensor] = set()
        """Tensors of which more is known than onnx's own inference saw."""
        self._sizes = SizeTracker()

    def refine(self, proto: NodeProto, node: Node, schema: Any) -> None:
        """Adds what can now be told of the node's outputs."""
        outputs = [tensor for tensor in node.outputs if tensor]
        if any(tensor.type is None or tensor.element_count is None for tensor in outputs):
            # onnx gives up on a node, types and all, if a value that it wants is in another file.
            is_untyped = any(tensor.type is None for tensor in outputs)
            if is_untyped or not self.refined.isdisjoint(node.inputs):
                for tensor, better in _infer_again(proto, node, schema, self._sizes):
                    self.merge(tensor, better)
            if (sizes := self._sizes.output_shape(node)) is not None:
                self.merge(outputs[0], shaped(sizes))
        self._sizes.follow(node)
        if outputs and self._sizes.numbers(outputs[0]) is not None:
            self.refined.add(outputs[0])

    def refine_from_bodies(self, node: Node) -> None:
        """The results of a branch or a loop have the types of those of its graphs."""
        for body in node.bodies:
            # A loop's body gives its condition first.
            results = body.outputs[1:] if node.operator == "Loop" else body.outputs
            for output, result in zip(node.outputs, results, strict=False):
                self.merge(output, Tensor("", result.type))

    def merge(self, tensor: Tensor | None, better: Tensor) -> None:
        """Fills in what is not known of a tensor from another description of it."""
        if tensor is not None and fill_in(tensor, better):
            self.refined.add(tensor)


def _infer_again(
    proto: NodeProto, node: Node, schema: Any, sizes: SizeTracker
) -> list[tuple[Tensor | None, Tensor]]:
    """Each output, with what inference now says of it."""
    given = {name: tensor for name, tensor in zip(proto.input, node.inputs, strict=True) if tensor}
    if any(tensor.type not in TYPE_CODES for tensor in given.values()):
        return []
    types, values = {}, {}
    varying: set[str] = set()
    try:
        for position, (name, tensor) in enumerate(given.items()):
            symbols = {axis: f"{position}:{axis}" for axis in tensor.dynamic_axes}
            varying.update(symbols.values())
            shape = tensor.shape and [symbols.get(n, size) for n, size in enumerate(tensor.shape)]
            types[name] = helper.make_tensor_type_proto(TYPE_CODES[tensor.type or ""], shape)
            if (array := _deciding_values(node, tensor, sizes)) is not None:
                values[name] = numpy_helper.from_array(numpy.array(array), name)
        imports = [helper.make_opsetid(proto.domain, node.version or 1)]
        found = onnx.shape_inference.infer_node_outputs(schema, proto, types, values, None, imports)
    except Exception:
        # onnx's C++ raises several unrelated classes for a node that it cannot infer.
        return []
    return [
        (tensor, describe(Tensor(""), found[name], varying))
        for name, tensor in zip(proto.output, node.outputs, strict=True)
        if name in found
    ]


def _deciding_values(node: Node, tensor: Tensor, sizes: SizeTracker) -> Any:
    """The values of an input on which the shape of a result may hang; None if not known."""
    count = tensor.element_count
    if count is None or count > LONGEST:
        return None
    numbers = sizes.numbers(tensor)
    if numbers is not None and len(numbers) == count:
        return numpy.array(numbers, "int64").reshape([size or 0 for size in tensor.shape or ()])
    if tensor.read and (tensor.type in ("int32", "int64") or node.operator in _SIZED_BY_FLOATS):
        return tensor.read()
    return None
