"""The multiply-accumulates of an ONNX node."""

from __future__ import annotations

from opmatrix.formats.work import Count, matrix_product, size, times
from opmatrix.graph.model import Node

_WEIGHTS = {"Conv": 1, "ConvInteger": 1, "DeformConv": 1, "QLinearConv": 3}
_NOT_COUNTED = ("Attention", "Einsum", "LinearAttention", "CausalConvWithState", "DFT", "STFT")


def multiply_accumulates(node: Node) -> Count:
    """0 for an operator that does little else than move or map its elements."""
    if node.operator_set != "ai.onnx" or node.pure is None or node.operator in _NOT_COUNTED:
        return None
    match node.operator:
        case name if name in _WEIGHTS:
            filter_size = size(node, "input", _WEIGHTS[name], slice(1, None))
            return times(size(node, "output", 0), filter_size)
        case "ConvTranspose":
            return times(size(node, "input", 0), size(node, "input", 1, slice(1, None)))
        case "MatMul" | "MatMulInteger" | "QLinearMatMul" | "Gemm":
            return matrix_product(node, bool(node.attributes.get("transA")))
        case "LSTM" | "GRU" | "RNN":
            # Each step of each sequence uses every weight once.
            weights, recurrent = size(node, "input", 1), size(node, "input", 2)
            if weights is None or recurrent is None:
                return None
            return times(size(node, "input", 0, slice(2)), weights + recurrent)
    return 0
