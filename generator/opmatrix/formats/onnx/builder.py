"""ONNX's protos to nodes and tensors."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from onnx import GraphProto, ModelProto, NodeProto, TypeProto, helper

from opmatrix.formats.errors import BadModelError
from opmatrix.formats.onnx.functions import body_version, instantiate, standard_body
from opmatrix.formats.onnx.inference import Refiner, inferred_graph
from opmatrix.formats.onnx.tensors import (
    attribute_value,
    bodies_of,
    describe,
    set_id_of,
    stored_tensor,
    text,
    type_proto,
)
from opmatrix.formats.onnx.type_codes import ONNX_TYPE_CODES
from opmatrix.formats.onnx.values import mark_constants, schema_of
from opmatrix.graph.model import Expansion, Graph, Node, Tensor

# From this IR version on, an initializer that is also an input is only that input's default.
_OVERRIDABLE_FROM = 4

Scope = ChainMap[str, Tensor]


class Builder:
    def __init__(self, model: ModelProto, file: Path | None, opsets: Mapping[str, int]) -> None:
        self._model = model
        self._file = file
        self._opsets = opsets
        self._functions = {(f.domain, f.name, f.overload): f for f in model.functions}
        self._varying = {
            dimension.dim_param
            for item in model.graph.input
            for dimension in item.type.tensor_type.shape.dim
            if dimension.dim_param
        }
        self._containers: dict[Tensor, TypeProto] = {}
        self._refiner = Refiner()

    def main_graph(self) -> Graph:
        return self._graph(inferred_graph(self._model), ChainMap(), "")

    def _graph(self, proto: GraphProto, outer: Scope, prefix: str) -> Graph:
        own = {stored.name: stored_tensor(stored, self._file) for stored in proto.initializer}
        for sparse in proto.sparse_initializer:
            kind, name = ONNX_TYPE_CODES.get(sparse.values.data_type), sparse.values.name
            own[name] = Tensor(text(name), kind, tuple(sparse.dims), constant=True)
        for item in proto.input:
            if item.name not in own or self._model.ir_version >= _OVERRIDABLE_FROM:
                own[item.name] = self._typed(item.name, item.type, is_input=not prefix)
        return self._nodes(proto, outer.new_child(own), prefix)

    def _nodes(self, proto: GraphProto, scope: Scope, prefix: str) -> Graph:
        types = {item.name: item.type for item in (*proto.value_info, *proto.output)}
        # Every output is declared first, since the nodes of a nested graph may be unsorted.
        made = (name for node in proto.node for name in node.output if name)
        scope.update({name: self._typed(name, types.get(name)) for name in made})
        nodes = [self._node(node, index, scope, prefix) for index, node in enumerate(proto.node)]
        return Graph(nodes, tuple(filter(None, (_find(scope, o.name) for o in proto.output))))

    def _typed(self, name: str, proto: TypeProto | None, is_input: bool = False) -> Tensor:
        tensor = describe(Tensor(text(name)), proto, None if is_input else self._varying)
        if proto is not None and "(" in (tensor.type or ""):
            self._containers[tensor] = proto
        return tensor

    def _node(self, proto: NodeProto, index: int, scope: Scope, prefix: str) -> Node:
        set_id, operator = set_id_of(proto.domain), text(proto.op_type)
        name = prefix + (text(proto.name) or f"{operator}#{index}")
        if not operator:
            raise BadModelError(f"node {name} names no operator")
        if set_id == "ai.onnx" and set_id not in self._opsets:
            raise BadModelError("it names no opset for ai.onnx, so it may be truncated")
        node = Node(
            name,
            set_id,
            operator,
            self._opsets.get(set_id),
            tuple([_find(scope, n) for n in proto.input]),
            tuple([_find(scope, n) for n in proto.output]),
            {text(item.name): attribute_value(item) for item in proto.attribute},
            tuple([self._graph(body, scope, f"{name}/{key}/") for key, body in bodies_of(proto)]),
        )
        node.calls_own_function = (proto.domain, proto.op_type, proto.overload) in self._functions
        schema = schema_of(set_id, operator, node.version)
        is_plain = schema is not None and not node.bodies
        if is_plain:
            self._refiner.refine(proto, node, schema)
        mark_constants(proto, node, self._file, is_plain)
        if not node.structural:
            self._refiner.refined.update(t for t in node.outputs if t and t.read)
        if node.calls_own_function:
            node.expand = cache(partial(self._expand, proto, node, None))
        elif schema and body_version(schema, node.version or 1):
            node.expand = cache(partial(self._expand, proto, node, schema))
        return node

    def _expand(self, call: NodeProto, node: Node, schema: Any) -> Expansion | None:
        types = [
            (tensor and (self._containers.get(tensor) or type_proto(tensor))) or TypeProto()
            for tensor in node.inputs
        ]
        if schema is None:
            function, written_for = self._functions[call.domain, call.op_type, call.overload], None
        elif found := standard_body(schema, call, node.version or 1, types):
            function, written_for = found
        else:
            return None
        imports = {set_id_of(item.domain): item.version for item in function.opset_import}
        opsets = {**self._opsets, **imports} if schema is None else {**imports, **self._opsets}
        bound = [row for row in zip(function.input, node.inputs, types, strict=False) if row[1]]
        ids = [helper.make_opsetid("" if key == "ai.onnx" else key, n) for key, n in opsets.items()]
        try:
            body = helper.make_graph(
                instantiate(function, call),
                "body",
                [helper.make_value_info(name, proto) for name, _, proto in bound],
                [helper.make_empty_tensor_value_info(name) for name in function.output],
            )
            own = self._model.functions if schema is None else None
            model = helper.make_model(body, opset_imports=ids, functions=own)
            builder = Builder(self._model, self._file, opsets)
            builder._containers = self._containers
            given = {name: tensor for name, tensor, _ in bound if tensor}
            builder._refiner.refined.update(t for t in given.values() if t.read or t.dynamic_axes)
            graph = builder._nodes(inferred_graph(model), ChainMap(given), f"{node.name}/")
        except (BadModelError, ValueError):
            # Protobuf raises ValueError for a name that is not UTF-8.
            return None
        return Expansion(graph, written_for)


def _find(scope: Scope, name: str) -> Tensor | None:
    for tensors in scope.maps:
        if name in tensors:
            return tensors[name] if name else None
    return Tensor(text(name), constant=None) if name else None
