"""OpenVINO IR (versions 10 and 11) to a graph."""

from __future__ import annotations

import re
from functools import partial
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from opmatrix.core.datatypes import canonical_type
from opmatrix.formats.arrays import array_from
from opmatrix.formats.errors import BadModelError
from opmatrix.formats.openvino.ranks import gives_scalars
from opmatrix.formats.openvino.shapes import RULES
from opmatrix.formats.shapes.propagate import propagate
from opmatrix.graph.model import Graph, InputShapes, Model, Node, Role, Tensor

_CONSTANTS = ("Const", "Constant")
_STRUCTURAL = (*_CONSTANTS, "Parameter", "Result")
_IMPURE = ("ReadValue", "Assign", "RandomUniform", "Multinomial")
_TEXT_ATTRIBUTES = ("equation", "variable_id")
_ROLES: dict[str, Role] = {
    "ShapeOf": "shape",
    "Reshape": "reshape",
    "Squeeze": "reshape",
    "Unsqueeze": "reshape",
}
_NEWEST_IR = 11
_LARGEST_SIZE = (1 << 63) - 1
# These began as extensions. OpenVINO reads a layer that still says so as that of opset 6.
_FORMER_EXTENSIONS = (
    *("GRUCell", "RNNCell", "Proposal", "ExperimentalDetectronDetectionOutput"),
    *("ExperimentalDetectronGenerateProposalsSingleImage", "ExperimentalDetectronTopKROIs"),
    *("ExperimentalDetectronPriorGridGenerator", "ExperimentalDetectronROIFeatureExtractor"),
)


def read(path: Path) -> Model:
    try:
        root = ElementTree.parse(path).getroot()
    except DefusedXmlException as error:
        raise BadModelError("it declares XML entities, which are never expanded") from error
    except (ParseError, LookupError, ValueError) as error:
        raise BadModelError(f"it is truncated or not well-formed XML ({error})") from error
    if root is None or root.tag != "net" or root.find("layers") is None:
        raise BadModelError("it is XML, but has no <net> with <layers>")
    version = root.get("version", "")
    if not re.fullmatch("[0-9]{1,9}", version):
        raise BadModelError("its <net> has no version number")
    if int(version) < 10:
        raise BadModelError(f"IR version {version} has no opsets; convert the model again")
    if int(version) > _NEWEST_IR:
        raise BadModelError(f"IR version {version} is not known; the newest is {_NEWEST_IR}")
    return _model(root, path.with_suffix(".bin"), {})


def _model(root: Element, weights: Path, fixed: InputShapes) -> Model:
    graph = _graph(root, "", weights)
    propagate(graph, RULES, fixed)
    return Model("openvino", (graph,), resized=partial(_model, root, weights))


def _graph(parent: Element, prefix: str, weights: Path) -> Graph:
    layers = {layer.get("id"): layer for layer in parent.iterfind("layers/layer")}
    outputs = {
        (key, port.get("id")): _tensor(layer, port)
        for key, layer in layers.items()
        for port in layer.iterfind("output/port")
    }
    feeds: dict[tuple[str | None, str | None], Tensor] = {}
    sources: dict[str | None, list[str | None]] = {key: [] for key in layers}
    for edge in parent.iterfind("edges/edge"):
        source, target = (edge.get("from-layer"), edge.get("from-port")), edge.get("to-layer")
        if source not in outputs or target not in layers:
            raise BadModelError(f"an edge from layer {source[0]} to layer {target} leads nowhere")
        feeds[target, edge.get("to-port")] = outputs[source]
        sources[target].append(source[0])
    try:
        order = list(TopologicalSorter(sources).static_order())
    except CycleError as error:
        raise BadModelError("its edges form a cycle") from error
    nodes = {}
    for key in order:
        layer = layers[key]
        ports = layer.iterfind("input/port")
        given = tuple(feeds.get((key, port.get("id"))) or _tensor(layer, port) for port in ports)
        made = tuple(outputs[key, port.get("id")] for port in layer.iterfind("output/port"))
        nodes[key] = _node(layer, given, made, prefix, weights)
    parameters: list[Tensor] = []
    results: list[Tensor] = []
    for node in nodes.values():
        if node.operator == "Parameter":
            parameters += filter(None, node.outputs)
        elif node.operator == "Result":
            results += filter(None, node.inputs)
    return Graph(list(nodes.values()), tuple(parameters), tuple(results))


def _node(
    layer: Element,
    inputs: tuple[Tensor, ...],
    outputs: tuple[Tensor, ...],
    prefix: str,
    weights: Path,
) -> Node:
    operator = layer.get("type")
    name = prefix + (layer.get("name") or f"{operator}#{layer.get('id')}")
    if not operator:
        raise BadModelError(f"layer {name} has no type")
    version = layer.get("version", "")
    if version in ("extension", "experimental") and operator in _FORMER_EXTENSIONS:
        version = "opset6"
    opset = re.fullmatch(r"opset([0-9]{1,6})", version)
    data = layer.find("data")
    written = {} if data is None else data.attrib
    node = Node(
        name,
        "openvino",
        operator,
        int(opset[1]) if opset else None,
        inputs,
        outputs,
        {key: text if key in _TEXT_ATTRIBUTES else _value(text) for key, text in written.items()},
        tuple(
            _graph(body, f"{name}/{body.tag}/", weights)
            for body in layer
            if body.find("layers") is not None
        ),
        structural=operator in _STRUCTURAL,
    )
    node.pure = opset is not None and not node.bodies and operator not in _IMPURE
    if version and opset is None and not node.structural:
        node.operator_set, node.extends = "openvino.custom", "openvino"
    if node.pure:
        node.role = _ROLES.get(operator)
    is_unranked = not gives_scalars(node)
    for tensor in outputs:
        tensor.type = tensor.type or canonical_type(written.get("element_type", ""))
        tensor.constant = operator in _CONSTANTS
        if operator in _CONSTANTS:
            tensor.read = partial(_stored, weights, node, tensor)
        elif operator == "Convert" and opset and inputs and tensor.type in ("float32", "float64"):
            # How weights compressed to float16 reach their consumers.
            tensor.read = inputs[0].read
        if is_unranked and not tensor.shape:
            tensor.shape = None
        if operator == "Parameter":
            # An input goes by its layer's name.
            tensor.name = name
            _add_bounds(tensor, written.get("shape", "").split(","))
    return node


def _add_bounds(tensor: Tensor, sizes: list[str]) -> None:
    """Takes them from sizes such as `1..8`, `2..` and `..5`."""
    if len(sizes) != len(tensor.shape or ()):
        return
    bounds = dict(tensor.bounds or {})
    for axis in tensor.dynamic_axes:
        if ends := re.fullmatch(r"([0-9]{0,18})\.\.([0-9]{0,18})", sizes[axis].strip()):
            bounds[axis] = (int(ends[1] or 0), int(ends[2] or _LARGEST_SIZE))
    tensor.bounds = bounds or None


def _tensor(layer: Element, port: Element) -> Tensor:
    sizes = [(dim.text or "").strip() for dim in port.iterfind("dim")]
    shape = tuple(int(size) if re.fullmatch("[0-9]{1,18}", size) else None for size in sizes)
    tensor = Tensor(
        f"{layer.get('name')}:{port.get('id')}",
        canonical_type(port.get("precision") or layer.get("precision") or ""),
        shape,
        frozenset(axis for axis, size in enumerate(shape) if size is None),
    )
    _add_bounds(tensor, sizes)
    return tensor


def _value(text: str) -> Any:
    if "," in text:
        return tuple(_value(part.strip()) for part in text.split(",") if part.strip())
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    for number in (int, float):
        try:
            return number(text)
        except ValueError:
            continue
    return text


def _stored(weights: Path, node: Node, tensor: Tensor) -> Any:
    """From the .bin beside the model, if there is one."""
    try:
        start, size = (int(str(node.attributes[key])) for key in ("offset", "size"))
        if not 0 <= start <= start + size <= weights.stat().st_size:
            return None
        with weights.open("rb") as file:
            file.seek(start)
            return array_from(file.read(size), 0, size, tensor.type, tensor.shape)
    except (OSError, KeyError, TypeError, ValueError, OverflowError):
        return None
