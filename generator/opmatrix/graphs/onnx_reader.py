"""An ONNX model to a graph with types, shapes and constants worked out."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Mapping, MutableMapping
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy
import onnx
from google.protobuf.message import DecodeError
from onnx import AttributeProto, GraphProto, ModelProto, NodeProto, TensorProto, TypeProto, helper

from opmatrix.core.datatypes import ONNX_TYPE_CODES
from opmatrix.core.graph import Expansion, Graph, Model, Node, Tensor
from opmatrix.graphs import onnx_folding as folding
from opmatrix.graphs.onnx_functions import instantiate, standard_body
from opmatrix.graphs.onnx_tensors import attribute_value, describe, stored_values, text, type_proto
from opmatrix.graphs.onnx_wire import without_weights
from opmatrix.graphs.read import BadModelError

_RANDOM = ("Random", "Bernoulli", "Multinomial", "Dropout")
# From this IR version on, an initializer that is also an input is only that input's default.
_OVERRIDABLE_FROM = 4

Scope = MutableMapping[str, Tensor]


def read(path: Path) -> Model:
    with path.open("rb") as file:
        data = without_weights(file)
    try:
        proto = ModelProto.FromString(data)
    except DecodeError as error:
        raise BadModelError("it is damaged, or another kind of file") from error
    if not proto.HasField("graph") or not proto.ir_version:
        raise BadModelError("it holds no graph, so it is truncated or another kind of file")
    if not proto.opset_import and proto.ir_version >= 3:
        raise BadModelError("it names no opset, so it may be truncated")
    return from_proto(proto, path)


def from_proto(proto: ModelProto, file: Path | None = None) -> Model:
    opsets = {_set_id(item.domain): item.version for item in proto.opset_import} or {"ai.onnx": 1}
    graph = _Builder(proto, file, opsets, set()).graph(_inferred(proto), ChainMap(), "")
    return Model("onnx", (graph,), opsets)


def _set_id(domain: str) -> str:
    return text(domain) or "ai.onnx"


def _inferred(model: ModelProto) -> GraphProto:
    for data_prop in (True, False):
        try:
            return onnx.shape_inference.infer_shapes(model, data_prop=data_prop).graph
        except Exception:
            # What is not inferred stays unknown, and the verdicts say so.
            continue
    return model.graph


class _Builder:
    def __init__(
        self, model: ModelProto, file: Path | None, opsets: Mapping[str, int], varying: set[str]
    ) -> None:
        self.model = model
        self.file = file
        self.opsets = opsets
        self.varying = varying
        self.functions = {(f.domain, f.name, f.overload): f for f in model.functions}
        self.types: dict[Tensor, TypeProto] = {}
        # Tensors of which more is known than onnx's own inference saw.
        self.refined: set[Tensor] = set()
        self.schemas: dict[tuple[str, str], Any] = {}

    def graph(self, proto: GraphProto, outer: ChainMap[str, Tensor], prefix: str) -> Graph:
        is_main = not prefix
        scope = outer.new_child()
        types = {item.name: item.type for item in (*proto.value_info, *proto.output)}
        for stored in proto.initializer:
            scope[stored.name] = self._stored(stored.name, stored)
        for sparse in proto.sparse_initializer:
            kind, name = ONNX_TYPE_CODES.get(sparse.values.data_type), sparse.values.name
            scope[name] = Tensor(text(name), kind, tuple(sparse.dims), constant=True)
        for item in proto.input:
            if item.name not in scope.maps[0] or self.model.ir_version >= _OVERRIDABLE_FROM:
                scope[item.name] = self._typed(item.name, item.type, is_input=is_main)
                if is_main:
                    self.varying.update(
                        filter(None, (d.dim_param for d in item.type.tensor_type.shape.dim))
                    )
        return self._nodes(proto, scope, types, prefix)

    def _nodes(
        self,
        proto: GraphProto,
        scope: ChainMap[str, Tensor],
        types: Mapping[str, TypeProto],
        prefix: str,
    ) -> Graph:
        # Every output is declared first, since not every exporter sorts its nodes.
        own = scope.maps[0]
        for node in proto.node:
            own.update({n: self._typed(n, types.get(n)) for n in node.output if n})
        nodes = [self._node(node, index, scope, prefix) for index, node in enumerate(proto.node)]
        return Graph(nodes, tuple(scope[item.name] for item in proto.output if item.name in scope))

    def _typed(self, name: str, proto: TypeProto | None, is_input: bool = False) -> Tensor:
        tensor = describe(Tensor(text(name)), proto, None if is_input else self.varying)
        if proto is not None and (None in (tensor.shape or (None,)) or "(" in (tensor.type or "")):
            self.types[tensor] = proto
        return tensor

    def _stored(self, name: str, proto: TensorProto) -> Tensor:
        kind, read = ONNX_TYPE_CODES.get(proto.data_type), partial(stored_values, proto, self.file)
        return Tensor(text(name), kind, tuple(proto.dims), constant=True, read=read)

    def _node(
        self, proto: NodeProto, index: int, scope: ChainMap[str, Tensor], prefix: str
    ) -> Node:
        set_id, operator = _set_id(proto.domain), text(proto.op_type)
        name = prefix + (text(proto.name) or f"{operator}#{index}")
        if not operator:
            raise BadModelError(f"node {name} names no operator")
        node = Node(
            name,
            set_id,
            operator,
            self.opsets.get(set_id),
            tuple([self._find(scope, n) for n in proto.input]),
            tuple([self._find(scope, n) for n in proto.output]),
            {text(item.name): attribute_value(item) for item in proto.attribute},
        )
        node.bodies = tuple(
            self.graph(body, scope, f"{name}/{text(item.name)}/")
            for item in proto.attribute
            for body in ((item.g,) if item.HasField("g") else item.graphs)
        )
        if (set_id, operator) not in self.schemas:
            self.schemas[set_id, operator] = folding.schema_of(set_id, operator, node.opset)
        schema = self.schemas[set_id, operator]
        is_local = (proto.domain, proto.op_type, proto.overload) in self.functions
        if schema and not node.bodies:
            self._fold(proto, node, schema)
        given = [tensor.constant for tensor in node.inputs if tensor]
        if given and False not in given and not (node.foldable or operator.startswith(_RANDOM)):
            # No input varies, but what this operator does with them is not known.
            for tensor in filter(None, node.outputs):
                tensor.constant = None
        node.calls_own_function = is_local
        if is_local or (schema and (schema.has_function or schema.has_context_dependent_function)):
            node.expand = cache(partial(self._expand, proto, node, None if is_local else schema))
        return node

    def _find(self, scope: Scope, name: str) -> Tensor | None:
        return (scope.get(name) or Tensor(text(name), constant=None)) if name else None

    def _fold(self, proto: NodeProto, node: Node, schema: Any) -> None:
        inputs, outputs = [t for t in node.inputs if t], [t for t in node.outputs if t]
        if node.operator == "Constant" and outputs and proto.attribute:
            node.structural = True
            self._declare_constant(outputs[0], proto.attribute[0])
            return
        if not self.refined.isdisjoint(inputs) and None in map(folding.element_count, outputs):
            for name, inferred in folding.infer_again(proto, node, schema).items():
                self._refine(node.outputs[list(proto.output).index(name)], inferred)
        if not inputs or node.operator.startswith(_RANDOM):
            return
        node.foldable = all(tensor.constant for tensor in inputs)
        is_known = all(tensor.read for tensor in inputs)
        if node.operator in ("Shape", "Size"):
            is_known = folding.element_count(inputs[0]) is not None
        for position, tensor in enumerate(node.outputs):
            if tensor and node.foldable:
                tensor.constant = tensor.computed = True
            if tensor and is_known:
                tensor.read = cache(partial(folding.compute, proto, node, position))
                self.refined.add(tensor)

    def _declare_constant(self, tensor: Tensor, given: AttributeProto) -> None:
        tensor.constant = True
        if given.HasField("t"):
            stored = self._stored("", given.t)
            tensor.type, tensor.shape, tensor.read = stored.type, stored.shape, stored.read
        elif (value := attribute_value(given)) is not None:
            tensor.read = partial(
                numpy.array, value, None if tensor.type == "string" else tensor.type
            )

    def _refine(self, tensor: Tensor | None, proto: TypeProto) -> None:
        better = describe(Tensor(""), proto, ())
        if tensor is None or better.shape is None:
            return
        if tensor.shape is None or better.shape.count(None) < tensor.shape.count(None):
            tensor.type, tensor.shape = better.type or tensor.type, better.shape
            tensor.dynamic_axes &= {axis for axis, size in enumerate(better.shape) if size is None}
            self.types.pop(tensor, None)
            self.refined.add(tensor)

    def _expand(self, call: NodeProto, node: Node, schema: Any) -> Expansion | None:
        types = [(t and (self.types.get(t) or type_proto(t))) or TypeProto() for t in node.inputs]
        if schema is None:
            function, written_for = self.functions[call.domain, call.op_type, call.overload], None
        elif found := standard_body(schema, call, node.opset or 1, types):
            function, written_for = found
        else:
            return None
        imports = {_set_id(item.domain): item.version for item in function.opset_import}
        opsets = {**self.opsets, **imports} if schema is None else {**imports, **self.opsets}
        bound = [row for row in zip(function.input, node.inputs, types, strict=False) if row[1]]
        body = helper.make_graph(
            instantiate(function, call),
            "body",
            [helper.make_value_info(name, proto) for name, _, proto in bound],
            [helper.make_empty_tensor_value_info(name) for name in function.output],
        )
        ids = [helper.make_opsetid("" if key == "ai.onnx" else key, n) for key, n in opsets.items()]
        inferred = _inferred(
            helper.make_model(body, opset_imports=ids, functions=self.model.functions)
        )
        builder = _Builder(self.model, self.file, opsets, self.varying)
        scope = ChainMap({name: tensor for name, tensor, _ in bound if tensor})
        builder.refined.update(tensor for tensor in scope.values() if tensor.read)
        builder.types.update({tensor: proto for _, tensor, proto in bound if tensor})
        found_types = {item.name: item.type for item in (*inferred.value_info, *inferred.output)}
        graph = builder._nodes(inferred, scope.new_child(), found_types, f"{node.name}/")
        return Expansion(graph, written_for)
