"""The multiply-accumulates of an ONNX node."""

from __future__ import annotations

from opmatrix.formats.work import Count, matrix_product, plus, shape_of, size, times
from opmatrix.graph.model import Node

_SETS = ("ai.onnx", "com.microsoft", "com.microsoft.nchwc")
_WEIGHTS = {"Conv": 1, "ConvInteger": 1, "DeformConv": 1, "FusedConv": 1, "QLinearConv": 3}
_PRODUCTS = (
    *("MatMul", "MatMulInteger", "QLinearMatMul", "Gemm", "DynamicQuantizeMatMul", "FusedGemm"),
    *("FusedMatMul", "GemmFastGelu", "MatMulBnb4", "MatMulIntegerToFloat", "MatMulNBits", "QGemm"),
)
# A part of the name of each other operator that multiplies and adds.
_NOT_COUNTED = (
    *("Attention", "CDist", "Conv", "DeltaNet", "DFT", "Einsum", "EPContext", "fft", "Gemm", "GRU"),
    *("LSTM", "Mamba", "MatMul", "MoE", "Proj", "Snpe", "STFT"),
)


def multiply_accumulates(node: Node) -> Count:
    """0 for an operator that does little else than move or map its elements."""
    if node.operator_set not in _SETS or node.pure is None:
        return None
    match node.operator:
        case name if name in _WEIGHTS:
            filter_size = size(node, "input", _WEIGHTS[name], slice(1, None))
            return times(size(node, "output", 0), filter_size)
        case "ConvTranspose":
            return times(size(node, "input", 0), size(node, "input", 1, slice(1, None)))
        case name if name in _PRODUCTS and not node.attributes.get("transBatchA"):
            return matrix_product(node, bool(node.attributes.get("transA")))
        case "Attention" if node.operator_set == "ai.onnx":
            return _attention(node, size(node, "input", 0), keys_at=1, cache_at=4)
        case "Attention" | "QAttention":
            return _projected_attention(node)
        case "GroupQueryAttention":
            # The key may be packed into the query, whose heads are as large as the result's.
            keys_at = 1 if any(node.inputs[1:2]) else 0
            return _attention(node, size(node, "output", 0), keys_at, cache_at=3)
        case "MultiHeadAttention" if len(shape_of(node, "input", 1) or ()) in (3, 4):
            return _attention(node, size(node, "input", 0), keys_at=1, cache_at=6)
        case "LSTM" | "GRU" | "RNN" | "DynamicQuantizeLSTM":
            # Each step of each sequence uses every weight once.
            weights = plus(size(node, "input", 1), size(node, "input", 2))
            return times(size(node, "input", 0, slice(2)), weights)
    return None if any(word in node.operator for word in _NOT_COUNTED) else 0


def _attention(node: Node, queries: Count, keys_at: int, cache_at: int) -> Count:
    """Each element of the query meets each key, and each element of the result each value."""
    has_cache = any(node.inputs[cache_at : cache_at + 1])
    cached = size(node, "input", cache_at, slice(-2, -1)) if has_cache else 0
    keys = plus(size(node, "input", keys_at, slice(-2, -1)), cached)
    return times(plus(queries, size(node, "output", 0)), keys)


def _projected_attention(node: Node) -> Count:
    """Its weights first make the query, the key and the value of the input."""
    projected = times(size(node, "input", 0), size(node, "input", 1, slice(1, 2)))
    queries = size(node, "output", 0)
    match node.attributes.get("qkv_hidden_sizes"):
        case (int(hidden), *_):
            queries = times(size(node, "input", 0, slice(2)), hidden)
    cache_at = 4 if node.operator == "Attention" else 8
    return plus(projected, _attention(node, queries, 0, cache_at))
