"""ONNX's protos to nodes and tensors."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Iterable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from onnx import FunctionProto, GraphProto, ModelProto, NodeProto, TypeProto, helper

from opmatrix.formats.errors import BadModelError
from opmatrix.formats.onnx.extensions import described_outputs, extension_definition, is_pure
from opmatrix.formats.onnx.functions import body_version, instantiate, schema_of, standard_body
from opmatrix.formats.onnx.inference import Refiner, inferred_graph
from opmatrix.formats.onnx.local_functions import LocalFunctions
from opmatrix.formats.onnx.normal_form import imported_opsets
from opmatrix.formats.onnx.tensors import (
    attribute_value,
    bodies_of,
    describe,
    set_id_of,
    stored_tensor,
    text,
    type_proto,
)
from opmatrix.formats.onnx.values import Values
from opmatrix.graph.model import Expansion, Function, Graph, Node, Role, Tensor

# From this IR version on, an initializer that is also an input is only that input's default.
_OVERRIDABLE_FROM = 4

_ROLES: dict[str, Role] = {
    "Shape": "shape",
    "Size": "shape",
    "Reshape": "reshape",
    "Squeeze": "reshape",
    "Unsqueeze": "reshape",
    "Identity": "copy",
    "Clip": "clamp",
    "Relu": "clamp",
    "QuantizeLinear": "quantise",
    "DequantizeLinear": "dequantise",
}

Scope = ChainMap[str, Tensor]


class _Place(NamedTuple):
    """Where in a model some nodes stand."""

    scope: Scope
    opsets: Mapping[str, int]
    prefix: str
    """What their names start with."""


class Builder:
    """Builds one model's graph, and its functions' bodies when they are asked for."""

    def __init__(self, model: ModelProto, file: Path | None, opsets: Mapping[str, int]) -> None:
        self.functions = LocalFunctions(model)
        self._model = model
        self._file = file
        self._opsets = opsets
        self._varying: set[str] = set()
        for item in model.graph.input:
            dimensions = item.type.tensor_type.shape.dim
            self._varying.update(size.dim_param for size in dimensions if size.dim_param)
        self._containers: dict[Tensor, TypeProto] = {}
        self._refiner = Refiner()
        self._values = Values(file)
        # A model calls a function many times on inputs that are alike.
        self._inferred_bodies: dict[tuple[bytes, str], GraphProto] = {}

    def main_graph(self) -> Graph:
        """The model's graph, with types and shapes worked out."""
        model = self._model
        if model.functions:
            model = ModelProto(ir_version=model.ir_version, opset_import=model.opset_import)
            model.graph.CopyFrom(self._model.graph)
            model.functions.extend(self.functions.for_inference(model.graph.node))
        return self._graph(inferred_graph(model), _Place(ChainMap(), self._opsets, ""))

    def _graph(self, proto: GraphProto, place: _Place) -> Graph:
        own = {stored.name: stored_tensor(stored, self._file) for stored in proto.initializer}
        inputs = []
        for item in proto.input:
            if item.name not in own or self._model.ir_version >= _OVERRIDABLE_FROM:
                own[item.name] = self._typed(item.name, item.type, is_input=not place.prefix)
                inputs.append(own[item.name])
        return self._nodes(proto, inputs, place._replace(scope=place.scope.new_child(own)))

    def _nodes(self, proto: GraphProto, inputs: Iterable[Tensor], place: _Place) -> Graph:
        types = {item.name: item.type for item in (*proto.value_info, *proto.output)}
        # Every output is declared first, since the nodes of a nested graph may be unsorted.
        made = (name for node in proto.node for name in node.output if name)
        place.scope.update({name: self._typed(name, types.get(name)) for name in made})
        nodes = [self._node(node, index, place) for index, node in enumerate(proto.node)]
        outputs = [_find(place.scope, item.name) for item in proto.output]
        return Graph(nodes, tuple(inputs), tuple(filter(None, outputs)))

    def _typed(self, name: str, proto: TypeProto | None, is_input: bool = False) -> Tensor:
        tensor = describe(Tensor(text(name)), proto, None if is_input else self._varying)
        if proto is not None and "(" in (tensor.type or ""):
            self._containers[tensor] = proto
        return tensor

    def _node(self, proto: NodeProto, index: int, place: _Place) -> Node:
        set_id, operator = set_id_of(proto.domain), text(proto.op_type)
        name = place.prefix + (text(proto.name) or f"{operator}#{index}")
        if not operator:
            raise BadModelError(f"node {name} names no operator")
        if set_id == "ai.onnx" and set_id not in place.opsets:
            raise BadModelError("it names no opset for ai.onnx, so it may be truncated")
        bodies = [
            self._graph(body, place._replace(prefix=f"{name}/{key}/"))
            for key, body in bodies_of(proto)
        ]
        node = Node(
            name,
            set_id,
            operator,
            place.opsets.get(set_id),
            tuple([_find(place.scope, n) for n in proto.input]),
            tuple([_find(place.scope, n) for n in proto.output]),
            {text(item.name): attribute_value(item) for item in proto.attribute},
            tuple(bodies),
        )
        schema = schema_of(set_id, operator, node.version)
        is_plain = schema is not None and not node.bodies
        if is_plain:
            self._refiner.refine(proto, node, schema)
        elif schema is not None and operator in ("If", "Loop", "Scan"):
            self._refiner.refine_from_bodies(node)
        self._values.describe(proto, node, is_plain)
        if schema is None and (definition := extension_definition(node)):
            node.pure = is_pure(node)
            for output, described in described_outputs(node, definition):
                self._refiner.merge(output, described)
        if node.pure:
            node.role = _ROLES.get(operator)
        if not node.structural:
            self._refiner.refined.update(t for t in node.outputs if t and t.read)
        if local := self.functions.called_by(proto):
            expand = partial(self._expand_local, proto, node, local, place.opsets)
            node.function = Function(cache(expand), True, self.functions.size_of(proto))
        elif schema and body_version(schema, node.version or 1):
            expand = partial(self._expand_standard, proto, node, schema, place.opsets)
            node.function = Function(cache(expand))
        return node

    def _expand_local(
        self, call: NodeProto, node: Node, function: FunctionProto, opsets: Mapping[str, int]
    ) -> Expansion | None:
        imports = imported_opsets(function.opset_import)
        body = self._body(call, node, function, {**opsets, **imports})
        if body is None:
            return None
        # The caller's graph may state a type that inference cannot find inside.
        for inner, outer in zip(body.outputs, node.outputs, strict=False):
            if outer is not None and inner in body.producers:
                self._refiner.merge(inner, outer)
        return Expansion(body)

    def _expand_standard(
        self, call: NodeProto, node: Node, schema: Any, opsets: Mapping[str, int]
    ) -> Expansion | None:
        found = standard_body(schema, call, node.version or 1, self._input_types(node))
        if found is None:
            return None
        function, written_for = found
        imports = imported_opsets(function.opset_import)
        body = self._body(call, node, function, {**imports, **opsets})
        return None if body is None else Expansion(body, written_for)

    def _input_types(self, node: Node) -> list[TypeProto]:
        types = []
        for tensor in node.inputs:
            known = tensor and (self._containers.get(tensor) or type_proto(tensor))
            types.append(known or TypeProto())
        return types

    def _body(
        self, call: NodeProto, node: Node, function: FunctionProto, opsets: Mapping[str, int]
    ) -> Graph | None:
        """None if the function is not valid."""
        given: dict[str, Tensor] = {}
        try:
            proto = helper.make_graph(instantiate(function, call), "body", [], [])
            arguments = zip(function.input, node.inputs, self._input_types(node), strict=False)
            for name, tensor, kind in arguments:
                if tensor is not None:
                    given[name] = tensor
                    proto.input.append(helper.make_value_info(name, kind))
            stated = {item.name: item for item in function.value_info}
            for name in function.output:
                proto.output.append(stated.get(name) or helper.make_empty_tensor_value_info(name))
            boundary = {*function.input, *function.output}
            proto.value_info.extend(item for item in stated.values() if item.name not in boundary)
            self._refiner.refined.update(t for t in given.values() if t.read or t.dynamic_axes)
            place = _Place(ChainMap(dict(given)), opsets, f"{node.name}/")
            return self._nodes(self._inferred_body(proto, opsets), given.values(), place)
        except (BadModelError, ValueError):
            # Protobuf raises ValueError for a name that is not UTF-8.
            return None

    def _inferred_body(self, body: GraphProto, opsets: Mapping[str, int]) -> GraphProto:
        key = (body.SerializeToString(), repr(opsets))
        if key not in self._inferred_bodies:
            imports = [
                helper.make_opsetid("" if set_id == "ai.onnx" else set_id, number)
                for set_id, number in opsets.items()
            ]
            functions = self.functions.for_inference(body.node)
            model = helper.make_model(body, opset_imports=imports, functions=functions)
            self._inferred_bodies[key] = inferred_graph(model)
        return self._inferred_bodies[key]


def _find(scope: Scope, name: str) -> Tensor | None:
    for tensors in scope.maps:
        if name in tensors:
            return tensors[name] if name else None
    return Tensor(text(name), constant=None) if name else None
