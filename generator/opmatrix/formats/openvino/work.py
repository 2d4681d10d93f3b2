"""The multiply-accumulates of an OpenVINO node."""

from __future__ import annotations

from opmatrix.formats.work import Count, matrix_product, size, times
from opmatrix.graph.model import Node

_NOT_COUNTED = ("LSTM", "GRU", "RNN", "Attention", "Einsum", "DFT", "Deformable", "Binary")


def multiply_accumulates(node: Node) -> Count:
    """0 for an operator that does little else than move or map its elements."""
    if node.operator_set != "openvino" or any(word in node.operator for word in _NOT_COUNTED):
        return None
    # The weights of a grouped convolution have the groups as a first axis of their own.
    per_channel = slice(2 if node.operator.startswith("Group") else 1, None)
    match node.operator:
        case "Convolution" | "GroupConvolution":
            return times(size(node, "output", 0), size(node, "input", 1, per_channel))
        case "ConvolutionBackpropData" | "GroupConvolutionBackpropData":
            return times(size(node, "input", 0), size(node, "input", 1, per_channel))
        case "MatMul":
            return matrix_product(node, node.attributes.get("transpose_a") in (True, "true"))
    return 0
