"""The multiply-accumulates of a TFLite node."""

from __future__ import annotations

from opmatrix.formats.work import Count, matrix_product, size, times
from opmatrix.graph.model import Node

_NOT_COUNTED = ("LSTM", "RNN", "SVDF", "STABLEHLO", "CONV_3D_TRANSPOSE", "RFFT2D")


def multiply_accumulates(node: Node) -> Count:
    """0 for an operator that does little else than move or map its elements."""
    if node.operator_set != "tflite" or any(word in node.operator for word in _NOT_COUNTED):
        return None
    results = size(node, "output", 0)
    match node.operator:
        case "CONV_2D" | "FULLY_CONNECTED":
            return times(results, size(node, "input", 1, slice(1, None)))
        case "DEPTHWISE_CONV_2D":
            return times(results, size(node, "input", 1, slice(1, 3)))
        case "CONV_3D":
            return times(results, size(node, "input", 1, slice(4)))
        case "TRANSPOSE_CONV":
            return times(size(node, "input", 2), size(node, "input", 1, slice(3)))
        case "BATCH_MATMUL":
            return matrix_product(node, bool(node.attributes.get("adj_x")))
    return 0
