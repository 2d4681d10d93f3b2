"""Toy files to graphs."""

import yaml

from opmatrix.formats.errors import BadModelError
from opmatrix.graph.model import Graph, Model, Node, Tensor

MAGIC = b"#toy\n"


def from_bytes(data):
    written = yaml.safe_load(data)
    if not written:
        raise BadModelError("it has no nodes")
    first = last = Tensor("input", written["type"], (4,))
    nodes = []
    for number, (operator, attributes) in enumerate(written["nodes"]):
        result = Tensor(f"result{number}", last.type, last.shape)
        nodes.append(Node(f"step{number}", "toy", operator, None, (last,), (result,), attributes))
        last = result
    return Model("toy", (Graph(nodes, (first,), (last,)),))
