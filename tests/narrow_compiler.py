"""A made-up compiler: opsets 11 to 19, static shapes, and a `blocksize` of up to 4."""

from onnx import load

from opmatrix.runtimes.adapter import Adapter, Outcome


def run(path, target):
    model = load(path)
    sizes = [size for item in model.graph.input for size in item.type.tensor_type.shape.dim]
    blocks = [one.i for one in model.graph.node[0].attribute if one.name == "blocksize"]
    is_loaded = 11 <= model.opset_import[0].version <= 19
    if model.graph.node[0].op_type == "Tan":
        raise KeyError("chip")
    if not is_loaded or any(size.dim_param for size in sizes) or max(blocks, default=0) > 4:
        return Outcome("rejected")
    return Outcome("runs")


NARROW = Adapter(name="narrow", formats=("onnx",), imports=("onnx",), distribution="onnx", run=run)
