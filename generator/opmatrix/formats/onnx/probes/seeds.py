"""Valid nodes to start from: onnx's own node cases, and ours for operators that have none."""

from __future__ import annotations

import warnings
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy
import onnx
from onnx import ModelProto, TensorProto, TypeProto, helper, numpy_helper

from opmatrix.core.definitions import OperatorSet
from opmatrix.formats.onnx.probes.draft import NodeDraft, Operand
from opmatrix.formats.onnx.probes.own_seeds import GRAPHS, OPSETS


@dataclass(frozen=True)
class Case:
    name: str
    model: ModelProto
    inputs: dict[str, Any]

    @property
    def operators(self) -> list[tuple[str, str]]:
        return [(node.domain or "ai.onnx", node.op_type) for node in self.model.graph.node]

    @property
    def opsets(self) -> dict[str, int]:
        return {item.domain or "ai.onnx": item.version for item in self.model.opset_import}


@cache
def node_cases() -> list[Case]:
    from onnx.backend.test.case.node import collect_testcases

    state = numpy.random.get_state()
    numpy.random.seed(0)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        found: Any = collect_testcases(None)
    numpy.random.set_state(state)
    cases = []
    for case in found:
        names = (item.name for item in case.model.graph.input)
        inputs = dict(zip(names, map(_as_value, case.data_sets[0][0]), strict=False))
        cases.append(Case(case.name, case.model, inputs))
    return sorted(cases, key=lambda case: case.name)


def seeds(operator_set: OperatorSet, operator: str) -> list[NodeDraft]:
    """The plainest first."""
    cases = _single_node_cases().get((operator_set.id, operator), [])
    return list(filter(None, (_draft(case, operator_set) for case in cases)))


@cache
def _single_node_cases() -> dict[tuple[str, str], list[Case]]:
    by_operator: dict[tuple[str, str], list[Case]] = {}
    for case in (*map(_own_case, GRAPHS), *sorted(node_cases(), key=_oddness)):
        if len(case.operators) == 1 and "expanded" not in case.name:
            by_operator.setdefault(case.operators[0], []).append(case)
    return by_operator


def _oddness(case: Case) -> tuple[object, ...]:
    arrays = [value for value in case.inputs.values() if isinstance(value, numpy.ndarray)]
    is_empty = any(array.size == 0 for array in arrays)
    unusual = sum(array.dtype not in ("float32", "int64", "bool") for array in arrays)
    attributes = sum(len(node.attribute) for node in case.model.graph.node)
    return is_empty, len(case.inputs) - len(arrays), unusual, attributes, len(case.name)


def _as_value(value: Any) -> Any:
    if isinstance(value, TensorProto):
        return numpy_helper.to_array(value)
    return numpy.asarray(value) if isinstance(value, numpy.generic) else value


def _own_case(text: str) -> Case:
    graph = onnx.parser.parse_graph(f"probe {text}")
    inputs = {item.name: _blank_value(item.type) for item in graph.input}
    ids = [helper.make_opsetid(domain, number) for domain, number in OPSETS.items()]
    return Case("own", helper.make_model(graph, opset_imports=ids), inputs)


def _blank_value(kind: TypeProto) -> Any:
    if kind.HasField("sequence_type"):
        return [_blank_value(kind.sequence_type.elem_type)] * 2
    if kind.HasField("map_type"):
        return {0: 0.0}
    tensor = kind.tensor_type
    shape = [dimension.dim_value for dimension in tensor.shape.dim]
    zero = "0" if tensor.elem_type == TensorProto.STRING else 0
    return numpy.full(shape, zero, helper.tensor_dtype_to_np_dtype(tensor.elem_type))


def _draft(case: Case, operator_set: OperatorSet) -> NodeDraft | None:
    node = case.model.graph.node[0]
    opset = case.opsets[operator_set.id]
    definition = operator_set.definition(node.op_type, opset)
    if definition is None:
        return None
    types = {item.name: item.type for item in case.model.graph.input}
    inputs: list[Operand | None] = []
    for position, name in enumerate(node.input):
        parameter = definition.parameter_at("input", position)
        container = types[name] if name and not types[name].HasField("tensor_type") else None
        # As in real models, all but the data is constant.
        constant = bool(position and parameter and parameter.role != "data" and container is None)
        inputs.append(Operand(name, case.inputs[name], container, constant) if name else None)
    attributes = {item.name: item for item in node.attribute}
    return NodeDraft(
        operator_set.id, definition, opset, attributes, tuple(inputs), tuple(map(bool, node.output))
    )
