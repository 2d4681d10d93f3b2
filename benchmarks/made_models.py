"""Made-up ONNX models that show how the cost of `check` grows."""

from __future__ import annotations

from pathlib import Path

import onnx
import onnx.parser

_IMPORTS = 'opset_import: ["" : 17, "local" : 1]'


def relu_chain(path: Path, nodes: int) -> Path:
    """Relu after Relu."""
    return _write(path, _chain(["Relu"] * nodes))


def local_functions(path: Path, count: int) -> Path:
    """Functions of one Relu, each called once."""
    functions = [_function(f"F{n}", "y = Relu(x)") for n in range(count)]
    return _write(path, _chain([f"local.F{n}" for n in range(count)]), functions)


def doubling_functions(path: Path, count: int) -> Path:
    """Functions that each call the one before twice: 2 ** (count - 1) Relus, once inlined."""
    functions = [_function("F0", "y = Relu(x)")]
    for n in range(1, count):
        functions.append(_function(f"F{n}", f"a = local.F{n - 1}(x) y = local.F{n - 1}(a)"))
    return _write(path, [f"y = local.F{count - 1}(x)"], functions)


def dense_graph(path: Path, nodes: int) -> Path:
    """Sum nodes, each fed by the input and by all earlier ones."""
    tensors, lines = ["x"], []
    for output in (*(f"t{n}" for n in range(1, nodes)), "y"):
        lines.append(f"{output} = Sum({', '.join(tensors)})")
        tensors.append(output)
    return _write(path, lines)


def doubling_concats(path: Path, count: int) -> Path:
    """A Gather whose 2 ** count indices come from Concats that each double a constant."""
    lines = ["c0 = Constant<value = int64[1] {1}>()"]
    lines += [f"c{n + 1} = Concat<axis = 0>(c{n}, c{n})" for n in range(count)]
    return _write(path, [*lines, f"y = Gather(x, c{count})"], output_size=2**count)


def constant_of_shape(path: Path, elements: int) -> Path:
    """A Gather whose indices, all 1, come from a ConstantOfShape."""
    lines = [
        f"size = Constant<value = int64[1] {{{elements}}}>()",
        "ones = ConstantOfShape<value = int64[1] {1}>(size)",
        "y = Gather(x, ones)",
    ]
    return _write(path, lines, output_size=elements)


def _chain(operators: list[str]) -> list[str]:
    tensors = ["x", *(f"t{n}" for n in range(1, len(operators))), "y"]
    return [f"{tensors[n + 1]} = {name}({tensors[n]})" for n, name in enumerate(operators)]


def _function(name: str, body: str) -> str:
    return f'<domain: "local", {_IMPORTS}> {name} (x) => (y) {{ {body} }}'


def _write(
    path: Path, nodes: list[str], functions: list[str] | None = None, output_size: int = 4
) -> Path:
    head = f"<ir_version: 8, {_IMPORTS}> model (float[4] x) => (float[{output_size}] y)"
    text = "\n".join([head, "{", *nodes, "}", *(functions or [])])
    onnx.save(onnx.parser.parse_model(text), path)
    return path
