"""The smallest model that imports an opset, for asking a runtime which versions it loads."""

from __future__ import annotations

from onnx import TensorProto, helper

# Runtimes promise nothing for older opsets.
_FIRST_GUARANTEED_OPSET = 7


def identity_model(set_id: str, opset: int, ir_version: int = 8) -> bytes:
    """A file with one Identity node, which imports this opset of the operator set."""
    x, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, [1]) for name in "xy")
    graph = helper.make_graph([helper.make_node("Identity", ["x"], ["y"])], "probe", [x], [y])
    imports = {"": _FIRST_GUARANTEED_OPSET, "" if set_id == "ai.onnx" else set_id: opset}
    ids = [helper.make_opsetid(domain, number) for domain, number in imports.items()]
    model = helper.make_model(graph, opset_imports=ids, ir_version=ir_version)
    data: bytes = model.SerializeToString()
    return data
